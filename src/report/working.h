/* Lines of working that add up as printed, for the panel and the report alike. A set of neighbours
 * comes from cuts.h, and may be NULL. */
#ifndef REPORT_WORKING_H
#define REPORT_WORKING_H

#include "report/cuts.h"
#include "explain/line.h"

/* (b - a) × (p - a), where `ends` names a and b: "QR" gives QR×QP. */
Working working_cross(const char *ends, hp_vec2 a, hp_vec2 b, hp_vec2 p, const Neighbours *set);
/* The same as plain doubles compute it. A result that is not the true one has ≈, even "≈ 0", and
 * one that overflowed is "→ +∞" or "→ NaN". */
Working working_plain_cross(const char *ends, hp_vec2 a, hp_vec2 b, hp_vec2 p,
                            const Neighbours *set);
/* The three cross products with p and their sum, as a sorted set that the caller frees. */
Neighbours neighbours_of_crosses(const hp_triangle *triangle, hp_vec2 p);
/* Of corner 0, 1 or 2. The triangle must have an area. */
Working working_weight(const hp_triangle *triangle, int corner, hp_vec2 p);

/* A line's N has two components unless `spatial`. */
Working working_normal(Cutter cutter, bool spatial);
Working working_constant(Cutter cutter);
/* For the sign rule, pass cutter_flipped(cutter): that negates N and c exactly. */
Working working_height(const Shape *polygon, Cutter cutter, size_t vertex,
                       const Neighbours *heights);

/* For the edge a→b that starts at vertex `from`. Its ends must have different signs. */
Working working_t(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points);
/* Named X0 if the edge goes from + to -, and X1 if it comes back. */
Working working_cut(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points);

#endif
