/* The explanations beyond the opening one: the shortcut, the weights, a plane in the 3D view, the
 * Magnifier, the boundary rules, and hiding the answers. */
#include "base/text.h"
#include "driver.h"
#include "support/scratch.h"

static const char SPACE[] =
    "polygon (-4, -3, 0) (4, -3, 0) (4, 3, 3) (-4, 3, 3)\nplane (1, 0.25, 0) 0";

USER_TEST(the_shortcut_exits_early_and_owns_up_when_it_is_wrong) {
    press(user, 'm', 0);
    hover(user, -7, 2);
    assert_says(user, "answer", "It disagrees with the exact answer: P is on edge AB.");
    assert_says(user, "answer", "no third answer");
    restart(user, "triangle (0.3, 0.4) (0, 0.1) (0, 0)\nprobe (0.1, 0.2)\noption topic shortcut");
    assert_headline(user, "The shortcut says outside");
    assert_says(user, "answer", "Rounding has changed a sign.");
    restart(user,
            "triangle (-11, 1) (-3, 3) (-8, 9)\nprobe (-11.25, 3.9375)\noption topic shortcut");
    assert_says(user, "answer", "BC is never needed");
    assert_value(user, "BC × BP", SIGN_UNKNOWN, "skipped");
}

USER_TEST(the_weights_belong_to_the_opposite_corners) {
    click_on(user, "Weights");
    assert_value(user, "Weight of C", 1, "= AB × AP / whole = 16 / 58 = 8/29");
    assert_value(user, "Weight of A", 1, "= BC × BP / whole = 19 / 58 = 19/58");
}

USER_TEST(a_long_list_scrolls) {
    Buffer text = {0};
    buffer_add(&text, "line (0, 100) (1, 101)\npolygon");
    for (int i = -20; i <= 20; i++)
        buffer_format(&text, " (%d, %d)", i, i * i);
    restart(user, buffer_text(&text));
    buffer_free(&text);
    assert_false(is_painted(user, "(10, 100)"));
    turn_wheel(user, box_centre(look(user)->scrolls[SCROLL_LIST].box), -14);
    assert_row(user, "vertices", "V30", -1, "(10, 100) -10");
    assert_true(is_painted(user, "(10, 100)"));
    const Point list = box_centre(look(user)->scrolls[SCROLL_LIST].box);
    turn_wheel(user, list, 99);
    assert_row(user, "vertices", "V0", 1, "(-20, 400) +320");
    assert_true(is_painted(user, "(-20, 400)"));
}

USER_TEST(tilting_changes_the_heights_and_not_the_cut_until_it_is_flat) {
    press(user, '2', 0);
    for (int tilt = 5; tilt < 90; tilt += 5) {
        press(user, ']', 0);
        assert_words(user, "crossing", "X0 = (92/17, -72/17)\nX1 = (416/47, 232/47)");
        if (tilt == 60)
            assert_row(user, "vertices", "V4", 1, "(2, 3) +49");
    }
    const Point knob = handle_point(user, HANDLE_CONTROL);
    drag_on_screen(user, knob, (Point){knob.x + 40, knob.y + 90});
    assert_int_equal(configuration_shown(user), HP_COINCIDENT_WITH_PLANE);
    press(user, '1', 0);
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
}

static size_t first_fill(User *user, Color color) {
    const Canvas *canvas = &look(user)->canvas;
    size_t i = 0;
    while (i < canvas->item_count &&
           (canvas->items[i].kind != ITEM_FILL || canvas->items[i].color.red != color.red))
        i++;
    return i;
}

USER_TEST(orbiting_brings_the_other_half_to_the_front) {
    restart(user, SPACE);
    assert_true(look(user)->camera.orbits);
    int near_count = 0;
    for (int turn = 0; turn < 2; turn++) {
        const bool positive_is_near =
            space_dot(camera_towards_eye(&look(user)->camera), (hp_vec3){1, 0.25, 0}) > 0;
        near_count += positive_is_near;
        assert_int_equal(first_fill(user, THEME_DARK.positive) >
                             first_fill(user, THEME_DARK.negative),
                         positive_is_near);
        drag_on_screen(user, (Point){30, 120}, (Point){423, 120});
    }
    assert_int_equal(near_count, 1);
}

static void note_configuration(User *user, bool *seen) {
    const int configuration = configuration_shown(user);
    assert_int_not_equal(configuration, NO_CONFIGURATION);
    seen[configuration] = true;
}

USER_TEST(a_plane_slides_and_turns_exactly_onto_vertices_edges_and_the_polygon) {
    bool seen[HP_INVALID_POLYGON + 1] = {false};
    restart(user, SPACE);
    press(user, '-', 0);
    const Point foot = handle_point(user, HANDLE_PLANE), tip = handle_point(user, HANDLE_NORMAL);
    hold_on_screen(user, foot, tip);
    for (int i = -300; i <= 300; i += 3) {
        move_on_screen(user, point_step(foot, point_direction(foot, tip), i));
        note_configuration(user, seen);
    }
    press(user, KEY_ESCAPE, 0);
    let_go(user);
    for (int flipped = 0; flipped < 2; flipped++) {
        hold_on_screen(user, handle_point(user, HANDLE_NORMAL), foot);
        /* Only turning can lay the plane on the polygon. */
        for (int i = 0; i < 56 * 56 && !seen[HP_COINCIDENT_WITH_PLANE]; i++) {
            move_on_screen(user,
                           (Point){foot.x - 112 + i % 56 * 4, foot.y + 108 - floor(i / 56.0) * 4});
            note_configuration(user, seen);
        }
        press(user, KEY_ESCAPE, 0);
        let_go(user);
        press(user, 'f', 0);
    }
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    type_and_enter(user, "(1, 0, 0) 0");
    start_nudging(user);
    for (int i = 0; i < 60; i++) {
        press(user, i < 20 ? KEY_RIGHT : KEY_LEFT, 0);
        note_configuration(user, seen);
    }
    for (int i = 0; i < HP_INVALID_POLYGON; i++)
        if (!seen[i])
            fail_msg("never reached %s", hp_configuration_name((hp_configuration)i));
}

USER_TEST(the_gallery_opens_each_configuration_and_undo_comes_back) {
    static const char *const labels[] = {"split",    "+ strict", "+ vertex",   "+ edge", "− strict",
                                         "− vertex", "− edge",   "coincident", "invalid"};
    press(user, '2', 0);
    assert_false(is_painted(user, "coincident"));
    click_on(user, "Show the nine cases");
    assert_true(is_painted(user, "coincident"));
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        click_on(user, labels[i]);
        assert_int_equal(configuration_shown(user), i);
        if (i == HP_SPLIT_BY_PLANE)
            assert_headline(user, "Split in two");
        if (i == HP_INVALID_POLYGON)
            assert_headline(user, "Cannot be cut");
        press(user, 'z', CTRL);
        assert_true(scene_of(user)->shape_count == 4 && look(user)->camera.orbits);
    }
    for (size_t i = 0; i <= COUNT_OF(labels); i++) {
        press(user, 'x', 0);
        assert_int_equal(configuration_shown(user), i % COUNT_OF(labels));
    }
}

USER_TEST(the_magnifier_loads_an_example_and_explains_a_cell) {
    press(user, '3', 0);
    assert_says(user, "answer", "No wrong signs");
    click_on(user, "Kettner's example");
    assert_headline(user, "2164 wrong signs");
    assert_row(user, "cell", "P.x", 0, "0.5000000000000036");
    assert_row(user, "cell", "PB.x", 0, "23.499999999999996");
    assert_true(area_of(user, AREA_CELLS, 2) && !area_of(user, AREA_CELLS, 3));
    const Point middle = box_centre(area_of(user, AREA_CELLS, 1)->box);
    move_on_screen(user, (Point){middle.x + 6, middle.y - 1});
    assert_row(user, "cell", "P.x", 0, "0.5000000000000037");
    assert_row(user, "cell", "plain: wrong", 0, "0");
    assert_row(user, "cell", "epsilon: wrong", 0, "taken as 0");
    click_on(user, "float");
    assert_row(user, "cell", "P.x", 0, "0.5000000596046448");
    assert_says(user, "epsilon", "epsilon = 1e-5");
}

USER_TEST(a_first_visit_to_the_magnifier_leads_to_wrong_cells) {
    press(user, '3', 0);
    click_on(user, "See it go wrong →");
    assert_headline(user, "801 wrong signs");
    assert_says(user, "answer", "Rounding spoils");
}

USER_TEST(the_magnifier_shows_p_itself_when_p_is_within_rounding_of_an_edge) {
    restart(user, "view magnifier\ntriangle (0.1, 0.1111111111111111) (12.5, 33.333333333333336) "
                  "(25, 11.11111111111111)\nprobe (5.414285714285714, 14.349206349206348)");
    assert_row(user, "cell", "P.x", 0, "5.414285714285714");
    assert_row(user, "cell", "P.y", 0, "14.349206349206348");
    assert_row(user, "cell", "exact", -1, "≈-8.431e-15");
}

USER_TEST(overflow_and_underflow_are_not_called_rounding) {
    static const char *const scales[][2] = {{"e300", "overflow"}, {"e-300", "underflow"}};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const char *e = scales[i][0];
        restart(
            user,
            phrase_of(
                "option topic shortcut\ntriangle (0, 0) (8%s, 1%s) (1%s, 8%s)\nprobe (3%s, 2%s)", e,
                e, e, e, e, e)
                .text);
        assert_says(user, "answer", scales[i][1]);
        assert_false(mentions(user, "Rounding"));
        press(user, '3', 0);
        assert_says(user, "answer", scales[i][1]);
        assert_false(mentions(user, "Rounding"));
        if (i == 0) {
            assert_headline(user, "4096 wrong signs");
            assert_false(mentions(user, "taken as 0"));
        }
    }
}

USER_TEST(typed_decimals_and_map_coordinates_are_told_truly) {
    restart(user, "triangle (1,1) (3,3.5) (3,1)\nprobe (2.6, 3)");
    assert_headline(user, "P is on edge AB");
    assert_value(user, "AB × AP", 0, "= 2·2 - 2.5·1.6 = 0");
    restart(user, "polygon (465621.2, 4495146.4) (465639.9, 4495175.1) (465706.1, 4495129.3) "
                  "(465684.1, 4495102.3)\nline (465650, 4495000) (465661, 4495200)");
    assert_words(user, "crossing",
                 "X0 = (≈465658.91, ≈4495161.95)\nX1 = (≈465656.68, ≈4495121.52)");
}

USER_TEST(only_top_left_gives_a_shared_edge_one_owner) {
    /* Strict, inclusive and top-left. */
    static const char *const counts[] = {"P has no owner", "P has 2 owners", "P has 1 owner"};
    restart(user, "triangle (0, 0) (4, 0) (4, 4)\ntriangle (4, 4) (0, 0) (0, 4)");
    hover(user, 1, 1);
    press(user, 'o', 0);
    for (size_t rule = 0; rule < COUNT_OF(counts); rule++) {
        press(user, 'o', 0);
        assert_headline(user, counts[rule]);
    }
}

USER_TEST(hiding_leaves_no_answer_and_no_colour_in_any_view) {
    static const char *const answers[] = {"is inside", "says", "+16", "Split in two",
                                          "98",        "8/29", "X0",  "wrong signs"};
    static const char keys[] = "1mmmmmf231";
    /* Each answer is there to be hidden. */
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        restart(user, NULL);
        for (const char *key = keys; !mentions(user, answers[i]); key++) {
            if (!*key)
                fail_msg("no view says \"%s\"", answers[i]);
            press(user, *key, 0);
        }
    }
    restart(user, NULL);
    press(user, 'h', 0);
    for (const char *key = keys; *key; key++) {
        press(user, *key, 0);
        assert_true(has_block(user, "hidden-answer") && !has_block(user, "answer"));
        for (size_t i = 0; i < COUNT_OF(answers); i++)
            assert_false(mentions(user, answers[i]));
        /* The gallery's pictures, under the 3D view's own, are not about this scene. */
        const Box picture = look(user)->camera.box;
        const Box gallery =
            frame_area_at(look(user), (Point){picture.x + 1, box_bottom(picture) + 1}).box;
        const Canvas *canvas = &look(user)->canvas;
        for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
            if (item->kind != ITEM_CLIP &&
                (item->kind == ITEM_BOX || item->kind == ITEM_TEXT ||
                 !box_contains(gallery, canvas->points[item->first]) || *key != '2'))
                assert_in_range(item->color.blue - item->color.red + 50, 0, 100);
    }
    click_on(user, "Signs");
    press(user, 'h', 0);
    assert_headline(user, "P is inside");
}

/* Where two lines of sight meet. */
static hp_vec3 seen_from_both(const Camera cameras[2], const Point at[2]) {
    Point gaps[2];
    for (int z = 0; z < 2; z++)
        gaps[z] = point_minus(camera_unproject(&cameras[0], at[0], z),
                              camera_unproject(&cameras[1], at[1], z));
    const double z = point_along(gaps[0], gaps[1], (Point){0, 0});
    const hp_vec2 p = camera_unproject(&cameras[0], at[0], z);
    return (hp_vec3){p.x, p.y, z};
}

/* The line is drawn across the middle of the plane's sheet, and the knob on its upper edge. */
USER_TEST(a_lines_plane_leans_about_the_line_under_a_polygon_in_space) {
    restart(user, "polygon (0,0,1) (4,0,2) (4,4,3) (0,4,2)\nline (2,-1) (2,5)\noption tilt 30");
    Camera cameras[2];
    Point knobs[2];
    for (int i = 0; i < 2; i++) {
        const PlacedHandle *line = handle_of(user, HANDLE_LINE);
        cameras[i] = look(user)->camera;
        assert_true(fabs(camera_unproject(&cameras[i], line->a, 0).x - 2) < 1e-12);
        assert_true(fabs(camera_unproject(&cameras[i], line->b, 0).x - 2) < 1e-12);
        knobs[i] = handle_point(user, HANDLE_CONTROL);
        drag_on_screen(user, (Point){30, 120}, (Point){130, 120});
    }
    const hp_vec3 knob = seen_from_both(cameras, knobs);
    /* The plane has the sine and cosine of its tilt to four places. */
    assert_true(knob.z > 1 && fabs(knob.x - 2 - knob.z * 0.5 / 0.866) < 1e-12);
}

USER_TEST(a_polygon_that_is_not_flat_has_no_areas) {
    restart(user, "polygon (0,0) (4,0) (4,4) (0,4)\nline (1,0) (1,1)\ngoal halved 1: half");
    assert_true(block_of(user, "area")->value == 0.25);
    restart(user,
            "polygon (0,0,1) (4,0,-1) (4,4,1) (0,4,-1)\nplane (0,0,1) 0\ngoal halved 1: half");
    assert_says(user, "answer", "Irregular");
    assert_contains(region_words(user, REGION_PANEL), "not flat");
    assert_false(has_block(user, "area"));
    press(user, '1', 0);
    drag(user, 1, 1, 3, 1);
    assert_true(scene_has_plane(scene_of(user)) && scene_line_count(scene_of(user)) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(the_shortcut_exits_early_and_owns_up_when_it_is_wrong),
        WITH_USER(the_weights_belong_to_the_opposite_corners),
        WITH_USER(a_long_list_scrolls),
        WITH_USER(tilting_changes_the_heights_and_not_the_cut_until_it_is_flat),
        WITH_USER(orbiting_brings_the_other_half_to_the_front),
        WITH_USER(a_plane_slides_and_turns_exactly_onto_vertices_edges_and_the_polygon),
        WITH_USER(the_gallery_opens_each_configuration_and_undo_comes_back),
        WITH_USER(the_magnifier_loads_an_example_and_explains_a_cell),
        WITH_USER(a_first_visit_to_the_magnifier_leads_to_wrong_cells),
        WITH_USER(the_magnifier_shows_p_itself_when_p_is_within_rounding_of_an_edge),
        WITH_USER(overflow_and_underflow_are_not_called_rounding),
        WITH_USER(typed_decimals_and_map_coordinates_are_told_truly),
        WITH_USER(only_top_left_gives_a_shared_edge_one_owner),
        WITH_USER(hiding_leaves_no_answer_and_no_colour_in_any_view),
        WITH_USER(a_lines_plane_leans_about_the_line_under_a_polygon_in_space),
        WITH_USER(a_polygon_that_is_not_flat_has_no_areas),
    };
    return RUN_USER_TESTS(tests);
}
