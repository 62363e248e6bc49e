/* Several planes in the 3D view, and values at vertices, as a user meets them. */
#include "driver.h"
#include "support/scratch.h"

#define TRIANGLE "triangle (0, 0, 2) (6, 0, -4) (0, 3, -4)\nvalues u 0 1 0\n"
#define TWO_PLANES TRIANGLE "plane (0, 0, -1) 2\nplane (-1, 0, 0) -5\n"

USER_TEST(two_planes_open_on_the_clip_and_keep_its_values) {
    restart(user, TWO_PLANES);
    assert_headline(user, "5 corners are left");
    assert_says(user, "lines", "z ≤ -2");
    assert_says(user, "values", "= 2/3 + 1/2·(1 - (2/3)) = 5/6");
    assert_says(user, "given-values", "C: u = 0");
    press(user, KEY_ENTER, 0);
    assert_contains(saved_text(user),
                    "polygon (0, 2, -2) (4, 0, -2) (5, 0, -3) (5, 0.5, -4) (0, 3, -4)\n"
                    "values u 0 2/3 5/6 5/6 0\n");
    assert_int_equal(scene_of(user)->half_space_count, 0);
}

USER_TEST(the_clip_in_space_is_stepped_to_its_end) {
    restart(user, TWO_PLANES);
    for (int step = 0; step < 24; step++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "The edge crosses L2 at X2");
    assert_says(user, "values", "X2 is t = 1/2 of the way from a = X1 to b = B.");
    for (int step = 24; step < 42; step++) {
        press(user, KEY_RIGHT, 0);
        look(user);
    }
    assert_headline(user, "5 corners are left");
}

USER_TEST(each_plane_is_added_moved_and_deleted_on_its_own) {
    restart(user, TWO_PLANES);
    press(user, 'l', SHIFT);
    press(user, 'e', 0);
    type_and_enter(user, "(0, 1, 0) 1");
    assert_headline(user, "4 corners are left");
    const Point knob = frame_find_handle(look(user), (Handle){HANDLE_PLANE, 1, 0})->a;
    drag_on_screen(user, knob, (Point){knob.x - 60, knob.y + 25});
    assert_contains(saved_text(user), "plane (0, 0, -1) 2\nplane (-1, 0, 0) -");
    assert_true(scene_of(user)->half_spaces[1].plane.constant.nearest != -5);
    const Point moved = frame_find_handle(look(user), (Handle){HANDLE_PLANE, 1, 0})->a;
    drag_on_screen(user, moved, moved);
    assert_non_null(frame_find_handle(look(user), (Handle){HANDLE_NORMAL, 1, 0}));
    press(user, KEY_DELETE, 0);
    assert_contains(saved_text(user), "plane (0, 0, -1) 2\nplane (0, 1, 0) 1\n");
    for (int i = 0; i < 15; i++)
        press(user, 'l', SHIFT);
    assert_true(mentions(user, "at most 16 lines and planes"));
    assert_int_equal(scene_of(user)->half_space_count, 16);
}

USER_TEST(the_tree_says_that_it_is_2d) {
    restart(user, "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (0, 1) (1, 1)\nplane (1, 0, 1) 1");
    assert_says(user, "area", "area = 9");
    press(user, '1', 0);
    click_on(user, "Tree");
    assert_contains(headline_of(user)->detail, "This tab works in 2D");
}

USER_TEST(editing_keeps_a_flat_polygon_flat) {
    restart(user, "polygon (0, 0, 0) (4, 0, 2) (4, 4, 2) (0, 4, 0)");
    press(user, '1', 0);
    drag(user, 4, 4, 3, 4);
    assert_exactly(scene_of(user)->shapes[0]->points[2], "(3, 4, 1.5)");

    restart(user, "polygon (0, 0) (4, 0) (4, 4) (0, 4)");
    click(user, 4, 4);
    press(user, KEY_UP, CTRL);
    const hp_vec3 *v = scene_of(user)->shapes[0]->nearest;
    assert_true(v[0].z == 0 && v[2].z > 0 && v[1].z == v[2].z / 2 && v[3].z == v[1].z);
}

USER_TEST(values_are_typed_blended_and_removed) {
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (2, 4)\noption pinned");
    click_on(user, "Edit");
    click_on(user, "Type values at vertices…");
    assert_string_equal(dialog_text(user), "u 0 1 0");
    type_and_enter(user, "u 0 1 0; depth 2 5 8");
    assert_says(user, "values", "= 5.75");
    assert_true(picture_has(user, "u = 0.25, depth = 5.75") && picture_has(user, "1/2"));
    press(user, 'h', 0);
    assert_false(mentions(user, "5.75") || picture_has(user, "1/2"));
    press(user, 'h', 0);
    assert_true(mentions(user, "5.75"));

    press(user, 'v', SHIFT);
    assert_string_equal(dialog_text(user), "u 0 1 0; depth 2 5 8");
    type_and_enter(user, "u 1 2");
    assert_true(has_overlay(user) && mentions(user, "too few numbers; expected 3"));
    press(user, KEY_ESCAPE, 0);
    assert_int_equal(scene_of(user)->shapes[0]->value_count, 2);
    press(user, 'v', SHIFT);
    type_and_enter(user, " ");
    assert_int_equal(scene_of(user)->shapes[0]->value_count, 0);
    assert_int_equal(count_undos(user), 2);
}

USER_TEST(the_cut_shows_the_values_at_its_crossings) {
    restart(user, "polygon (0, 0) (6, 0) (6, 6) (0, 6)\nvalues h 1 4 9 0\nline (2, 0) (2, 1)");
    assert_says(user, "values", "= 1 + 1/3·(4 - 1) = 2");
    assert_says(user, "values", "= 9 + 2/3·(0 - 9) = 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(two_planes_open_on_the_clip_and_keep_its_values),
        WITH_USER(the_clip_in_space_is_stepped_to_its_end),
        WITH_USER(each_plane_is_added_moved_and_deleted_on_its_own),
        WITH_USER(the_tree_says_that_it_is_2d),
        WITH_USER(editing_keeps_a_flat_polygon_flat),
        WITH_USER(values_are_typed_blended_and_removed),
        WITH_USER(the_cut_shows_the_values_at_its_crossings),
    };
    return RUN_USER_TESTS(tests);
}
