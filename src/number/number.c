/* Arithmetic on fractions. Each operation has a short way, for when 64 bits can hold everything,
 * and a long way in natural numbers. A result that fits 31 bits is always made short again, so that
 * every number has one form. */
#include "number/number.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static int64_t short_bottom(Number a) {
    return a.bottom ? a.bottom : 1;
}

/* Both parts are exact as doubles, so their quotient is rounded once. */
static Number short_number(int64_t top, int64_t bottom) {
    return (Number){(double)top / (double)bottom, (int32_t)top, (int32_t)bottom, NULL};
}

/* The double nearest to top / bottom. A tie goes to the even one. */
static double nearest_quotient(Natural top, Natural bottom) {
    enum { LEAST_EXPONENT = DBL_MIN_EXP - DBL_MANT_DIG };
    /* The quotient times 2^shift has 55 or 56 bits, or fewer where doubles have fewer. */
    int shift = DBL_MANT_DIG + 2 + (int)natural_bit_count(bottom) - (int)natural_bit_count(top);
    shift = shift < 2 - LEAST_EXPONENT ? shift : 2 - LEAST_EXPONENT;
    Arena scratch = {0};
    Natural rest;
    const uint64_t bits = natural_value(natural_divide(
        &scratch, natural_shift_left(&scratch, top, shift > 0 ? (size_t)shift : 0),
        natural_shift_left(&scratch, bottom, shift < 0 ? (size_t)-shift : 0), &rest));
    arena_free(&scratch);

    const int dropped = bits >> (DBL_MANT_DIG + 2) ? 3 : 2;
    const uint64_t half = 1u << (dropped - 1), tail = bits % (2 * half), kept = bits >> dropped;
    const bool rounds_up = tail > half || (tail == half && (rest.count > 0 || kept % 2 == 1));
    return ldexp((double)(kept + rounds_up), dropped - shift);
}

static const struct LongFraction *copy_digits(Arena *arena, Natural top, Natural bottom) {
    struct LongFraction *digits = arena_new(arena, 1, sizeof *digits);
    *digits = (struct LongFraction){natural_copy(arena, top), natural_copy(arena, bottom)};
    return digits;
}

/* The parts have no common factor. They are copied, so they may be in a scratch arena. */
static Number from_lowest_terms(Arena *arena, int sign, Natural top, Natural bottom) {
    if (top.count == 0)
        return (Number){0};
    if (natural_bit_count(top) <= 31 && natural_bit_count(bottom) <= 31)
        return short_number(sign * (int64_t)natural_value(top), (int64_t)natural_value(bottom));
    return (Number){.nearest = 0 + sign * nearest_quotient(top, bottom), /* 0 + -0 is 0 */
                    .top = sign,
                    .digits = copy_digits(arena, top, bottom)};
}

/* The bottom is positive. */
static Number from_words(Arena *arena, int64_t top, int64_t bottom) {
    const int64_t common = (int64_t)word_gcd((uint64_t)llabs(top), (uint64_t)bottom);
    top /= common;
    bottom /= common;
    if (llabs(top) <= INT32_MAX && bottom <= INT32_MAX)
        return short_number(top, bottom);
    return from_lowest_terms(arena, top < 0 ? -1 : 1, natural_of(arena, (uint64_t)llabs(top)),
                             natural_of(arena, (uint64_t)bottom));
}

Natural number_top(Arena *arena, Number a) {
    return a.digits ? a.digits->top : natural_of(arena, (uint64_t)llabs(a.top));
}

Natural number_bottom(Arena *arena, Number a) {
    return a.digits ? a.digits->bottom : natural_of(arena, (uint64_t)short_bottom(a));
}

Number number_of_parts(Arena *arena, int sign, Natural top, Natural bottom) {
    Arena scratch = {0};
    const Natural common = natural_gcd(&scratch, top, bottom);
    const Number number =
        from_lowest_terms(arena, sign, natural_divide(&scratch, top, common, NULL),
                          natural_divide(&scratch, bottom, common, NULL));
    arena_free(&scratch);
    return number;
}

Number number_whole(int32_t value) {
    return short_number(value, 1);
}

Number number_fraction(int32_t top, int32_t bottom) {
    const int64_t common = (int64_t)word_gcd((uint64_t)llabs(top), (uint64_t)llabs(bottom));
    return short_number(top / (bottom < 0 ? -common : common), llabs(bottom) / common);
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
        a.digits = copy_digits(arena, a.digits->top, a.digits->bottom);
    return a;
}

/* ---- Comparing ---- */

bool number_equal(Number a, Number b) {
    if (a.nearest != b.nearest || a.top != b.top || !a.digits != !b.digits)
        return false;
    if (!a.digits)
        return short_bottom(a) == short_bottom(b);
    return natural_compare(a.digits->top, b.digits->top) == 0 &&
           natural_compare(a.digits->bottom, b.digits->bottom) == 0;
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
    return a.digits ? natural_is_one(a.digits->bottom) : short_bottom(a) == 1;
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
    a.top = -a.top;
    return a;
}

Number number_abs(Number a) {
    return number_sign(a) < 0 ? number_negate(a) : a;
}

/* The sum can share a factor with its bottom only if the two bottoms shared it, so only that much
 * need be searched. */
static Number add_long(Arena *arena, Arena *scratch, Number a, Number b) {
    const Natural a_bottom = number_bottom(scratch, a), b_bottom = number_bottom(scratch, b);
    const Natural shared = natural_gcd(scratch, a_bottom, b_bottom);
    const Natural a_own = natural_divide(scratch, a_bottom, shared, NULL);
    const Natural b_own = natural_divide(scratch, b_bottom, shared, NULL);
    const Natural x = natural_multiply(scratch, number_top(scratch, a), b_own);
    const Natural y = natural_multiply(scratch, number_top(scratch, b), a_own);

    const bool a_leads = natural_compare(x, y) > 0;
    const Natural top = number_sign(a) == number_sign(b) ? natural_add(scratch, x, y)
                        : a_leads                        ? natural_subtract(scratch, x, y)
                                                         : natural_subtract(scratch, y, x);
    const Natural common = natural_gcd(scratch, top, shared);
    return from_lowest_terms(
        arena, number_sign(a_leads ? a : b), natural_divide(scratch, top, common, NULL),
        natural_multiply(scratch, a_own, natural_divide(scratch, b_bottom, common, NULL)));
}

Number number_add(Arena *arena, Number a, Number b) {
    if (a.top == 0 || b.top == 0)
        return a.top == 0 ? b : a;
    if (!a.digits && !b.digits)
        return from_words(arena, a.top * short_bottom(b) + b.top * short_bottom(a),
                          short_bottom(a) * short_bottom(b));
    Arena scratch = {0};
    const Number sum = add_long(arena, &scratch, a, b);
    arena_free(&scratch);
    return sum;
}

Number number_subtract(Arena *arena, Number a, Number b) {
    return number_add(arena, a, number_negate(b));
}

static void cancel(Arena *scratch, Natural *top, Natural *bottom) {
    const Natural common = natural_gcd(scratch, *top, *bottom);
    *top = natural_divide(scratch, *top, common, NULL);
    *bottom = natural_divide(scratch, *bottom, common, NULL);
}

/* Each top is cancelled against the other bottom first, as on paper. */
static Number multiply_long(Arena *arena, Number a, Number b, bool inverts_b) {
    Arena scratch = {0};
    Natural a_top = number_top(&scratch, a), a_bottom = number_bottom(&scratch, a);
    Natural b_top = inverts_b ? number_bottom(&scratch, b) : number_top(&scratch, b);
    Natural b_bottom = inverts_b ? number_top(&scratch, b) : number_bottom(&scratch, b);
    cancel(&scratch, &a_top, &b_bottom);
    cancel(&scratch, &b_top, &a_bottom);
    const Number product = from_lowest_terms(arena, number_sign(a) * number_sign(b),
                                             natural_multiply(&scratch, a_top, b_top),
                                             natural_multiply(&scratch, a_bottom, b_bottom));
    arena_free(&scratch);
    return product;
}

Number number_multiply(Arena *arena, Number a, Number b) {
    if (a.top == 0 || b.top == 0)
        return (Number){0};
    if (a.digits || b.digits)
        return multiply_long(arena, a, b, false);
    return from_words(arena, (int64_t)a.top * b.top, short_bottom(a) * short_bottom(b));
}

Number number_divide(Arena *arena, Number a, Number b) {
    if (a.digits || b.digits)
        return multiply_long(arena, a, b, true);
    return from_words(arena, a.top * short_bottom(b) * number_sign(b),
                      short_bottom(a) * llabs(b.top));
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
        return short_number(a.top / short_bottom(a) - (a.top % short_bottom(a) < 0), 1);
    Arena scratch = {0};
    const Natural one = natural_of(&scratch, 1);
    Natural whole = natural_divide(&scratch, a.digits->top, a.digits->bottom, NULL);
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

/* The root of top / bottom is that of top·bottom, over the bottom. */
Number number_root(Arena *arena, Number a, bool *is_exact) {
    const size_t bits = 200;
    Arena scratch = {0};
    const Natural bottom = number_bottom(&scratch, a);
    const Natural product = natural_multiply(&scratch, number_top(&scratch, a), bottom);
    const Natural square = natural_shift_left(&scratch, product, 2 * bits);
    const Natural root = natural_root(&scratch, square);
    if (natural_compare(natural_multiply(&scratch, root, root), square) != 0)
        *is_exact = false;
    const Number number =
        number_of_parts(arena, 1, root, natural_shift_left(&scratch, bottom, bits));
    arena_free(&scratch);
    return number;
}
