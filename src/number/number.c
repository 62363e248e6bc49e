/* Arithmetic on fractions. Each operation has a short way, for when 64 bits can hold everything,
 * and a long way in the big integers of natural.h. A result that fits 31 bits is always made short
 * again, so that every number has one form. */
#include "number/number.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static int64_t short_denominator(Number a) {
    return a.denominator ? a.denominator : 1;
}

/* Both parts are exact as doubles, so their quotient is rounded once. */
static Number short_number(int64_t numerator, int64_t denominator) {
    return (Number){(double)numerator / (double)denominator, (int32_t)numerator,
                    (int32_t)denominator, NULL};
}

/* The double nearest to numerator / denominator. A tie goes to the even one. */
static double nearest_quotient(Natural numerator, Natural denominator) {
    enum { LEAST_EXPONENT = DBL_MIN_EXP - DBL_MANT_DIG };
    /* The quotient times 2^shift has 55 or 56 bits, or fewer where doubles have fewer. */
    int shift =
        DBL_MANT_DIG + 2 + (int)natural_bit_count(denominator) - (int)natural_bit_count(numerator);
    shift = shift < 2 - LEAST_EXPONENT ? shift : 2 - LEAST_EXPONENT;
    Arena scratch = {0};
    Natural rest;
    const uint64_t bits = natural_value(natural_divide(
        &scratch, natural_shift_left(&scratch, numerator, shift > 0 ? (size_t)shift : 0),
        natural_shift_left(&scratch, denominator, shift < 0 ? (size_t)-shift : 0), &rest));
    arena_free(&scratch);

    const int dropped = bits >> (DBL_MANT_DIG + 2) ? 3 : 2;
    const uint64_t half = 1u << (dropped - 1), tail = bits % (2 * half), kept = bits >> dropped;
    const bool rounds_up = tail > half || (tail == half && (rest.count > 0 || kept % 2 == 1));
    return ldexp((double)(kept + rounds_up), dropped - shift);
}

static const struct LongFraction *copy_digits(Arena *arena, Natural numerator,
                                              Natural denominator) {
    struct LongFraction *digits = arena_new(arena, 1, sizeof *digits);
    *digits =
        (struct LongFraction){natural_copy(arena, numerator), natural_copy(arena, denominator)};
    return digits;
}

/* The parts have no common factor. They are copied, so they may be in a scratch arena. */
static Number from_lowest_terms(Arena *arena, int sign, Natural numerator, Natural denominator) {
    if (numerator.count == 0)
        return (Number){0};
    if (natural_bit_count(numerator) <= 31 && natural_bit_count(denominator) <= 31)
        return short_number(sign * (int64_t)natural_value(numerator),
                            (int64_t)natural_value(denominator));
    return (Number){.nearest =
                        0 + sign * nearest_quotient(numerator, denominator), /* 0 + -0 is 0 */
                    .numerator = sign,
                    .digits = copy_digits(arena, numerator, denominator)};
}

/* The denominator is positive. */
static Number from_words(Arena *arena, int64_t numerator, int64_t denominator) {
    const int64_t common = (int64_t)word_gcd((uint64_t)llabs(numerator), (uint64_t)denominator);
    numerator /= common;
    denominator /= common;
    if (llabs(numerator) <= INT32_MAX && denominator <= INT32_MAX)
        return short_number(numerator, denominator);
    return from_lowest_terms(arena, numerator < 0 ? -1 : 1,
                             natural_of(arena, (uint64_t)llabs(numerator)),
                             natural_of(arena, (uint64_t)denominator));
}

Natural number_numerator(Arena *arena, Number a) {
    return a.digits ? a.digits->numerator : natural_of(arena, (uint64_t)llabs(a.numerator));
}

Natural number_denominator(Arena *arena, Number a) {
    return a.digits ? a.digits->denominator : natural_of(arena, (uint64_t)short_denominator(a));
}

Number number_of_parts(Arena *arena, int sign, Natural numerator, Natural denominator) {
    Arena scratch = {0};
    const Natural common = natural_gcd(&scratch, numerator, denominator);
    const Number number =
        from_lowest_terms(arena, sign, natural_divide(&scratch, numerator, common, NULL),
                          natural_divide(&scratch, denominator, common, NULL));
    arena_free(&scratch);
    return number;
}

Number number_whole(int32_t value) {
    return short_number(value, 1);
}

Number number_fraction(int32_t numerator, int32_t denominator) {
    const int64_t common =
        (int64_t)word_gcd((uint64_t)llabs(numerator), (uint64_t)llabs(denominator));
    return short_number(numerator / (denominator < 0 ? -common : common),
                        llabs(denominator) / common);
}

Number number_of_double(Arena *arena, double value) {
    int exponent = 0;
    const uint64_t whole = (uint64_t)ldexp(frexp(fabs(value), &exponent), DBL_MANT_DIG);
    exponent -= DBL_MANT_DIG;
    Arena scratch = {0};
    const size_t up = exponent > 0 ? (size_t)exponent : 0;
    const size_t down = exponent < 0 ? (size_t)-exponent : 0;
    const Number number = number_of_parts(
        arena, value < 0 ? -1 : 1, natural_shift_left(&scratch, natural_of(&scratch, whole), up),
        natural_shift_left(&scratch, natural_of(&scratch, 1), down));
    arena_free(&scratch);
    return number;
}

Number number_power(Arena *arena, uint32_t base, int exponent) {
    Arena scratch = {0};
    const Natural power = natural_power(&scratch, base, (unsigned)abs(exponent));
    const Natural one = natural_of(&scratch, 1);
    const Number number = exponent < 0 ? from_lowest_terms(arena, 1, one, power)
                                       : from_lowest_terms(arena, 1, power, one);
    arena_free(&scratch);
    return number;
}

Number number_copy(Arena *arena, Number a) {
    if (a.digits)
        a.digits = copy_digits(arena, a.digits->numerator, a.digits->denominator);
    return a;
}

/* ---- Comparing ---- */

bool number_equal(Number a, Number b) {
    if (a.nearest != b.nearest || a.numerator != b.numerator || !a.digits != !b.digits)
        return false;
    if (!a.digits)
        return short_denominator(a) == short_denominator(b);
    return natural_compare(a.digits->numerator, b.digits->numerator) == 0 &&
           natural_compare(a.digits->denominator, b.digits->denominator) == 0;
}

/* Rounding never reverses an order, so different doubles settle it. */
int number_compare(Number a, Number b) {
    if (a.nearest != b.nearest)
        return a.nearest > b.nearest ? 1 : -1;
    if (number_equal(a, b))
        return 0;
    Arena scratch = {0};
    const int sign = number_sign(number_subtract(&scratch, a, b));
    arena_free(&scratch);
    return sign;
}

bool number_is_whole(Number a) {
    return a.digits ? natural_is_one(a.digits->denominator) : short_denominator(a) == 1;
}

bool number_is_double(Number a) {
    Arena scratch = {0};
    const bool is = isfinite(a.nearest) && number_equal(a, number_of_double(&scratch, a.nearest));
    arena_free(&scratch);
    return is;
}

/* ---- The four operations ---- */

Number number_negate(Number a) {
    a.nearest = 0 - a.nearest;
    a.numerator = -a.numerator;
    return a;
}

Number number_abs(Number a) {
    return number_sign(a) < 0 ? number_negate(a) : a;
}

/* A factor that cancels from the sum must divide both denominators. So it is looked for in their
 * common part alone, which is much shorter (Knuth, section 4.5.1). */
static Number add_long(Arena *arena, Arena *scratch, Number a, Number b) {
    const Natural a_denominator = number_denominator(scratch, a),
                  b_denominator = number_denominator(scratch, b);
    const Natural shared = natural_gcd(scratch, a_denominator, b_denominator);
    const Natural a_own = natural_divide(scratch, a_denominator, shared, NULL);
    const Natural b_own = natural_divide(scratch, b_denominator, shared, NULL);
    const Natural x = natural_multiply(scratch, number_numerator(scratch, a), b_own);
    const Natural y = natural_multiply(scratch, number_numerator(scratch, b), a_own);

    const bool a_leads = natural_compare(x, y) > 0;
    const Natural numerator = number_sign(a) == number_sign(b) ? natural_add(scratch, x, y)
                              : a_leads                        ? natural_subtract(scratch, x, y)
                                                               : natural_subtract(scratch, y, x);
    const Natural common = natural_gcd(scratch, numerator, shared);
    return from_lowest_terms(
        arena, number_sign(a_leads ? a : b), natural_divide(scratch, numerator, common, NULL),
        natural_multiply(scratch, a_own, natural_divide(scratch, b_denominator, common, NULL)));
}

Number number_add(Arena *arena, Number a, Number b) {
    if (a.numerator == 0 || b.numerator == 0)
        return a.numerator == 0 ? b : a;
    if (!a.digits && !b.digits)
        return from_words(arena,
                          a.numerator * short_denominator(b) + b.numerator * short_denominator(a),
                          short_denominator(a) * short_denominator(b));
    Arena scratch = {0};
    const Number sum = add_long(arena, &scratch, a, b);
    arena_free(&scratch);
    return sum;
}

Number number_subtract(Arena *arena, Number a, Number b) {
    return number_add(arena, a, number_negate(b));
}

static void cancel(Arena *scratch, Natural *numerator, Natural *denominator) {
    const Natural common = natural_gcd(scratch, *numerator, *denominator);
    *numerator = natural_divide(scratch, *numerator, common, NULL);
    *denominator = natural_divide(scratch, *denominator, common, NULL);
}

/* Each numerator is cancelled against the other denominator first, as on paper. */
static Number multiply_long(Arena *arena, Number a, Number b, bool inverts_b) {
    Arena scratch = {0};
    Natural a_numerator = number_numerator(&scratch, a),
            a_denominator = number_denominator(&scratch, a);
    Natural b_numerator =
        inverts_b ? number_denominator(&scratch, b) : number_numerator(&scratch, b);
    Natural b_denominator =
        inverts_b ? number_numerator(&scratch, b) : number_denominator(&scratch, b);
    cancel(&scratch, &a_numerator, &b_denominator);
    cancel(&scratch, &b_numerator, &a_denominator);
    const Number product =
        from_lowest_terms(arena, number_sign(a) * number_sign(b),
                          natural_multiply(&scratch, a_numerator, b_numerator),
                          natural_multiply(&scratch, a_denominator, b_denominator));
    arena_free(&scratch);
    return product;
}

Number number_multiply(Arena *arena, Number a, Number b) {
    if (a.numerator == 0 || b.numerator == 0)
        return (Number){0};
    if (a.digits || b.digits)
        return multiply_long(arena, a, b, false);
    return from_words(arena, (int64_t)a.numerator * b.numerator,
                      short_denominator(a) * short_denominator(b));
}

Number number_divide(Arena *arena, Number a, Number b) {
    if (a.digits || b.digits)
        return multiply_long(arena, a, b, true);
    return from_words(arena, a.numerator * short_denominator(b) * number_sign(b),
                      short_denominator(a) * llabs(b.numerator));
}

double number_ratio(Number a, Number b) {
    Arena scratch = {0};
    const double ratio = number_sign(b) ? number_divide(&scratch, a, b).nearest : 0;
    arena_free(&scratch);
    return ratio;
}

/* ---- Rounding and roots ---- */

Number number_floor(Arena *arena, Number a) {
    if (!a.digits)
        return short_number(
            a.numerator / short_denominator(a) - (a.numerator % short_denominator(a) < 0), 1);
    Arena scratch = {0};
    const Natural one = natural_of(&scratch, 1);
    Natural whole = natural_divide(&scratch, a.digits->numerator, a.digits->denominator, NULL);
    if (number_sign(a) < 0 && !number_is_whole(a))
        whole = natural_add(&scratch, whole, one);
    const Number floor = from_lowest_terms(arena, number_sign(a), whole, one);
    arena_free(&scratch);
    return floor;
}

Number number_round(Arena *arena, Number a, Number step) {
    const Number steps = number_divide(arena, number_abs(a), step);
    const Number whole = number_floor(arena, number_add(arena, steps, number_fraction(1, 2)));
    return number_multiply(arena, number_sign(a) < 0 ? number_negate(whole) : whole, step);
}

/* The root of numerator / denominator is that of numerator·denominator, over the denominator. */
Number number_root(Arena *arena, Number a, bool *is_exact) {
    const size_t bits = 200;
    Arena scratch = {0};
    const Natural denominator = number_denominator(&scratch, a);
    const Natural product = natural_multiply(&scratch, number_numerator(&scratch, a), denominator);
    const Natural square = natural_shift_left(&scratch, product, 2 * bits);
    const Natural root = natural_root(&scratch, square);
    if (natural_compare(natural_multiply(&scratch, root, root), square) != 0)
        *is_exact = false;
    const Number number =
        number_of_parts(arena, 1, root, natural_shift_left(&scratch, denominator, bits));
    arena_free(&scratch);
    return number;
}
