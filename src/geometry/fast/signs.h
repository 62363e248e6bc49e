/* The first half of a split, and all of classify: once round the polygon, taking the sign of each
 * height and noting what happens where it changes. */
#ifndef GEOMETRY_FAST_SIGNS_H
#define GEOMETRY_FAST_SIGNS_H

#include "geometry/exact/heights.h"

typedef struct hp_survey {
    bool too_few;                        /* vertices */
    size_t positive_runs, negative_runs; /* stretches of vertices above, and below, the plane */
    size_t run_first, run_last;          /* of one on the side that the sign rule calls up */
    bool edge_in_plane;
    /* Of the places where the boundary comes to rest on the plane or lifts off it, the first and
     * last in dictionary order. */
    bool touches;
    hp_vec3 contacts[2];
} hp_survey;

static inline void hp_survey_contact(hp_survey *survey, hp_vec3 p) {
    if (!survey->touches || hp_order3(p, survey->contacts[0]) < 0)
        survey->contacts[0] = p;
    if (!survey->touches || hp_order3(p, survey->contacts[1]) > 0)
        survey->contacts[1] = p;
    survey->touches = true;
}

/* Notes the edge that arrives at vertex i. */
HP_INLINE void hp_survey_edge(hp_survey *survey, hp_ring ring, size_t i, int from_sign, int sign,
                              int up) {
    const size_t before = hp_ring_previous(ring, i);
    if (sign != from_sign) {
        survey->positive_runs += sign > 0;
        survey->negative_runs += sign < 0;
        survey->run_first = sign == up ? i : survey->run_first;
        survey->run_last = from_sign == up ? before : survey->run_last;
    }
    if (from_sign * sign != 0)
        return;
    const hp_vec3 from = hp_ring_at(ring, before), to = hp_ring_at(ring, i);
    if (from_sign == sign)
        survey->edge_in_plane |= !hp_same3(from, to);
    else
        hp_survey_contact(survey, sign == 0 ? to : from);
}

/* The first vertex from i on that is not plainly on the given side. Large polygons spend their time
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
HP_INLINE hp_status hp_survey_ring(hp_ring ring, hp_gauge *gauge, hp_survey *survey,
                                   signed char *signs) {
    *survey = (hp_survey){.too_few = ring.count < 3};
    if (survey->too_few)
        return hp_ring_status(ring);
    int sign = 0;
    hp_status status =
        hp_gauge_sign(gauge, hp_ring_at(ring, ring.count - 1), ring.dimension, &sign);
    for (size_t i = 0; i < ring.count && status == HP_OK;) {
        const int from_sign = sign;
        status = hp_gauge_sign(gauge, hp_ring_at(ring, i), ring.dimension, &sign);
        hp_survey_edge(survey, ring, i, from_sign, sign, gauge->direction.sign);
        const size_t end = hp_skip_side(ring, gauge->rough, i + 1, sign);
        if (signs)
            memset(&signs[i], sign, end - i);
        i = end;
    }
    /* A run that goes all the way round has no start at which to count it. */
    survey->positive_runs += sign > 0 && survey->positive_runs == 0;
    survey->negative_runs += sign < 0 && survey->negative_runs == 0;
    return status;
}

static inline hp_configuration hp_survey_configuration(const hp_survey *survey) {
    const bool positive = survey->positive_runs > 0, negative = survey->negative_runs > 0;
    if (survey->too_few)
        return HP_INVALID_POLYGON;
    if (positive == negative)
        return positive ? HP_SPLIT_BY_PLANE : HP_COINCIDENT_WITH_PLANE;
    if (!survey->touches)
        return positive ? HP_POSITIVE_SIDE_STRICT : HP_NEGATIVE_SIDE_STRICT;
    if (!survey->edge_in_plane && hp_same3(survey->contacts[0], survey->contacts[1]))
        return positive ? HP_POSITIVE_SIDE_VERTEX : HP_NEGATIVE_SIDE_VERTEX;
    return positive ? HP_POSITIVE_SIDE_EDGE : HP_NEGATIVE_SIDE_EDGE;
}

/* A flat convex polygon visits each side once, and keeps to one side of each of its edges. */
static inline bool hp_survey_is_irregular(const hp_survey *survey) {
    return survey->positive_runs > 1 || survey->negative_runs > 1 ||
           (survey->positive_runs > 0 && survey->negative_runs > 0 && survey->edge_in_plane);
}

#endif
