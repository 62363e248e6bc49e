/* Cross products that round, and the usual patch for them. They are here to show what goes wrong.
 */
#ifndef ALGORITHMS_DOUBLES_H
#define ALGORITHMS_DOUBLES_H

#include "library/halfplane.h"

/* (b - a) x (p - a) as plain arithmetic computes it, with every intermediate result. */
typedef struct {
    hp_vec2 edge, offset; /* b - a and p - a */
    double left, right;   /* edge.x * offset.y and edge.y * offset.x */
    double value;
} PlainCross;

PlainCross cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The coordinates must be representable as floats. */
PlainCross cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* "overflow" or "underflow" if the range of the numbers spoilt it, and otherwise NULL. */
const char *range_fault(PlainCross cross, bool in_floats);
/* The sign of a plain value, with |value| <= epsilon, and NaN, taken as 0. */
int epsilon_sign(double value, double epsilon);

#endif
