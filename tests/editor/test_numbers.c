/* The numbers that dragging and typing put into a scene. They must be exact, and short enough for
 * pencil and paper. */
#include "algorithms/outline.h"
#include "driver.h"
#include "number/text.h"
#include "support/random.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

#define PENTAGON "polygon (4, -4) (10, -5) (12, 1) (8, 6) (2, 3)\n"
/* The opening scene's frame, in which the grid's step is 1. */
#define FRAME "option frame (-12, -8) (12, 9)\n"

static void paste(User *user, const char *text) {
    send_event(user, (Event){.kind = EVENT_PASTE, .text = text});
}

static Point random_place(User *user, Random *random) {
    const Box box = box_grown(look(user)->camera.box, -40);
    const double x = random_real(random, box.x, box_right(box));
    return (Point){x, random_real(random, box.y, box_bottom(box))};
}

/* Where a press is on no handle and no button. */
static Point empty_place(User *user, Random *random) {
    for (;;) {
        const Point at = random_place(user, random), pixel = {round(at.x), round(at.y)};
        move_on_screen(user, pixel);
        wait_for(user, 200);
        if (frame_area_at(look(user), pixel).kind == AREA_PICTURE &&
            frame_handle_at(look(user), pixel).kind == HANDLE_NONE)
            return pixel;
    }
}

static Point shown_at(User *user, Vector p) {
    return screen_of(user, vector_nearest(p));
}

static bool is_whole(Vector p) {
    return number_is_whole(p.x) && number_is_whole(p.y) && number_is_whole(p.z);
}

static const HalfSpace *whole_line(User *user) {
    const HalfSpace *line = scene_cutter(scene_of(user));
    if (!is_whole(line->q) || !is_whole(line->r) || !is_whole(line->plane.normal) ||
        !number_is_whole(line->plane.constant))
        fail_msg("%s", saved_text(user));
    return line;
}

static size_t length_of(Number number) {
    Buffer text = {0};
    number_write(number, &text);
    const size_t length = text.length;
    buffer_free(&text);
    return length;
}

/* Only a pinned P is saved, so this pins it for a moment to read it. */
static Vector probe_of(User *user) {
    press(user, ' ', 0);
    const Vector p = scene_probe(scene_of(user));
    press(user, ' ', 0);
    return p;
}

TEST(the_grid_goes_by_1_2_and_5_times_a_power_of_ten) {
    for (int power = -310; power <= 304; power++)
        for (int times = 1; times < 10; times++) {
            Arena arena = {0};
            const Camera camera = {.unit = times * pow(10, power)};
            const Number step = camera_grid_step(&arena, &camera);
            const Number digit =
                number_divide(&arena, step, number_power(&arena, 10, number_magnitude(step)));
            assert_true(digit.nearest == 1 || digit.nearest == 2 || digit.nearest == 5);
            assert_true(number_is_whole(digit));
            assert_in_range(lround(step.nearest / camera.unit), 22, 55);
            arena_free(&arena);
        }
}

USER_TEST(plain_drags_on_the_opening_scene_give_whole_numbers_near_their_ends) {
    Random random = {1};
    int far = 0;
    for (int round = 0; round < 300; round++) {
        restart(user, NULL);
        const double step = 1 / look(user)->camera.unit;
        const Point from = empty_place(user, &random), to = random_place(user, &random);
        drag_on_screen(user, from, to);
        const HalfSpace *line = whole_line(user);
        const double miss = fmax(point_distance(shown_at(user, line->q), from),
                                 point_distance(shown_at(user, line->r), to));
        /* To pass through a vertex, an end may have to go along the line. */
        bool meets_vertex = false;
        for (size_t i = 0; i < 5; i++)
            meets_vertex |= plane_side(&line->plane, user->scene.shapes[3]->points[i]) == 0;
        assert_true(miss < 1.6 * step || meets_vertex);
        far += miss > 2 * step;
    }
    assert_in_range(far, 0, 15);
}

USER_TEST(they_stay_whole_when_the_line_is_slid_or_turned) {
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        restart(user, NULL);
        const Point from = round % 3 ? handle_point(user, round % 3 == 1 ? HANDLE_Q : HANDLE_R)
                                     : screen_of(user, (hp_vec3){8.5, 4, 0});
        drag_on_screen(user, from, random_place(user, &random));
        whole_line(user);
    }
}

USER_TEST(a_slide_brings_a_line_to_the_grid_and_keeps_a_simple_slope) {
    restart(user, FRAME "line (0.1, 0.1) (5.1, 53/30)");
    drag(user, -5.9, -1.9, -5, 3);
    assert_exactly(whole_line(user)->plane.normal, "(-2, 6)");
    restart(user, FRAME "line (0.13, 0.17) (7.31, 4.29)");
    drag(user, 3.72, 2.23, 3.7, 5.2);
    assert_exactly(whole_line(user)->plane.normal, "(-4, 7)");
}

USER_TEST(a_short_drag_gives_a_line_that_goes_its_way) {
    for (int turn = 0; turn < 16; turn++) {
        restart(user, FRAME PENTAGON);
        const Point from = screen_of(user, (hp_vec3){-5.2, 2.3, 0});
        const Point way = {cos(turn * M_PI / 8), sin(turn * M_PI / 8)};
        drag_on_screen(user, from, point_step(from, way, 7));
        const HalfSpace *line = whole_line(user);
        assert_exactly(line->q, "(-5, 2)");
        assert_true(point_dot(way, point_direction(shown_at(user, line->q),
                                                   shown_at(user, line->r))) > 0.7);
    }
}

USER_TEST(with_shift_a_point_gets_the_fewest_decimals_that_stay_under_the_pointer) {
    Random random = {3};
    restart(user, FRAME "triangle (-11, 1) (-3, 3) (-8, 9)");
    user->held = SHIFT;
    for (int i = 0; i < 200; i++) {
        const Point at = empty_place(user, &random);
        const Camera camera = look(user)->camera;
        const Number x = probe_of(user).x;
        const double wanted = camera_unproject(&camera, at, 0).x;
        double scale = 1;
        while (fabs(round(wanted * scale) / scale - wanted) > camera.unit / 2)
            scale *= 10;
        if (!number_equal(x, number_fraction((int32_t)round(wanted * scale), (int32_t)scale)))
            fail_msg("%.17g became %.17g", wanted, x.nearest);
    }
}

USER_TEST(a_free_p_moves_smoothly_in_short_decimals) {
    restart(user, FRAME "triangle (-11, 1) (-3, 3) (-8, 9)");
    const Point start = screen_of(user, (hp_vec3){0, -3.5, 0});
    for (int i = 0; i < 100; i++) {
        const Point at = {round(start.x) + i, round(start.y)};
        move_on_screen(user, at);
        const Vector p = probe_of(user);
        assert_true(point_distance(shown_at(user, p), at) < 3);
        assert_true(length_of(p.x) <= strlen("1.1"));
    }
}

USER_TEST(p_snaps_exactly_onto_any_edge_or_line) {
    static const char *const scenes[] = {
        "triangle (0.1, 0.1) (0.9, 0.3) (0.3, 0.7)",
        "triangle (0, 1/3) (7/3, 2/7) (1, 5/3)",
        "polygon (0.1, 0.2) (3.7, 1.3) (2.9, 4.1) (0.3, 3.3)",
        "triangle (512345.1, 4112345.2) (512352.4, 4112346.3) (512347.7, 4112351.9)",
        "triangle (0.10000000000000001, 0x1.3p-3) (0.9, 0.30000000000000004) (0.3, 0.7)",
        "triangle (1e300, 1e300) (9e300, 3e300) (3e300, 7e300)",
        "triangle (1e-300, 1e-300) (9e-300, 3e-300) (3e-300, 7e-300)",
        "line (0.1, 1/3) (5.3, 2.9)\nline y = 9"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        restart(user, scenes[i]);
        Scene scene = scene_from(scenes[i]);
        const Vector a = scene.shape_count ? scene.shapes[0]->points[0] : scene.half_spaces[0].q,
                     b = scene.shape_count ? scene.shapes[0]->points[1] : scene.half_spaces[0].r;
        if (i == 2)
            click_on(user, "Inside");
        for (int step = 2; step < 19; step++) {
            const Point at = point_between(shown_at(user, a), shown_at(user, b), step / 20.0);
            move_on_screen(user, point_step(at, (Point){1, -3}, 1));
            const Vector p = probe_of(user);
            assert_int_equal(cross_sign(a, b, p), 0);
            assert_true(point_distance(shown_at(user, p), at) < 10);
            assert_true(i > 2 || length_of(p.x) + length_of(p.y) <= 12);
        }
        scene_free(&scene);
    }
}

USER_TEST(a_pinned_p_dragged_to_an_edge_is_on_it) {
    restart(user, "triangle (0.1, 0.1) (0.9, 0.3) (0.3, 0.7)\nprobe (0.4, 0.3)\noption pinned");
    drag(user, 0.4, 0.3, 0.5, 0.2);
    assert_exactly(scene_probe(scene_of(user)), "(0.5, 0.2)");
    assert_headline(user, "P is on edge AB");
}

static int side_of_first_vertex(User *user) {
    const Scene *scene = scene_of(user);
    return plane_side(&scene_cutter(scene)->plane, scene->shapes[0]->points[0]);
}

USER_TEST(a_line_snaps_only_to_simple_vertices) {
    static const char *const simple[] = {"(1.3, 1.7)", "(4/3, 12/7)"};
    for (size_t i = 0; i <= COUNT_OF(simple); i++) {
        const bool is_simple = i < COUNT_OF(simple);
        const Phrase text = phrase_of(FRAME "polygon %s (9, 1) (9, 8)",
                                      is_simple ? simple[i] : "(1300001/1000003, 1.7)");
        /* Through it, and then ending on it. */
        for (int ends_there = 0; ends_there < 2; ends_there++) {
            restart(user, text.text);
            drag(user, -2, 7, ends_there ? 1.3 : 4.6, ends_there ? 1.7 : -3.6);
            assert_int_equal(side_of_first_vertex(user) == 0, is_simple);
            if (!is_simple)
                whole_line(user);
        }
    }
}

USER_TEST(cut_after_cut_is_never_declined_and_the_numbers_stay_short) {
    Random random = {4};
    restart(user, FRAME PENTAGON);
    for (int cuts = 0; cuts < 40;) {
        const Point from = empty_place(user, &random);
        const double x = random_real(&random, 5, 10), y = random_real(&random, -3, 3);
        drag_on_screen(user, from, point_between(from, screen_of(user, (hp_vec3){x, y, 0}), 1.2));
        const size_t before = scene_of(user)->shape_count;
        press(user, KEY_ENTER, 0);
        assert_false(mentions(user, "Declined"));
        cuts += scene_of(user)->shape_count > before;
        assert_true(user->time < 1000000);
    }
    Arena arena = {0};
    Number twice_area = {0};
    bool is_exact = true;
    const Scene *scene = scene_of(user);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *piece = scene->shapes[i];
        assert_true(shape_is_convex(piece));
        twice_area =
            number_add(&arena, twice_area,
                       polygon_area_vector(&arena, piece->points, piece->count, &is_exact).z);
        for (size_t j = 0; j < piece->count; j++)
            assert_in_range(length_of(piece->points[j].x), 1, 50);
    }
    assert_true(scene->shape_count > 100 && is_exact);
    assert_true(number_equal(twice_area, number_whole(146)));
    arena_free(&arena);
}

static bool is_flat(const Shape *shape) {
    Arena arena = {0};
    const Vector *points = shape->points;
    const HalfSpace plane = half_space_of_points(&arena, points[1], points[2], points[3]);
    const int side = plane_side(&plane.plane, points[0]);
    arena_free(&arena);
    return side == 0;
}

USER_TEST(a_corner_of_a_leaning_polygon_stays_exactly_in_its_plane) {
    for (int turn = 0; turn < 12; turn++) {
        restart(user,
                "polygon (3.1, 0.7, 1.3) (-0.9, 2.3, 0.7) (-3.1, -0.7, -1.3) (0.9, -2.3, -0.7)");
        user->held = turn % 2 ? SHIFT : 0;
        const Point from = screen_of(user, (hp_vec3){3.1, 0.7, 1.3});
        const Point to = point_step(from, (Point){cos(turn), sin(turn)}, 47);
        drag_on_screen(user, from, to);
        const Shape *polygon = scene_of(user)->shapes[0];
        assert_true(is_flat(polygon));
        assert_true(point_distance(shown_at(user, polygon->points[0]), to) < 10);
    }
}

USER_TEST(p_snaps_exactly_onto_a_triangles_plane) {
    restart(user, "triangle (0.1, 0, 1/3) (8.3, 0.7, 0.1) (0.3, 8.1, 7.7)\nprobe (2, 3, 6)");
    const Point from = handle_point(user, HANDLE_PROBE_HEIGHT);
    const Point by =
        point_minus(screen_of(user, (hp_vec3){0, 0, -3.1}), screen_of(user, (hp_vec3){0}));
    drag_on_screen(user, from, point_step(from, by, 1));
    assert_headline(user, "P is inside");
    const Point p = handle_point(user, HANDLE_PROBE);
    drag_on_screen(user, p, point_step(p, (Point){23, 11}, 1));
    assert_headline(user, "P is inside");
    assert_true(count_undos(user) == 2);
}

USER_TEST(a_dragged_plane_gets_short_numbers_and_snaps_exactly) {
    Random random = {5};
    int snapped = 0;
    for (int round = 0; round < 120; round++) {
        restart(user, "polygon (0.1, 0, 0) (6.1, 0, 2) (6.1, 7, 3) (0.1, 7, 1)\n"
                      "plane (2, 1, -1) 22/3");
        const Point from = handle_point(user, round % 2 ? HANDLE_NORMAL : HANDLE_PLANE);
        const double angle = random_real(&random, 0, 2 * M_PI);
        drag_on_screen(
            user, from,
            point_step(from, (Point){cos(angle), sin(angle)}, random_real(&random, 20, 200)));
        const Scene *scene = scene_of(user);
        const Plane *plane = &scene_cutter(scene)->plane;
        assert_true(length_of(plane->constant) <= 8 && length_of(plane->normal.x) <= 8);
        for (size_t i = 0; i < 4; i++)
            snapped += plane_side(plane, scene->shapes[0]->points[i]) == 0;
    }
    assert_in_range(snapped, 5, 60);
}

USER_TEST(nudges_and_new_shapes_are_exact) {
    restart(user, "triangle (0, 1/3) (2, 0) (0, 1.5)");
    click(user, 0, 1.0 / 3);
    start_nudging(user);
    for (int i = 0; i < 3; i++)
        press(user, KEY_RIGHT, SHIFT);
    press(user, KEY_UP, SHIFT);
    assert_exactly(scene_of(user)->shapes[0]->points[0], "(0.3, 13/30)");
    press(user, 't', 0);
    press(user, 'g', 0);
    press(user, 'l', 0);
    Arena arena = {0};
    const Scene *scene = scene_of(user);
    for (size_t i = 1; i < 3; i++)
        for (size_t j = 0; j < scene->shapes[i]->count; j++)
            assert_true(
                is_whole(vector_scale(&arena, scene->shapes[i]->points[j], number_whole(10))));
    assert_true(is_whole(vector_scale(&arena, scene_cutter(scene)->q, number_whole(10))));
    arena_free(&arena);
}

USER_TEST(the_dialog_shows_numbers_that_read_back_the_same) {
    static const char *const points[] = {"(0.1, 1/3)", "(0.10000000000000001, 1e-300)",
                                         "(12345678901/98765432101, 2)"};
    restart(user, "triangle (0, 0) (4, 0) (1, 3)");
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        press(user, 'e', 0);
        type_and_enter(user, points[i]);
        assert_exactly(scene_probe(scene_of(user)), points[i]);
        press(user, 'e', 0);
        assert_string_equal(dialog_text(user), points[i]);
        press(user, KEY_ENTER, 0);
        assert_int_equal(count_undos(user), i + 1);
        assert_exactly(scene_probe(scene_of(user)), points[i]);
    }
}

USER_TEST(a_declined_edit_says_why) {
    restart(user, "triangle (0, 0) (1.5e308, 0) (0, 1e308)");
    press(user, KEY_TAB, 0);
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    type_and_enter(user, "1e308, 0");
    assert_says(user, "dialog-detail", "too large or too small");
    press(user, KEY_ESCAPE, 0);

    /* The denominator of a sum is the product of these two denominators. */
    char sevens[301] = "", text[600];
    memset(sevens, '7', 300);
    snprintf(text, sizeof text, "triangle (1/%s1, 0) (4, 0) (0, 4)", sevens);
    restart(user, text);
    press(user, KEY_TAB, 0);
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    snprintf(text, sizeof text, "(1%.200s/%.299s3, 0)", sevens, sevens);
    paste(user, text);
    press(user, KEY_ENTER, 0);
    assert_says(user, "dialog-detail", "longer than 1,000 characters");
    press(user, KEY_ESCAPE, 0);
    assert_false(can_undo(user));
}

USER_TEST(doubles_applies_to_every_file_opened_but_not_to_recovered_work) {
    static const char text[] = "triangle (0.1,0.1) (0.9,0.3) (0.3,0.7)\nprobe (0.5, 0.2)";
    restart(user, text);
    assert_headline(user, "P is on edge AB");
    paste(user, "(1/3, 0.2)");
    send_event(user, (Event){.kind = EVENT_TERMINATE});

    user->host->host.reads_doubles = true;
    restart(user, text);
    assert_headline(user, "P is inside");
    click_on(user, "Restore unsaved scene");
    assert_exactly(scene_probe(scene_of(user)), "(1/3, 0.2)");
    send_event(user, (Event){.kind = EVENT_DROP, .text = "typed.scene"});
    assert_contains(saved_text(user), "probe (0.5, 0.20000000000000001)");
}

USER_TEST(doubles_asks_before_it_saves_over_typed_numbers) {
    static const char text[] = "triangle (0, 0) (1, 0) (0, 1)\nprobe (1/3, 2/3)";
    user->host->host.reads_doubles = true;
    restart(user, text);
    press(user, 's', CTRL);
    assert_string_equal(memory_host_text(user->host, "typed.scene"), text);
    click_on(user, "Overwrite (O)");
    assert_contains(memory_host_text(user->host, "typed.scene"), "0.33333333333333331");
    press(user, 's', CTRL);
    assert_false(has_overlay(user));
}

/* Everything that can be dragged, at both ends of the zoom and of the range of numbers. */
USER_TEST(drags_at_any_zoom_leave_a_scene_that_reads_back) {
    static const char *const scenes[] = {
        "polygon (1/3, 1/3) (9, 1) (5, 8)\nline (1/3, 1/3) (7, 7)",
        "polygon (0, 0) (1.7e308, 0) (0, 1.7e308)\nline (0, 0) (1e308, 1.7e308)",
        "polygon (0, 0) (9e-320, 0) (0, 9e-320)\nline (0, 0) (1e-320, 2e-320)"};
    Random random = {6};
    for (size_t i = 0; i < 2 * COUNT_OF(scenes); i++) {
        restart(user, scenes[i / 2]);
        const Point corner = handle_point(user, HANDLE_Q);
        for (int round = 0; round < 30; round++) {
            for (int turn = 0; turn < (round < 15 ? 1 : 18); turn++)
                turn_wheel(user, corner, i % 2 ? 20 : -20);
            user->held = round % 3 ? 0 : SHIFT;
            drag_on_screen(user, round % 2 ? corner : random_place(user, &random),
                           random_place(user, &random));
            assert_true(half_space_is_valid(scene_cutter(scene_of(user))));
            assert_int_equal(user->scene.shape_count, 1);
            undo_all(user);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_goes_by_1_2_and_5_times_a_power_of_ten),
        WITH_USER(plain_drags_on_the_opening_scene_give_whole_numbers_near_their_ends),
        WITH_USER(they_stay_whole_when_the_line_is_slid_or_turned),
        WITH_USER(a_slide_brings_a_line_to_the_grid_and_keeps_a_simple_slope),
        WITH_USER(a_short_drag_gives_a_line_that_goes_its_way),
        WITH_USER(with_shift_a_point_gets_the_fewest_decimals_that_stay_under_the_pointer),
        WITH_USER(a_free_p_moves_smoothly_in_short_decimals),
        WITH_USER(p_snaps_exactly_onto_any_edge_or_line),
        WITH_USER(a_pinned_p_dragged_to_an_edge_is_on_it),
        WITH_USER(a_line_snaps_only_to_simple_vertices),
        WITH_USER(cut_after_cut_is_never_declined_and_the_numbers_stay_short),
        WITH_USER(a_corner_of_a_leaning_polygon_stays_exactly_in_its_plane),
        WITH_USER(p_snaps_exactly_onto_a_triangles_plane),
        WITH_USER(a_dragged_plane_gets_short_numbers_and_snaps_exactly),
        WITH_USER(nudges_and_new_shapes_are_exact),
        WITH_USER(the_dialog_shows_numbers_that_read_back_the_same),
        WITH_USER(a_declined_edit_says_why),
        WITH_USER(doubles_applies_to_every_file_opened_but_not_to_recovered_work),
        WITH_USER(doubles_asks_before_it_saves_over_typed_numbers),
        WITH_USER(drags_at_any_zoom_leave_a_scene_that_reads_back),
    };
    return RUN_USER_TESTS(tests);
}
