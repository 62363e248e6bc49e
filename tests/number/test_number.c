/* Fractions against GMP's. Every result is also held to lowest terms and to its nearest double. */
#include "rational.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

typedef struct {
    Source source;
    Arena arena;
    mpq_t a, b, expected;
    Number x, y; /* the same as a and b */
} Pair;

static void for_pairs(int trials, void (*check)(Pair *)) {
    Pair p = {.source = {.random = {210}}};
    mpq_inits(p.a, p.b, p.expected, NULL);
    for (int trial = 0; trial < trials; trial++) {
        hard_rational(p.a, &p.source);
        hard_rational(p.b, &p.source);
        /* Related operands cancel, and make a long number short again. */
        if (trial % 8 == 0)
            mpq_sub(p.b, p.b, p.a);
        else if (trial % 8 == 1 && mpq_sgn(p.a))
            mpq_div(p.b, p.b, p.a);
        else if (trial % 32 == 2)
            mpq_set(p.b, p.a);
        else if (trial % 32 == 3 && isfinite(oracle_nearest(p.a)))
            mpq_set_d(p.b, oracle_nearest(p.a));
        p.x = number_from(&p.arena, p.a);
        p.y = number_from(&p.arena, p.b);
        check(&p);
        arena_free(&p.arena);
    }
    mpq_clears(p.a, p.b, p.expected, NULL);
}

static void check_arithmetic(Pair *p) {
    assert_number(p->x, p->a);
    mpq_add(p->expected, p->a, p->b);
    assert_number(number_add(&p->arena, p->x, p->y), p->expected);
    mpq_sub(p->expected, p->a, p->b);
    assert_number(number_subtract(&p->arena, p->x, p->y), p->expected);
    mpq_mul(p->expected, p->a, p->b);
    assert_number(number_multiply(&p->arena, p->x, p->y), p->expected);
    mpq_neg(p->expected, p->a);
    assert_number(number_negate(p->x), p->expected);
    mpq_abs(p->expected, p->a);
    assert_number(number_abs(p->x), p->expected);
    mpq_set_ui(p->expected, 0, 1);
    if (mpq_sgn(p->b)) {
        mpq_div(p->expected, p->a, p->b);
        assert_number(number_divide(&p->arena, p->x, p->y), p->expected);
    }
    assert_true(number_ratio(p->x, p->y) == oracle_nearest(p->expected));
}

TEST(arithmetic_is_exact) {
    for_pairs(30000, check_arithmetic);
}

static void check_questions(Pair *p) {
    const int order = mpq_cmp(p->a, p->b);
    assert_int_equal(number_compare(p->x, p->y), (order > 0) - (order < 0));
    assert_int_equal(number_equal(p->x, p->y), order == 0);
    assert_int_equal(number_sign(p->y), mpq_sgn(p->b));
    assert_int_equal(number_is_whole(p->y), mpz_cmp_ui(mpq_denref(p->b), 1) == 0);
    const bool is_finite = isfinite(p->y.nearest);
    if (is_finite) {
        mpq_set_d(p->expected, p->y.nearest);
        assert_number(number_of_double(&p->arena, p->y.nearest), p->expected);
    }
    assert_int_equal(number_is_double(p->y), is_finite && mpq_equal(p->expected, p->b));
}

TEST(comparisons_are_exact) {
    for_pairs(30000, check_questions);
}

static void set_floor(mpq_t result, const mpq_t a) {
    mpz_fdiv_q(mpq_numref(result), mpq_numref(a), mpq_denref(a));
    mpz_set_ui(mpq_denref(result), 1);
}

static void check_rounding(Pair *p) {
    set_floor(p->expected, p->a);
    assert_number(number_floor(&p->arena, p->x), p->expected);
    if (mpq_sgn(p->b) == 0)
        return;
    mpq_t half;
    mpq_init(half);
    mpq_set_ui(half, 1, 2);
    mpq_abs(p->b, p->b);
    if (one_in(&p->source, 3)) { /* a tie */
        mpq_add(p->a, p->expected, half);
        mpq_mul(p->a, p->a, p->b);
    }
    mpq_abs(p->expected, p->a);
    mpq_div(p->expected, p->expected, p->b);
    mpq_add(p->expected, p->expected, half);
    set_floor(p->expected, p->expected);
    mpq_mul(p->expected, p->expected, p->b);
    if (mpq_sgn(p->a) < 0)
        mpq_neg(p->expected, p->expected);
    assert_number(number_round(&p->arena, number_from(&p->arena, p->a), number_abs(p->y)),
                  p->expected);
    mpq_clear(half);
}

TEST(floors_go_down_and_halves_away_from_zero) {
    for_pairs(10000, check_rounding);
}

static void check_root(Pair *p) {
    bool is_exact = true;
    mpq_abs(p->a, p->a);
    assert_number(number_root(&p->arena, number_multiply(&p->arena, p->x, p->x), &is_exact), p->a);
    assert_true(is_exact);

    set_rational(p->expected, number_root(&p->arena, number_abs(p->x), &is_exact));
    assert_int_equal(is_exact, mpz_perfect_square_p(mpq_numref(p->a)) &&
                                   mpz_perfect_square_p(mpq_denref(p->a)));
    /* Squaring doubles the relative error. */
    mpq_mul(p->expected, p->expected, p->expected);
    mpq_sub(p->expected, p->expected, p->a);
    mpq_abs(p->expected, p->expected);
    mpq_mul_2exp(p->expected, p->expected, 198);
    assert_true(mpq_cmp(p->expected, p->a) <= 0);

    is_exact = false;
    number_root(&p->arena, number_whole(4), &is_exact);
    assert_false(is_exact);
}

TEST(a_root_is_exact_or_good_to_200_bits) {
    for_pairs(1500, check_root);
}

/* Half way from a double to the next, and a hair to either side of that. */
static void check_halfway(double low, int sign) {
    Arena arena = {0};
    const double high = nextafter(low, INFINITY);
    const Number gap = number_of_double(&arena, isinf(high) ? 0x1p971 : high - low);
    const Number tie = number_add(&arena, number_of_double(&arena, low),
                                  number_divide(&arena, gap, number_whole(2)));
    const Number hair = number_multiply(&arena, gap, number_power(&arena, 3, -90));
    const Number around[] = {number_subtract(&arena, tie, hair), tie,
                             number_add(&arena, tie, hair)};
    const double nearest[] = {low, bits_of(low) % 2 ? high : low, high};
    for (int i = 0; i < 3; i++)
        assert_int_equal(bits_of(number_multiply(&arena, around[i], number_whole(sign)).nearest),
                         bits_of(sign * nearest[i] + 0));
    assert_int_equal(bits_of(number_negate(around[0]).nearest), bits_of(0 - low));
    arena_free(&arena);
}

TEST(ties_go_to_even_from_the_subnormals_to_overflow) {
    const double edges[] = {0,      DBL_TRUE_MIN, DBL_MIN - DBL_TRUE_MIN, DBL_MIN, 1 - 0x1p-53, 1,
                            0x1p53, DBL_MAX};
    for (int i = 0; i < 16; i++)
        check_halfway(edges[i / 2], i % 2 ? 1 : -1);
    Source source = {.random = {211}};
    for (int trial = 0; trial < 2000; trial++) {
        source_vary(&source);
        check_halfway(fabs(hard_number(&source)), trial % 2 ? 1 : -1);
    }
}

TEST(numbers_are_made_from_any_parts) {
    const int32_t parts[] = {0, 1, -1, 6, -4, 65536, INT32_MAX, -INT32_MAX};
    Arena arena = {0};
    mpq_t expected;
    mpq_init(expected);
    assert_number((Number){0}, expected);
    assert_number(number_of_double(&arena, -0.0), expected);
    for (int top = 0; top < 8; top++)
        for (int bottom = 1; bottom < 8; bottom++) {
            mpq_set_si(expected, parts[top], 1);
            assert_number(number_whole(parts[top]), expected);
            mpz_set_si(mpq_denref(expected), parts[bottom]);
            mpq_canonicalize(expected);
            assert_number(number_fraction(parts[top], parts[bottom]), expected);
        }
    mpq_set_si(expected, INT32_MIN, 1);
    assert_number(number_subtract(&arena, number_whole(-INT32_MAX), number_whole(1)), expected);
    for (int exponent = -1100; exponent <= 1100; exponent++) {
        const uint32_t base = exponent % 3 ? 2 : 10;
        mpq_set_ui(expected, 1, 1);
        mpz_ui_pow_ui(exponent < 0 ? mpq_denref(expected) : mpq_numref(expected), base,
                      (unsigned long)(exponent < 0 ? -exponent : exponent));
        assert_number(number_power(&arena, base, exponent), expected);
    }
    mpq_clear(expected);
    arena_free(&arena);
}

static void check_copy(Pair *p) {
    Arena own = {0};
    const Number copy = number_copy(&own, p->x);
    arena_free(&p->arena);
    assert_number(copy, p->a);
    assert_true(copy.digits || own.bytes == 0);
    arena_free(&own);
}

TEST(a_copy_outlives_the_original) {
    for_pairs(500, check_copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_is_exact),
        cmocka_unit_test(comparisons_are_exact),
        cmocka_unit_test(floors_go_down_and_halves_away_from_zero),
        cmocka_unit_test(a_root_is_exact_or_good_to_200_bits),
        cmocka_unit_test(ties_go_to_even_from_the_subnormals_to_overflow),
        cmocka_unit_test(numbers_are_made_from_any_parts),
        cmocka_unit_test(a_copy_outlives_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
