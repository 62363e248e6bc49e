/* The course, and lessons of a teacher's own. */
#include "base/assets.h"
#include "course.h"
#include "report/phrase.h"

#include <stdio.h>
#include <string.h>

static bool shows_explanation(User *user) {
    const Asset *file = asset_find("lessons/", (size_t)lesson_shown(user) - 1);
    Buffer text = {0};
    buffer_append(&text, file->bytes, file->size);
    const char *statement = strstr(buffer_text(&text), "\nexplain ");
    char start[25];
    assert_non_null(statement);
    snprintf(start, sizeof start, "%s", statement + strlen("\nexplain "));
    buffer_free(&text);
    return shows(user, start);
}

/* A goal that is met is no longer dim. */
static bool is_ticked(User *user, const char *goal) {
    return pixel_of(labelled(user, goal)->color) == pixel_of(THEME_DARK.ink);
}

USER_TEST(every_lesson_starts_unsolved_and_is_solved_with_the_mouse) {
    press(user, KEY_PAGE_DOWN, 0);
    for (int lesson = 1; lesson <= count_lessons(); lesson++) {
        assert_int_equal(lesson_shown(user), lesson);
        assert_false(is_solved(user) || shows_explanation(user));
        solve_lesson(user);
        if (!is_solved(user) || !shows_explanation(user))
            fail_msg("lesson %d is not solved", lesson);
        click_on(user, lesson < count_lessons() ? "Next lesson" : "My scene");
    }
    assert_int_equal(scene_of(user)->shape_count, 4);
}

USER_TEST(a_lesson_is_solved_from_the_keyboard_and_reset_starts_it_again) {
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_TAB, 0);
    for (int i = 0; i < 10; i++)
        press(user, i % 2 ? KEY_LEFT : KEY_DOWN, 0);
    assert_true(is_solved(user));
    press(user, 'r', 0);
    assert_false(is_solved(user));
}

USER_TEST(lessons_never_lose_the_users_own_scene) {
    press(user, 't', 0);
    click_on(user, "Lessons");
    click_on(user, "8.  Heights and the cut");
    press(user, KEY_PAGE_UP, 0);
    press(user, 'g', 0);
    assert_int_equal(lesson_shown(user), 7);
    press(user, KEY_HOME, 0);
    assert_true(lesson_shown(user) == 0 && scene_of(user)->shape_count == 5);
}

USER_TEST(a_teachers_own_file_is_a_lesson_too) {
    restart(user, "title Mine\ntask Touch an edge.\ngoal probe edge: on it\nexplain Well done.\n"
                  "triangle (0, 0) (8, 0) (0, 8)");
    assert_false(shows(user, "Well done."));
    hover(user, 4, 4);
    assert_true(shows(user, "Well done."));
}

USER_TEST(undo_stays_within_a_lesson) {
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, -2, 3, 2, -1);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, 'z', CTRL);
    assert_int_equal(lesson_shown(user), 2);
    press(user, KEY_PAGE_UP, 0);
    assert_int_equal(undo_all(user), 1);
    assert_int_equal(lesson_shown(user), 1);
    assert_probe(user, -2, 3);
}

USER_TEST(a_goal_about_p_waits_until_there_is_one) {
    static const char *const extras[] = {"", "option pinned", "view magnifier"};
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        restart(
            user,
            phrase_of("goal probe inside: in\ntriangle (0, 0) (8, 0) (0, 8)\n%s", extras[i]).text);
        assert_false(is_solved(user));
        press(user, 'e', 0);
        type_and_enter(user, "1, 1");
        assert_true(is_solved(user));
    }
}

USER_TEST(paging_keeps_the_ticks_and_keeps_answers_hidden) {
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, -2, 3, 2, -1);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_UP, 0);
    assert_true(is_ticked(user, "negative") && !is_ticked(user, "exactly 0"));
    click_on(user, "Restart");
    assert_false(is_ticked(user, "negative") || is_ticked(user, "exactly 0"));
    press(user, 'h', 0);
    press(user, KEY_PAGE_DOWN, 0);
    assert_true(shows(user, "What do you predict?"));
}

USER_TEST(a_drag_that_misses_p_in_a_triangle_lesson_moves_p_and_draws_no_line) {
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, 5, 3, 1, 0);
    assert_probe(user, 1, 0);
    assert_true(scene_of(user)->line_count == 0 && !scene_of(user)->has_plane);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_lesson_starts_unsolved_and_is_solved_with_the_mouse),
        WITH_USER(a_lesson_is_solved_from_the_keyboard_and_reset_starts_it_again),
        WITH_USER(lessons_never_lose_the_users_own_scene),
        WITH_USER(a_teachers_own_file_is_a_lesson_too),
        WITH_USER(undo_stays_within_a_lesson),
        WITH_USER(a_goal_about_p_waits_until_there_is_one),
        WITH_USER(paging_keeps_the_ticks_and_keeps_answers_hidden),
        WITH_USER(a_drag_that_misses_p_in_a_triangle_lesson_moves_p_and_draws_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
