/* A point in a convex polygon, and against a triangle in space. */
#include <math.h>

#include "library/exact/big.h"
#include "oracle.h"
#include "shapes.h"
#include "support/check.h"

/* The boundary by segments, and the inside by the parity of a ray's crossings. */
static hp_place oracle_place(const hp_vec2 *v, size_t count, hp_vec2 p, size_t *index) {
    for (*index = 0; *index < count; ++*index)
        if (same_point(raised(v[*index]), raised(p)))
            return HP_ON_VERTEX;
    bool inside = false;
    for (*index = 0; *index < count; ++*index) {
        const hp_vec2 a = v[*index], b = v[(*index + 1) % count];
        if (oracle_on_segment(a, b, p))
            return HP_ON_EDGE;
        inside ^= (a.y > p.y) != (b.y > p.y) && (oracle_side(a, b, p) > 0) == (b.y > a.y);
    }
    return inside ? HP_INSIDE : HP_OUTSIDE;
}

TEST(a_point_in_a_polygon_is_where_the_oracle_says) {
    Source source = {.random = {90}};
    int seen[4] = {0};
    for (int trial = 0; trial < 4000; trial++) {
        Polygon polygon = convex_polygon(&source);
        const hp_vec2 p = hard_line(&source, &polygon).q;
        hp_vec2 v[POLYGON_ROOM];
        flatten(&polygon, v);
        if (one_in(&source, 8))
            polygon.count = (size_t)random_int(&source.random, 0, 2);
        size_t index = 0, expected_index = 0;
        hp_place place = HP_OUTSIDE;
        assert_int_equal(hp_polygon2_locate(v, polygon.count, p, &place, &index), HP_OK);
        assert_int_equal(place, oracle_place(v, polygon.count, p, &expected_index));
        assert_int_equal(index, expected_index);
        seen[place]++;
    }
    for (int place = 0; place < 4; place++)
        assert_true(seen[place] > 100);
}

/* Laid in a coordinate plane, a triangle answers as in 2D, with or without area. */
TEST(a_flat_triangle_is_the_same_as_a_polygon_and_in_space) {
    Source source = {.random = {91}};
    for (int trial = 0; trial < 6000; trial++) {
        hp_vec2 p;
        const hp_triangle flat = hard_triangle(&source, &p);
        hp_location expected;
        hp_place place = HP_OUTSIDE;
        size_t index = 0;
        hp_triangle_locate(&flat, p, &expected);
        hp_polygon2_locate(flat.corners, 3, p, &place, &index);
        assert_true(place == expected.place && (int)index == (expected.index + 4) % 4);

        const double level = hard_number(&source);
        const double z = one_in(&source, 2) ? level : hard_number(&source);
        hp_triangle3 triangle;
        for (int i = 0; i < 3; i++)
            triangle.corners[i] = (hp_vec3){flat.corners[i].y, level, flat.corners[i].x};
        hp_location3 location;
        assert_int_equal(hp_triangle3_locate(&triangle, (hp_vec3){p.y, z, p.x}, &location), HP_OK);
        assert_int_equal(location.place, z == level ? expected.place : HP_OUTSIDE);
        assert_int_equal(location.foot.degenerate, expected.degenerate);
        if (z == level || !expected.degenerate)
            assert_true(location.foot.place == expected.place &&
                        location.foot.index == expected.index);
    }
}

static void set_big(mpq_t result, const hp_big *big) {
    mpq_set_ui(result, 0, 1);
    mpz_import(mpq_numref(result), (size_t)big->count, -1, sizeof *big->limbs, 0, 0, big->limbs);
    if (big->sign < 0)
        mpq_neg(result, result);
    if (big->shift > 0)
        mpq_mul_2exp(result, result, 32 * (mp_bitcnt_t)big->shift);
    else
        mpq_div_2exp(result, result, 32 * (mp_bitcnt_t)-big->shift);
}

/* Fails unless the big numbers' quotient is this. */
static void assert_quotient(const hp_big *top, const hp_big *bottom, const mpq_t number) {
    assert_int_equal(bottom->sign, 1);
    mpq_t a, b;
    mpq_inits(a, b, NULL);
    set_big(a, top);
    set_big(b, bottom);
    mpq_mul(b, b, number);
    assert_true(mpq_equal(a, b));
    mpq_clears(a, b, NULL);
}

/* The check picks the largest shadow of a polygon in space from these. */
TEST(the_shadows_of_any_polygon_are_exact) {
    Source source = {.random = {52}};
    hp_big shadows[3], one;
    hp_big_set(&one, 1);
    mpq_t area;
    mpq_init(area);
    for (int trial = 0; trial < 2000; trial++) {
        const Polygon polygon = scribble(&source, false);
        hp_exact_shadows(shadows, (hp_ring){polygon.at, polygon.count, 3});
        for (int axis = 0; axis < 3; axis++) {
            oracle_shadow(area, polygon.at, polygon.count, axis);
            assert_quotient(&shadows[axis], &one, area);
        }
    }
    mpq_clear(area);
}

/* result = N . the normal of three points */
static void dot_with_normal(mpq_t result, const OraclePlane *plane, const hp_vec3 points[3]) {
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(result, 0, 1);
    for (int axis = 0; axis < 3; axis++) {
        oracle_shadow(term, points, 3, axis);
        mpq_mul(term, term, plane->normal[axis]);
        mpq_add(result, result, term);
    }
    mpq_clear(term);
}

static void assert_true_foot(const hp_triangle3 *triangle, hp_vec3 p) {
    const hp_vec3 *v = triangle->corners;
    const hp_plane plane = hp_plane_from_points(v[0], v[1], v[2]);
    OraclePlane exact;
    oracle_plane_init(&exact, &plane);
    mpq_t square, height, number, term;
    mpq_inits(square, height, number, term, NULL);
    dot_with_normal(square, &exact, v);
    oracle_height(height, &exact, p);

    hp_location3 location;
    hp_vec3 foot;
    double weights[3];
    hp_big tops[2][3], bottom;
    const hp_status status = mpq_sgn(square) ? HP_OK : HP_ERROR_NO_AREA;
    assert_int_equal(hp_triangle3_locate(triangle, p, &location), HP_OK);
    assert_int_equal(hp_triangle3_foot(triangle, p, &foot), status);
    assert_int_equal(hp_triangle3_weights(triangle, p, weights), status);
    assert_int_equal(location.side, mpq_sgn(height));
    assert_int_equal(location.foot.degenerate, status != HP_OK);
    hp_exact_foot_weights(tops[0], &bottom, triangle, p);
    hp_exact_foot(tops[1], &bottom, triangle, p);
    for (int i = 0; i < 3 && status == HP_OK; i++) {
        dot_with_normal(number, &exact, (hp_vec3[]){v[(i + 1) % 3], v[(i + 2) % 3], p});
        mpq_div(number, number, square);
        assert_int_equal(location.foot.signs[(i + 1) % 3], mpq_sgn(number));
        assert_int_equal(bits_of(weights[i]), bits_of(oracle_nearest(number)));
        assert_quotient(&tops[0][i], &bottom, number);

        /* P - N (N . AP) / (N . N) */
        mpq_mul(term, exact.normal[i], height);
        mpq_div(term, term, square);
        mpq_set_d(number, component(p, i));
        mpq_sub(number, number, term);
        assert_int_equal(bits_of(component(foot, i)), bits_of(oracle_nearest(number)));
        assert_quotient(&tops[1][i], &bottom, number);
    }
    mpq_clears(square, height, number, term, NULL);
    oracle_plane_clear(&exact);
}

TEST(the_side_the_foot_and_the_weights_are_the_oracles) {
    Source source = {.random = {92}};
    for (int trial = 0; trial < 2000; trial++) {
        const Polygon points = trial % 2 ? tilted_polygon(&source) : scribble(&source, false);
        const hp_triangle3 triangle = {{points.at[0], points.at[1], points.at[2]}};
        assert_true_foot(&triangle, points.at[points.count - 1]);
    }
}

TEST(the_longest_numbers_fit) {
    const double big = DBL_MAX, tiny = DBL_TRUE_MIN;
    const hp_triangle3 triangle = {
        {{big, tiny, -tiny}, {-tiny, -big, tiny}, {tiny, 3 * tiny, big}}};
    assert_true_foot(&triangle, (hp_vec3){-big, 5 * tiny, big});
}

TEST(a_slanted_triangle_has_its_point_inside) {
    const hp_triangle3 triangle = {{{0, 1, 0}, {0, 0, 2}, {-2, 2, 2}}};
    hp_location3 location;
    double w[3];
    hp_triangle3_locate(&triangle, (hp_vec3){-0.5, 1, 1}, &location);
    hp_triangle3_weights(&triangle, (hp_vec3){-0.5, 1, 1}, w);
    assert_true(location.place == HP_INSIDE && w[0] == 0.5 && w[1] == 0.25 && w[2] == 0.25);
}

TEST(numbers_that_are_not_finite_are_refused) {
    hp_triangle3 triangle = {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
    hp_location3 location;
    hp_vec3 foot;
    double weights[3];
    assert_int_equal(hp_triangle3_locate(&triangle, (hp_vec3){0, 0, NAN}, &location), HP_ERROR_NAN);
    triangle.corners[2].z = INFINITY;
    assert_int_equal(hp_triangle3_foot(&triangle, (hp_vec3){0, 0, 0}, &foot), HP_ERROR_INFINITY);
    assert_int_equal(hp_triangle3_weights(&triangle, (hp_vec3){0, 0, 0}, weights),
                     HP_ERROR_INFINITY);

    const hp_vec2 v[] = {{0, 0}, {1, 0}, {1, 1}, {NAN, 1}};
    hp_place place = HP_OUTSIDE;
    size_t index = 0;
    assert_int_equal(hp_polygon2_locate(v, 4, (hp_vec2){5, 1}, &place, &index), HP_ERROR_NAN);
    assert_int_equal(hp_polygon2_locate(v, 3, (hp_vec2){INFINITY, 1}, &place, &index),
                     HP_ERROR_INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_in_a_polygon_is_where_the_oracle_says),
        cmocka_unit_test(a_flat_triangle_is_the_same_as_a_polygon_and_in_space),
        cmocka_unit_test(the_shadows_of_any_polygon_are_exact),
        cmocka_unit_test(the_side_the_foot_and_the_weights_are_the_oracles),
        cmocka_unit_test(the_longest_numbers_fit),
        cmocka_unit_test(a_slanted_triangle_has_its_point_inside),
        cmocka_unit_test(numbers_that_are_not_finite_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
