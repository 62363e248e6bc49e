/* Exact fractions of big numbers, from which everything that is printed is worked out. They go by
 * value, so that a formula reads as one. */
#ifndef REPORT_RATIO_H
#define REPORT_RATIO_H

#include "library/exact/big.h"
#include "scene/format/decimal.h"

/* Sums of products of four doubles always fit. What does not fit keeps its first 4,000 bits, and
 * is no longer `exact`. */
typedef struct {
    hp_big top, bottom; /* the bottom is positive */
    bool exact;
} Ratio;

Ratio ratio_of(double number);
Ratio ratio_of_big(const hp_big *number);
Ratio ratio_of_value(hp_value value);
Ratio ratio_of_decimal(Decimal decimal);
Ratio ratio_difference(double a, double b);

Ratio ratio_add(Ratio a, Ratio b);
Ratio ratio_subtract(Ratio a, Ratio b);
Ratio ratio_multiply(Ratio a, Ratio b);
/* b must not be 0. */
Ratio ratio_divide(Ratio a, Ratio b);
/* a must be positive. An irrational root is good to 200 bits. */
Ratio ratio_root(Ratio a);

/* Whether they are proved equal. */
bool ratio_equals(Ratio a, Ratio b);
/* Rounded to 53 bits. */
hp_value ratio_value(Ratio a);
/* The same as a double, which may overflow or underflow. */
double ratio_double(Ratio a);
/* The power of ten of its first digit, or one less just above a power of ten. a must not be 0. */
int ratio_magnitude(Ratio a);
/* Rounded to between 1 and 17 significant digits, with halves away from 0. */
Decimal ratio_decimal(Ratio a, int digits);

#endif
