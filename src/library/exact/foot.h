/* A point's foot on the plane of a triangle in space, in big numbers. Each function gives three
 * numerators over one denominator, N . N, which is 0 if the triangle has no area. */
#ifndef LIBRARY_EXACT_FOOT_H
#define LIBRARY_EXACT_FOOT_H

#include "library/exact/big.h"

/* For A, B and C: (BC x BP) . N, (CA x CP) . N and (AB x AP) . N. Products of four doubles. */
void hp_exact_foot_weights(hp_big tops[3], hp_big *bottom, const hp_triangle3 *triangle, hp_vec3 p);
/* x, y and z. Products of five doubles, which may fill a big number. */
void hp_exact_foot(hp_big tops[3], hp_big *bottom, const hp_triangle3 *triangle, hp_vec3 p);

#endif
