/* Double-double arithmetic: a number as the sum of two doubles, good to about 100 bits. */
#ifndef LIBRARY_EXACT_PAIR_H
#define LIBRARY_EXACT_PAIR_H

#include "library/exact/common.h"

typedef struct hp_pair {
    double high, low;
} hp_pair;

/* The rounded sum and what the rounding lost (Knuth). Exact; after an overflow `low` is NaN. */
HP_INLINE hp_pair hp_two_sum(double a, double b) {
    const double sum = a + b;
    const double b_part = sum - a;
    return (hp_pair){sum, (a - (sum - b_part)) + (b - b_part)};
}

/* Halves of 26 bits, whose products do not round (Veltkamp). Above 2^997 both are NaN. */
HP_INLINE hp_pair hp_halves(double a) {
    const double scaled = (0x1p27 + 1) * a;
    const double high = scaled - (scaled - a);
    return (hp_pair){high, a - high};
}

/* The same as hp_two_sum for a product. Unless it comes near to underflow, `low` is exact or else
 * not finite. Some libms round fma() wrongly, so this takes the processor's own instruction, or
 * failing that Dekker's product. The tests define HP_NO_FMA to reach the latter. */
HP_INLINE hp_pair hp_two_product(double a, double b) {
    const double product = a * b;
#if defined(__GNUC__) && !defined(HP_NO_FMA)
#if defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__ARM_FEATURE_FMA)
    return (hp_pair){product, __builtin_fma(a, b, -product)};
#elif defined(__x86_64__)
    if (HP_USUALLY(__builtin_cpu_supports("fma") != 0)) {
        double low = product;
        __asm__ volatile("vfmsub231sd %2, %1, %0" : "+x"(low) : "x"(a), "x"(b)); /* a * b - low */
        return (hp_pair){product, low};
    }
#endif
#endif
    const hp_pair x = hp_halves(a), y = hp_halves(b);
    return (hp_pair){product,
                     x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

/* The rest round only among the low parts, and so lose a few u^2 of their operands' size. */
HP_INLINE hp_pair hp_pair_add(hp_pair a, hp_pair b) {
    const hp_pair sum = hp_two_sum(a.high, b.high);
    return (hp_pair){sum.high, sum.low + (a.low + b.low)};
}

HP_INLINE hp_pair hp_pair_add_double(hp_pair a, double b) {
    const hp_pair sum = hp_two_sum(a.high, b);
    return (hp_pair){sum.high, sum.low + a.low};
}

HP_INLINE hp_pair hp_pair_negate(hp_pair a) {
    return (hp_pair){-a.high, -a.low};
}

HP_INLINE hp_pair hp_pair_subtract(hp_pair a, hp_pair b) {
    return hp_pair_add(a, hp_pair_negate(b));
}

HP_INLINE hp_pair hp_pair_multiply(hp_pair a, hp_pair b) {
    const hp_pair product = hp_two_product(a.high, b.high);
    return (hp_pair){product.high, product.low + (a.high * b.low + a.low * b.high)};
}

/* Moves all that it can into the high part, which cancellation may have left the smaller. */
HP_INLINE hp_pair hp_pair_settle(hp_pair a) {
    return hp_two_sum(a.high, a.low);
}

/* b must be settled, so that its high part alone is a good divisor. */
HP_INLINE hp_pair hp_pair_divide(hp_pair a, hp_pair b) {
    const double inverse = 1 / b.high;
    const double quotient = a.high * inverse;
    const hp_pair taken = hp_two_product(quotient, b.high);
    const double rest = (a.high - taken.high - taken.low) + (a.low - quotient * b.low);
    return (hp_pair){quotient, rest * inverse};
}

#endif
