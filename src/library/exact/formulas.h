/* The library's formulas in big numbers: the slow answers that are always right. */
#ifndef LIBRARY_EXACT_FORMULAS_H
#define LIBRARY_EXACT_FORMULAS_H

#include "library/exact/big.h"
#include "library/exact/ring.h"

/* (b - a) x (p - a) */
void hp_exact_cross(hp_big *result, hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* Twice the signed area of the ring as seen along each axis. */
void hp_exact_shadows(hp_big result[3], hp_ring ring);

typedef struct hp_exact_plane {
    hp_big normal[3], constant;
} hp_exact_plane;

void hp_exact_plane_set(hp_exact_plane *result, const hp_plane *plane);
void hp_exact_height(hp_big *result, const hp_exact_plane *plane, hp_vec3 p);

/* Where the edge from a to b has height 0, correctly rounded. */
hp_vec3 hp_exact_cut(const hp_exact_plane *plane, hp_vec3 a, hp_vec3 b);

#endif
