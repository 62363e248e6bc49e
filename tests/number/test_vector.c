/* Signs and points against GMP, for the numbers that people type. The points are often exactly on a
 * line or plane, or off it by far less than doubles can tell, where a filter is fooled. */
#include "rational.h"
#include "support/check.h"

#include <math.h>

typedef enum { TENTHS, THIRDS, MAP, VAST, TINY, SUBNORMAL, MIXED, ANY, KINDS } Kind;

typedef struct {
    Source source;
    Kind kind;
    Arena arena;
} Maker;

static int pick(Maker *m, int low, int high) {
    return random_int(&m->source.random, low, high);
}

static Number coordinate(Maker *m) {
    const Number tenths = number_fraction(pick(m, -30, 30), 10);
    switch (m->kind == MIXED ? (Kind)pick(m, TENTHS, SUBNORMAL) : m->kind) {
    case TENTHS: return tenths;
    case THIRDS: return number_fraction(pick(m, -9, 9), 3);
    case MAP:
        return number_add(&m->arena, number_whole(5400000),
                          number_fraction(pick(m, -999, 999), 1000));
    case VAST: return number_multiply(&m->arena, tenths, number_power(&m->arena, 10, 300));
    case TINY: return number_multiply(&m->arena, tenths, number_power(&m->arena, 10, -300));
    case SUBNORMAL: return number_multiply(&m->arena, tenths, number_power(&m->arena, 10, -323));
    default: break;
    }
    /* A number that was worked out may be past the range of doubles. */
    const Number power = number_power(&m->arena, 2, 400 * pick(m, -3, 3));
    return number_multiply(&m->arena, tenths, power);
}

static Vector point(Maker *m, bool spatial) {
    Vector p = {.x = coordinate(m)};
    p.y = coordinate(m);
    if (spatial)
        p.z = coordinate(m);
    return p;
}

static Vector point_by(Maker *m, Vector a, Vector b, bool spatial) {
    if (one_in(&m->source, 5))
        return point(m, spatial);
    Vector p = vector_between(&m->arena, a, b, number_fraction(pick(m, -3, 12), 10));
    if (one_in(&m->source, 2)) {
        const Number hair = number_power(&m->arena, 10, -pick(m, 13, 20));
        p = vector_add(&m->arena, p, vector_scale(&m->arena, point(m, spatial), hair));
    }
    return p;
}

/* result = a - b, along an axis */
static void set_difference(mpq_t result, Vector a, Vector b, int axis) {
    mpq_t taken;
    mpq_init(taken);
    set_rational(result, vector_at(a, axis));
    set_rational(taken, vector_at(b, axis));
    mpq_sub(result, result, taken);
    mpq_clear(taken);
}

/* One component of (b - a) x (c - a). */
static void set_normal(mpq_t result, Vector a, Vector b, Vector c, int axis) {
    mpq_t u, v;
    mpq_inits(u, v, NULL);
    set_difference(u, b, a, (axis + 1) % 3);
    set_difference(v, c, a, (axis + 2) % 3);
    mpq_mul(result, u, v);
    set_difference(u, b, a, (axis + 2) % 3);
    set_difference(v, c, a, (axis + 1) % 3);
    mpq_mul(u, u, v);
    mpq_sub(result, result, u);
    mpq_clears(u, v, NULL);
}

/* result = normal . (p - from) */
static void set_height(mpq_t result, Vector normal, Vector from, Vector p) {
    mpq_t term, factor;
    mpq_inits(term, factor, NULL);
    mpq_set_ui(result, 0, 1);
    for (int axis = 0; axis < 3; axis++) {
        set_difference(term, p, from, axis);
        set_rational(factor, vector_at(normal, axis));
        mpq_mul(term, term, factor);
        mpq_add(result, result, term);
    }
    mpq_clears(term, factor, NULL);
}

TEST(cross_products_and_their_signs_are_exact) {
    Maker m = {.source = {.random = {220}}};
    int seen[KINDS][3] = {{0}};
    mpq_t expected;
    mpq_init(expected);
    for (int trial = 0; trial < 8000; trial++) {
        m.kind = (Kind)(trial % KINDS);
        const bool spatial = one_in(&m.source, 3);
        const Vector a = point(&m, spatial), b = point(&m, spatial);
        const Vector p = point_by(&m, a, b, spatial), normal = vector_normal(&m.arena, a, b, p);
        for (int axis = 0; axis < 3; axis++) {
            set_normal(expected, a, b, p, axis);
            assert_number(vector_at(normal, axis), expected);
        }
        assert_number(cross_product(&m.arena, a, b, p), expected);
        assert_int_equal(cross_sign(a, b, p), mpq_sgn(expected));
        assert_int_equal(cross_sign(p, b, a), -mpq_sgn(expected));
        assert_int_equal(vectors_are_collinear(a, b, p), vector_is_zero(normal));
        seen[m.kind][1 + mpq_sgn(expected)]++;
        arena_free(&m.arena);
    }
    mpq_clear(expected);
    for (int i = 0; i < 3 * KINDS; i++)
        assert_true(seen[i / 3][i % 3] > 100);
}

static void assert_crossing(Arena *arena, const Plane *plane, Vector a, Vector b) {
    mpq_t t, expected, start;
    mpq_inits(t, expected, start, NULL);
    set_rational(t, plane_height(arena, plane, a));
    set_height(expected, plane->normal, b, a);
    mpq_div(t, t, expected);
    assert_number(plane_crossing_t(arena, plane, a, b), t);
    const Vector crossing = plane_crossing(arena, plane, a, b);
    for (int axis = 0; axis < 3; axis++) {
        set_difference(expected, b, a, axis);
        set_rational(start, vector_at(a, axis));
        mpq_mul(expected, expected, t);
        mpq_add(expected, expected, start);
        assert_number(vector_at(crossing, axis), expected);
    }
    assert_int_equal(plane_side(plane, crossing), 0);
    mpq_clears(t, expected, start, NULL);
}

TEST(heights_their_signs_and_crossings_are_exact) {
    Maker m = {.source = {.random = {221}}};
    int seen[KINDS][3] = {{0}};
    mpq_t expected;
    mpq_init(expected);
    for (int trial = 0; trial < 4000; trial++) {
        m.kind = (Kind)(trial % KINDS);
        const bool spatial = one_in(&m.source, 2);
        const Vector a = point(&m, spatial), b = point(&m, spatial);
        const Vector c = spatial ? point(&m, true) : (Vector){a.x, a.y, number_whole(-1)};
        const Vector normal = vector_normal(&m.arena, a, b, c);
        const Vector p = point_by(&m, a, b, spatial), q = point_by(&m, b, c, spatial);
        if (!vector_is_zero(normal)) {
            const Plane plane = plane_through(&m.arena, c, normal), back = plane_flipped(plane);
            set_height(expected, normal, a, p);
            assert_number(plane_height(&m.arena, &plane, p), expected);
            assert_int_equal(plane_side(&plane, p), mpq_sgn(expected));
            assert_int_equal(plane_side(&back, p), -mpq_sgn(expected));
            assert_true(fabs(component(plane.rough_normal, vector_main_axis(normal))) == 1);
            seen[m.kind][1 + mpq_sgn(expected)]++;
            set_height(expected, normal, q, p);
            assert_int_equal(plane_compare(&plane, p, q), mpq_sgn(expected));
            if (mpq_sgn(expected) && one_in(&m.source, 4))
                assert_crossing(&m.arena, &plane, p, q);
        }
        arena_free(&m.arena);
    }
    mpq_clear(expected);
    for (int i = 0; i < 3 * KINDS; i++)
        assert_true(seen[i / 3][i % 3] > 50);
}

TEST(points_that_doubles_confuse_are_told_apart) {
    Arena arena = {0};
    const Number third = number_fraction(1, 3), rounded = number_of_double(&arena, 1 / 3.0);
    const Vector a = {third, rounded, rounded}, b = {third, third, number_negate(third)};
    assert_false(vector_equal(a, (Vector){third, rounded, third}));
    assert_true(vector_equal(a, vector_copy(&arena, a)));
    assert_true(vector_order(a, b) == -1 && vector_order(b, a) == 1 && vector_order(a, a) == 0);
    assert_int_equal(vector_main_axis(b), 0);
    assert_int_equal(vector_main_axis((Vector){rounded, rounded, number_negate(third)}), 2);
    assert_false(vector_is_zero((Vector){.z = number_power(&arena, 10, -400)}));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cross_products_and_their_signs_are_exact),
        cmocka_unit_test(heights_their_signs_and_crossings_are_exact),
        cmocka_unit_test(points_that_doubles_confuse_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
