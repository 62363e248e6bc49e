/* The panel explains what the user last acted on, a button does what the picture shows, and no
 * hidden mode changes what a key or a drag does. */
#include "driver.h"

#include "support/scratch.h"
#include "ui/table.h"

#include <string.h>

#define SQUARE "polygon (0, 0) (8, 0) (8, 8) (0, 8)\n"
#define FAR_SQUARE "polygon (12, 0) (20, 0) (20, 8) (12, 8)\n"
#define TRIANGLE "triangle (-12, 0) (-4, 0) (-12, 8)\n"
#define THREE_LINES "line (-20, -1) (-20, 9)\nline (6, -1) (6, 9)\nline (9, 7) (-1, 7)\n"

static void paste(User *user, const char *text) {
    send_event(user, (Event){.kind = EVENT_PASTE, .text = text});
}

static Point at(User *user, double x, double y) {
    return screen_of(user, (hp_vec3){x, y, 0});
}

static hp_vec2 q_of(User *user, size_t line) {
    return half_space_nearest_line(&scene_of(user)->half_spaces[line]).q;
}

/* ---- Pasting ---- */

USER_TEST(a_pasted_point_is_tested_against_the_shape_pasted_before_it) {
    static const char *const scenes[] = {NULL, "", "triangle (-5, -5) (20, -5) (-5, 20)"};
    static const char *const shapes[] = {"POLYGON ((0 0, 10 0, 0 10, 0 0))",
                                         "POLYGON ((0 0, 10 0, 6 6, 0 10, 0 0))"};
    for (size_t i = 0; i < COUNT_OF(scenes) * COUNT_OF(shapes); i++) {
        restart(user, scenes[i / 2]);
        paste(user, shapes[i % 2]);
        paste(user, "POINT (2 3)");
        assert_says(user, "answer", "P is inside");
        paste(user, "POINT (-1 3)");
        assert_says(user, "answer", "P is outside");
    }
}

USER_TEST(a_pasted_point_finds_the_shape_that_holds_it) {
    paste(user, "(7, 0)");
    assert_says(user, "answer", "P is inside");
    paste(user, "(-9, -6)");
    assert_says(user, "answer", "P is inside");
    assert_int_equal(scene_of(user)->shape_count, 4);
    restart(user, "");
    paste(user, TRIANGLE "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1)");
    assert_says(user, "answer", "P is inside");
}

USER_TEST(pasted_shapes_replace_the_untouched_samples_in_one_step) {
    Scene samples = scene_copy(scene_of(user));
    paste(user, TRIANGLE);
    assert_says(user, "notice", "samples");
    assert_int_equal(scene_of(user)->shape_count, 1);
    assert_int_equal(scene_line_count(scene_of(user)), 0);
    press(user, 'z', CTRL);
    assert_true(scene_same_geometry(scene_of(user), &samples));
    assert_probe(user, -7, 4);
    scene_free(&samples);

    drag(user, -11, 1, -11, 0);
    paste(user, TRIANGLE);
    assert_int_equal(scene_of(user)->shape_count, 5);
}

USER_TEST(a_pointer_that_rests_on_another_shape_does_not_take_the_panel) {
    restart(user, TRIANGLE "triangle (10, 0) (18, 0) (10, 8)");
    hover(user, -10, 2);
    const Point rest = user->pointer;
    paste(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1)");
    assert_true(point_distance(rest, at(user, -10, 2)) < 20);
    move_on_screen(user, (Point){rest.x - 3, rest.y});
    wait_for(user, 500);
    assert_says(user, "answer", "P is inside");
    hover(user, -11, 5);
    assert_says(user, "answer", "P is outside");
}

/* ---- Lines ---- */

USER_TEST(the_panel_goes_to_the_piece_that_a_line_cuts) {
    for (int x = 2; x <= 6; x += 4) {
        restart(user, SQUARE "line (4, -1) (4, 9)");
        press(user, KEY_ENTER, 0);
        drag(user, x, -1, x, 9);
        assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
        drag(user, x, 2, 8 - x, 2);
        assert_point(q_of(user, 0), 8 - x, -1);
        assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
    }
    restart(user, SQUARE FAR_SQUARE);
    paste(user, "x = 15");
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
}

USER_TEST(keep_cut_is_lit_whenever_the_picture_shows_a_cut) {
    restart(user, SQUARE FAR_SQUARE "line (15, -1) (15, 9)");
    assert_int_not_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
    click_on(user, "Keep cut");
    assert_int_equal(scene_of(user)->shape_count, 3);
}

USER_TEST(in_clip_a_new_line_is_added_whatever_the_pointer_passed_over) {
    for (int by_key = 0; by_key < 2; by_key++) {
        restart(user, TRIANGLE SQUARE "line (1, -1) (1, 9)\noption topic clip");
        hover(user, -10, 2);
        if (by_key)
            press(user, 'l', 0);
        else
            drag(user, -2, 2, 9, 3);
        assert_int_equal(scene_line_count(scene_of(user)), 2);
        assert_point(q_of(user, 0), 1, -1);
    }
}

USER_TEST(in_cut_a_new_line_is_the_one_that_cuts) {
    restart(user, SQUARE THREE_LINES);
    drag(user, 3, -2, 3, 10);
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
    assert_point(q_of(user, 0), 3, -2);
    assert_int_equal(scene_line_count(scene_of(user)), 3);
}

USER_TEST(moving_a_line_opens_a_tab_that_uses_it) {
    restart(user, SQUARE THREE_LINES);
    assert_false(has_block(user, "lines"));
    drag(user, 6, 2, 5, 2);
    assert_true(has_block(user, "lines"));
    restart(user, SQUARE "option topic inside");
    drag(user, 2, 1, 2, 7);
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
}

USER_TEST(flipping_a_tilted_plane_leaves_it_where_it_is) {
    for (int tilt = 45; tilt <= 90; tilt += 45) {
        restart(user, phrase_of("polygon (0,0,1) (8,0,1) (8,8,1) (0,8,1)\nline (4,-1) (4,9)\n"
                                "option tilt %d",
                                tilt)
                          .text);
        const Point top = handle_point(user, HANDLE_CONTROL);
        const int sign = row_of(user, "vertices", "V0")->sign;
        click_on(user, "Flip N");
        assert_true(point_distance(handle_point(user, HANDLE_CONTROL), top) < 0.01);
        assert_int_equal(row_of(user, "vertices", "V0")->sign, -sign);
        Buffer flipped = {0};
        buffer_add(&flipped, saved_text(user));
        press(user, 'z', CTRL);
        assert_true(point_distance(handle_point(user, HANDLE_CONTROL), top) < 0.01);
        assert_int_equal(row_of(user, "vertices", "V0")->sign, sign);

        restart(user, buffer_text(&flipped));
        buffer_free(&flipped);
        assert_int_equal(row_of(user, "vertices", "V0")->sign, -sign);
        press(user, '[', 0);
        labelled(user, phrase_of("Tilt %d°", tilt - 5).text);
        assert_int_equal(row_of(user, "vertices", "V0")->sign, -sign);
    }
}

USER_TEST(a_drag_on_a_slide_draws_no_line) {
    restart(user, SQUARE "line (4, -1) (4, 9)");
    press(user, KEY_F5, 0);
    drag(user, 1, -1, 2, 6);
    press(user, KEY_ESCAPE, 0);
    assert_false(can_undo(user));
}

/* ---- What an edit leaves behind ---- */

static void type_first_corner(User *user, const char *text) {
    for (int i = 0; i < 3; i++)
        press(user, KEY_TAB, 0); /* P, the grip, and A */
    press(user, 'e', 0);
    type_and_enter(user, text);
}

USER_TEST(an_arrow_steps_after_a_corner_is_typed_or_stepping_has_begun) {
    restart(user, TRIANGLE "probe (-10, 2)");
    type_first_corner(user, "-13, 0");
    press(user, KEY_RIGHT, 0);
    assert_true(is_stepping(user));
    assert_point(vertex_of(user, 0, 0), -13, 0);

    restart(user, TRIANGLE "probe (-10, 2)");
    press(user, KEY_TAB, 0);
    click_on(user, "Step through →");
    press(user, KEY_RIGHT, 0);
    assert_says(user, "progress", "Step 2 ");

    restart(user, SQUARE);
    press(user, 'g', 0);
    press(user, KEY_UP, SHIFT);
    assert_int_equal(count_undos(user), 1);
}

USER_TEST(hovering_lights_another_triangle_whatever_was_done_before) {
    for (int before = 0; before < 4; before++) {
        restart(user, TRIANGLE "triangle (10, 0) (18, 0) (10, 8)\nprobe (-20, 2)");
        if (before == 0) {
            press(user, 't', 0);
        } else if (before == 1) {
            type_first_corner(user, "-13, 0");
        } else if (before == 2) {
            click_on(user, "Step through →");
            click_on(user, "Done");
        } else {
            press(user, 'e', 0);
            press(user, KEY_ESCAPE, 0);
        }
        hover(user, 12, 2);
        assert_probe(user, 12, 2);
        assert_says(user, "answer", "P is inside");
        /* Delete must not take a shape that the panel has left. */
        if (before < 3) {
            hover(user, 11, 5);
            press(user, KEY_DELETE, 0);
            assert_null(strstr(saved_text(user), "(18, 0)"));
        }
    }
}

USER_TEST(a_pin_outlasts_the_steps_if_the_user_set_it_or_moved_p) {
    press(user, ' ', 0);
    press(user, KEY_RIGHT, 0);
    click_on(user, "Done");
    assert_true(is_pinned(user));
    restart(user, NULL);
    press(user, KEY_RIGHT, 0);
    drag(user, -7, 4, -8, 6);
    click_on(user, "Done");
    assert_true(is_pinned(user));
}

USER_TEST(two_numbers_bring_a_corner_back_from_space) {
    restart(user, TRIANGLE "probe (-10, 2)");
    type_first_corner(user, "-12, 0, 3");
    assert_says(user, "tabs", "Signs");
    assert_false(says(user, "tabs", "Weights"));
    press(user, 'e', 0);
    type_and_enter(user, "-12, 0");
    assert_says(user, "tabs", "Weights");
    assert_contains(saved_text(user), TRIANGLE);
}

static Bounds bounds_of(const Shape *shape) {
    Bounds bounds = {0};
    for (size_t i = 0; i < shape->count; i++)
        bounds_add(&bounds, shape->nearest[i]);
    return bounds;
}

USER_TEST(a_new_shape_is_in_view_and_on_no_other) {
    static const Point sizes[] = {{1280, 800}, {390, 720}, {320, 560}};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        restart(user, NULL);
        resize(user, sizes[size].x, sizes[size].y);
        for (size_t added = 4; added < 16; added++) {
            press(user, added % 2 ? 'g' : 't', 0);
            const Scene *scene = scene_of(user);
            const Shape *shape = scene->shapes[added];
            for (size_t i = 0; i < shape->count; i++)
                assert_true(box_contains(area_of(user, AREA_PICTURE, 0)->box,
                                         screen_of(user, shape->nearest[i])));
            for (size_t i = 0; i < added; i++) {
                const Bounds a = bounds_of(shape), b = bounds_of(scene->shapes[i]);
                assert_true(a.high.x < b.low.x || b.high.x < a.low.x || a.high.y < b.low.y ||
                            b.high.y < a.low.y);
            }
        }
    }
}

USER_TEST(one_undo_or_one_button_leads_back_from_any_number_of_examples) {
    for (int view = '2'; view <= '3'; view++) {
        restart(user, TRIANGLE SQUARE);
        press(user, view, 0);
        for (int i = 0; i < 9; i++)
            press(user, 'x', 0);
        press(user, 'z', CTRL);
        assert_contains(saved_text(user), TRIANGLE);
        press(user, 'x', 0);
        assert_null(strstr(saved_text(user), TRIANGLE));
        click_on(user, "Back to my scene");
        assert_contains(saved_text(user), TRIANGLE);
    }
}

USER_TEST(undo_still_reaches_an_example_that_was_edited) {
    press(user, '2', 0);
    press(user, 'x', 0);
    press(user, 'g', 0);
    press(user, 'x', 0);
    press(user, 'z', CTRL);
    assert_int_equal(scene_of(user)->shape_count, 2);
}

/* ---- Fingers, double clicks and keys ---- */

USER_TEST(a_finger_that_lands_on_p_moves_p) {
    for (int i = 0; i < 2 * 25; i++) {
        restart(user, NULL);
        resize(user, 390, 720);
        if (i >= 25)
            press(user, ' ', 0);
        const Point miss = {i % 5 * 4 - 8, i / 5 % 5 * 4 - 8};
        const Point from = point_step(at(user, -7, 4), miss, 1);
        for (int move = 0; move <= 4; move++)
            send_event(user, (Event){EVENT_TOUCH, .fingers = 1, .at = {from.x, from.y - 8 * move}});
        send_event(user, (Event){.kind = EVENT_TOUCH});
        assert_false(says(user, "p", "(-7, 4)"));
        assert_point(vertex_of(user, 0, 0), -11, 1);
    }
    restart(user, NULL);
    assert_true(says(user, "p", "(-7, 4)"));
}

static void click_again(User *user, Point place) {
    send_event(user, (Event){.kind = EVENT_PRESS, .at = place, .twice = true});
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = place, .twice = true});
}

static void double_click_on(User *user, const char *label) {
    click_on(user, label);
    click_again(user, user->pointer);
}

USER_TEST(a_button_that_has_just_come_under_the_pointer_takes_no_double_click) {
    restart(user, SQUARE THREE_LINES "option topic clip");
    const Point first = box_centre(labelled(user, "×")->box);
    drag_on_screen(user, (Point){first.x, first.y - LIST_ROW_HEIGHT},
                   (Point){first.x, first.y - LIST_ROW_HEIGHT});
    click_again(user, user->pointer);
    assert_int_equal(scene_line_count(scene_of(user)), 2);

    restart(user, SQUARE "line (6, -1) (6, 9)\noption topic clip");
    double_click_on(user, "Step through →");
    assert_headline(user, "Clip by L1");

    restart(user, TRIANGLE "probe (-10, 2)\npage\ntext One\npage\ntext Two\npredict cross AB: What "
                           "is it?\npage\ntext Three");
    double_click_on(user, "Next →");
    assert_true(is_painted(user, "Two"));
}

USER_TEST(quick_clicks_still_step_and_still_reach_the_next_button) {
    click_on(user, "Step through →");
    double_click_on(user, "Next →");
    assert_says(user, "progress", "Step 3 ");
    click_again(user, box_centre(labelled(user, "← Back")->box));
    assert_says(user, "progress", "Step 2 ");
}

USER_TEST(i_gives_a_hint_while_the_field_has_the_keyboard) {
    restart(user, TRIANGLE
            "probe (-10, 2)\npage\ntext One\npredict cross AB: What is it?\nhint Look left.");
    press(user, '1', 0);
    press(user, 'i', 0);
    assert_says(user, "hint", "Look left.");
    type_and_enter(user, "6");
    assert_says(user, "verdict", "Right");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_pasted_point_is_tested_against_the_shape_pasted_before_it),
        WITH_USER(a_pasted_point_finds_the_shape_that_holds_it),
        WITH_USER(pasted_shapes_replace_the_untouched_samples_in_one_step),
        WITH_USER(a_pointer_that_rests_on_another_shape_does_not_take_the_panel),
        WITH_USER(the_panel_goes_to_the_piece_that_a_line_cuts),
        WITH_USER(keep_cut_is_lit_whenever_the_picture_shows_a_cut),
        WITH_USER(in_clip_a_new_line_is_added_whatever_the_pointer_passed_over),
        WITH_USER(in_cut_a_new_line_is_the_one_that_cuts),
        WITH_USER(moving_a_line_opens_a_tab_that_uses_it),
        WITH_USER(flipping_a_tilted_plane_leaves_it_where_it_is),
        WITH_USER(a_drag_on_a_slide_draws_no_line),
        WITH_USER(an_arrow_steps_after_a_corner_is_typed_or_stepping_has_begun),
        WITH_USER(hovering_lights_another_triangle_whatever_was_done_before),
        WITH_USER(a_pin_outlasts_the_steps_if_the_user_set_it_or_moved_p),
        WITH_USER(two_numbers_bring_a_corner_back_from_space),
        WITH_USER(a_new_shape_is_in_view_and_on_no_other),
        WITH_USER(one_undo_or_one_button_leads_back_from_any_number_of_examples),
        WITH_USER(undo_still_reaches_an_example_that_was_edited),
        WITH_USER(a_finger_that_lands_on_p_moves_p),
        WITH_USER(a_button_that_has_just_come_under_the_pointer_takes_no_double_click),
        WITH_USER(quick_clicks_still_step_and_still_reach_the_next_button),
        WITH_USER(i_gives_a_hint_while_the_field_has_the_keyboard),
    };
    return RUN_USER_TESTS(tests);
}
