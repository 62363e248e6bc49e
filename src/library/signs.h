/* The first half of a split, and all of classify: once round the polygon, taking the sign of each
 * height and noting what happens where it changes. */
#ifndef LIBRARY_SIGNS_H
#define LIBRARY_SIGNS_H

#include "library/exact/heights.h"

typedef struct hp_sign_pattern {
    bool too_few;                        /* under three vertices */
    size_t positive_runs, negative_runs; /* stretches of vertices above, and below, the plane */
    size_t run_first, run_last; /* the ends of a run on the side that the sign rule picks */
    bool edge_in_plane;
    /* Of the vertices on the plane that have a neighbour off it, the first and last in
     * dictionary order. */
    bool touches;
    hp_vec3 contacts[2];
} hp_sign_pattern;

static inline void hp_pattern_add_contact(hp_sign_pattern *pattern, hp_vec3 p) {
    if (!pattern->touches || hp_order3(p, pattern->contacts[0]) < 0)
        pattern->contacts[0] = p;
    if (!pattern->touches || hp_order3(p, pattern->contacts[1]) > 0)
        pattern->contacts[1] = p;
    pattern->touches = true;
}

/* Notes the edge that arrives at vertex i. */
HP_INLINE void hp_pattern_add_edge(hp_sign_pattern *pattern, hp_ring ring, size_t i, int from_sign,
                                   int sign, int up) {
    const size_t before = hp_ring_previous(ring, i);
    if (sign != from_sign) {
        pattern->positive_runs += sign > 0;
        pattern->negative_runs += sign < 0;
        pattern->run_first = sign == up ? i : pattern->run_first;
        pattern->run_last = from_sign == up ? before : pattern->run_last;
    }
    if (from_sign * sign != 0)
        return;
    const hp_vec3 from = hp_ring_at(ring, before), to = hp_ring_at(ring, i);
    if (from_sign == sign)
        pattern->edge_in_plane |= !hp_same3(from, to);
    else
        hp_pattern_add_contact(pattern, sign == 0 ? to : from);
}

/* The first vertex from i on that is not surely on the given side. Large polygons spend their time
 * here, so the loop calls nothing, and the plane is turned to face that side beforehand. */
HP_INLINE size_t hp_skip_side(hp_ring ring, hp_rough_plane plane, size_t i, double side) {
    plane.normal = (hp_vec3){side * plane.normal.x, side * plane.normal.y, side * plane.normal.z};
    plane.constant *= side;
    for (; i < ring.count; i++) {
        const hp_rough_height height =
            hp_height_roughly(&plane, hp_ring_at(ring, i), ring.dimension);
        if (!(height.value > hp_height_error(height)))
            break;
    }
    return i;
}

/* `signs` gets one for each vertex, unless it is NULL. */
HP_INLINE hp_status hp_pattern_find(hp_ring ring, hp_heights *heights, hp_sign_pattern *pattern,
                                    signed char *signs) {
    *pattern = (hp_sign_pattern){.too_few = ring.count < 3};
    if (pattern->too_few)
        return hp_ring_status(ring);
    int sign = 0;
    hp_status status =
        hp_heights_sign(heights, hp_ring_at(ring, ring.count - 1), ring.dimension, &sign);
    for (size_t i = 0; i < ring.count && status == HP_OK;) {
        const int from_sign = sign;
        status = hp_heights_sign(heights, hp_ring_at(ring, i), ring.dimension, &sign);
        hp_pattern_add_edge(pattern, ring, i, from_sign, sign, heights->direction.sign);
        const size_t end = hp_skip_side(ring, heights->rough, i + 1, sign);
        if (signs)
            memset(&signs[i], sign, end - i);
        i = end;
    }
    /* A run that goes all the way round has no start at which to count it. */
    pattern->positive_runs += sign > 0 && pattern->positive_runs == 0;
    pattern->negative_runs += sign < 0 && pattern->negative_runs == 0;
    return status;
}

static inline hp_configuration hp_pattern_configuration(const hp_sign_pattern *pattern) {
    const bool positive = pattern->positive_runs > 0, negative = pattern->negative_runs > 0;
    if (pattern->too_few)
        return HP_INVALID_POLYGON;
    if (positive == negative)
        return positive ? HP_SPLIT_BY_PLANE : HP_COINCIDENT_WITH_PLANE;
    if (!pattern->touches)
        return positive ? HP_POSITIVE_SIDE_STRICT : HP_NEGATIVE_SIDE_STRICT;
    if (!pattern->edge_in_plane && hp_same3(pattern->contacts[0], pattern->contacts[1]))
        return positive ? HP_POSITIVE_SIDE_VERTEX : HP_NEGATIVE_SIDE_VERTEX;
    return positive ? HP_POSITIVE_SIDE_EDGE : HP_NEGATIVE_SIDE_EDGE;
}

/* A flat convex polygon visits each side once, and keeps to one side of each of its edges. */
static inline bool hp_pattern_is_irregular(const hp_sign_pattern *pattern) {
    return pattern->positive_runs > 1 || pattern->negative_runs > 1 ||
           (pattern->positive_runs > 0 && pattern->negative_runs > 0 && pattern->edge_in_plane);
}

#endif
