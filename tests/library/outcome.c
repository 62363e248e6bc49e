/* Runs the library's split, and compares outcomes. */
#include "outcome.h"

#include <string.h>

#include "support/check.h"

static Polygon polygon3_of(const hp_vec3 *points, size_t count) {
    Polygon polygon = {.count = count};
    memcpy(polygon.at, points, count * sizeof *points);
    return polygon;
}

static Outcome outcome_of(hp_status status, const hp_split *split) {
    return (Outcome){.status = status,
                     .configuration = split->configuration,
                     .intersects = split->intersects,
                     .irregular = split->irregular,
                     .intersection = polygon3_of(split->intersection, split->intersection_count)};
}

Outcome split_in_2d(const Polygon *polygon, hp_line line) {
    const size_t room = polygon->count + 1;
    hp_vec2 flat[POLYGON_ROOM];
    flatten(polygon, flat);
    hp_vec2 *positive = test_malloc(room * sizeof *positive);
    hp_vec2 *negative = test_malloc(room * sizeof *negative);
    hp_split split = {0};
    const hp_status status =
        hp_polygon2_split(flat, polygon->count, &line, positive, negative, room, &split);
    Outcome outcome = outcome_of(status, &split);
    outcome.positive = polygon_of(positive, split.positive_count);
    outcome.negative = polygon_of(negative, split.negative_count);
    test_free(positive);
    test_free(negative);

    hp_configuration classified = split.configuration;
    assert_int_equal(hp_polygon2_classify(flat, polygon->count, &line, &classified), status);
    assert_int_equal(classified, split.configuration);
    return outcome;
}

Outcome split_in_3d(const Polygon *polygon, const hp_plane *plane) {
    const size_t count = polygon->count, room = count + 1;
    hp_vec3 *positive = test_malloc(room * sizeof *positive);
    hp_vec3 *negative = test_malloc(room * sizeof *negative);
    hp_split split = {0};
    const hp_status status =
        hp_polygon3_split(polygon->at, count, plane, positive, negative, room, &split);
    Outcome outcome = outcome_of(status, &split);
    outcome.positive = polygon3_of(positive, split.positive_count);
    outcome.negative = polygon3_of(negative, split.negative_count);
    test_free(positive);
    test_free(negative);

    hp_configuration classified = split.configuration;
    assert_int_equal(hp_polygon3_classify(polygon->at, count, plane, &classified), status);
    assert_int_equal(classified, split.configuration);
    return outcome;
}

void assert_equivalent(const Outcome *a, const Outcome *b) {
    assert_int_equal(a->status, b->status);
    if (a->status != HP_OK)
        return;
    assert_int_equal(a->configuration, b->configuration);
    assert_int_equal(a->intersects, b->intersects);
    assert_int_equal(a->irregular, b->irregular);
    assert_true(same_cycle(&a->intersection, &b->intersection));
    assert_true(same_cycle(&a->positive, &b->positive));
    assert_true(same_cycle(&a->negative, &b->negative));
}

static void assert_same_bits(const Polygon *a, const Polygon *b) {
    for (size_t i = 0; i < a->count; i++)
        assert_true(same_bits(a->at[i], b->at[i]));
}

void assert_identical(const Outcome *a, const Outcome *b) {
    assert_equivalent(a, b);
    assert_same_bits(&a->intersection, &b->intersection);
    assert_same_bits(&a->positive, &b->positive);
    assert_same_bits(&a->negative, &b->negative);
}
