/* What is taught about a triangle and a point. Each function is in the file of its name, where it
 * reads as it does on screen. These work in 2D, and ignore z. */
#ifndef ALGORITHMS_TRIANGLE_H
#define ALGORITHMS_TRIANGLE_H

#include "algorithms/trace.h"

/* locate.c: three cross products. The result is described in halfplane.h. */
hp_location triangle_locate(const Vector corners[3], Vector p, Trace *trace);

/* weights.c: the barycentric coordinates of p. False if the triangle has no area. */
bool triangle_weights(Arena *arena, const Vector corners[3], Vector p, Number w[3], Trace *trace);

/* owns.c: the top-left rule. With `y_down`, "top" is the other way, so the code runs on the mirror
 * image, and the signs that it reports are the opposites of those for the numbers as they are. */
bool triangle_owns(const Vector corners[3], Vector p, bool y_down, Trace *trace);

/* shortcut.c: the test as it is usually written, on the nearest doubles. It is sometimes wrong. */
bool triangle_shortcut(const Vector corners[3], Vector p, Trace *trace);

/* Who gets a point on a boundary. */
typedef enum {
    RULE_CLASSIC, /* whatever the shortcut says */
    RULE_STRICT,
    RULE_INCLUSIVE,
    RULE_TOP_LEFT,
    RULE_TOP_LEFT_Y_DOWN
} Rule;

/* owns.c: whether the triangle gets p under that rule. */
bool triangle_covers(const Vector corners[3], Vector p, Rule rule);

/* ---- doubles.c: cross products that round, which are here to show what goes wrong ---- */

/* (b - a) x (p - a) as plain arithmetic computes it, with every intermediate result. */
typedef struct {
    hp_vec2 edge, offset; /* b - a and p - a */
    double left, right;   /* edge.x * offset.y and edge.y * offset.x */
    double value;
} PlainCross;

PlainCross cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The coordinates must be representable as floats. */
PlainCross cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* "overflow" or "underflow" if the numbers were too large or too small for it, and otherwise NULL.
 */
const char *range_fault(PlainCross cross, bool in_floats);
/* The sign of a plain value, with |value| <= epsilon, and NaN, taken as 0. */
int epsilon_sign(double value, double epsilon);

#endif
