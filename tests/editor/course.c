#include "course.h"

#include "base/assets.h"

#include <stdio.h>

static void which_side(User *user) {
    drag(user, -2, 3, 2, -1);
    assert_false(is_solved(user));
    drag(user, 2, -1, 1.3, 0.7);
}

static void three_sides(User *user) {
    drag(user, 4, 3, 1, 0);
}

static void all_positive(User *user) {
    drag(user, 1, 5, 1, -5);
    assert_false(is_solved(user));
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
    assert_false(is_solved(user));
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
    assert_false(is_solved(user));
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
    assert_false(is_solved(user));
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
    slide(user, 0.02, 1);
    click_on(user, "Board");
    assert_false(is_solved(user));
    drag(user, 0, 4, 0, -1);
}

static void line_is_a_plane(User *user) {
    slide(user, 0.02, 0.9);
    assert_false(is_solved(user));
    slide(user, 0.9, 1);
}

static void why_convex(User *user) {
    drag(user, 0, 4, 0, -1);
}

static void doubles_lie(User *user) {
    slide(user, 0.1, 0.3);
    assert_false(is_solved(user));
    slide(user, 0.3, 0.5);
    assert_true(shows(user, "801 wrong signs") && shows(user, "2344 wrong"));
}

int count_lessons(void) {
    size_t count = 0;
    while (asset_find("lessons/", count))
        count++;
    return (int)count;
}

void solve_lesson(User *user) {
    static void (*const solutions[])(User *) = {
        which_side,      three_sides, all_positive, y_down,         shortcut,
        weights,         shared_edge, heights,      not_a_distance, nine_configurations,
        line_is_a_plane, why_convex,  doubles_lie};
    assert_int_equal(count_lessons(), COUNT_OF(solutions));
    assert_in_range(lesson_shown(user), 1, COUNT_OF(solutions));
    solutions[lesson_shown(user) - 1](user);
}
