/* What happens while a recovery file is being written beside the event loop. */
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

static void start_writing_a_change(User *user) {
    memory_host_take_jobs(user->host);
    restart(user, TYPED);
    drag(user, 8, 0, 7, 1);
    wait_for(user, 1000);
    assert_non_null(user->host->job);
    assert_int_equal(count_kept(user, ""), 0);
}

/* No event comes but the one that the editor has asked for. */
static void finish_writing(User *user) {
    memory_host_do_job(user->host);
    assert_in_range(user->deadline, user->time, user->time + 100);
    wait_for(user, user->deadline - user->time);
}

USER_TEST(no_event_writes_it_and_afterwards_no_timer_is_set) {
    start_writing_a_change(user);
    hover(user, 1, 1);
    assert_int_equal(user->host->writes, 0);
    finish_writing(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 1);
    assert_true(user->deadline == NEVER);
    restart(user, NULL);
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
    assert_contains(editor_window(user->editor).title, "* typed.scene");
}

USER_TEST(an_edit_meanwhile_is_written_next) {
    start_writing_a_change(user);
    drag(user, 7, 1, 6, 2);
    wait_for(user, 1000);
    finish_writing(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 1);
    finish_writing(user);
    assert_int_equal(count_kept(user, "(7, 1)"), 0);
    assert_int_equal(count_kept(user, "(6, 2)"), 1);
}

USER_TEST(two_documents_are_written_by_one_job) {
    start_writing_a_change(user);
    drag(user, 7, 1, 6, 2);
    press(user, 'n', CTRL);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "0 0, 5 0, 3 9"});
    wait_for(user, 1000);
    finish_writing(user);
    finish_writing(user);
    assert_int_equal(count_kept(user, "(6, 2)"), 1);
    assert_int_equal(count_kept(user, "(3, 9)"), 1);
}

USER_TEST(nothing_appears_after_a_save) {
    start_writing_a_change(user);
    press(user, 's', CTRL);
    memory_host_do_job(user->host);
    assert_contains(memory_host_text(user->host, "typed.scene"), "(7, 1)");
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(nothing_appears_after_a_discard) {
    start_writing_a_change(user);
    send_event(user, (Event){.kind = EVENT_CLOSE});
    click_on(user, "Discard (D)");
    assert_true(is_closed(user));
    memory_host_do_job(user->host);
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(undo_does_not_wait_and_the_file_goes_when_it_is_written) {
    start_writing_a_change(user);
    press(user, 'z', CTRL);
    assert_non_null(user->host->job);
    finish_writing(user);
    assert_int_equal(count_kept(user, ""), 0);
}

USER_TEST(the_end_of_the_run_keeps_the_newest_edit) {
    start_writing_a_change(user);
    drag(user, 7, 1, 6, 2);
    send_event(user, (Event){.kind = EVENT_TERMINATE});
    memory_host_do_job(user->host);
    assert_int_equal(count_kept(user, "(7, 1)"), 0);
    assert_int_equal(count_kept(user, "(6, 2)"), 1);
}

USER_TEST(a_failure_is_reported_with_no_help_from_the_user) {
    start_writing_a_change(user);
    user->host->write_failure = "No space left on device";
    look(user);
    finish_writing(user);
    assert_true(editor_window(user->editor).needs_frame);
    assert_true(shows(user, "No recovery file") && shows(user, "No space left"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(no_event_writes_it_and_afterwards_no_timer_is_set),
        WITH_USER(an_edit_meanwhile_is_written_next),
        WITH_USER(two_documents_are_written_by_one_job),
        WITH_USER(nothing_appears_after_a_save),
        WITH_USER(nothing_appears_after_a_discard),
        WITH_USER(undo_does_not_wait_and_the_file_goes_when_it_is_written),
        WITH_USER(the_end_of_the_run_keeps_the_newest_edit),
        WITH_USER(a_failure_is_reported_with_no_help_from_the_user),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
