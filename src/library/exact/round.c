/* From big numbers back to 53 bits, with a single rounding. */
#include "library/exact/big.h"

/* About sign * bits * 2^exponent. There are 55 to 62 bits, and the last is set if anything was cut
 * off below it. That is all that rounding needs to tell a tie from a near miss. */
typedef struct {
    int sign;
    uint64_t bits;
    int exponent;
} Head;

enum { HEAD_BITS = 62, SMALLEST_DOUBLE = -1074 };

static int bit_length(uint64_t bits) {
    int length = 0;
    for (int step = 32; step > 0; step /= 2)
        length += bits >> (length + step) ? step : 0;
    return length + 1;
}

static Head head_of(const hp_big *a) {
    if (a->sign == 0)
        return (Head){0};
    const int top = hp_big_end(a) - 1;
    const int length = bit_length(hp_big_limb(a, top));
    const int spare = 64 + length - HEAD_BITS;
    const uint64_t below = (uint64_t)hp_big_limb(a, top - 1) << 32 | hp_big_limb(a, top - 2);
    const uint64_t bits = (uint64_t)hp_big_limb(a, top) << (64 - spare) | below >> spare;
    const bool cut_off = below << (64 - spare) != 0 || a->count > 3;
    return (Head){a->sign, bits | cut_off, 32 * (top - 2) + spare};
}

/* About |a / b|, to 50 bits. */
static double estimate(Head a, Head b) {
    return ldexp((double)a.bits / (double)b.bits, a.exponent - b.exponent);
}

/* Long division: guess how many units fit into what remains, and take them away exactly. A guess
 * may be a little off, and the next one mends it. */
static Head head_of_quotient(const hp_big *a, const hp_big *b) {
    if (a->sign == 0 || b->sign == 0)
        return (Head){0};
    const int exponent = head_of(a).exponent - head_of(b).exponent - 56;
    hp_big rest = *a;
    hp_big unit;
    hp_big_scale(&unit, b, exponent);
    rest.sign = unit.sign = 1;

    int64_t units = 0;
    while (rest.sign < 0 || hp_big_compare_sizes(&rest, &unit) >= 0) {
        const double guess = rest.sign * fmax(1, floor(estimate(head_of(&rest), head_of(&unit))));
        hp_big taken;
        hp_big_set(&taken, guess);
        hp_big_multiply(&taken, &taken, &unit);
        hp_big_subtract(&rest, &rest, &taken);
        units += (int64_t)guess;
    }
    return (Head){a->sign * b->sign, (uint64_t)units | (rest.sign != 0), exponent};
}

/* Keeps 53 bits, but none that is worth less than the smallest double. */
static double round_head(Head head) {
    if (head.sign == 0)
        return 0;
    int dropped = bit_length(head.bits >> DBL_MANT_DIG);
    if (head.exponent + dropped < SMALLEST_DOUBLE)
        dropped = SMALLEST_DOUBLE - head.exponent;
    if (dropped > HEAD_BITS)
        return 0;

    const uint64_t half = UINT64_C(1) << (dropped - 1);
    const uint64_t rest = head.bits % (2 * half);
    uint64_t kept = head.bits >> dropped;
    if (rest > half || (rest == half && kept % 2 == 1))
        kept++;
    return ldexp((double)(head.sign * (int64_t)kept), head.exponent + dropped);
}

double hp_big_quotient(const hp_big *a, const hp_big *b) {
    return round_head(head_of_quotient(a, b));
}
