#include "support/scenes.h"

#include "explain/facts.h"
#include "scene/edit.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static const char PENTAGON[] = "polygon (4, -4) (10, -5) (12, 1) (8, 6) (2, 3)";

static void assert_scene_is(const Scene *scene, const char *text) {
    Scene expected = parsed(text);
    assert_true(scene_same_geometry(scene, &expected));
    scene_free(&expected);
}

static void assert_all_valid(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        assert_int_equal(polygon_check(scene->shapes[i]).defect, HP_DEFECT_NONE);
}

static double total_area(const Scene *scene) {
    double total = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hp_value area = hp_area_value(scene->shapes[i]->points, scene->shapes[i]->count);
        total += ldexp(area.fraction, area.exponent);
    }
    return total;
}

TEST(edits_leave_copies_alone) {
    static const char TEXT[] = "triangle (0, 0) (1, 0) (0, 1)\npolygon (0, 0) (4, 0) (4, 4) (0, 4)";
    Scene scene = parsed(TEXT), copy = scene_copy(&scene);
    scene_reverse_shape(&scene, 0);
    assert_int_equal(scene_move_shape(&scene, 0, (hp_vec3){1, 2, 3}), EDIT_DONE);
    assert_int_equal(scene_split_edge(&scene, 1, 3), EDIT_DONE);
    scene_delete_vertex(&scene, 1, 1);
    scene_delete_vertex(&scene, 0, 1);
    assert_int_equal(scene_set_vertex(&scene, 1, 1, (hp_vec3){5, 5, 1}), EDIT_DONE);
    assert_scene_is(&scene, "triangle (1, 2, 3) (1, 3, 3) (2, 2, 3)\n"
                            "polygon (0, 0, 0) (5, 5, 1) (0, 4, 0) (0, 2, 0)");
    assert_true(scene_is_spatial(&scene) && !scene_is_spatial(&copy));
    assert_false(scene_same_geometry(&scene, &copy));
    scene_free(&scene);
    assert_scene_is(&copy, TEXT);
    scene_free(&copy);
}

TEST(a_declined_edit_changes_nothing) {
    static const char TEXT[] = "polygon (0, 0) (1e308, 0) (0, 1)";
    Scene scene = parsed(TEXT);
    const hp_vec3 nowhere = {NAN, 0, 0};
    assert_int_equal(scene_move_shape(&scene, 0, (hp_vec3){1e308, 0, 0}), EDIT_OUT_OF_RANGE);
    assert_int_equal(scene_move_shape(&scene, 0, (hp_vec3){0, 1e20, 0}), EDIT_WOULD_COLLAPSE);
    assert_int_equal(scene_set_vertex(&scene, 0, 0, nowhere), EDIT_OUT_OF_RANGE);
    assert_int_equal(scene_add_shape(&scene, SHAPE_POLYGON, &nowhere, 1), EDIT_OUT_OF_RANGE);
    const Cutter misses = {.kind = CUTTER_LINE, .line = {{-1, 0}, {-1, 1}}};
    assert_int_equal(scene_keep_cut(&scene, misses, NULL), EDIT_NOTHING_TO_CUT);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_NOTHING_TO_CUT);
    assert_scene_is(&scene, TEXT);
    scene_free(&scene);
}

TEST(edits_stop_at_the_limit_on_points) {
    Scene scene = parsed("polygon (0, 0) (4, 0) (0, 4)\nline (1, 0) (1, 1)");
    hp_vec3 *points = memory_new(SCENE_POINT_LIMIT, sizeof *points);
    assert_int_equal(scene_add_shape(&scene, SHAPE_POLYGON, points, SCENE_POINT_LIMIT - 3),
                     EDIT_DONE);
    assert_int_equal(scene_add_shape(&scene, SHAPE_POLYGON, points, 1), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_split_edge(&scene, 0, 0), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_point_count(&scene), SCENE_POINT_LIMIT);
    free(points);
    scene_free(&scene);
}

TEST(new_vertices_and_moves_never_dent) {
    Random random = {3};
    int added = 0;
    for (int round = 0; round < 300; round++) {
        Scene scene = parsed(round % 2 ? "polygon (0.1, 0.2) (7.7, 0.3) (4.4, 9.9)"
                                       : "polygon (0.1, 0.2, 1) (0.7, 5.3, 2.1) (0.4, 0.9, 7.7)");
        assert_int_equal(scene_move_shape(&scene, 0, (hp_vec3){round / 7.0, round / -9.0, 0}),
                         EDIT_DONE);
        for (int i = 0; i < 4; i++) {
            const int after = random_int(&random, 0, (int)scene.shapes[0]->count - 1);
            const EditResult result = scene_split_edge(&scene, 0, (size_t)after);
            /* An edge that was split before may have no room left between its neighbours. */
            assert_true(result == EDIT_DONE || (i > 1 && result == EDIT_WOULD_COLLAPSE));
            added += result == EDIT_DONE;
            assert_all_valid(&scene);
        }
        assert_int_equal(scene_move_shape(&scene, 0, (hp_vec3){0.1, 100.7, 0}), EDIT_DONE);
        assert_all_valid(&scene);
        scene_free(&scene);
    }
    assert_in_range(added, 1188, 1200);
}

TEST(keeping_a_cut_moves_no_vertex) {
    Scene scene = parsed("polygon (0, 0) (2, 0) (2, 2) (0, 2)\ntriangle (0, 0) (2, 0) (0, 2)");
    const Cutter line = {.kind = CUTTER_LINE, .line = {{1, 0}, {1, 1}}};
    const Cutter leaning = cutter_tilted(line, 60);
    assert_int_equal(scene_keep_cut(&scene, leaning, NULL), EDIT_DONE);
    assert_scene_is(&scene, "polygon (1, 2) (0, 2) (0, 0) (1, 0)\n"
                            "polygon (1, 0) (2, 0) (2, 2) (1, 2)\n"
                            "triangle (0, 0) (2, 0) (0, 2)");
    scene_free(&scene);
}

TEST(a_cut_that_would_collapse_a_piece_is_declined) {
    static const char TEXT[] = "polygon (0, 0) (4, 0) (4, 4) (0, 4)\n"
                               "polygon (1, 1) (2, 1) (2, 2) (1, 2)\n"
                               "plane (1, 1e-30, 0) 2";
    Scene scene = parsed(TEXT);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_WOULD_COLLAPSE);
    assert_scene_is(&scene, TEXT);
    scene_free(&scene);
}

typedef enum { AT_RANDOM, ON_THE_GRID, THROUGH_ONE_POINT } Aim;

static hp_vec2 aimed_point(Random *random, Aim aim) {
    hp_vec2 p;
    p.x = aim == ON_THE_GRID ? random_int(random, 2, 12) : random_real(random, 2, 12);
    p.y = aim == ON_THE_GRID ? random_int(random, -5, 6) : random_real(random, -5, 6);
    return p;
}

static void keep_200_cuts(Aim aim) {
    Random random = {4};
    Scene scene = parsed(PENTAGON);
    int kept = 0, declined = 0;
    for (int tries = 0; kept < 200 && tries < 1000; tries++) {
        Cutter cutter = {.kind = CUTTER_LINE};
        cutter.line.q = aim == THROUGH_ONE_POINT ? (hp_vec2){7.1, 0.3} : aimed_point(&random, aim);
        cutter.line.r = aimed_point(&random, aim);
        if (!cutter_is_valid(cutter))
            continue;
        const EditResult result = scene_keep_cut(&scene, cutter, NULL);
        kept += result == EDIT_DONE;
        declined += result != EDIT_DONE && result != EDIT_NOTHING_TO_CUT;
    }
    /* On the grid, lines keep coming back to rounded corners, and the sliver there collapses. */
    assert_in_range(kept, aim == ON_THE_GRID ? 100 : 200, 200);
    assert_true(aim == ON_THE_GRID ? declined > 0 : declined <= 30);
    assert_true(scene.shape_count > 200);
    assert_all_valid(&scene);
    assert_true(fabs(total_area(&scene) / 73 - 1) < 1e-9);
    scene_free(&scene);
}

TEST(random_cuts_keep_the_area) {
    keep_200_cuts(AT_RANDOM);
}

TEST(cuts_on_the_grid_keep_the_area) {
    keep_200_cuts(ON_THE_GRID);
}

TEST(cuts_through_one_point_keep_the_area) {
    keep_200_cuts(THROUGH_ONE_POINT);
}

TEST(tilting_keeps_the_cut_until_the_plane_is_the_floor) {
    static const hp_line LINES[] = {{{0.1, 0.2}, {0.7, 0.3}},
                                    {{1e300, -1e300}, {-1e300, 3e299}},
                                    {{1e-300, 0}, {0, 1e-300}},
                                    {{DBL_MAX, DBL_MAX}, {0, 1}}};
    Random random = {5};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        const Cutter line = {.kind = CUTTER_LINE, .line = LINES[i]};
        for (int degrees = 0; degrees <= 90; degrees++) {
            const Cutter tilted = cutter_tilted(line, degrees), flipped = cutter_flipped(tilted);
            const hp_plane plane = cutter_plane(tilted), opposite = cutter_plane(flipped);
            const hp_vec3 p = {random_double(&random), 0.5, 0};
            const int side = degrees < 90 ? side_of(line.line.q, line.line.r, point_flat(p)) : 0;
            assert_true(cutter_is_valid(tilted));
            assert_int_equal(side_of_plane(&plane, p), side);
            assert_int_equal(side_of_plane(&opposite, p), -side);
            assert_int_equal(side_of_plane(&plane, point_on_floor(line.line.r)), 0);
            if (line.line.q.x < DBL_MAX)
                assert_true(fabs(cutter_unit_normal(tilted).z - sin(degrees * M_PI / 180)) < 1e-6);
        }
    }
}

TEST(the_centre_does_not_overflow) {
    Scene scene = parsed("polygon (0, 1.5e308) (3, 1.5e308) (3, 1.5e308) (2, 1.5e308)");
    const hp_vec3 centre = shape_centre(scene.shapes[0]);
    assert_true(centre.x == 2 && centre.y == 1.5e308 && centre.z == 0);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_leave_copies_alone),
        cmocka_unit_test(a_declined_edit_changes_nothing),
        cmocka_unit_test(edits_stop_at_the_limit_on_points),
        cmocka_unit_test(new_vertices_and_moves_never_dent),
        cmocka_unit_test(keeping_a_cut_moves_no_vertex),
        cmocka_unit_test(a_cut_that_would_collapse_a_piece_is_declined),
        cmocka_unit_test(random_cuts_keep_the_area),
        cmocka_unit_test(cuts_on_the_grid_keep_the_area),
        cmocka_unit_test(cuts_through_one_point_keep_the_area),
        cmocka_unit_test(tilting_keeps_the_cut_until_the_plane_is_the_floor),
        cmocka_unit_test(the_centre_does_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
