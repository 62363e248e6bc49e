/* Each lesson, solved as a student would. */
#include "driver.h"
#include "views/lesson_card.h"

#include <stdio.h>

static void which_side(User *user) {
    drag(user, -2, 3, 2, -1);
    assert_false(lesson_is_solved(user->view));
    drag(user, 2, -1, 1.3, 0.7);
}

static void three_sides(User *user) {
    drag(user, 4, 3, 1, 0);
}

static void all_positive(User *user) {
    drag(user, 1, 5, 1, -5);
    assert_false(lesson_is_solved(user->view));
    drag(user, 0, 2, 0, -1);
}

static void y_down(User *user) {
    const double before = screen_of(user, (hp_vec3){3, 7, 0}).y;
    assert_true(shows(user, "= +13") && shows(user, "left of every edge"));
    click_on(user, "View");
    click_on(user, "Flip the y axis");
    assert_true(shows(user, "= +13") && shows(user, "right of every edge"));
    assert_true(screen_of(user, (hp_vec3){3, 7, 0}).y > before + 200);
}

static void shortcut(User *user) {
    drag(user, 0, 0, 4, 3);
    assert_false(lesson_is_solved(user->view));
    drag(user, 4, 3, -5, 2);
}

static void weights(User *user) {
    drag(user, 0, 0, 2, -3);
    drag(user, 2, -3, -1, 5);
}

static void shared_edge(User *user) {
    drag(user, 0, 1, -3, 0);
    assert_true(shows(user, "P has 2 owners"));
    drag(user, -3, 0, 3, 0);
    assert_true(shows(user, "P has no owner"));
    click_on(user, "Top-left");
    assert_false(lesson_is_solved(user->view));
    drag(user, -6, -3, -2, -1);
}

static bool shows_half(User *user) {
    for (int tenths = 491; tenths < 510; tenths++) {
        char text[32];
        snprintf(text, sizeof text, "%d.%d%% positive", tenths / 10, tenths % 10);
        if (shows(user, text))
            return true;
    }
    return false;
}

static void heights(User *user) {
    Point at = screen_of(user, (hp_vec3){-2.5, 0, 0});
    hold_on_screen(user, at, at);
    for (int i = 0; i < 300 && !shows_half(user); i++)
        move_on_screen(user, (Point){++at.x, at.y});
    assert_false(lesson_is_solved(user->view));
    let_go(user);
}

static void not_a_distance(User *user) {
    assert_true(shows(user, "V0 +16"));
    drag(user, 0, 2, 0, 6);
    assert_true(shows(user, "V0 +32") && shows(user, "(0, 3.5)"));
    click_on(user, "Flip N");
}

static void nine_configurations(User *user) {
    static const double stops[] = {1, 4, -3, -5};
    for (int i = 1; i < 4; i++) {
        drag(user, 5.5, stops[i - 1], 5.5, stops[i]);
        click_on(user, "Flip N");
    }
    click_on(user, "3D");
    slide(user, COMMAND_TILT, 0.02, 1);
    click_on(user, "Board");
    assert_false(lesson_is_solved(user->view));
    drag(user, 0, 4, 0, -1);
}

static void line_is_a_plane(User *user) {
    slide(user, COMMAND_TILT, 0.02, 0.9);
    assert_false(lesson_is_solved(user->view));
    slide(user, COMMAND_TILT, 0.9, 1);
}

static void why_convex(User *user) {
    drag(user, 0, 4, 0, -1);
}

static void doubles_lie(User *user) {
    slide(user, COMMAND_EPSILON, 0.1, 0.3);
    assert_false(lesson_is_solved(user->view));
    slide(user, COMMAND_EPSILON, 0.3, 0.5);
    assert_true(shows(user, "801 wrong signs") && shows(user, "2344 wrong"));
}

static bool shows_explanation(User *user) {
    char start[25];
    snprintf(start, sizeof start, "%s", scene_lesson(&user->editor->scene)->explanation);
    return shows(user, start);
}

USER_TEST(every_lesson_starts_unsolved_and_is_solved_with_the_mouse) {
    static void (*const solutions[])(User *) = {
        which_side,      three_sides, all_positive, y_down,         shortcut,
        weights,         shared_edge, heights,      not_a_distance, nine_configurations,
        line_is_a_plane, why_convex,  doubles_lie};
    assert_int_equal(user->view->lesson_count, COUNT_OF(solutions));
    press(user, KEY_PAGE_DOWN, 0);
    for (size_t i = 0; i < COUNT_OF(solutions); i++) {
        assert_int_equal(user->view->lesson, i + 1);
        assert_false(lesson_is_solved(user->view) || shows_explanation(user));
        solutions[i](user);
        if (!lesson_is_solved(user->view) || !shows_explanation(user))
            fail_msg("lesson %zu is not solved: goals %x", i + 1, user->view->goals_met);
        click_on(user, i + 1 < COUNT_OF(solutions) ? "Next lesson" : "My scene");
    }
    assert_int_equal(user->editor->scene.shape_count, 4);
}

USER_TEST(a_lesson_is_solved_from_the_keyboard_and_reset_starts_it_again) {
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_TAB, 0);
    for (int i = 0; i < 10; i++)
        press(user, i % 2 ? KEY_LEFT : KEY_DOWN, 0);
    assert_true(lesson_is_solved(user->view));
    press(user, 'r', 0);
    assert_false(lesson_is_solved(user->view));
}

USER_TEST(lessons_never_lose_the_users_own_scene) {
    press(user, 't', 0);
    click_on(user, "Lessons");
    click_on(user, "8.  Heights and the cut");
    press(user, KEY_PAGE_UP, 0);
    press(user, 'g', 0);
    assert_int_equal(user->view->lesson, 7);
    press(user, KEY_HOME, 0);
    assert_true(user->view->lesson == 0 && user->editor->scene.shape_count == 5);
}

USER_TEST(a_teachers_own_file_is_a_lesson_too) {
    restart(user, "title Mine\ntask Touch an edge.\ngoal probe edge: on it\nexplain Well done.\n"
                  "triangle (0, 0) (8, 0) (0, 8)");
    assert_false(shows(user, "Well done."));
    hover(user, 4, 4);
    assert_true(shows(user, "Well done."));
}

USER_TEST(paging_keeps_the_ticks_and_keeps_answers_hidden) {
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, -2, 3, 2, -1);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_UP, 0);
    assert_int_equal(user->view->goals_met, 1);
    click_on(user, "Restart");
    assert_int_equal(user->view->goals_met, 0);
    press(user, 'h', 0);
    press(user, KEY_PAGE_DOWN, 0);
    assert_true(shows(user, "What do you predict?"));
}

USER_TEST(a_drag_that_misses_p_in_a_triangle_lesson_moves_p_and_draws_no_line) {
    editor_run(user->editor, (Action){COMMAND_LESSON, 2});
    drag(user, 5, 3, 1, 0);
    assert_point(user->view->probe, 1, 0);
    assert_int_equal(user->editor->scene.cutter.kind, CUTTER_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_lesson_starts_unsolved_and_is_solved_with_the_mouse),
        WITH_USER(a_lesson_is_solved_from_the_keyboard_and_reset_starts_it_again),
        WITH_USER(lessons_never_lose_the_users_own_scene),
        WITH_USER(a_teachers_own_file_is_a_lesson_too),
        WITH_USER(paging_keeps_the_ticks_and_keeps_answers_hidden),
        WITH_USER(a_drag_that_misses_p_in_a_triangle_lesson_moves_p_and_draws_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
