/* Converts between Number and GMP, and makes seeded numbers that are hard to get right. */
#include "rational.h"

#include "support/check.h"

#include <stdio.h>

void set_whole(mpz_t result, Natural a) {
    mpz_set_ui(result, 0);
    if (a.count > 0)
        mpz_import(result, a.count, -1, sizeof *a.limbs, 0, 0, a.limbs);
}

void set_rational(mpq_t result, Number a) {
    Arena arena = {0};
    set_whole(mpq_numref(result), number_numerator(&arena, a));
    set_whole(mpq_denref(result), number_denominator(&arena, a));
    if (number_sign(a) < 0)
        mpq_neg(result, result);
    arena_free(&arena);
}

Natural natural_from(Arena *arena, const mpz_t a) {
    uint32_t *limbs = arena_new(arena, mpz_sizeinbase(a, 2) / 32 + 1, sizeof *limbs);
    size_t count = 0;
    mpz_export(limbs, &count, -1, sizeof *limbs, 0, 0, a);
    return (Natural){limbs, count};
}

Number number_from(Arena *arena, const mpq_t a) {
    return number_of_parts(arena, mpq_sgn(a), natural_from(arena, mpq_numref(a)),
                           natural_from(arena, mpq_denref(a)));
}

void assert_natural(Natural actual, const mpz_t expected) {
    mpz_t value;
    mpz_init(value);
    set_whole(value, actual);
    assert_int_equal(mpz_cmp(value, expected), 0);
    assert_true(actual.count == 0 || actual.limbs[actual.count - 1] != 0);
    mpz_clear(value);
}

void assert_number(Number actual, const mpq_t expected) {
    mpq_t value;
    mpq_init(value);
    set_rational(value, actual);
    if (!mpq_equal(value, expected)) { /* which compares the parts, and so wants lowest terms */
        gmp_fprintf(stderr, "%Qd should be %Qd\n", value, expected);
        fail();
    }
    mpq_clear(value);
    assert_int_equal(bits_of(actual.nearest), bits_of(oracle_nearest(expected)));
    assert_int_equal(actual.digits == NULL, mpz_sizeinbase(mpq_numref(expected), 2) <= 31 &&
                                                mpz_sizeinbase(mpq_denref(expected), 2) <= 31);
}

void hard_whole(mpz_t result, Source *source, int most_limbs) {
    static const uint32_t edges[] = {0,          1,          2,          0x7fffffff,
                                     0x80000000, 0x80000001, 0xfffffffe, 0xffffffff};
    const bool is_plain = one_in(source, 3);
    mpz_set_ui(result, 0);
    for (int i = random_int(&source->random, 0, most_limbs); i > 0; i--) {
        const uint32_t bits = (uint32_t)random_bits(&source->random);
        mpz_mul_2exp(result, result, 32);
        mpz_add_ui(result, result, is_plain || one_in(source, 8) ? bits : edges[bits % 8]);
    }
}

static void set_part(mpz_t part, Source *source, int kind) {
    if (kind == 0)
        mpz_set_si(part, random_int(&source->random, 0, 12));
    else if (kind == 1)
        mpz_set_si(part, random_int(&source->random, 0, 99999));
    else if (kind == 2)
        mpz_ui_pow_ui(part, 10, (unsigned long)random_int(&source->random, 0, 24));
    else
        hard_whole(part, source, kind == 3 ? 1 : 6);
}

void hard_rational(mpq_t result, Source *source) {
    if (one_in(source, 4)) {
        source_vary(source);
        mpq_set_d(result, hard_number(source));
        return;
    }
    const int kind = random_int(&source->random, 0, 4);
    set_part(mpq_numref(result), source, kind);
    set_part(mpq_denref(result), source,
             one_in(source, 2) ? kind : random_int(&source->random, 0, 4));
    if (mpz_sgn(mpq_denref(result)) == 0)
        mpz_set_ui(mpq_denref(result), 1);
    mpq_canonicalize(result);
    if (one_in(source, 2))
        mpq_neg(result, result);
}
