/* The short names in which the literal splits are written. plain/polygon.h has the same names in
 * plain doubles. */
#ifndef LIBRARY_EXACT_POLYGON_H
#define LIBRARY_EXACT_POLYGON_H

#include "library/exact/crossing.h"
#include "library/trace.h"

typedef hp_point Point;
typedef hp_list List;

/* A line in 2D, and a plane in 3D. */
typedef struct {
    hp_heights *heights;
    int facing; /* +1, or -1 once it is flipped */
} Line;

/* The sign of p's height. */
static inline int side(Line line, Point p) {
    int sign = 0;
    hp_heights_sign(line.heights, p.at, 3, &sign);
    return line.facing * sign;
}

/* Where the edge from a to b meets the line. That is a itself if a is on the line. */
static inline Point crossing(Line line, Point a, Point b) {
    if (side(line, a) == 0)
        return a;
    const hp_vec3 ends[2] = {a.at, b.at};
    return (Point){hp_crossing(line.heights, &(hp_ring){ends, 2, 3}, 0, 1), a.from, b.from};
}

static inline void add(List *list, Point p) {
    list->points[list->count++] = p;
}

/* Empties the lists and the trace, and says whether there is a polygon and a plane to work on. */
static inline bool start_split(hp_heights *heights, size_t count, const hp_plane *plane,
                               List *positive, List *negative, hp_tracer *trace) {
    positive->count = negative->count = 0;
    hp_tracer_start(trace, positive, negative);
    return count >= 3 && hp_heights_init(heights, plane, 3) == HP_OK;
}

/* These two are only for the trace. */
static inline hp_value height(Line line, Point p) {
    hp_value value = hp_heights_value(line.heights, p.at);
    if (value.fraction != 0)
        value.fraction *= line.facing;
    return value;
}

static inline hp_value crossing_t(Line line, Point a, Point b) {
    return hp_exact_cut_fraction(hp_heights_exact(line.heights), a.at, b.at);
}

#endif
