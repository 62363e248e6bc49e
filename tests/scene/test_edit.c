/* Edits are exact, and one that is declined changes nothing. */
#include "support/scenes.h"

#include "scene/edit.h"

#include <gmp.h>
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
        assert_int_equal(scene->shapes[i]->check.defect, HP_DEFECT_NONE);
}

static void set_whole(mpz_t whole, Natural natural) {
    mpz_import(whole, natural.count, -1, sizeof *natural.limbs, 0, 0, natural.limbs);
}

static void set_rational(mpq_t rational, Number number) {
    Arena arena = {0};
    set_whole(mpq_numref(rational), number_numerator(&arena, number));
    set_whole(mpq_denref(rational), number_denominator(&arena, number));
    if (number_sign(number) < 0)
        mpq_neg(rational, rational);
    arena_free(&arena);
}

/* Twice its area, by the shoelace formula in GMP. */
static void measure(mpq_t area, const Shape *shape) {
    mpq_t x, y;
    mpq_inits(x, y, NULL);
    mpq_set_ui(area, 0, 1);
    for (size_t i = 0; i < shape->count; i++) {
        const Vector a = shape->points[i], b = shape->points[(i + 1) % shape->count];
        for (int term = 0; term < 2; term++) {
            set_rational(x, term ? number_negate(b.x) : a.x);
            set_rational(y, term ? a.y : b.y);
            mpq_mul(x, x, y);
            mpq_add(area, area, x);
        }
    }
    mpq_clears(x, y, NULL);
}

/* Every piece is convex and anticlockwise, and together they have exactly the pentagon's area. */
static void assert_fills_pentagon(const Scene *scene) {
    mpq_t total, area;
    mpq_inits(total, area, NULL);
    assert_all_valid(scene);
    for (size_t i = 0; i < scene->shape_count; i++) {
        measure(area, scene->shapes[i]);
        assert_int_equal(mpq_sgn(area), 1);
        mpq_add(total, total, area);
    }
    assert_int_equal(mpq_cmp_ui(total, 146, 1), 0);
    mpq_clears(total, area, NULL);
}

static HalfSpace whole_line(Arena *arena, int qx, int qy, int rx, int ry) {
    return half_space_of_line(arena, vector_whole(qx, qy, 0), vector_whole(rx, ry, 0));
}

TEST(edits_leave_copies_alone) {
    static const char TEXT[] = "triangle (0, 0) (1, 0) (0, 1)\npolygon (0, 0) (4, 0) (4, 4) (0, 4)";
    Scene scene = parsed(TEXT), copy = scene_copy(&scene);
    scene_reverse_shape(&scene, 0);
    assert_int_equal(scene_move_shape(&scene, 0, vector_whole(1, 2, 3)), EDIT_DONE);
    assert_int_equal(scene_split_edge(&scene, 1, 3), EDIT_DONE);
    scene_delete_vertex(&scene, 1, 1);
    scene_delete_vertex(&scene, 0, 1);
    assert_int_equal(scene_set_vertex(&scene, 1, 1, vector_whole(5, 5, 1)), EDIT_DONE);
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
    Arena arena = {0};
    const Vector far = {.x = number_power(&arena, 10, 308)};
    const Vector too_far = {.x = number_power(&arena, 10, 309)};
    const Vector too_near = {.x = number_power(&arena, 10, -400)};
    const Vector too_long = {
        .y = number_divide(&arena, number_power(&arena, 3, 1100), number_power(&arena, 2, 1750))};
    assert_int_equal(scene_move_shape(&scene, 0, far), EDIT_OUT_OF_RANGE);
    assert_int_equal(scene_move_shape(&scene, 0, too_long), EDIT_TOO_LONG);
    assert_int_equal(scene_set_vertex(&scene, 0, 0, too_near), EDIT_OUT_OF_RANGE);
    assert_int_equal(scene_set_probe(&scene, too_long, false), EDIT_TOO_LONG);
    assert_int_equal(scene_add_shape(&scene, KEYWORD_POLYGON, &too_far, 1), EDIT_OUT_OF_RANGE);
    const HalfSpace dot = whole_line(&arena, 1, 1, 1, 1), misses = whole_line(&arena, -1, 0, -1, 1);
    const HalfSpace long_line = half_space_of_line(&arena, too_long, far);
    assert_int_equal(scene_put_half_space(&scene, 0, &dot), EDIT_NO_DIRECTION);
    assert_int_equal(scene_put_half_space(&scene, 0, &long_line), EDIT_TOO_LONG);
    assert_int_equal(scene_keep_cut(&scene, &long_line, NULL), EDIT_TOO_LONG);
    assert_int_equal(scene_keep_cut(&scene, &misses, NULL), EDIT_NOTHING_TO_CUT);
    assert_int_equal(scene_keep_clipped(&scene, 0), EDIT_NOTHING_TO_CUT);
    assert_int_equal(scene_keep_cells(&scene, 0), EDIT_NOTHING_TO_CUT);
    arena_free(&arena);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_NOTHING_TO_CUT);
    assert_scene_is(&scene, TEXT);
    scene_free(&scene);
}

TEST(edits_stop_at_the_limit_on_points) {
    Scene scene = parsed("polygon (0, 0) (4, 0) (0, 4)\nline (1, 0) (1, 1)");
    Vector *points = memory_new(SCENE_POINT_LIMIT, sizeof *points);
    assert_int_equal(scene_add_shape(&scene, KEYWORD_POLYGON, points, SCENE_POINT_LIMIT - 3),
                     EDIT_DONE);
    assert_int_equal(scene_add_shape(&scene, KEYWORD_POLYGON, points, 1), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_split_edge(&scene, 0, 0), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_TOO_MANY_POINTS);
    assert_int_equal(scene_point_count(&scene), SCENE_POINT_LIMIT);
    free(points);
    scene_free(&scene);
}

TEST(new_vertices_and_moves_never_dent) {
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        Scene scene = parsed(round % 2 ? "polygon (0.1, 0.2) (7.7, 0.3) (4.4, 9.9)"
                                       : "polygon (0.1, 0.2, 1) (0.7, 5.3, 2.1) (0.4, 0.9, 7.7)");
        const Vector by = {.x = number_fraction(round, 7), .y = number_fraction(round, -9)};
        for (int i = 0; i < 8; i++) {
            const int after = random_int(&random, 0, (int)scene.shapes[0]->count - 1);
            assert_int_equal(scene_move_shape(&scene, 0, by), EDIT_DONE);
            assert_int_equal(scene_split_edge(&scene, 0, (size_t)after), EDIT_DONE);
            const Shape *grown = scene.shapes[0];
            assert_true(vectors_are_collinear(grown->points[after], grown->points[after + 1],
                                              grown->points[(size_t)(after + 2) % grown->count]));
            assert_all_valid(&scene);
        }
        scene_free(&scene);
    }
}

TEST(lines_and_planes_share_one_list) {
    Scene scene = parsed("line (0, 0) (1, 0)\nline (0, 0) (0, 1)");
    Scene plane = parsed("plane (0, 0, 1e-30) 1e30"), line = parsed("line (1e30, 0) (1, 1)");
    assert_int_equal(scene_put_half_space(&scene, 1, plane.half_spaces), EDIT_DONE);
    Scene copy = scene_copy(&scene);
    assert_int_equal(scene_put_half_space(&scene, 5, line.half_spaces), EDIT_DONE);
    scene_free(&plane);
    scene_free(&line);
    assert_scene_is(&scene, "line (0, 0) (1, 0)\nplane (0, 0, 1e-30) 1e30\nline (1e30, 0) (1, 1)");
    scene_free(&scene);
    assert_scene_is(&copy, "line (0, 0) (1, 0)\nplane (0, 0, 1e-30) 1e30");
    scene_free(&copy);
}

TEST(keeping_a_cut_moves_no_vertex) {
    Scene scene = parsed("polygon (0, 0) (2, 0) (2, 2) (0, 2)\ntriangle (0, 0) (2, 0) (0, 2)");
    Arena arena = {0};
    const HalfSpace line = whole_line(&arena, 1, 0, 1, 1);
    const HalfSpace leaning = half_space_tilted(&arena, &line, 60);
    assert_int_equal(scene_keep_cut(&scene, &leaning, NULL), EDIT_DONE);
    assert_scene_is(&scene, "polygon (1, 2) (0, 2) (0, 0) (1, 0)\n"
                            "polygon (1, 0) (2, 0) (2, 2) (1, 2)\n"
                            "triangle (0, 0) (2, 0) (0, 2)");
    arena_free(&arena);
    scene_free(&scene);
}

TEST(a_piece_too_thin_for_doubles_is_kept) {
    Scene scene = parsed("polygon (1, 1) (2, 1) (2, 2) (1, 2)\nplane (1, 1e-30, 0) 2");
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_DONE);
    assert_true(scene.shape_count == 2 && scene.half_space_count == 0);
    assert_all_valid(&scene);
    for (size_t i = 0; i < scene.shapes[0]->count; i++)
        assert_true(scene.shapes[0]->nearest[i].x == 2);
    scene_free(&scene);
}

TEST(the_clipped_part_and_the_cells_are_kept_exactly) {
    Scene scene = parsed("triangle (0, 0) (1, 0) (0, 1)\nline 3x = 1\nline y = 0.1");
    Scene cells = scene_copy(&scene);
    assert_int_equal(scene_keep_clipped(&scene, 0), EDIT_DONE);
    assert_scene_is(&scene, "polygon (1/3, 0.1) (0.9, 0.1) (1/3, 2/3)");
    assert_int_equal(scene_keep_cells(&cells, 0), EDIT_DONE);
    assert_scene_is(&cells, "polygon (1/3, 0.1) (0.9, 0.1) (1/3, 2/3)\n"
                            "polygon (1/3, 0) (1, 0) (0.9, 0.1) (1/3, 0.1)\n"
                            "polygon (0, 0.1) (1/3, 0.1) (1/3, 2/3) (0, 1)\n"
                            "polygon (0, 0) (1/3, 0) (1/3, 0.1) (0, 0.1)");
    scene_free(&scene);
    scene_free(&cells);
}

TEST(twenty_cuts_through_one_point_leave_forty_pieces_with_that_corner) {
    Scene scene = parsed("polygon (-1, -4) (5, -5) (7, 1) (3, 6) (-3, 3)");
    const Vector centre = vector_whole(2, 0, 0);
    Arena arena = {0};
    for (int i = 0; i < 20; i++) {
        const Vector r = {.x = number_fraction(7 * i - 50, 10), .y = number_fraction(13, 10)};
        const HalfSpace line = half_space_of_line(&arena, centre, r);
        assert_int_equal(scene_keep_cut(&scene, &line, NULL), EDIT_DONE);
    }
    assert_int_equal(scene.shape_count, 40);
    for (size_t i = 0; i < scene.shape_count; i++) {
        int at_centre = 0;
        for (size_t j = 0; j < scene.shapes[i]->count; j++)
            at_centre += vector_equal(scene.shapes[i]->points[j], centre);
        assert_int_equal(at_centre, 1);
    }
    assert_fills_pentagon(&scene);
    arena_free(&arena);
    scene_free(&scene);
}

typedef enum { AT_DOUBLES, ON_THE_GRID, THROUGH_ONE_POINT, NEARLY_UPRIGHT } Aim;

/* A point in the pentagon's box, on a grid with so many steps to the unit. */
static Vector grid_point(Random *random, int steps) {
    Vector p = {.x = number_fraction(random_int(random, 2 * steps, 12 * steps), steps)};
    p.y = number_fraction(random_int(random, -5 * steps, 6 * steps), steps);
    return p;
}

static Vector double_point(Arena *arena, Random *random) {
    const double x = random_real(random, 2, 12);
    return vector_of_doubles(arena, (hp_vec3){x, random_real(random, -5, 6), 0});
}

static HalfSpace aimed_line(Arena *arena, Random *random, Aim aim) {
    const int steps = aim == ON_THE_GRID ? 1 : 100;
    Vector q = aim == AT_DOUBLES ? double_point(arena, random) : grid_point(random, steps);
    Vector r = aim == AT_DOUBLES ? double_point(arena, random) : grid_point(random, steps);
    if (aim == THROUGH_ONE_POINT)
        q = (Vector){.x = number_fraction(71, 10), .y = number_fraction(1, 3)};
    if (aim == NEARLY_UPRIGHT)
        r = vector_add(arena, q, vector_whole(random_int(random, -3, 3), 1000, 0));
    return half_space_of_line(arena, q, r);
}

/* A line has something to cut if it goes through the pentagon, and is not an earlier line. */
static bool is_new_cut(const Shape *pentagon, const HalfSpace *lines, size_t index) {
    const HalfSpace *line = &lines[index];
    bool has_left = false, has_right = false;
    for (size_t i = 0; i < pentagon->count; i++) {
        has_left |= cross_sign(line->q, line->r, pentagon->points[i]) > 0;
        has_right |= cross_sign(line->q, line->r, pentagon->points[i]) < 0;
    }
    for (const HalfSpace *earlier = lines; earlier < line; earlier++)
        if (!plane_side(&earlier->plane, line->r) && !plane_side(&earlier->plane, line->q))
            return false;
    return has_left && has_right;
}

static void assert_every_cut_is_kept(Aim aim, size_t count) {
    Random random = {4};
    Arena arena = {0};
    Scene scene = parsed(PENTAGON), whole = scene_copy(&scene);
    HalfSpace *lines = arena_new(&arena, count, sizeof *lines);
    for (size_t kept = 0; kept < count;) {
        lines[kept] = aimed_line(&arena, &random, aim);
        const bool is_new = is_new_cut(whole.shapes[0], lines, kept);
        assert_int_equal(scene_keep_cut(&scene, &lines[kept], NULL),
                         is_new ? EDIT_DONE : EDIT_NOTHING_TO_CUT);
        kept += is_new;
    }
    assert_true(scene.shape_count > count);
    assert_fills_pentagon(&scene);

    Buffer text = {0};
    scene_write(VOCABULARY, &scene, &text);
    Scene again = parsed(text.bytes);
    assert_true(scene_same_geometry(&scene, &again));
    assert_fills_pentagon(&again);
    buffer_free(&text);
    scene_free(&again);
    scene_free(&whole);
    scene_free(&scene);
    arena_free(&arena);
}

TEST(a_thousand_cuts_through_one_point_are_all_kept) {
    assert_every_cut_is_kept(THROUGH_ONE_POINT, 1000);
}

TEST(a_thousand_cuts_into_slivers_are_all_kept) {
    assert_every_cut_is_kept(NEARLY_UPRIGHT, 1000);
}

/* These cross one another so often that a thousand would pass the limit on points. */
TEST(cuts_on_the_grid_are_all_kept) {
    assert_every_cut_is_kept(ON_THE_GRID, 200);
}

TEST(cuts_through_arbitrary_doubles_are_all_kept) {
    assert_every_cut_is_kept(AT_DOUBLES, 100);
}

TEST(tilting_keeps_the_cut_until_the_plane_is_the_floor) {
    static const char *const LINES[] = {
        "line (0.1, 0.2) (0.7, 0.3)", "line (1e300, -1e300) (-1e300, 3e299)",
        "line (1e-300, 0) (0, 1e-300)", "line (1.7976931348623157e308, 1.7e308) (0, 1)"};
    Random random = {5};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        Scene scene = parsed(LINES[i]);
        const HalfSpace *line = scene_cutter(&scene);
        for (int degrees = 0; degrees <= 90; degrees++) {
            Arena arena = {0};
            const HalfSpace tilted = half_space_tilted(&arena, line, degrees);
            const HalfSpace flipped = half_space_flipped(&tilted);
            const Vector p = vector_of_doubles(&arena, (hp_vec3){random_double(&random), 0.5, 0});
            const int side = degrees < 90 ? cross_sign(line->q, line->r, p) : 0;
            assert_true(half_space_is_valid(&tilted));
            assert_int_equal(plane_side(&tilted.plane, p), side);
            assert_int_equal(plane_side(&flipped.plane, p), -side);
            assert_int_equal(plane_side(&tilted.plane, line->r), 0);
            /* The angle's sine and cosine are taken to four places. */
            assert_true(fabs(plane_unit_normal(&tilted.plane).z - sin(degrees * M_PI / 180)) <
                        1e-4);
            arena_free(&arena);
        }
        scene_free(&scene);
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
        cmocka_unit_test(lines_and_planes_share_one_list),
        cmocka_unit_test(keeping_a_cut_moves_no_vertex),
        cmocka_unit_test(a_piece_too_thin_for_doubles_is_kept),
        cmocka_unit_test(the_clipped_part_and_the_cells_are_kept_exactly),
        cmocka_unit_test(twenty_cuts_through_one_point_leave_forty_pieces_with_that_corner),
        cmocka_unit_test(a_thousand_cuts_through_one_point_are_all_kept),
        cmocka_unit_test(a_thousand_cuts_into_slivers_are_all_kept),
        cmocka_unit_test(cuts_on_the_grid_are_all_kept),
        cmocka_unit_test(cuts_through_arbitrary_doubles_are_all_kept),
        cmocka_unit_test(tilting_keeps_the_cut_until_the_plane_is_the_floor),
        cmocka_unit_test(the_centre_does_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
