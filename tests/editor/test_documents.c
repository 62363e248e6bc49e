/* Saving, opening, exporting, closing and recovering. No path through them may lose work. */
#include "base/text.h"
#include "driver.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

enum { MORE_THAN_HISTORY_HOLDS = 520 };

static const char TYPED[] = "# homework\ntriangle (0, 0) (8, 0) (0, 8)\n";

static void assert_file_has(const User *user, const char *path, const char *part) {
    const char *text = memory_host_text(user->host, path);
    assert_non_null(text);
    assert_contains(text, part);
}

static void assert_title(const User *user, const char *expected) {
    const WindowState window = editor_window(user->editor);
    assert_string_equal(window.title, expected);
}

static bool can_restore(User *user) {
    click_on(user, "File");
    const bool can = is_enabled(user, "Restore unsaved scene");
    press(user, KEY_ESCAPE, 0);
    return can;
}

static void start_with_a_change(User *user) {
    restart(user, TYPED);
    drag(user, 8, 0, 7, 1);
}

static void assert_has_the_change(User *user) {
    assert_point(vertex_of(user, 0, 1), 7, 1);
}

static void close_window(User *user) {
    send_event(user, (Event){.kind = EVENT_CLOSE});
}

USER_TEST(saving_asks_nothing_and_the_title_tells) {
    start_with_a_change(user);
    assert_title(user, "* typed.scene - halfplane");
    const int writes = user->host->writes;
    press(user, 's', CTRL);
    assert_title(user, "typed.scene - halfplane");
    assert_int_equal(user->host->writes, writes + 1);
    assert_file_has(user, "typed.scene", "# homework\ntriangle (0, 0) (7, 1) (0, 8)\n");
    press(user, 'z', CTRL);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(a_scene_opens_as_it_was_saved) {
    hover(user, -9, -6);
    press(user, ' ', 0);
    press(user, 'm', 0);
    press(user, 's', CTRL);
    type_and_enter(user, "my scene");
    restart(user, NULL);
    press(user, 'o', CTRL);
    type_and_enter(user, "my scene");
    assert_title(user, "my scene.scene - halfplane");
    assert_headline(user, "The shortcut says inside");
    assert_value(user, "AB × AP", 1, "= 6·2 - 1·3 = +9");
    assert_probe(user, -9, -6);
    assert_true(is_pinned(user));
}

USER_TEST(replacing_another_file_needs_a_yes) {
    memory_host_put(user->host, "other.scene", TYPED);
    for (int replaces = 0; replaces < 2; replaces++) {
        press(user, 's', CTRL | SHIFT);
        type_and_enter(user, "other.scene");
        assert_words(user, "dialog", "Replace this file?");
        click_on(user, replaces ? "Replace" : "Cancel");
        assert_file_has(user, "other.scene", replaces ? "polygon" : TYPED);
    }
}

USER_TEST(a_failed_save_shows_the_cause_and_changes_nothing) {
    start_with_a_change(user);
    user->host->write_failure = "File too large";
    press(user, 's', CTRL);
    user->host->write_failure = NULL;
    assert_says(user, "notice", "File too large");
    press(user, 's', CTRL | SHIFT);
    type_and_enter(user, "no/such/folder.scene");
    assert_says(user, "dialog-detail", "No such file or directory");
    assert_file_has(user, "typed.scene", TYPED);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(dropping_and_reloading_are_undoable_and_a_bad_file_changes_nothing) {
    start_with_a_change(user);
    memory_host_put(user->host, "bad.scene", "probe (1, 1)\ncircle %s\n");
    send_event(user, (Event){.kind = EVENT_DROP, .text = "bad.scene"});
    assert_says(user, "notice", "bad.scene:2:");
    assert_has_the_change(user);
    memory_host_put(user->host, "good.scene", "probe (1, 1)");
    send_event(user, (Event){.kind = EVENT_DROP, .text = "good.scene"});
    memory_host_put(user->host, "good.scene", "probe (2, 3)");
    press(user, 'r', CTRL);
    assert_exactly(scene_probe(scene_of(user)), "(2, 3)");
    press(user, 'z', CTRL);
    press(user, 'z', CTRL);
    assert_has_the_change(user);
    assert_title(user, "* typed.scene - halfplane");
}

USER_TEST(closing_a_changed_file_asks_first) {
    start_with_a_change(user);
    close_window(user);
    press(user, KEY_ESCAPE, 0);
    assert_false(is_closed(user));
    close_window(user);
    press(user, 'd', 0);
    assert_true(is_closed(user));
    assert_file_has(user, "typed.scene", TYPED);

    start_with_a_change(user);
    assert_false(can_restore(user));
    press(user, 'q', CTRL);
    click_on(user, "Save");
    assert_true(is_closed(user));
    assert_file_has(user, "typed.scene", "(7, 1)");
}

USER_TEST(a_terminated_scene_is_offered_until_it_is_saved) {
    start_with_a_change(user);
    send_event(user, (Event){.kind = EVENT_TERMINATE});
    assert_true(is_closed(user));
    for (int start = 0; start < 3; start++) {
        restart(user, NULL);
        assert_headline(user, "P is inside");
        if (start > 0) {
            assert_true(can_restore(user));
            click_on(user, "Restore unsaved scene");
            assert_has_the_change(user);
            assert_false(can_restore(user));
        }
        if (start == 2)
            press(user, 's', CTRL);
        send_event(user, (Event){.kind = EVENT_TERMINATE});
        assert_true(is_closed(user));
    }
    restart(user, NULL);
    assert_false(can_restore(user));
}

USER_TEST(work_left_behind_for_lessons_or_another_scene_is_recovered) {
    start_with_a_change(user);
    press(user, 'n', CTRL);
    press(user, KEY_PAGE_DOWN, 0);
    for (int i = 0; i < MORE_THAN_HISTORY_HOLDS; i++)
        press(user, i % 4 < 2 ? KEY_PAGE_DOWN : KEY_PAGE_UP, 0);
    assert_int_equal(lesson_shown(user), 1);
    close_window(user);
    restart(user, NULL);
    press(user, 'o', CTRL | SHIFT);
    assert_has_the_change(user);
}

USER_TEST(a_crash_loses_at_most_a_second_and_the_file_keeps_its_name) {
    start_with_a_change(user);
    assert_in_range(user->deadline - user->time, 0, 1000);
    wait_for(user, 1000);
    const int writes = user->host->writes;
    hover(user, 1, 1);
    wait_for(user, 5000);
    assert_true(user->host->writes == writes && user->deadline == NEVER);
    for (int crash = 0; crash < 2; crash++) {
        restart(user, NULL);
        click_on(user, "Restore unsaved scene");
        assert_has_the_change(user);
        assert_title(user, "* typed.scene - halfplane");
        assert_false(can_restore(user));
    }
    press(user, 's', CTRL);
    assert_file_has(user, "typed.scene", "(7, 1)");
    restart(user, NULL);
    assert_false(can_restore(user));
}

USER_TEST(a_window_that_is_still_open_keeps_its_work_to_itself) {
    start_with_a_change(user);
    wait_for(user, 1000);
    const Phrase first = phrase_of("%s", user->host->run_name);
    user->host->other_run = first.text;
    restart(user, NULL);
    assert_false(can_restore(user));
    press(user, 't', 0);
    wait_for(user, 1000);
    press(user, 'z', CTRL);
    user->host->other_run = NULL;
    restart(user, NULL);
    click_on(user, "Restore unsaved scene");
    assert_has_the_change(user);
    assert_false(can_restore(user));
}

USER_TEST(a_recovery_file_that_cannot_be_written_is_reported) {
    start_with_a_change(user);
    user->host->write_failure = "No space left on device";
    wait_for(user, 1000);
    assert_says(user, "notice", "No recovery file");
}

USER_TEST(every_way_of_saving_over_a_file_that_changed_on_disk_asks) {
    for (int way = 0; way < 4; way++) {
        start_with_a_change(user);
        wait_for(user, 1000);
        memory_host_put(user->host, "typed.scene", "# theirs");
        if (way == 3) {
            restart(user, NULL);
            press(user, 'o', CTRL | SHIFT);
        }
        press(user, way == 1 ? 'q' : 's', way == 2 ? CTRL | SHIFT : CTRL);
        if (way == 1 || way == 2)
            type_and_enter(user, way == 2 ? "typed.scene" : "");
        assert_says(user, "dialog", way == 2 ? "Replace this file?" : "changed on disk");
        assert_file_has(user, "typed.scene", "# theirs");
        click_on(user, way == 2 ? "Replace" : "Overwrite (O)");
        assert_file_has(user, "typed.scene", "(7, 1)");
        press(user, 's', CTRL);
        assert_false(has_overlay(user));
    }
}

USER_TEST(solving_a_teachers_lesson_does_not_lead_to_overwriting_it) {
    static const char LESSON[] = "goal degenerate: flat\ntriangle (0, 0) (8, 0) (0, 8)\n";
    restart(user, LESSON);
    drag(user, 0, 8, 4, 0);
    press(user, 's', CTRL);
    press(user, KEY_ENTER, 0);
    press(user, KEY_ENTER, 0);
    assert_file_has(user, "typed-mine.scene", "(4, 0)");
    assert_string_equal(memory_host_text(user->host, "typed.scene"), LESSON);

    restart(user, LESSON);
    drag(user, 0, 8, 4, 0);
    close_window(user);
    assert_true(is_closed(user));
    assert_string_equal(memory_host_text(user->host, "typed.scene"), LESSON);
    restart(user, NULL);
    assert_true(can_restore(user));
}

USER_TEST(an_edit_that_could_not_be_saved_is_declined) {
    const size_t size = SCENE_BYTE_LIMIT - 4096 - 200;
    char *text = memory_new(size + 1, 1);
    memset(text, '#', size);
    restart(user, text);
    free(text);
    for (int i = 0; i < 10; i++)
        press(user, 't', 0);
    assert_says(user, "notice", "limit of 16 MiB");
    press(user, 's', CTRL);
    assert_title(user, "typed.scene - halfplane");
    assert_in_range(scene_of(user)->shape_count, 1, 9);
}

USER_TEST(undo_is_bounded_by_memory_on_a_large_scene) {
    enum { COUNT = 99999, EDITS = 20 };
    Buffer text = {0};
    buffer_add(&text, "polygon");
    for (int i = 0; i < COUNT; i++)
        buffer_add(&text, " (0, 0)");
    restart(user, text.bytes);
    buffer_free(&text);
    press(user, 'e', 0);
    type_and_enter(user, "1, 1");
    press(user, KEY_TAB, 0);
    for (int i = 0; i < EDITS; i++)
        press(user, KEY_RIGHT, 0);
    const size_t most = (128 << 20) / (COUNT * (sizeof(Vector) + sizeof(hp_vec3)));
    assert_in_range(undo_all(user), most * 3 / 4, most);
}

USER_TEST(the_theme_and_the_text_size_are_remembered) {
    press(user, 'd', 0);
    press(user, '+', CTRL);
    restart(user, NULL);
    assert_true(look(user)->theme == &THEME_LIGHT && look(user)->canvas.scale == 1.25);
    assert_true(editor_start(user->editor, &(Start){.theme = "dark"}, &(Buffer){0}));
    assert_true(look(user)->theme == &THEME_DARK);
    press(user, '+', CTRL);
    restart(user, NULL);
    assert_true(look(user)->theme == &THEME_LIGHT && look(user)->canvas.scale == 1.5);
}

USER_TEST(a_scene_that_cannot_be_autosaved_does_not_close_in_silence) {
    user->host->folder = NULL;
    press(user, 't', 0);
    close_window(user);
    assert_false(is_closed(user));
    assert_says(user, "dialog-detail", "No such file or directory");
}

USER_TEST(recovered_work_can_be_discarded) {
    press(user, 't', 0);
    close_window(user);
    restart(user, NULL);
    assert_non_null(button_for(user, "restore"));
    click_on(user, "Discard");
    click_on(user, "Delete");
    restart(user, NULL);
    assert_null(button_for(user, "restore"));
}

USER_TEST(every_view_exports_from_the_window_without_its_dialog) {
    for (int view = '1'; view <= '3'; view++) {
        press(user, view, 0);
        press(user, 'e', CTRL);
        type_and_enter(user, (char[]){(char)view, '\0'});
        assert_file_has(user, (char[]){(char)view, '.', 'p', 'n', 'g', '\0'}, "PNG");
    }
    press(user, '1', 0);
    press(user, 'e', CTRL | SHIFT);
    type_and_enter(user, "picture.gif");
    assert_says(user, "dialog-detail", "must end in .png or .svg");
    press(user, 'a', CTRL);
    type_and_enter(user, "picture.pdf");
    assert_says(user, "dialog-detail", "print an .svg from a browser");
    press(user, 'a', CTRL);
    type_and_enter(user, "picture.tex");
    assert_file_has(user, "picture.tex", "\\linewidth/560");
    press(user, 'e', CTRL | SHIFT);
    type_and_enter(user, "picture.svg");
    assert_file_has(user, "picture.svg", "width=\"872\" height=\"708\"");
    assert_file_has(user, "picture.svg", ">P</text>");
}

USER_TEST(the_cameras_are_saved_until_the_board_is_fitted_again) {
    const hp_vec3 corner = {12, 1, 0};
    turn_wheel(user, (Point){700, 400}, 4);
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

USER_TEST(a_held_enter_does_not_answer_the_dialog_that_it_opens) {
    memory_host_put(user->host, "figure.scene", TYPED);
    press(user, 's', CTRL);
    press(user, KEY_ENTER, 0);
    send_event(user, (Event){.kind = EVENT_KEY, .key = KEY_ENTER, .repeats = true});
    assert_words(user, "dialog", "Replace this file?");
    assert_file_has(user, "figure.scene", TYPED);
}

USER_TEST(closing_from_a_lesson_asks_about_the_file_behind_it) {
    start_with_a_change(user);
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, -2, 3, 2, -1);
    close_window(user);
    const PlacedHandle *corner =
        frame_find_handle(look(user), (Handle){.kind = HANDLE_CORNER, .vertex = 1});
    assert_true(corner && point_equal(corner->a, screen_of(user, (hp_vec3){7, 1, 0})));
    click_on(user, "Save");
    assert_file_has(user, "typed.scene", "(7, 1)");
    restart(user, NULL);
    assert_false(can_restore(user));
}

USER_TEST(work_on_an_example_is_recovered_as_it_was_shown) {
    for (const char *key = "2xg]]"; *key; key++)
        press(user, *key, 0);
    press(user, KEY_HOME, 0);
    close_window(user);
    restart(user, NULL);
    press(user, 'o', CTRL | SHIFT);
    labelled(user, "Tilt 10°");
    assert_int_equal(scene_of(user)->shape_count, 2);
}

USER_TEST(undoing_a_full_history_to_its_start_still_leaves_a_scene_of_ones_own) {
    for (const char *key = "2xg"; *key; key++)
        press(user, *key, 0);
    press(user, KEY_HOME, 0);
    for (int i = 0; i < MORE_THAN_HISTORY_HOLDS; i++)
        press(user, 'f', 0);
    for (int i = 0; i < MORE_THAN_HISTORY_HOLDS; i++)
        press(user, 'z', CTRL);
    assert_false(can_undo(user));
    assert_int_equal(scene_of(user)->shape_count, 4);
    close_window(user);
    assert_true(is_closed(user));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(saving_asks_nothing_and_the_title_tells),
        WITH_USER(a_scene_opens_as_it_was_saved),
        WITH_USER(replacing_another_file_needs_a_yes),
        WITH_USER(a_failed_save_shows_the_cause_and_changes_nothing),
        WITH_USER(dropping_and_reloading_are_undoable_and_a_bad_file_changes_nothing),
        WITH_USER(closing_a_changed_file_asks_first),
        WITH_USER(a_terminated_scene_is_offered_until_it_is_saved),
        WITH_USER(work_left_behind_for_lessons_or_another_scene_is_recovered),
        WITH_USER(a_crash_loses_at_most_a_second_and_the_file_keeps_its_name),
        WITH_USER(a_window_that_is_still_open_keeps_its_work_to_itself),
        WITH_USER(a_recovery_file_that_cannot_be_written_is_reported),
        WITH_USER(every_way_of_saving_over_a_file_that_changed_on_disk_asks),
        WITH_USER(solving_a_teachers_lesson_does_not_lead_to_overwriting_it),
        WITH_USER(an_edit_that_could_not_be_saved_is_declined),
        WITH_USER(undo_is_bounded_by_memory_on_a_large_scene),
        WITH_USER(the_theme_and_the_text_size_are_remembered),
        WITH_USER(a_scene_that_cannot_be_autosaved_does_not_close_in_silence),
        WITH_USER(recovered_work_can_be_discarded),
        WITH_USER(every_view_exports_from_the_window_without_its_dialog),
        WITH_USER(the_cameras_are_saved_until_the_board_is_fitted_again),
        WITH_USER(a_held_enter_does_not_answer_the_dialog_that_it_opens),
        WITH_USER(closing_from_a_lesson_asks_about_the_file_behind_it),
        WITH_USER(work_on_an_example_is_recovered_as_it_was_shown),
        WITH_USER(undoing_a_full_history_to_its_start_still_leaves_a_scene_of_ones_own),
    };
    return RUN_USER_TESTS(tests);
}
