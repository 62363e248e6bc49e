/* The short names in which the cuts are written. plain/polygon.h has the same names in plain
 * doubles, for a listing that is copied. */
#ifndef ALGORITHMS_POLYGON_NAMES_H
#define ALGORITHMS_POLYGON_NAMES_H

#include "algorithms/margin.h"
#include "algorithms/polygon.h"

typedef Corner Point;
typedef Outline List;

/* A line in 2D, and a plane in space. */
typedef struct {
    const Plane *plane;
    int facing;   /* +1, or -1 once it is flipped */
    Arena *arena; /* for the digits of its crossings */
} Line;

/* The sign of p's height. */
static inline int side(Line line, Point p) {
    return line.facing * plane_side(line.plane, p.at);
}

/* Where the edge from a to b meets the line. That is a itself if a is on the line. */
static inline Point crossing(Line line, Point a, Point b) {
    return side(line, a) == 0 ? a : corner_crossing(line.arena, line.plane, a, b);
}

static inline void add(List *list, Point p) {
    list->points[list->count++] = p;
}

#endif
