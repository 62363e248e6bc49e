/* The first half of a split, and all of classify: once round the polygon, taking the sign of each
 * height. No sign is stored, since the library has no memory of its own to store it in. */
#ifndef GEOMETRY_SURVEY_H
#define GEOMETRY_SURVEY_H

#include "gauge.h"

typedef struct hp_survey {
    size_t positive_runs, negative_runs; /* stretches of vertices above, and below, the plane */
    bool edge_in_plane;
    /* Of the places where the boundary comes to rest on the plane or lifts off it, the first and
     * last in dictionary order. */
    bool touches;
    hp_vec3 contacts[2];
    /* Seen from the side that the sign rule makes positive. */
    size_t highest;
} hp_survey;

HP_INLINE int hp_vertex_sign(hp_ring ring, hp_gauge *gauge, size_t i) {
    const hp_vec3 p = hp_ring_at(ring, i);
    return hp_gauge_sign(gauge, p, hp_gauge_height(gauge, p, ring.dimension));
}

static inline void hp_survey_contact(hp_survey *survey, hp_vec3 p) {
    if (!survey->touches || hp_order3(p, survey->contacts[0]) < 0)
        survey->contacts[0] = p;
    if (!survey->touches || hp_order3(p, survey->contacts[1]) > 0)
        survey->contacts[1] = p;
    survey->touches = true;
}

/* Notes an edge whose ends are not strictly on one side. */
HP_INLINE void hp_survey_edge(hp_survey *survey, hp_vec3 a, int a_sign, hp_vec3 b, int b_sign) {
    survey->positive_runs += b_sign > 0;
    survey->negative_runs += b_sign < 0;
    if (a_sign == 0 && b_sign == 0)
        survey->edge_in_plane |= !hp_same3(a, b);
    else if (a_sign == 0 || b_sign == 0)
        hp_survey_contact(survey, a_sign == 0 ? a : b);
}

/* Dictionary order breaks a tie, because it does not depend on the order of the vertices. */
HP_INLINE bool hp_is_higher(hp_gauge *gauge, hp_vec3 a, hp_height a_height, hp_vec3 b,
                            hp_height b_height) {
    const double gap = gauge->direction.sign * (a_height.value - b_height.value);
    if (fabs(gap) > a_height.error + b_height.error)
        return gap > 0;
    const int sign = gauge->direction.sign * hp_gauge_compare_exactly(gauge, a, b);
    return (sign != 0 ? sign : hp_order3(a, b)) > 0;
}

HP_INLINE hp_survey hp_survey_ring(hp_ring ring, hp_gauge *gauge, hp_trace *trace) {
    hp_survey survey = {.highest = ring.count};
    hp_height peak = {0, 0};
    int previous = hp_vertex_sign(ring, gauge, ring.count - 1);
    for (size_t i = 0; i < ring.count; i++) {
        const hp_vec3 p = hp_ring_at(ring, i);
        const hp_height height = hp_gauge_height(gauge, p, ring.dimension);
        const int sign = hp_gauge_sign(gauge, p, height);
        if (trace)
            hp_record(trace, (hp_step){.kind = HP_STEP_HEIGHT,
                                       .sign = sign,
                                       .from = i,
                                       .value = hp_gauge_value(gauge, p)});
        if (sign != previous || sign == 0)
            hp_survey_edge(&survey, hp_ring_at(ring, hp_ring_previous(ring, i)), previous, p, sign);
        if (sign == gauge->direction.sign &&
            (survey.highest == ring.count ||
             hp_is_higher(gauge, p, height, hp_ring_at(ring, survey.highest), peak))) {
            survey.highest = i;
            peak = height;
        }
        previous = sign;
    }
    /* A run that goes all the way round has no start at which to count it. */
    survey.positive_runs += previous > 0 && survey.positive_runs == 0;
    survey.negative_runs += previous < 0 && survey.negative_runs == 0;
    return survey;
}

static inline hp_configuration hp_survey_configuration(const hp_survey *survey) {
    const bool positive = survey->positive_runs > 0, negative = survey->negative_runs > 0;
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
