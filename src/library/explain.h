/* What the demo needs to show the library's work: true values to print, and rounded ones to
 * compare. This header is not installed and may change. Every coordinate passed here must be
 * finite. */
#ifndef LIBRARY_EXPLAIN_H
#define LIBRARY_EXPLAIN_H

#include "library/halfplane.h"

/* fraction * 2^exponent. Products of doubles overflow and underflow a double, but not this. */
typedef struct hp_value {
    double fraction; /* 0, or of magnitude in [0.5, 1); its sign is always the true one */
    int exponent;
    bool exact; /* nothing was rounded away */
} hp_value;

hp_value hp_value_of(double number);
int hp_value_sign(hp_value value);
/* a / b as a double, which may overflow or underflow; 0 when b is 0. */
double hp_value_ratio(hp_value a, hp_value b);

hp_value hp_difference_value(double a, double b);
/* (b - a) x (p - a) */
hp_value hp_cross_value(hp_vec2 a, hp_vec2 b, hp_vec2 p);
hp_value hp_height_value(const hp_plane *plane, hp_vec3 p);
void hp_plane_values(const hp_plane *plane, hp_value normal[3], hp_value *constant);
/* Never negative. Correctly rounded like the rest, except that a polygon at a slant needs a square
 * root: its area is within two ulps, and never `exact`. */
hp_value hp_area_value(const hp_vec3 *vertices, size_t count);

/* The correctly rounded point where the line through a and b meets `line`. The two points must not
 * be on the same side of it, nor both on it. */
hp_vec2 hp_edge_crossing(hp_vec2 a, hp_vec2 b, const hp_line *line);

/* (b - a) x (p - a) as plain arithmetic computes it, with every intermediate result. */
typedef struct hp_plain_cross {
    hp_vec2 edge, offset; /* b - a and p - a */
    double left, right;   /* edge.x * offset.y and edge.y * offset.x */
    double value;
} hp_plain_cross;

hp_plain_cross hp_cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The coordinates must be representable as floats. */
hp_plain_cross hp_cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* "overflow" or "underflow" if the range of the numbers spoilt it, and otherwise NULL. */
const char *hp_range_fault(hp_plain_cross cross, bool in_floats);
/* The sign of a plain value, with |value| <= epsilon, and NaN, taken as 0. */
int hp_epsilon_sign(double value, double epsilon);

/* If the first two points are vast or tiny, multiplies them all by a power of two. That changes no
 * sign, and lets doubles find it. Returns false, and changes nothing, unless it is needed and
 * exact. */
bool hp_bring_into_range(hp_vec2 *points, size_t count);

#endif
