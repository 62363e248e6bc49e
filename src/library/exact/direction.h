/* Along which axis does a vector mostly point, and which way? The sign rule asks it of a plane's
 * normal, and the check of a polygon's. */
#ifndef LIBRARY_EXACT_DIRECTION_H
#define LIBRARY_EXACT_DIRECTION_H

#include "library/exact/big.h"
#include "library/exact/ring.h"

typedef struct hp_direction {
    int axis; /* of the component of largest magnitude; the first, on a tie */
    int sign; /* of that component */
} hp_direction;

/* The components' errors add up to at most `error`. The sign is 0 if that leaves any doubt. */
hp_direction hp_direction_roughly(hp_vec3 vector, double error);
hp_direction hp_direction_exactly(const hp_big vector[3]);

/* The axis along which a ring's shadow is largest, and its winding there: 0 for no area. */
hp_direction hp_ring_direction(hp_ring ring);

#endif
