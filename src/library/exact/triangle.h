/* The short names in which the literal triangle tests are written. plain/triangle.h has the same
 * names in plain doubles. */
#ifndef LIBRARY_EXACT_TRIANGLE_H
#define LIBRARY_EXACT_TRIANGLE_H

#include "library/exact/side.h"

typedef hp_vec2 Point;
typedef hp_place Place;

#define OUTSIDE HP_OUTSIDE
#define INSIDE HP_INSIDE
#define ON_EDGE HP_ON_EDGE
#define ON_VERTEX HP_ON_VERTEX

enum { A, B, C };

/* +1 when p is left of a->b, -1 when it is right of it, and 0 when it is on it. */
static inline int side(Point a, Point b, Point p) {
    return hp_turn(a, b, p);
}

#endif
