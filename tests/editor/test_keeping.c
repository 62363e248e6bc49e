/* When the recovery file is written, and when it is removed. */
#include "driver.h"
#include "support/scratch.h"

#include <string.h>

static const char TYPED[] = "triangle (0, 0) (8, 0) (0, 8)\n";

static int count_kept(const User *user, const char *part) {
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
    assert_int_equal(count_kept(user, ""), 0);
}

/* No event comes but those that the editor asks for, and they end within two seconds. */
static void wait_until_idle(User *user) {
    const uint64_t limit = user->time + 2000;
    while (user->deadline <= limit)
        wait_for(user, user->deadline - user->time);
}

USER_TEST(an_edit_is_kept_within_two_seconds_and_afterwards_no_timer_is_set) {
    make_a_change(user);
    wait_until_idle(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 1);
    assert_true(user->deadline == NEVER);
    restart(user, NULL);
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
    assert_contains(editor_window(user->editor).title, "* typed.scene");
}

USER_TEST(a_later_edit_replaces_it) {
    make_a_change(user);
    wait_until_idle(user);
    drag(user, 7, 1, 6, 2);
    wait_until_idle(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 0);
    assert_int_equal(count_kept(user, "(6, 2)"), 1);
}

USER_TEST(two_documents_are_both_kept) {
    make_a_change(user);
    press(user, 'n', CTRL);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "0 0, 5 0, 3 9"});
    wait_until_idle(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 1);
    assert_int_equal(count_kept(user, "(3, 9)"), 1);
}

USER_TEST(nothing_appears_after_a_save) {
    make_a_change(user);
    press(user, 's', CTRL);
    wait_until_idle(user);
    assert_contains(memory_host_text(user->host, "typed.scene"), "(7, 1)");
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(nothing_is_left_after_a_discard) {
    make_a_change(user);
    wait_until_idle(user);
    send_event(user, (Event){.kind = EVENT_CLOSE});
    click_on(user, "Discard (D)");
    assert_true(is_closed(user));
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(undoing_the_edit_removes_the_file_at_once) {
    make_a_change(user);
    wait_until_idle(user);
    press(user, 'z', CTRL);
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(the_end_of_the_run_keeps_the_newest_edit) {
    make_a_change(user);
    wait_until_idle(user);
    drag(user, 7, 1, 6, 2);
    send_event(user, (Event){.kind = EVENT_TERMINATE});
    assert_int_equal(count_kept(user, "(7, 1)"), 0);
    assert_int_equal(count_kept(user, "(6, 2)"), 1);
}

USER_TEST(a_failure_is_reported_with_no_help_from_the_user) {
    make_a_change(user);
    user->host->write_failure = "No space left on device";
    look(user);
    wait_until_idle(user);
    assert_true(editor_window(user->editor).needs_frame);
    assert_true(shows(user, "No recovery file") && shows(user, "No space left"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(an_edit_is_kept_within_two_seconds_and_afterwards_no_timer_is_set),
        WITH_USER(a_later_edit_replaces_it),
        WITH_USER(two_documents_are_both_kept),
        WITH_USER(nothing_appears_after_a_save),
        WITH_USER(nothing_is_left_after_a_discard),
        WITH_USER(undoing_the_edit_removes_the_file_at_once),
        WITH_USER(the_end_of_the_run_keeps_the_newest_edit),
        WITH_USER(a_failure_is_reported_with_no_help_from_the_user),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
