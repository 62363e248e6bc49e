/* The program's one kind of number: an exact fraction in lowest terms.
 *
 * A Number never changes, and is passed by value. One whose numerator and denominator fit 31 bits,
 * as nearly all that people type do, is complete in itself. A longer one points to its digits, and
 * that is why arithmetic takes an arena: the digits of a long result go there.
 *
 * The rule for lifetimes is this. A result may share digits with the operands, so it is good for as
 * long as both they and the arena are. To keep a number any longer, copy it. */
#ifndef NUMBER_NUMBER_H
#define NUMBER_NUMBER_H

#include "base/memory.h"
#include "number/natural.h"

#include <stdbool.h>
#include <stdint.h>

/* {0} is zero. Only `nearest` is for use outside this folder. */
typedef struct Number {
    double nearest; /* the nearest double. It is infinite past their range, and never -0 */
    /* A denominator of 0 stands for 1. In a long number, `numerator` is just the sign. */
    int32_t numerator, denominator;
    const struct LongFraction { Natural numerator, denominator; } * digits;
} Number;

Number number_whole(int32_t value);
/* `denominator` must not be 0. */
Number number_fraction(int32_t numerator, int32_t denominator);
/* Exactly that double, which must be finite. */
Number number_of_double(Arena *arena, double value);
/* base^exponent, for a base of 2 or more. */
Number number_power(Arena *arena, uint32_t base, int exponent);
/* With digits of its own, in that arena. */
Number number_copy(Arena *arena, Number a);

static inline int number_sign(Number a) {
    return (a.numerator > 0) - (a.numerator < 0);
}

/* The sign of a - b. */
int number_compare(Number a, Number b);
bool number_equal(Number a, Number b);
bool number_is_whole(Number a);
/* Whether `nearest` is exactly the number. */
bool number_is_double(Number a);

Number number_negate(Number a);
Number number_abs(Number a);
Number number_add(Arena *arena, Number a, Number b);
Number number_subtract(Arena *arena, Number a, Number b);
Number number_multiply(Arena *arena, Number a, Number b);
/* b must not be 0. */
Number number_divide(Arena *arena, Number a, Number b);
/* The double nearest to a / b, which is useful where a and b are themselves past the range of
 * doubles. It is 0 if b is 0. */
double number_ratio(Number a, Number b);

Number number_floor(Arena *arena, Number a);
/* The nearest multiple of `step`, which must be positive. A half goes away from 0. */
Number number_round(Arena *arena, Number a, Number step);
/* a must not be negative. A root that is no fraction is rounded to 200 bits or more, and then
 * `is_exact` becomes false. Otherwise it is left alone. */
Number number_root(Arena *arena, Number a, bool *is_exact);

/* ---- For reading and printing ---- */

/* Without the sign. The denominator is at least 1. */
Natural number_numerator(Arena *arena, Number a);
Natural number_denominator(Arena *arena, Number a);
/* sign * numerator / denominator. The two need not be in lowest terms. */
Number number_of_parts(Arena *arena, int sign, Natural numerator, Natural denominator);

#endif
