/* The Board under a mouse: what the panel says as P moves, how points and lines snap when they are
 * dragged, and zooming and panning. */
#include "driver.h"
#include "support/random.h"

enum { PENTAGON = 3 };

static const HalfSpace *line_of(User *user) {
    const Scene *scene = scene_of(user);
    assert_int_equal(scene_line_count(scene), 1);
    return scene_cutter(scene);
}

USER_TEST(the_window_opens_already_working) {
    assert_headline(user, "P is inside");
    assert_value(user, "AB × AP", 1, "= 8·3 - 2·4 = +16");
    assert_value(user, "CA × CP", 1, "= (-3)·(-5) - (-8)·1 = +23");
    hover(user, 5, 2);
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
    assert_says(user, "normal", "(-16, 6)");
    assert_row(user, "vertices", "V4", 1, "(2, 3) +98");
    assert_words(user, "crossing", "X0 = (92/17, -72/17)\nX1 = (416/47, 232/47)");
}

USER_TEST(every_triangle_under_the_pointer_lights_in_its_own_sign) {
    restart(user,
            "triangle (0,0) (8,0) (0,8)\ntriangle (0,0) (9,1) (1,9)\ntriangle (0,1) (1,7) (7,1)\n"
            "triangle (9,9) (7,9) (9,7)");
    assert_int_equal(count_fills(user, THEME_DARK.positive), 0);
    hover(user, 2, 2);
    assert_int_equal(count_fills(user, THEME_DARK.positive), 2);
    assert_int_equal(count_fills(user, THEME_DARK.negative), 1);
}

USER_TEST(just_outside_the_rejecting_edge_is_named_and_tinted) {
    const int before = count_fills(user, THEME_DARK.negative);
    hover(user, -5, 7);
    assert_headline(user, "P is outside");
    assert_says(user, "answer", "far side of BC");
    assert_int_equal(count_fills(user, THEME_DARK.negative), before + 1);
}

USER_TEST(p_snaps_exactly_to_corners_and_all_along_edges) {
    hover(user, -3, 3);
    assert_headline(user, "P is on corner B");
    for (int i = 2; i < 19; i++) {
        hover(user, -3 - 5 * i / 20.0, 3 + 6 * i / 20.0);
        assert_headline(user, "P is on edge BC");
        assert_value(user, "BC × BP", 0, "= 0");
    }
    user->held = SHIFT;
    hover(user, -3, 3);
    assert_headline(user, "P is outside");
}

USER_TEST(the_panel_keeps_its_shape_while_the_pointer_travels_to_it) {
    hover(user, -9, -6);
    for (int i = 0; i < 43; i++) {
        move_on_screen(user, point_step(user->pointer, (Point){20, -5}, 1));
        assert_int_equal(configuration_shown(user), NO_CONFIGURATION);
    }
    wait_for(user, 1000);
    assert_value(user, "AB × AP", 1, "= 6·2 - 1·3 = +9");
    assert_probe(user, -9, -6);
}

USER_TEST(a_pinned_p_stays_and_can_be_dragged_and_undone) {
    hover(user, -8, 5);
    press(user, ' ', 0);
    hover(user, -6, 3);
    assert_probe(user, -8, 5);
    drag(user, -8, 5, -9, 3);
    assert_exactly(scene_probe(scene_of(user)), "(-9, 3)");
    press(user, 'z', CTRL);
    assert_probe(user, -8, 5);
    hover(user, -6, 4);
    press(user, ' ', 0);
    assert_probe(user, -6, 4);
}

USER_TEST(the_line_slides_turns_flips_and_is_drawn_anew) {
    drag(user, 8.5, 4, 9.5, 4);
    assert_exactly(line_of(user)->q, "(5, -8)");
    assert_exactly(line_of(user)->r, "(11, 8)");
    drag(user, 11, 8, 5, 9);
    assert_exactly(line_of(user)->r, "(5, 9)");
    press(user, 'f', 0);
    assert_exactly(line_of(user)->q, "(5, 9)");
    drag(user, 0, -1, 13, -1);
    assert_exactly(line_of(user)->q, "(0, -1)");
    assert_exactly(line_of(user)->r, "(13, -1)");
    assert_int_equal(count_undos(user), 4);
}

USER_TEST(all_seven_configurations_are_in_reach_of_a_hand) {
    static const struct {
        double line[4];
        hp_configuration positive, negative;
    } cases[] = {{{0, 0, 13, -1}, HP_SPLIT_BY_PLANE, HP_SPLIT_BY_PLANE},
                 {{0, -7, 13, -7}, HP_POSITIVE_SIDE_STRICT, HP_NEGATIVE_SIDE_STRICT},
                 {{1, -6, 13, -4.6}, HP_POSITIVE_SIDE_VERTEX, HP_NEGATIVE_SIDE_VERTEX},
                 {{-2, -3.05, 13, -5.45}, HP_POSITIVE_SIDE_EDGE, HP_NEGATIVE_SIDE_EDGE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart(user,
                "polygon (4, -4) (10, -5) (12, 1) (8, 6) (2, 3)\noption frame (-12, -8) (12, 9)");
        drag(user, cases[i].line[0], cases[i].line[1], cases[i].line[2], cases[i].line[3]);
        assert_int_equal(configuration_shown(user), cases[i].positive);
        press(user, 'f', 0);
        assert_int_equal(configuration_shown(user), cases[i].negative);
    }
}

/* After any drag of the line, a vertex is either exactly on it or visibly off it. */
USER_TEST(what_looks_snapped_is_exact_even_between_decimals) {
    Random random = {5};
    int snapped = 0;
    for (int round = 0; round < 400; round++) {
        restart(user, "polygon (4.1, -4.3) (10.7, -5.1) (12.3, 1.9) (8.1, 6.7) (2.3, 3.1)\n"
                      "line (4.3, -8.1) (10.1, 8.3)");
        const Point from =
            round % 2 ? handle_point(user, HANDLE_R) : screen_of(user, (hp_vec3){8.65, 4.2, 0});
        drag_on_screen(user, from,
                       (Point){random_real(&random, 200, 700), random_real(&random, 80, 400)});
        const Scene *scene = scene_of(user);
        const hp_line line = half_space_nearest_line(scene_cutter(scene));
        const Shape *polygon = scene->shapes[0];
        double nearest = INFINITY;
        bool exact = false;
        for (size_t i = 0; i < polygon->count; i++) {
            nearest = fmin(nearest, line_distance(line.q, line.r, point_flat(polygon->nearest[i])));
            exact |= plane_side(&scene_cutter(scene)->plane, polygon->points[i]) == 0;
        }
        assert_true(exact || nearest > 3 * look(user)->camera.unit);
        snapped += exact;
    }
    assert_in_range(snapped, 20, 300);
}

USER_TEST(a_corner_snaps_to_the_grid_to_vertices_and_to_the_line) {
    drag(user, -8, 9, -6, 10);
    assert_point(vertex_of(user, 0, 2), -6, 10);
    drag(user, -11, 1, -10, -2);
    assert_point(vertex_of(user, 0, 0), -10, -2);
    drag(user, 8, 6, 9.2, 5.9);
    const Scene *scene = scene_of(user);
    assert_int_equal(plane_side(&scene_cutter(scene)->plane, scene->shapes[PENTAGON]->points[3]),
                     0);
}

USER_TEST(escape_cancels_a_drag_and_never_quits) {
    hold_on_screen(user, screen_of(user, (hp_vec3){12, 1, 0}), screen_of(user, (hp_vec3){8, 0, 0}));
    assert_int_equal(configuration_shown(user), HP_INVALID_POLYGON);
    press(user, KEY_ESCAPE, 0);
    let_go(user);
    press(user, KEY_ESCAPE, 0);
    assert_point(vertex_of(user, PENTAGON, 2), 12, 1);
    assert_false(can_undo(user) || can_redo(user));
    assert_false(is_closed(user));
}

USER_TEST(zoom_keeps_the_point_under_the_pointer_and_fit_comes_back) {
    const hp_vec3 corner = {12, 1, 0};
    const Point before = screen_of(user, corner);
    const double unit = look(user)->camera.unit;
    turn_wheel(user, before, 5);
    assert_true(point_distance(screen_of(user, corner), before) < 0.01);
    assert_true(look(user)->camera.unit < unit / 2);
    send_event(user, (Event){.kind = EVENT_PRESS, .at = {400, 400}, .secondary = true});
    move_on_screen(user, (Point){300, 450});
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = {300, 450}, .secondary = true});
    assert_true(point_distance(screen_of(user, corner), (Point){before.x - 100, before.y + 50}) <
                0.01);
    press(user, '0', 0);
    assert_true(point_equal(screen_of(user, corner), before));
    assert_false(can_undo(user) || can_redo(user));
}

USER_TEST(scrolling_sideways_pans) {
    const Point before = screen_of(user, (hp_vec3){12, 1, 0});
    send_event(user, (Event){.kind = EVENT_WHEEL, .at = {400, 400}, .sideways = 1});
    const Point after = screen_of(user, (hp_vec3){12, 1, 0});
    assert_true(after.x < before.x - 20 && after.y == before.y);
}

USER_TEST(a_dense_display_doubles_the_pixels_and_the_pointer_follows) {
    send_event(user, (Event){.kind = EVENT_RESIZE, .at = {2560, 1600}, .amount = 2});
    assert_true(look(user)->canvas.width == 1280);
    hover(user, -9, 3);
    assert_probe(user, -9, 3);
}

USER_TEST(it_sleeps_when_nothing_is_pending) {
    hover(user, 5, 2);
    press(user, KEY_ENTER, 0);
    assert_true(user->deadline != NEVER);
    wait_for(user, 5000);
    look(user);
    wait_for(user, 1000);
    assert_true(user->deadline == NEVER);
    assert_false(editor_window(user->editor).needs_frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(the_window_opens_already_working),
        WITH_USER(every_triangle_under_the_pointer_lights_in_its_own_sign),
        WITH_USER(just_outside_the_rejecting_edge_is_named_and_tinted),
        WITH_USER(p_snaps_exactly_to_corners_and_all_along_edges),
        WITH_USER(the_panel_keeps_its_shape_while_the_pointer_travels_to_it),
        WITH_USER(a_pinned_p_stays_and_can_be_dragged_and_undone),
        WITH_USER(the_line_slides_turns_flips_and_is_drawn_anew),
        WITH_USER(all_seven_configurations_are_in_reach_of_a_hand),
        WITH_USER(what_looks_snapped_is_exact_even_between_decimals),
        WITH_USER(a_corner_snaps_to_the_grid_to_vertices_and_to_the_line),
        WITH_USER(escape_cancels_a_drag_and_never_quits),
        WITH_USER(zoom_keeps_the_point_under_the_pointer_and_fit_comes_back),
        WITH_USER(scrolling_sideways_pans),
        WITH_USER(a_dense_display_doubles_the_pixels_and_the_pointer_follows),
        WITH_USER(it_sleeps_when_nothing_is_pending),
    };
    return RUN_USER_TESTS(tests);
}
