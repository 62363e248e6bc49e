/* Long whole numbers against GMP's. */
#include "rational.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    Source source;
    Arena arena;
    mpz_t a, b, expected;
    Natural x, y; /* the same as a and b */
} Pair;

static void take_operands(Pair *p) {
    p->x = natural_from(&p->arena, p->a);
    p->y = natural_from(&p->arena, p->b);
}

static void for_pairs(int trials, void (*check)(Pair *)) {
    Pair p = {.source = {.random = {200}}};
    mpz_inits(p.a, p.b, p.expected, NULL);
    for (int trial = 0; trial < trials; trial++) {
        hard_whole(p.a, &p.source, trial % 50 ? 7 : 80);
        hard_whole(p.b, &p.source, trial % 25 ? 4 : 60);
        take_operands(&p);
        check(&p);
        arena_free(&p.arena);
    }
    mpz_clears(p.a, p.b, p.expected, NULL);
}

static void check_arithmetic(Pair *p) {
    const int order = mpz_cmp(p->a, p->b);
    assert_int_equal(natural_compare(p->x, p->y), (order > 0) - (order < 0));
    mpz_add(p->expected, p->a, p->b);
    assert_natural(natural_add(&p->arena, p->x, p->y), p->expected);
    mpz_mul(p->expected, p->a, p->b);
    assert_natural(natural_multiply(&p->arena, p->x, p->y), p->expected);
    mpz_sub(p->expected, p->a, p->b);
    mpz_abs(p->expected, p->expected);
    assert_natural(natural_subtract(&p->arena, order > 0 ? p->x : p->y, order > 0 ? p->y : p->x),
                   p->expected);
}

TEST(sums_differences_and_products_carry) {
    for_pairs(20000, check_arithmetic);
}

static void check_division(Pair *p) {
    if (mpz_sgn(p->b) == 0)
        return;
    /* Just under a multiple is where the guess at a limb of the quotient is too large. */
    if (one_in(&p->source, 2) && mpz_sgn(p->a) > 0) {
        mpz_mul(p->a, p->a, p->b);
        mpz_sub_ui(p->a, p->a, one_in(&p->source, 2));
        take_operands(p);
    }
    Natural remainder;
    mpz_fdiv_q(p->expected, p->a, p->b);
    assert_natural(natural_divide(&p->arena, p->x, p->y, NULL), p->expected);
    assert_natural(natural_divide(&p->arena, p->x, p->y, &remainder), p->expected);
    mpz_fdiv_r(p->expected, p->a, p->b);
    assert_natural(remainder, p->expected);
}

TEST(division_gives_the_quotient_and_the_remainder) {
    for_pairs(60000, check_division);
}

static void check_gcd(Pair *p) {
    hard_whole(p->expected, &p->source, 3);
    mpz_add_ui(p->expected, p->expected, 1);
    mpz_mul(p->a, p->a, p->expected);
    mpz_mul(p->b, p->b, p->expected);
    take_operands(p);
    mpz_gcd(p->expected, p->a, p->b);
    assert_natural(natural_gcd(&p->arena, p->x, p->y), p->expected);
    assert_natural(natural_gcd(&p->arena, p->y, p->x), p->expected);

    mpz_fdiv_r_2exp(p->a, p->a, 64);
    mpz_fdiv_r_2exp(p->b, p->b, 64);
    mpz_gcd(p->expected, p->a, p->b);
    assert_natural(natural_of(&p->arena, word_gcd(natural_value(p->x), natural_value(p->y))),
                   p->expected);
}

TEST(the_greatest_common_divisor_is_found) {
    for_pairs(20000, check_gcd);
}

/* Every quotient of Euclid's algorithm is 1, so these take the most steps. */
TEST(fibonacci_numbers_have_their_known_divisors) {
    Arena arena = {0};
    mpz_t a, b, expected;
    mpz_inits(a, b, expected, NULL);
    for (unsigned n = 1; n < 1500; n += 7) {
        mpz_fib2_ui(a, b, n);
        mpz_set_ui(expected, 1);
        assert_natural(natural_gcd(&arena, natural_from(&arena, a), natural_from(&arena, b)),
                       expected);
        mpz_fib_ui(a, 3UL * n);
        mpz_fib_ui(b, 2UL * n);
        mpz_fib_ui(expected, n);
        assert_natural(natural_gcd(&arena, natural_from(&arena, a), natural_from(&arena, b)),
                       expected);
        arena_free(&arena);
    }
    mpz_clears(a, b, expected, NULL);
}

static void check_root(Pair *p) {
    if (one_in(&p->source, 2) && mpz_sgn(p->b) > 0) {
        mpz_mul(p->a, p->b, p->b);
        mpz_sub_ui(p->a, p->a, one_in(&p->source, 2));
        take_operands(p);
    }
    mpz_sqrt(p->expected, p->a);
    assert_natural(natural_root(&p->arena, p->x), p->expected);
}

TEST(a_root_is_rounded_down) {
    for_pairs(4000, check_root);
}

static void check_bits(Pair *p) {
    const unsigned bits = (unsigned)random_int(&p->source.random, 0, 130);
    mpz_mul_2exp(p->expected, p->a, bits);
    assert_natural(natural_shift_left(&p->arena, p->x, bits), p->expected);
    mpz_fdiv_q_2exp(p->expected, p->a, bits);
    assert_natural(natural_shift_right(&p->arena, p->x, bits), p->expected);
    assert_natural(natural_copy(&p->arena, p->x), p->a);
    assert_int_equal(natural_bit_count(p->x), mpz_sgn(p->a) ? mpz_sizeinbase(p->a, 2) : 0);
    if (mpz_sgn(p->a))
        assert_int_equal(natural_twos(p->x), mpz_scan1(p->a, 0));
}

TEST(bits_are_shifted_and_counted) {
    for_pairs(10000, check_bits);
}

static void check_decimals(Pair *p) {
    char *text = arena_new(&p->arena, mpz_sizeinbase(p->a, 10) + 2, 1);
    assert_string_equal(natural_text(&p->arena, p->x), mpz_get_str(text, 10, p->a));
    const uint32_t base = (uint32_t)random_int(&p->source.random, 2, 10);
    const unsigned exponent = (unsigned)random_int(&p->source.random, 0, 400);
    mpz_ui_pow_ui(p->expected, base, exponent);
    const Natural power = natural_power(&p->arena, base, exponent);
    assert_natural(power, p->expected);
    if (base == 10)
        assert_int_equal(strspn(natural_text(&p->arena, power) + 1, "0"), exponent);
}

TEST(powers_and_decimal_digits_are_right) {
    for_pairs(3000, check_decimals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_differences_and_products_carry),
        cmocka_unit_test(division_gives_the_quotient_and_the_remainder),
        cmocka_unit_test(the_greatest_common_divisor_is_found),
        cmocka_unit_test(fibonacci_numbers_have_their_known_divisors),
        cmocka_unit_test(a_root_is_rounded_down),
        cmocka_unit_test(bits_are_shifted_and_counted),
        cmocka_unit_test(powers_and_decimal_digits_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
