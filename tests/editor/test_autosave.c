/* Autosave and recovery: when the recovery file is written, what it holds, and when it is removed.
 * test_documents.c checks how it is offered at the next start. */
#include "driver.h"
#include "support/scratch.h"

#include <string.h>

static const char TYPED[] = "triangle (0, 0) (8, 0) (0, 8)\n";

/* Those whose text holds `part`. */
static int count_recovery_files(const User *user, const char *part) {
    int count = 0;
    for (size_t i = 0; i < user->host->file_count; i++) {
        const MemoryFile *file = &user->host->files[i];
        count += file->path && strstr(file->path, "recovered-") &&
                 strstr(buffer_text(&file->bytes), part);
    }
    return count;
}

static void make_a_change(User *user) {
    restart(user, TYPED);
    drag(user, 8, 0, 7, 1);
    assert_int_equal(count_recovery_files(user, ""), 0);
}

/* Sends only the timer events that the editor asks for in the next two seconds. */
static void wait_until_idle(User *user) {
    const uint64_t limit = user->time + 2000;
    while (user->deadline <= limit)
        wait_for(user, user->deadline - user->time);
}

USER_TEST(an_edit_is_autosaved_within_two_seconds_and_afterwards_no_timer_is_set) {
    make_a_change(user);
    wait_until_idle(user);
    assert_int_equal(count_recovery_files(user, "(0, 0) (7, 1)"), 1);
    assert_true(user->deadline == NEVER);
    restart(user, NULL);
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
    assert_contains(editor_window(user->editor).title, "* typed.scene");
}

USER_TEST(a_later_edit_replaces_the_recovery_file) {
    make_a_change(user);
    wait_until_idle(user);
    drag(user, 7, 1, 6, 2);
    wait_until_idle(user);
    assert_int_equal(count_recovery_files(user, "(0, 0) (7, 1)"), 0);
    assert_int_equal(count_recovery_files(user, "(0, 0) (6, 2)"), 1);
}

USER_TEST(two_documents_are_both_autosaved) {
    make_a_change(user);
    press(user, 'n', CTRL);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "0 0, 5 0, 3 9"});
    wait_until_idle(user);
    assert_int_equal(count_recovery_files(user, "(0, 0) (7, 1)"), 1);
    assert_int_equal(count_recovery_files(user, "(3, 9)"), 1);
}

USER_TEST(there_is_no_recovery_file_after_a_save) {
    make_a_change(user);
    press(user, 's', CTRL);
    wait_until_idle(user);
    assert_contains(memory_host_text(user->host, "typed.scene"), "(7, 1)");
    assert_int_equal(count_recovery_files(user, ""), 0);
}

USER_TEST(nor_is_there_after_a_discard) {
    make_a_change(user);
    wait_until_idle(user);
    send_event(user, (Event){.kind = EVENT_CLOSE});
    click_on(user, "Discard (D)");
    assert_true(is_closed(user));
    assert_int_equal(count_recovery_files(user, ""), 0);
}

USER_TEST(undoing_the_edit_removes_the_file_at_once) {
    make_a_change(user);
    wait_until_idle(user);
    press(user, 'z', CTRL);
    assert_int_equal(count_recovery_files(user, ""), 0);
}

USER_TEST(termination_autosaves_the_newest_edit) {
    make_a_change(user);
    wait_until_idle(user);
    drag(user, 7, 1, 6, 2);
    send_event(user, (Event){.kind = EVENT_TERMINATE});
    assert_int_equal(count_recovery_files(user, "(0, 0) (7, 1)"), 0);
    assert_int_equal(count_recovery_files(user, "(0, 0) (6, 2)"), 1);
}

USER_TEST(a_failed_autosave_is_reported_without_waiting_for_an_event) {
    make_a_change(user);
    user->host->write_failure = "No space left on device";
    look(user);
    wait_until_idle(user);
    assert_true(editor_window(user->editor).needs_frame);
    assert_says(user, "notice", "No recovery file");
    assert_says(user, "notice", "No space left");
}

USER_TEST(the_open_files_work_is_offered_first) {
    const char *const paths[] = {"a.scene", "b.scene", "c.scene"};
    for (int i = 0; i < 3; i++) {
        memory_host_put(user->host, paths[i], TYPED);
        send_event(user, (Event){.kind = EVENT_DROP, .text = paths[i]});
        drag(user, 8, 0, 7, 1 + i);
        wait_until_idle(user);
        restart(user, NULL);
    }
    send_event(user, (Event){.kind = EVENT_DROP, .text = "a.scene"});
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(an_edit_is_autosaved_within_two_seconds_and_afterwards_no_timer_is_set),
        WITH_USER(a_later_edit_replaces_the_recovery_file),
        WITH_USER(two_documents_are_both_autosaved),
        WITH_USER(there_is_no_recovery_file_after_a_save),
        WITH_USER(nor_is_there_after_a_discard),
        WITH_USER(undoing_the_edit_removes_the_file_at_once),
        WITH_USER(termination_autosaves_the_newest_edit),
        WITH_USER(a_failed_autosave_is_reported_without_waiting_for_an_event),
        WITH_USER(the_open_files_work_is_offered_first),
    };
    return RUN_USER_TESTS(tests);
}
