/* Saving, opening, exporting, closing and recovering: nobody loses work. */
#include "driver.h"
#include "platform/sdl/files.h"

#include <signal.h>
#include <sys/resource.h>

static const char TYPED[] = "# homework\ntriangle (0, 0) (8, 0) (0, 8)\n";

static void assert_file_has(const char *path, const char *part) {
    Buffer text = {0}, error = {0};
    assert_true(file_read(NULL, path, 1 << 20, &text, &error));
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
}

static void assert_title(const User *user, const char *expected) {
    Buffer title = {0};
    editor_title(user->editor, &title);
    assert_string_equal(buffer_text(&title), expected);
    buffer_free(&title);
}

static void start_with_a_change(User *user) {
    restart(user, TYPED);
    drag(user, 8, 0, 7, 1);
}

static void assert_has_the_change(const User *user) {
    assert_point(point_flat(user->editor->scene.shapes[0]->points[1]), 7, 1);
}

static void close_window(User *user) {
    send_event(user, (Event){.kind = EVENT_CLOSE});
}

USER_TEST(saving_asks_nothing_and_the_title_tells) {
    start_with_a_change(user);
    assert_title(user, "* typed.scene - halfplane");
    press(user, 's', CTRL);
    assert_title(user, "typed.scene - halfplane");
    assert_file_has("typed.scene", "# homework\ntriangle (0, 0) (7, 1) (0, 8)\n");
    press(user, 'z', CTRL);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(a_figure_opens_as_it_was_saved) {
    hover(user, -9, -6);
    press(user, ' ', 0);
    press(user, 'm', 0);
    press(user, 's', CTRL);
    type_and_enter(user, "my figure");
    restart(user, NULL);
    press(user, 'o', CTRL);
    type_and_enter(user, "my figure");
    assert_title(user, "my figure.scene - halfplane");
    assert_true(user->view->setup.pinned && user->view->setup.focus == 2);
    assert_true(shows(user, "It says inside") && shows(user, "P = (-9, -6)"));
}

USER_TEST(replacing_another_file_needs_a_yes) {
    file_put("other.scene", TYPED);
    for (int replaces = 0; replaces < 2; replaces++) {
        press(user, 's', CTRL | SHIFT);
        type_and_enter(user, "other.scene");
        assert_true(shows(user, "Replace this file?"));
        click_on(user, replaces ? "Replace" : "Cancel");
        assert_file_has("other.scene", replaces ? "polygon" : TYPED);
    }
}

USER_TEST(a_failed_save_shows_the_cause_and_changes_nothing) {
    start_with_a_change(user);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    press(user, 's', CTRL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(shows(user, "File too large"));
    press(user, 's', CTRL | SHIFT);
    type_and_enter(user, "no/such/folder.scene");
    assert_true(shows(user, "No such file or directory"));
    assert_file_has("typed.scene", TYPED);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(dropping_and_reloading_are_undoable_and_a_bad_file_changes_nothing) {
    start_with_a_change(user);
    file_put("bad.scene", "probe (1, 1)\ncircle %s\n");
    send_event(user, (Event){.kind = EVENT_DROP, .text = "bad.scene"});
    assert_true(shows(user, "bad.scene:2:"));
    assert_has_the_change(user);
    file_put("good.scene", "probe (1, 1)");
    send_event(user, (Event){.kind = EVENT_DROP, .text = "good.scene"});
    file_put("good.scene", "probe (2, 3)");
    press(user, 'r', CTRL);
    assert_point(user->editor->scene.probe, 2, 3);
    press(user, 'z', CTRL);
    press(user, 'z', CTRL);
    assert_has_the_change(user);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(closing_a_changed_file_asks_first) {
    start_with_a_change(user);
    close_window(user);
    press(user, KEY_ESCAPE, 0);
    assert_false(user->editor->is_done);
    close_window(user);
    press(user, 'd', 0);
    assert_true(user->editor->is_done);
    assert_file_has("typed.scene", TYPED);

    start_with_a_change(user);
    assert_null(user->editor->recoverable);
    press(user, 'q', CTRL);
    click_on(user, "Save");
    assert_true(user->editor->is_done);
    assert_file_has("typed.scene", "(7, 1)");
}

USER_TEST(a_terminated_scene_is_offered_until_it_is_saved) {
    start_with_a_change(user);
    send_event(user, (Event){.kind = EVENT_TERMINATE});
    assert_true(user->editor->is_done);
    for (int start = 0; start < 3; start++) {
        restart(user, NULL);
        assert_true(shows(user, "P is inside"));
        if (start > 0) {
            click_on(user, "Restore unsaved scene");
            assert_has_the_change(user);
            assert_null(user->editor->recoverable);
        }
        if (start == 2) {
            press(user, 's', CTRL);
            press(user, KEY_ENTER, 0);
        }
        close_window(user);
        assert_true(user->editor->is_done);
    }
    restart(user, NULL);
    assert_null(user->editor->recoverable);
}

USER_TEST(work_left_behind_for_lessons_or_another_scene_is_recovered) {
    start_with_a_change(user);
    press(user, 'n', CTRL);
    for (int i = 0; i < HISTORY_DEPTH + 20; i++)
        editor_run(user->editor, (Action){COMMAND_LESSON, 1 + i % 3});
    close_window(user);
    restart(user, NULL);
    press(user, 'o', CTRL | SHIFT);
    assert_has_the_change(user);
}

USER_TEST(a_scene_that_cannot_be_kept_does_not_close_in_silence) {
    user->editor->host.recovery_folder = "missing/";
    press(user, 't', 0);
    close_window(user);
    assert_false(user->editor->is_done);
    assert_true(shows(user, "No such file or directory"));
}

USER_TEST(the_offer_can_be_discarded) {
    press(user, 't', 0);
    close_window(user);
    restart(user, NULL);
    click_on(user, "Discard");
    restart(user, NULL);
    assert_false(shows(user, "Restore"));
}

USER_TEST(every_view_exports_from_the_window_without_its_prompt) {
    for (int view = '1'; view <= '3'; view++) {
        press(user, view, 0);
        press(user, 'e', CTRL);
        type_and_enter(user, (char[]){(char)view, '\0'});
        assert_file_has((char[]){(char)view, '.', 'p', 'n', 'g', '\0'}, "PNG");
    }
    press(user, '1', 0);
    press(user, 'e', CTRL | SHIFT);
    type_and_enter(user, "picture.gif");
    assert_true(shows(user, "must end in .png or .svg"));
    press(user, 'a', CTRL);
    type_and_enter(user, "picture.svg");
    assert_file_has("picture.svg", "width=\"872\" height=\"708\"");
    assert_file_has("picture.svg", ">P</text>");
}

USER_TEST(the_cameras_are_saved_until_the_board_is_fitted_again) {
    const hp_vec3 corner = {12, 1, 0};
    send_event(user, (Event){.kind = EVENT_WHEEL, .at = {700, 400}, .amount = 4});
    const Point on_board = screen_of(user, corner);
    press(user, '2', 0);
    drag_on_screen(user, (Point){30, 120}, (Point){200, 160});
    const Point in_3d = screen_of(user, corner);
    press(user, 's', CTRL);
    type_and_enter(user, "week 3.1");
    restart(user, NULL);
    const Point fitted = screen_of(user, corner);
    send_event(user, (Event){.kind = EVENT_DROP, .text = "week 3.1.scene"});
    assert_true(point_equal(screen_of(user, corner), in_3d));
    press(user, '1', 0);
    assert_true(point_distance(screen_of(user, corner), on_board) < 2);
    press(user, '0', 0);
    press(user, 's', CTRL);
    press(user, 'r', CTRL);
    assert_true(point_equal(screen_of(user, corner), fitted));
}

USER_TEST(a_held_enter_does_not_answer_the_question_that_it_raises) {
    file_put("figure.scene", TYPED);
    press(user, 's', CTRL);
    press(user, KEY_ENTER, 0);
    send_event(user, (Event){.kind = EVENT_KEY, .key = KEY_ENTER, .repeats = true});
    assert_true(shows(user, "Replace this file?"));
    assert_file_has("figure.scene", TYPED);
}

USER_TEST(closing_from_a_lesson_asks_about_the_file_behind_it) {
    start_with_a_change(user);
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, -2, 3, 2, -1);
    close_window(user);
    assert_has_the_change(user);
    click_on(user, "Save");
    assert_file_has("typed.scene", "(7, 1)");
    restart(user, NULL);
    assert_null(user->editor->recoverable);
}

USER_TEST(work_on_an_example_is_recovered_as_it_was_shown) {
    for (const char *key = "2xg]]"; *key; key++)
        press(user, *key, 0);
    press(user, KEY_HOME, 0);
    close_window(user);
    restart(user, NULL);
    press(user, 'o', CTRL | SHIFT);
    assert_int_equal(user->editor->scene.shape_count, 2);
    assert_true(shows(user, "Tilt 10°"));
}

USER_TEST(undoing_a_full_history_to_its_start_still_leaves_a_scene_of_ones_own) {
    for (const char *key = "2xg"; *key; key++)
        press(user, *key, 0);
    press(user, KEY_HOME, 0);
    for (int i = 0; i < HISTORY_DEPTH + 20; i++)
        press(user, 'f', 0);
    for (int i = 0; i < HISTORY_DEPTH + 20; i++)
        press(user, 'z', CTRL);
    close_window(user);
    assert_true(user->editor->is_done);
    assert_int_equal(user->editor->scene.shape_count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(saving_asks_nothing_and_the_title_tells),
        WITH_USER(a_figure_opens_as_it_was_saved),
        WITH_USER(replacing_another_file_needs_a_yes),
        WITH_USER(a_failed_save_shows_the_cause_and_changes_nothing),
        WITH_USER(dropping_and_reloading_are_undoable_and_a_bad_file_changes_nothing),
        WITH_USER(closing_a_changed_file_asks_first),
        WITH_USER(a_terminated_scene_is_offered_until_it_is_saved),
        WITH_USER(work_left_behind_for_lessons_or_another_scene_is_recovered),
        WITH_USER(a_scene_that_cannot_be_kept_does_not_close_in_silence),
        WITH_USER(the_offer_can_be_discarded),
        WITH_USER(every_view_exports_from_the_window_without_its_prompt),
        WITH_USER(the_cameras_are_saved_until_the_board_is_fitted_again),
        WITH_USER(a_held_enter_does_not_answer_the_question_that_it_raises),
        WITH_USER(closing_from_a_lesson_asks_about_the_file_behind_it),
        WITH_USER(work_on_an_example_is_recovered_as_it_was_shown),
        WITH_USER(undoing_a_full_history_to_its_start_still_leaves_a_scene_of_ones_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
