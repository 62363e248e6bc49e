/* The textbook formulas in GMP's rationals. They share no code with the library. */
#ifndef TESTS_LIBRARY_ORACLE_H
#define TESTS_LIBRARY_ORACLE_H

#include <gmp.h>

#include "library/halfplane.h"

/* The nearest double, ties to even, and never -0. */
double oracle_nearest(const mpq_t number);

void oracle_cross(mpq_t result, hp_vec2 a, hp_vec2 b, hp_vec2 p);
int oracle_side(hp_vec2 a, hp_vec2 b, hp_vec2 p);
bool oracle_on_segment(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* Twice the signed area, seen along an axis. */
void oracle_shadow(mpq_t result, const hp_vec3 *vertices, size_t count, int axis);

typedef struct {
    mpq_t normal[3], constant;
} OraclePlane;

void oracle_plane_init(OraclePlane *exact, const hp_plane *plane);
void oracle_plane_clear(OraclePlane *exact);
void oracle_height(mpq_t result, const OraclePlane *plane, hp_vec3 p);
/* Sets t, and returns a + t (b - a), rounded. */
hp_vec3 oracle_cut(mpq_t t, const OraclePlane *plane, hp_vec3 a, hp_vec3 b);
/* The first axis on which the vector is largest. */
int oracle_largest(const mpq_t x, const mpq_t y, const mpq_t z);

#endif
