/* Check and tidy. */
#include <math.h>

#include "oracle.h"
#include "outcome.h"
#include "support/check.h"

/* The definition, in quadratic time: every vertex is on one side of every edge, not all are on it,
 * and no point is visited twice. */
static bool is_convex_along(int axis, const Polygon *polygon) {
    Polygon shadow = *polygon;
    for (size_t i = 0; i < shadow.count; i++)
        shadow.at[i] = (hp_vec3){component(shadow.at[i], (axis + 1) % 3),
                                 component(shadow.at[i], (axis + 2) % 3), 0};
    shadow = without_repeats(&shadow);
    bool left = false, right = false;
    for (size_t i = 0; i < shadow.count; i++)
        for (size_t j = 0; j < shadow.count; j++) {
            const int side =
                oracle_side(lowered(shadow.at[i]), lowered(shadow.at[(i + 1) % shadow.count]),
                            lowered(shadow.at[j]));
            left |= side > 0;
            right |= side < 0;
            if ((left && right) || (i != j && same_point(shadow.at[i], shadow.at[j])))
                return false;
        }
    return left || right;
}

static bool is_convex(const Polygon *polygon) {
    mpq_t shadows[3];
    for (int axis = 0; axis < 3; axis++) {
        mpq_init(shadows[axis]);
        oracle_shadow(shadows[axis], polygon->at, polygon->count, axis);
    }
    const int axis = oracle_largest(shadows[0], shadows[1], shadows[2]);
    mpq_clears(shadows[0], shadows[1], shadows[2], NULL);
    return is_convex_along(axis, polygon);
}

static hp_check check3(const Polygon *polygon) {
    hp_check check;
    assert_int_equal(hp_polygon3_check(polygon->at, polygon->count, &check), HP_OK);
    return check;
}

/* For z = 0, where 2D and 3D must agree. */
static hp_check check2(const Polygon *polygon) {
    hp_vec2 flat[POLYGON_ROOM];
    flatten(polygon, flat);
    hp_check check;
    assert_int_equal(hp_polygon2_check(flat, polygon->count, &check), HP_OK);
    assert_int_equal(check3(polygon).defect, check.defect);
    assert_int_equal(check3(polygon).vertex, check.vertex);
    return check;
}

TEST(check_accepts_exactly_the_convex) {
    Source source = {.random = {60}};
    for (int trial = 0; trial < 600; trial++) {
        const Polygon convex = convex_polygon(&source), tilted = tilted_polygon(&source);
        assert_int_equal(check2(&convex).defect, HP_DEFECT_NONE);
        assert_int_equal(check3(&tilted).defect == HP_DEFECT_NONE, is_convex(&tilted));
        const Polygon flat = scribble(&source, true), solid = scribble(&source, false);
        assert_int_equal(check2(&flat).defect == HP_DEFECT_NONE, is_convex(&flat));
        assert_int_equal(check3(&solid).defect == HP_DEFECT_NONE, is_convex(&solid));
    }
}

/* Every ring of five points on a 3 by 3 grid. */
static Polygon grid_ring(int number) {
    Polygon polygon = {.count = 5};
    for (size_t i = 0; i < 5; i++, number /= 9)
        polygon.at[i] = (hp_vec3){number % 3, floor(number % 9 / 3.0), 0};
    return polygon;
}

enum { GRID_RINGS = 9 * 9 * 9 * 9 * 9 };

TEST(check_is_right_about_every_small_ring) {
    for (int number = 0; number < GRID_RINGS; number++) {
        const Polygon polygon = grid_ring(number);
        assert_int_equal(check2(&polygon).defect == HP_DEFECT_NONE, is_convex_along(2, &polygon));
    }
}

/* From every start and in both windings. `where` is NULL if no one vertex is to blame. */
static void assert_defect(const hp_vec2 *points, size_t count, hp_defect defect,
                          const hp_vec2 *where) {
    const Polygon forwards = polygon_of(points, count), backwards = reversed(&forwards);
    for (size_t start = 0; start <= 2 * count; start++) {
        const Polygon polygon = rotated(start < count ? &forwards : &backwards, start);
        const hp_check check = check2(&polygon);
        assert_int_equal(check.defect, defect);
        assert_true(!where || same_point(polygon.at[check.vertex], raised(*where)));
    }
}

TEST(check_names_the_defect_and_its_vertex) {
    const hp_vec2 two_points[] = {{0, 0}, {1, 1}, {0, 0}, {1, 1}};
    for (size_t count = 0; count <= 4; count++)
        assert_defect(two_points, count, HP_DEFECT_TOO_FEW_POINTS, NULL);
    const hp_vec2 segment[] = {{0, 0}, {2, 2}, {1, 1}};
    assert_defect(segment, 3, HP_DEFECT_NO_AREA, NULL);
    const hp_vec2 dart[] = {{0, 0}, {4, 2}, {0, 4}, {1, 2}, {1, 2}};
    assert_defect(dart, 4, HP_DEFECT_REFLEX_CORNER, &dart[3]);
    assert_defect(dart, 5, HP_DEFECT_REFLEX_CORNER, &dart[3]);
    const hp_vec2 dent[] = {{0, 0}, {1, 0x1p-1074}, {2, 0}, {1, 1}};
    assert_defect(dent, 4, HP_DEFECT_REFLEX_CORNER, &dent[1]);
    const hp_vec2 bow_tie[] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    assert_defect(bow_tie, 4, HP_DEFECT_REFLEX_CORNER, NULL);
    const hp_vec2 spike[] = {{0, 0}, {3, 0}, {2, 0}, {0, 2}};
    assert_defect(spike, 4, HP_DEFECT_DOUBLES_BACK, &spike[1]);
    const hp_vec2 star[] = {{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}};
    assert_defect(star, 5, HP_DEFECT_WINDS_AGAIN, NULL);
    const hp_vec2 twice[] = {{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}};
    assert_defect(twice, 6, HP_DEFECT_WINDS_AGAIN, &twice[0]);
}

/* Tidies in 3D, and asserts what holds for any input. */
static bool tidy(Polygon *polygon) {
    const Polygon before = *polygon, unrepeated = without_repeats(polygon);
    const bool was_valid = check3(polygon).defect == HP_DEFECT_NONE;
    const hp_status status = hp_polygon3_tidy(polygon->at, &polygon->count);
    assert_true(status == HP_OK || (status == HP_ERROR_NO_AREA && !was_valid));
    if (status != HP_OK)
        return false;
    assert_int_equal(check3(polygon).defect, HP_DEFECT_NONE);
    assert_int_equal(without_repeats(polygon).count, polygon->count);
    assert_true(!was_valid || same_cycle(polygon, &unrepeated));
    size_t matched = 0;
    for (size_t i = 0; i < before.count && matched < polygon->count; i++)
        matched += same_bits(before.at[i], polygon->at[matched]);
    assert_int_equal(matched, polygon->count);
    return true;
}

static void assert_tidy_is_the_same_in_2d(Polygon polygon) {
    hp_vec2 flat[POLYGON_ROOM];
    flatten(&polygon, flat);
    size_t count = polygon.count;
    const hp_status status = hp_polygon2_tidy(flat, &count);
    assert_int_equal(status, tidy(&polygon) ? HP_OK : HP_ERROR_NO_AREA);
    const Polygon tidied = polygon_of(flat, count);
    assert_true(status != HP_OK || same_cycle(&tidied, &polygon));
}

TEST(tidy_makes_anything_convex_or_says_that_it_collapsed) {
    Source source = {.random = {61}};
    for (int trial = 0; trial < 1500; trial++) {
        Polygon solid = scribble(&source, false), tilted = tilted_polygon(&source);
        tidy(&solid);
        tidy(&tilted);
        assert_tidy_is_the_same_in_2d(scribble(&source, true));
    }
    for (int number = 0; number < GRID_RINGS; number += 5)
        assert_tidy_is_the_same_in_2d(grid_ring(number));
    assert_tidy_is_the_same_in_2d((Polygon){0});
}

/* At 45 degrees two shadows all but tie, and an ulp dents one of them and not the other. */
TEST(the_largest_shadow_is_chosen_exactly) {
    Source source = {.random = {64}};
    for (int trial = 0; trial < 1500; trial++) {
        Polygon polygon = convex_polygon(&source);
        for (size_t i = 0; i < polygon.count; i++)
            polygon.at[i].z = one_in(&source, 3) ? nextafter(polygon.at[i].x, 0) : polygon.at[i].x;
        assert_int_equal(check3(&polygon).defect == HP_DEFECT_NONE, is_convex(&polygon));
        tidy(&polygon);
    }
}

static double area_of(const Polygon *polygon) {
    mpq_t twice;
    mpq_init(twice);
    oracle_shadow(twice, polygon->at, polygon->count, 2);
    const double area = fabs(oracle_nearest(twice)) / 2;
    mpq_clear(twice);
    return area;
}

/* A kept cut: split, move the piece, tidy, and again. Only slivers of rounding may be lost. */
TEST(pieces_can_be_moved_and_cut_again_for_ever) {
    Source source = {.random = {62}};
    int dented = 0;
    for (int trial = 0; trial < 1500; trial++) {
        Polygon polygon = {4, {{-2, -2, 0}, {2, -2, 0}, {2, 2, 0}, {-2, 2, 0}}};
        source.style = (Style)(trial % STYLE_ADJACENT);
        for (int cut = 0; cut < 12; cut++) {
            const Outcome outcome = split_in_2d(&polygon, hard_line(&source, &polygon));
            if (outcome.status != HP_OK || outcome.configuration != HP_SPLIT_BY_PLANE)
                continue;
            Polygon piece = one_in(&source, 2) ? outcome.positive : outcome.negative;
            const hp_vec2 move = hard_point(&source);
            for (size_t i = 0; i < piece.count; i++)
                piece.at[i] = (hp_vec3){piece.at[i].x + move.x / 9, piece.at[i].y + move.y / 9, 0};
            const double area = area_of(&piece);
            dented += check2(&piece).defect != HP_DEFECT_NONE;
            const bool survived = tidy(&piece);
            assert_true(fabs(area - (survived ? area_of(&piece) : 0)) < 1e-13);
            polygon = survived ? piece : polygon;
        }
    }
    assert_true(dented > 100);
}

/* Along an upright edge, an ulp in x scrambles the dictionary order that tidy goes by. */
TEST(tidy_keeps_the_corners_of_edges_that_waver) {
    Source source = {.random = {63}, .style = STYLE_ADJACENT};
    for (int trial = 0; trial < 5000; trial++) {
        Polygon polygon = {.count = 16};
        for (size_t i = 0; i < polygon.count; i++) {
            const double along = (double)(i % 4);
            const hp_vec2 sides[] = {{along, 0}, {4, along}, {4 - along, 4}, {0, 4 - along}};
            const hp_vec2 noise = hard_point(&source), p = sides[i / 4];
            polygon.at[i] = (hp_vec3){p.x + noise.x, p.y + noise.y, 0};
        }
        polygon = trial % 2 ? reversed(&polygon) : rotated(&polygon, (size_t)trial / 2);
        assert_true(tidy(&polygon));
        assert_true(fabs(area_of(&polygon) - 16) < 1e-13);
    }
}

TEST(a_hundred_thousand_vertices) {
    enum { COUNT = 100000 };
    hp_vec3 *points = test_malloc(COUNT * sizeof *points);
    for (int i = 0; i < COUNT; i++)
        points[i] = (hp_vec3){i, (double)i * i + (i % 10 == 5 ? 2 : 0), 0};
    hp_check check;
    size_t count = COUNT;
    assert_int_equal(hp_polygon3_check(points, count, &check), HP_OK);
    assert_true(check.defect == HP_DEFECT_REFLEX_CORNER && check.vertex == 5);
    assert_int_equal(hp_polygon3_tidy(points, &count), HP_OK);
    assert_int_equal(count, COUNT - COUNT / 10);
    test_free(points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_accepts_exactly_the_convex),
        cmocka_unit_test(check_is_right_about_every_small_ring),
        cmocka_unit_test(check_names_the_defect_and_its_vertex),
        cmocka_unit_test(tidy_makes_anything_convex_or_says_that_it_collapsed),
        cmocka_unit_test(the_largest_shadow_is_chosen_exactly),
        cmocka_unit_test(pieces_can_be_moved_and_cut_again_for_ever),
        cmocka_unit_test(tidy_keeps_the_corners_of_edges_that_waver),
        cmocka_unit_test(a_hundred_thousand_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
