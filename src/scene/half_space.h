/* What shapes are cut and clipped by: a plane, with its positive side. A line is an upright plane.
 * A half-space remembers the numbers that it was given by, for its working and for saving.
 *
 * It is passed by value, and its long numbers have the lifetimes that number.h describes. */
#ifndef SCENE_HALF_SPACE_H
#define SCENE_HALF_SPACE_H

#include "number/vector.h"
#include "scene/name.h"

typedef enum {
    GIVEN_AS_LINE,   /* from Q to R, with N = (Q.y - R.y, R.x - Q.x, 0). Its left is positive */
    GIVEN_BY_POINTS, /* through P, Q and R, with N = (Q - P) x (R - P) */
    GIVEN_BY_NORMAL  /* by N and c */
} Given;

typedef struct HalfSpace {
    Given given;
    Vector p, q, r; /* the points that it was given by; for a line, z is 0 */
    Plane plane;
    Name name;             /* the user's, if any. Set it after the half-space is made */
    Name corner;           /* of Q, if that is a corner of a window */
    size_t window_corners; /* if it is the first line of a window, how many that is written with */
} HalfSpace;

HalfSpace half_space_of_line(Arena *arena, Vector q, Vector r);
HalfSpace half_space_of_points(Arena *arena, Vector p, Vector q, Vector r);
HalfSpace half_space_of_normal(Vector normal, Number constant);
HalfSpace half_space_copy(Arena *arena, const HalfSpace *half_space);

/* False for NULL. */
static inline bool half_space_is_line(const HalfSpace *half_space) {
    return half_space && half_space->given == GIVEN_AS_LINE;
}

/* The first plane of a frustum keeps that frustum's numbers in P and Q. No other that is given by
 * its normal has points, and a flipped one has lost its Q. */
static inline bool half_space_began_frustum(const HalfSpace *half_space) {
    return half_space && half_space->given == GIVEN_BY_NORMAL && !vector_is_zero(half_space->q);
}

/* Its normal is not zero, and a file can hold the numbers that it is given by. */
bool half_space_is_valid(const HalfSpace *half_space);
/* Whether they are given by the same numbers, under the same name. Either may be NULL. */
bool half_spaces_equal(const HalfSpace *a, const HalfSpace *b);

/* The same cut with the sides swapped, which negates N and c. */
HalfSpace half_space_flipped(const HalfSpace *half_space);
/* Leans a line's upright plane about the line, turning its normal upwards, or down for negative
 * degrees. The plane goes exactly through Q and R, and at 90 degrees is exactly the floor, z = 0.
 * At 0 degrees, or given anything but a line, it stays as it is. */
HalfSpace half_space_tilted(Arena *arena, const HalfSpace *half_space, int degrees);

/* A line's Q and R, for drawing. */
static inline hp_line half_space_nearest_line(const HalfSpace *line) {
    return (hp_line){vector_nearest_xy(line->q), vector_nearest_xy(line->r)};
}

/* For drawing and moving things, never for signs. */
hp_vec3 plane_unit_normal(const Plane *plane);

#endif
