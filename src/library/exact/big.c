/* Big numbers: schoolbook arithmetic in base 2^32, whose digits are called limbs, and the way back
 * to a double with a single rounding. */
#include "library/exact/big.h"

static int lesser(int a, int b) {
    return a < b ? a : b;
}

static int greater(int a, int b) {
    return a > b ? a : b;
}

/* The limb of weight 2^(32 * place). */
static uint32_t limb_at(const hp_big *a, int place) {
    const int i = place - a->shift;
    return i >= 0 && i < a->count ? a->limbs[i] : 0;
}

/* The place above the highest limb. */
static int end_of(const hp_big *a) {
    return a->shift + a->count;
}

/* Drops the zeros at both ends, so that ordinary numbers stay a few limbs long. */
static void store(hp_big *result, int sign, int shift, const uint32_t *limbs, int count) {
    int first = 0;
    while (count > 0 && limbs[count - 1] == 0)
        count--;
    while (first < count && limbs[first] == 0)
        first++;
    result->sign = count > 0 ? sign : 0;
    result->shift = count > 0 ? shift + first : 0;
    result->count = count - first;
    for (int i = first; i < count; i++)
        result->limbs[i - first] = limbs[i];
}

/* sign * digits * 2^exponent */
static void set_digits(hp_big *result, int sign, uint64_t digits, int exponent) {
    const int bits = (int)((unsigned)exponent % 32);
    const uint64_t above = digits >> (32 - bits);
    const uint32_t limbs[3] = {(uint32_t)(digits << bits), (uint32_t)above,
                               (uint32_t)(above >> 32)};
    store(result, sign, (exponent - bits) / 32, limbs, 3);
}

void hp_big_set(hp_big *result, double number) {
    int exponent = 0;
    const double fraction = frexp(fabs(number), &exponent);
    set_digits(result, number < 0 ? -1 : 1, (uint64_t)(int64_t)(fraction * 0x1p53), exponent - 53);
}

int hp_big_compare_sizes(const hp_big *a, const hp_big *b) {
    const int lowest = lesser(a->shift, b->shift);
    for (int place = greater(end_of(a), end_of(b)) - 1; place >= lowest; place--)
        if (limb_at(a, place) != limb_at(b, place))
            return limb_at(a, place) > limb_at(b, place) ? 1 : -1;
    return 0;
}

/* a + b_sign * |b| */
static void combine(hp_big *result, const hp_big *a, int b_sign, const hp_big *b) {
    if (b->sign == 0) {
        store(result, a->sign, a->shift, a->limbs, a->count);
        return;
    }
    if (a->sign == 0) {
        store(result, b_sign, b->shift, b->limbs, b->count);
        return;
    }
    /* The larger one gives the sign. Taking that out leaves a sum that is not negative. */
    const int sign = a->sign == b_sign || hp_big_compare_sizes(a, b) > 0 ? a->sign : b_sign;
    const int shift = lesser(a->shift, b->shift);
    const int count = greater(end_of(a), end_of(b)) - shift + 1;
    uint32_t limbs[HP_BIG_LIMBS];
    int64_t carry = 0;
    for (int i = 0; i < count; i++) {
        carry += (int64_t)limb_at(a, shift + i) * a->sign * sign;
        carry += (int64_t)limb_at(b, shift + i) * b_sign * sign;
        limbs[i] = (uint32_t)carry;
        carry = (carry - limbs[i]) / (INT64_C(1) << 32);
    }
    store(result, sign, shift, limbs, count);
}

void hp_big_add(hp_big *result, const hp_big *a, const hp_big *b) {
    combine(result, a, b->sign, b);
}

void hp_big_subtract(hp_big *result, const hp_big *a, const hp_big *b) {
    combine(result, a, -b->sign, b);
}

void hp_big_multiply(hp_big *result, const hp_big *a, const hp_big *b) {
    uint32_t limbs[HP_BIG_LIMBS];
    int count = 0;
    for (int i = 0; i < a->count; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < b->count; j++) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + (i > 0 ? limbs[i + j] : 0);
            limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        limbs[i + b->count] = (uint32_t)carry;
        count = i + b->count + 1;
    }
    store(result, a->sign * b->sign, a->shift + b->shift, limbs, count);
}

/* a * 2^exponent */
static void scale(hp_big *result, const hp_big *a, int exponent) {
    hp_big power;
    set_digits(&power, 1, 1, exponent);
    hp_big_multiply(result, a, &power);
}

/* ---- Long sums ---- */

/* The place of the least double's one bit, 2^-1074. */
enum { LEAST_PLACE = -34, LEAST_BIT = -1074 - 32 * LEAST_PLACE };

/* Returns how many places above LEAST_PLACE the three limbs start. */
static int limbs_of(double number, uint32_t limbs[3]) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    const int biased = (int)(bits >> 52 & 0x7ff), bit = LEAST_BIT + greater(biased - 1, 0);
    const uint64_t digits = bits % (UINT64_C(1) << 52) | (uint64_t)(biased > 0) << 52;
    const uint64_t above = digits >> (32 - bit % 32);
    limbs[0] = (uint32_t)(digits << bit % 32);
    limbs[1] = (uint32_t)above;
    limbs[2] = (uint32_t)(above >> 32);
    return bit / 32;
}

void hp_tally_add(hp_tally *tally, double a, double b) {
    uint32_t x[3], y[3];
    uint32_t *sum = tally->limbs[(a < 0) != (b < 0)] + limbs_of(a, x) + limbs_of(b, y);
    for (int i = 0; i < 3; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < 3 || carry != 0; j++) {
            carry += (j < 3 ? (uint64_t)x[i] * y[j] : 0) + sum[i + j];
            sum[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
    }
}

void hp_tally_total(hp_big *result, const hp_tally *tally) {
    hp_big taken;
    store(result, 1, 2 * LEAST_PLACE, tally->limbs[0], HP_TALLY_LIMBS);
    store(&taken, 1, 2 * LEAST_PLACE, tally->limbs[1], HP_TALLY_LIMBS);
    hp_big_subtract(result, result, &taken);
}

/* ---- Rounding a quotient ---- */

/* A number's leading bits: it is about sign * bits * 2^exponent. There are 55 to 62 bits, and the
 * last is set if anything was cut off below it. That is all that rounding needs to tell a tie from
 * a near miss. */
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
    const int top = end_of(a) - 1;
    const int length = bit_length(limb_at(a, top));
    const int spare = 64 + length - HEAD_BITS;
    const uint64_t below = (uint64_t)limb_at(a, top - 1) << 32 | limb_at(a, top - 2);
    const uint64_t bits = (uint64_t)limb_at(a, top) << (64 - spare) | below >> spare;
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
    hp_big rest, unit;
    store(&rest, 1, a->shift, a->limbs, a->count);
    scale(&unit, b, exponent);
    unit.sign = 1;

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
