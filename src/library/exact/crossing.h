/* Where an edge meets a plane, and a line meets a line. */
#ifndef LIBRARY_EXACT_CROSSING_H
#define LIBRARY_EXACT_CROSSING_H

#include "library/exact/heights.h"

/* The correctly rounded point of height 0 between two finite vertices on different sides. */
hp_vec3 hp_crossing(hp_heights *heights, const hp_ring *ring, size_t from, size_t to);
/* Its t, from a, correctly rounded. */
double hp_crossing_fraction(hp_heights *heights, hp_vec3 a, hp_vec3 b);

/* The correctly rounded point on both lines. False if only big numbers can tell. */
bool hp_meet_quickly(const hp_line *a, const hp_line *b, hp_vec2 *point);

#endif
