/* The library's split, in 2D and in space, against the reference in rationals. */
#include <float.h>

#include "oracle.h"
#include "reference.h"
#include "support/check.h"

TEST(flat_splits_match_the_oracle_and_their_upright_plane) {
    Source source = {.random = {30}};
    int seen[HP_INVALID_POLYGON] = {0};
    for (int trial = 0; trial < 3000; trial++) {
        const bool convex = !one_in(&source, 4);
        const Polygon polygon = convex ? convex_polygon(&source) : scribble(&source, true);
        const hp_line line = hard_line(&source, &polygon);
        const hp_plane plane = hp_plane_from_line(line);
        const Outcome flat = split_in_2d(&polygon, line);
        const Outcome upright = split_in_3d(&polygon, &plane);
        const Reference reference = reference_split(&polygon, &plane);
        assert_equivalent(&flat, &reference.outcome);
        assert_identical(&flat, &upright);
        assert_false(convex && flat.irregular);
        seen[flat.configuration]++;
    }
    for (int i = 0; i < HP_COINCIDENT_WITH_PLANE; i++)
        assert_true(seen[i] > 20);
}

TEST(splits_in_space_match_the_oracle) {
    Source source = {.random = {31}};
    int seen[HP_INVALID_POLYGON] = {0}, irregular = 0;
    for (int trial = 0; trial < 4000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        const Outcome outcome = split_in_3d(&polygon, &plane);
        const Reference reference = reference_split(&polygon, &plane);
        assert_equivalent(&outcome, &reference.outcome);
        seen[outcome.configuration]++;
        irregular += outcome.irregular;
    }
    for (int i = 0; i < HP_INVALID_POLYGON; i++)
        assert_true(seen[i] > 20);
    assert_true(irregular > 100);
}

TEST(a_line_splits_a_polygon_that_leans_far_above_it) {
    Source source = {.random = {39}};
    for (int trial = 0; trial < 1000; trial++) {
        Polygon polygon = convex_polygon(&source);
        const hp_plane plane = hp_plane_from_line(hard_line(&source, &polygon));
        for (size_t i = 0; i < polygon.count; i++)
            polygon.at[i].z = random_real(&source.random, -1, 1) * DBL_MAX;
        const Outcome outcome = split_in_3d(&polygon, &plane);
        const Reference reference = reference_split(&polygon, &plane);
        assert_equivalent(&outcome, &reference.outcome);
    }
}

static hp_configuration mirrored(hp_configuration configuration) {
    switch (configuration) {
    case HP_POSITIVE_SIDE_STRICT: return HP_NEGATIVE_SIDE_STRICT;
    case HP_POSITIVE_SIDE_VERTEX: return HP_NEGATIVE_SIDE_VERTEX;
    case HP_POSITIVE_SIDE_EDGE: return HP_NEGATIVE_SIDE_EDGE;
    case HP_NEGATIVE_SIDE_STRICT: return HP_POSITIVE_SIDE_STRICT;
    case HP_NEGATIVE_SIDE_VERTEX: return HP_POSITIVE_SIDE_VERTEX;
    case HP_NEGATIVE_SIDE_EDGE: return HP_POSITIVE_SIDE_EDGE;
    default: return configuration;
    }
}

TEST(a_flipped_plane_swaps_the_pieces) {
    Source source = {.random = {32}};
    for (int trial = 0; trial < 2000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon), opposite = flipped(&plane);
        const Outcome outcome = split_in_3d(&polygon, &plane);
        Outcome swapped = outcome;
        swapped.positive = outcome.negative;
        swapped.negative = outcome.positive;
        swapped.configuration = mirrored(outcome.configuration);
        const Outcome actual = split_in_3d(&polygon, &opposite);
        assert_identical(&actual, &swapped);
    }
}

TEST(winding_and_starting_vertex_move_no_point) {
    Source source = {.random = {33}};
    for (int trial = 0; trial < 1500; trial++) {
        const Polygon polygon = tilted_polygon(&source), backwards = reversed(&polygon);
        const hp_plane plane = hard_plane(&source, &polygon);
        const Outcome outcome = split_in_3d(&polygon, &plane);
        for (size_t start = 1; start < polygon.count; start++) {
            const Polygon turned = rotated(&polygon, start);
            const Outcome actual = split_in_3d(&turned, &plane);
            assert_equivalent(&actual, &outcome);
        }
        Outcome actual = split_in_3d(&backwards, &plane);
        actual.positive = reversed(&actual.positive);
        actual.negative = reversed(&actual.negative);
        assert_equivalent(&actual, &outcome);
    }
}

TEST(a_line_along_an_edge_only_touches) {
    Source source = {.random = {34}};
    for (int trial = 0; trial < 1000; trial++) {
        const Polygon repeating = convex_polygon(&source), polygon = without_repeats(&repeating);
        const Outcome outcome =
            split_in_2d(&repeating, (hp_line){lowered(polygon.at[0]), lowered(polygon.at[1])});
        assert_true(outcome.configuration == HP_POSITIVE_SIDE_EDGE ||
                    outcome.configuration == HP_NEGATIVE_SIDE_EDGE);
        const hp_vec2 a = lowered(outcome.intersection.at[0]);
        const hp_vec2 b = lowered(outcome.intersection.at[1]);
        for (size_t i = 0; i < polygon.count; i++) {
            const hp_vec2 p = lowered(polygon.at[i]);
            assert_int_equal(oracle_on_segment(a, b, p), oracle_side(a, b, p) == 0);
        }
    }
}

TEST(alternating_signs_still_give_two_pieces) {
    const Polygon saddle = {4, {{0, 0, 1}, {4, 0, -1}, {4, 4, 3}, {0, 4, -1}}};
    const hp_plane floor = hp_plane_from_normal((hp_vec3){0, 0, 1}, 0);
    const Outcome expected = {
        .configuration = HP_SPLIT_BY_PLANE,
        .intersects = true,
        .irregular = true,
        .positive = {3, {{4, 1, 0}, {4, 4, 3}, {1, 4, 0}}},
        .negative = {5, {{1, 4, 0}, {0, 4, -1}, {0, 0, 1}, {4, 0, -1}, {4, 1, 0}}},
        .intersection = {2, {{4, 1, 0}, {1, 4, 0}}},
    };
    const Outcome outcome = split_in_3d(&saddle, &floor);
    assert_identical(&outcome, &expected);
}

/* An edge is a polygon of no area, which the canvas relies on when it clips. */
static hp_vec3 edge_crossing(hp_vec2 a, hp_vec2 b, hp_line line) {
    const Outcome outcome = split_in_2d(&(Polygon){3, {raised(a), raised(b), raised(b)}}, line);
    assert_true(outcome.status == HP_OK && outcome.intersection.count > 0);
    return outcome.intersection.at[0];
}

TEST(edge_crossings_are_correctly_rounded) {
    Source source = {.random = {35}};
    mpq_t t;
    mpq_init(t);
    for (int trial = 0; trial < 12000; trial++) {
        source_vary(&source);
        const hp_vec2 q = hard_point(&source), r = hard_point(&source);
        /* An edge that all but lies along the line magnifies every error in its heights. */
        const bool grazing = one_in(&source, 2);
        const hp_vec2 a = grazing ? point_near(&source, q, r) : hard_point(&source);
        const hp_vec2 b = grazing ? point_near(&source, q, r) : hard_point(&source);
        if (oracle_side(q, r, a) == oracle_side(q, r, b))
            continue;
        const hp_line line = {q, r};
        const hp_plane plane = hp_plane_from_line(line);
        OraclePlane exact;
        oracle_plane_init(&exact, &plane);
        const hp_vec3 expected = oracle_cut(t, &exact, raised(a), raised(b));
        oracle_plane_clear(&exact);
        assert_true(same_point(edge_crossing(a, b, line), expected));
        assert_true(same_point(edge_crossing(b, a, line), expected));
    }
    mpq_clear(t);
}

/* The x at which the edge from (low, -1) to (high, 1) reaches the height y. */
static double crossing_at(double y, double low, double high) {
    const hp_line level = {{0, y}, {1, y}};
    return edge_crossing((hp_vec2){low, -1}, (hp_vec2){high, 1}, level).x;
}

TEST(ties_go_to_even_and_the_least_excess_breaks_them) {
    const double ulps[] = {DBL_EPSILON, DBL_TRUE_MIN, 0x1p971};
    const double evens[] = {1, 2 * DBL_TRUE_MIN, 0x1p1023};
    for (int i = 0; i < 3; i++) {
        const double even = evens[i], odd = even + ulps[i], next_even = odd + ulps[i];
        assert_true(crossing_at(0, even, odd) == even);
        assert_true(crossing_at(0, odd, next_even) == next_even);
        assert_true(crossing_at(DBL_TRUE_MIN, even, odd) == odd);
        assert_true(crossing_at(-DBL_TRUE_MIN, odd, next_even) == odd);
    }
}

TEST(a_cut_is_never_at_minus_zero) {
    assert_int_equal(bits_of(crossing_at(0, -0.1, 0.1)), 0);
    assert_int_equal(bits_of(crossing_at(0, -0.0, -0.0)), 0);
    assert_int_equal(bits_of(crossing_at(0, -DBL_TRUE_MIN, 0)), 0);
}

TEST(configurations_have_their_names) {
    const char *const names[] = {
        "SPLIT_BY_PLANE",     "POSITIVE_SIDE_STRICT",  "POSITIVE_SIDE_VERTEX",
        "POSITIVE_SIDE_EDGE", "NEGATIVE_SIDE_STRICT",  "NEGATIVE_SIDE_VERTEX",
        "NEGATIVE_SIDE_EDGE", "COINCIDENT_WITH_PLANE", "INVALID_POLYGON"};
    for (int i = 0; i <= HP_INVALID_POLYGON; i++)
        assert_string_equal(hp_configuration_name((hp_configuration)i), names[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_splits_match_the_oracle_and_their_upright_plane),
        cmocka_unit_test(splits_in_space_match_the_oracle),
        cmocka_unit_test(a_line_splits_a_polygon_that_leans_far_above_it),
        cmocka_unit_test(a_flipped_plane_swaps_the_pieces),
        cmocka_unit_test(winding_and_starting_vertex_move_no_point),
        cmocka_unit_test(a_line_along_an_edge_only_touches),
        cmocka_unit_test(alternating_signs_still_give_two_pieces),
        cmocka_unit_test(edge_crossings_are_correctly_rounded),
        cmocka_unit_test(ties_go_to_even_and_the_least_excess_breaks_them),
        cmocka_unit_test(a_cut_is_never_at_minus_zero),
        cmocka_unit_test(configurations_have_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
