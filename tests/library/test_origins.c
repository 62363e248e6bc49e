/* Each origin of a split leads back to its point. */
#include <math.h>

#include "oracle.h"
#include "outcome.h"
#include "support/check.h"

/* Returns how many are crossings. A t that rounds to 0 looks like a vertex, and may be either. */
static int assert_true_origins(const hp_origin *origins, const Polygon *piece,
                               const Polygon *polygon, const hp_plane *plane) {
    OraclePlane exact;
    oracle_plane_init(&exact, plane);
    mpq_t t;
    mpq_init(t);
    int crossings = 0;
    for (size_t i = 0; i < piece->count; i++) {
        assert_true(origins[i].edge < polygon->count);
        const hp_vec3 a = polygon->at[origins[i].edge],
                      b = polygon->at[(origins[i].edge + 1) % polygon->count];
        if (bits_of(origins[i].t) == 0 && same_bits(piece->at[i], a))
            continue;
        assert_true(same_bits(piece->at[i], oracle_cut(t, &exact, a, b)));
        assert_true(mpq_sgn(t) > 0 && mpq_cmp_ui(t, 1, 1) < 0);
        assert_int_equal(bits_of(origins[i].t), bits_of(oracle_nearest(t)));
        crossings++;
    }
    mpq_clear(t);
    oracle_plane_clear(&exact);
    return crossings;
}

/* The line is NULL for a split in space. */
static int assert_both_pieces(const Polygon *polygon, const hp_plane *plane, const hp_line *line) {
    const size_t room = polygon->count + 1;
    hp_origin *positive = test_malloc(room * sizeof *positive),
              *negative = test_malloc(room * sizeof *negative);
    hp_vec2 flat[POLYGON_ROOM];
    flatten(polygon, flat);
    const Outcome split = line ? split_in_2d(polygon, *line) : split_in_3d(polygon, plane);
    assert_int_equal(
        line ? hp_polygon2_origins(flat, polygon->count, line, positive, negative, room)
             : hp_polygon3_origins(polygon->at, polygon->count, plane, positive, negative, room),
        split.status);
    const int crossings = assert_true_origins(positive, &split.positive, polygon, plane) +
                          assert_true_origins(negative, &split.negative, polygon, plane);
    test_free(positive);
    test_free(negative);
    return crossings;
}

TEST(origins_are_true_in_2d) {
    Source source = {.random = {100}};
    int crossings = 0;
    for (int trial = 0; trial < 3000; trial++) {
        const Polygon polygon = trial % 4 ? convex_polygon(&source) : scribble(&source, true);
        const hp_line line = hard_line(&source, &polygon);
        const hp_plane plane = hp_plane_from_line(line);
        crossings += assert_both_pieces(&polygon, &plane, &line);
    }
    assert_true(crossings > 2000);
}

TEST(origins_are_true_in_space) {
    Source source = {.random = {101}};
    int crossings = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        crossings += assert_both_pieces(&polygon, &plane, NULL);
    }
    assert_true(crossings > 2000);
}

TEST(origins_refuse_what_the_split_refuses) {
    const hp_vec2 v[] = {{0, 0}, {4, 0}, {0, 4}, {NAN, 0}};
    const hp_line line = {{1, 0}, {1, 1}};
    hp_origin left[5], right[5];
    assert_int_equal(hp_polygon2_origins(v, 3, &line, left, right, 3), HP_ERROR_BUFFER_TOO_SMALL);
    assert_int_equal(hp_polygon2_origins(v, 3, &line, left, NULL, 4), HP_ERROR_BUFFER_TOO_SMALL);
    assert_int_equal(hp_polygon2_origins(v, 4, &line, left, right, 5), HP_ERROR_NAN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(origins_are_true_in_2d),
        cmocka_unit_test(origins_are_true_in_space),
        cmocka_unit_test(origins_refuse_what_the_split_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
