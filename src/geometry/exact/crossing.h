/* Where an edge meets a plane. */
#ifndef GEOMETRY_EXACT_CROSSING_H
#define GEOMETRY_EXACT_CROSSING_H

#include "geometry/exact/heights.h"

/* The correctly rounded point of height 0 between two finite vertices on different sides. */
hp_vec3 hp_crossing(hp_heights *heights, const hp_ring *ring, size_t from, size_t to);

#endif
