/* The short names in which the tests of a point are written. plain/triangle.h has the same names in
 * plain doubles, for a listing that is copied. */
#ifndef ALGORITHMS_TRIANGLE_NAMES_H
#define ALGORITHMS_TRIANGLE_NAMES_H

#include "algorithms/margin.h"

typedef Vector Point;
typedef hp_place Place;

#define OUTSIDE HP_OUTSIDE
#define INSIDE HP_INSIDE
#define ON_EDGE HP_ON_EDGE
#define ON_VERTEX HP_ON_VERTEX

enum { A, B, C };

/* +1 when p is left of a->b, -1 when it is right of it, and 0 when it is on it. */
static inline int side(Point a, Point b, Point p) {
    return cross_sign(a, b, p);
}

/* By x, then by y. This sorts the points of any line from one end to the other. */
static inline int order(Point a, Point b) {
    return vector_order(vector_shadow(a, 2), vector_shadow(b, 2));
}

static inline bool same(Point a, Point b) {
    return order(a, b) == 0;
}

/* For three points of one line. */
static inline bool between(Point a, Point p, Point b) {
    return order(a, p) * order(p, b) > 0;
}

/* Which vertex or edge p is on, given that place: the first, if there are several. Otherwise n. */
static inline size_t boundary_index(const Point *v, size_t n, Point p, Place place) {
    for (size_t i = 0; i < n && (place == ON_VERTEX || place == ON_EDGE); i++) {
        const Point a = v[i], b = v[(i + 1) % n];
        if (place == ON_VERTEX ? same(a, p) : between(a, p, b) && side(a, b, p) == 0)
            return i;
    }
    return n;
}

#endif
