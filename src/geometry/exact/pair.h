/* Double-double arithmetic: a number as the sum of two doubles, good to about 100 bits. */
#ifndef GEOMETRY_EXACT_PAIR_H
#define GEOMETRY_EXACT_PAIR_H

#include "geometry/exact/common.h"

typedef struct hp_pair {
    double high, low;
} hp_pair;

/* The rounded sum and what the rounding lost (Knuth). Exact; after an overflow `low` is NaN. */
HP_INLINE hp_pair hp_two_sum(double a, double b) {
    const double sum = a + b;
    const double b_part = sum - a;
    return (hp_pair){sum, (a - (sum - b_part)) + (b - b_part)};
}

/* The same for a product. Exact unless it overflows or comes near to underflow. */
HP_INLINE hp_pair hp_two_product(double a, double b) {
    const double product = a * b;
    return (hp_pair){product, fma(a, b, -product)};
}

/* The rest round only among the low parts, and so lose a few u^2 of their operands' size. */
HP_INLINE hp_pair hp_pair_add(hp_pair a, hp_pair b) {
    const hp_pair sum = hp_two_sum(a.high, b.high);
    return (hp_pair){sum.high, sum.low + (a.low + b.low)};
}

HP_INLINE hp_pair hp_pair_subtract(hp_pair a, hp_pair b) {
    return hp_pair_add(a, (hp_pair){-b.high, -b.low});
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
    const double rest = fma(-quotient, b.high, a.high) + (a.low - quotient * b.low);
    return (hp_pair){quotient, rest * inverse};
}

#endif
