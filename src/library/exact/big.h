/* Numbers that never round, overflow or underflow: enough for sums of products of nine doubles.
 * They are large, so they go by pointer. A result may be one of the operands. */
#ifndef LIBRARY_EXACT_BIG_H
#define LIBRARY_EXACT_BIG_H

#include <stdint.h>

#include "library/exact/common.h"

/* The bits of all doubles lie within 66 limbs. The height of a corner in space has nine factors,
 * which need 594, and the rest is for carries. */
enum { HP_BIG_LIMBS = 608 };

/* sign * the sum of limbs[i] * 2^(32 * (shift + i)). The first and last limbs are not 0. */
typedef struct hp_big {
    int sign, shift, count;
    uint32_t limbs[HP_BIG_LIMBS];
} hp_big;

/* The number must be finite. */
void hp_big_set(hp_big *result, double number);
void hp_big_add(hp_big *result, const hp_big *a, const hp_big *b);
void hp_big_subtract(hp_big *result, const hp_big *a, const hp_big *b);
void hp_big_multiply(hp_big *result, const hp_big *a, const hp_big *b);
/* The sign of |a| - |b|. */
int hp_big_compare_sizes(const hp_big *a, const hp_big *b);

/* A long sum of products of two doubles, quicker than big numbers one by one because each bit
 * has a fixed place. Start from {0}. */
enum { HP_TALLY_LIMBS = 136 };
typedef struct hp_tally {
    uint32_t limbs[2][HP_TALLY_LIMBS]; /* what was added, and what was taken away */
} hp_tally;

void hp_tally_add(hp_tally *tally, double a, double b);
void hp_tally_total(hp_big *result, const hp_tally *tally);

/* a / b rounded once, to nearest, ties to even. It is never -0, and
 * dividing by 0 gives 0. */
double hp_big_quotient(const hp_big *a, const hp_big *b);

/* ---- formulas.c: the geometry in big numbers, which is slow but always right ---- */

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

/* x, y and z of the sum of three points, each times its weight. */
void hp_exact_blend(hp_big result[3], const hp_big weights[3], const hp_vec3 points[3]);

/* The foot of p on the triangle's plane. Both functions give three numerators over one denominator,
 * N . N, which is 0 if the triangle has no area. */

/* For A, B and C: (BC x BP) . N, (CA x CP) . N and (AB x AP) . N. Products of four doubles. */
void hp_exact_foot_weights(hp_big numerators[3], hp_big *denominator, const hp_triangle3 *triangle,
                           hp_vec3 p);
/* x, y and z. Products of five doubles. */
void hp_exact_foot(hp_big numerators[3], hp_big *denominator, const hp_triangle3 *triangle,
                   hp_vec3 p);

#endif
