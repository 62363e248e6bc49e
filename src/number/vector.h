/* Points, arrows and planes with exact coordinates. In 2D, z is 0.
 *
 * Results have the lifetimes that number.h describes. A sign needs no arena: it is first tried on
 * the nearest doubles with a bound on their error, and worked out in fractions only if that leaves
 * it in doubt. */
#ifndef NUMBER_VECTOR_H
#define NUMBER_VECTOR_H

#include "library/halfplane.h"
#include "number/number.h"

typedef struct Vector {
    Number x, y, z;
} Vector;

Vector vector_whole(int32_t x, int32_t y, int32_t z);
/* Exactly those doubles, which must be finite. */
Vector vector_of_doubles(Arena *arena, hp_vec3 p);
Vector vector_copy(Arena *arena, Vector a);

/* Axis 0, 1 or 2. */
static inline Number vector_at(Vector a, int axis) {
    return axis == 0 ? a.x : axis == 1 ? a.y : a.z;
}

/* For drawing. */
static inline hp_vec3 vector_nearest(Vector a) {
    return (hp_vec3){a.x.nearest, a.y.nearest, a.z.nearest};
}

static inline hp_vec2 vector_nearest_xy(Vector a) {
    return (hp_vec2){a.x.nearest, a.y.nearest};
}

/* As seen from the positive end of an axis, with a z of 0. Along axis 2, it only drops z. */
static inline Vector vector_shadow(Vector a, int axis) {
    return (Vector){.x = vector_at(a, (axis + 1) % 3), .y = vector_at(a, (axis + 2) % 3)};
}

bool vector_is_zero(Vector a);
bool vector_equal(Vector a, Vector b);
/* The sign of a comparison by x, then y, then z. This sorts the points of any line from one end to
 * the other. */
int vector_order(Vector a, Vector b);
/* The axis of the component of largest size. On a tie, the first. */
int vector_main_axis(Vector a);

Vector vector_negate(Vector a);
Vector vector_add(Arena *arena, Vector a, Vector b);
Vector vector_subtract(Arena *arena, Vector a, Vector b);
Vector vector_scale(Arena *arena, Vector a, Number factor);
Number vector_dot(Arena *arena, Vector a, Vector b);
Vector vector_cross(Arena *arena, Vector a, Vector b);
/* a + t(b - a) */
Vector vector_between(Arena *arena, Vector a, Vector b, Number t);
/* (b - a) x (c - a), which is 0 if the three are on one line. */
Vector vector_normal(Arena *arena, Vector a, Vector b, Vector c);
bool vectors_are_collinear(Vector a, Vector b, Vector c);

/* (b - a) x (p - a) in 2D: twice the area of a, b, p. Both ignore z. */
Number cross_product(Arena *arena, Vector a, Vector b, Vector p);
/* Its sign: +1 when p is left of a->b, -1 when it is right of it, and 0 when it is on it. */
int cross_sign(Vector a, Vector b, Vector p);

/* ---- Planes ---- */

/* normal . X = constant. Make one with plane_of or plane_through. */
typedef struct {
    Vector normal;
    Number constant;
    /* Both divided by the size of the normal's largest component, and rounded. These serve for
     * drawing and for the first try at a sign, even where N itself is too large for doubles. */
    hp_vec3 rough_normal;
    double rough_constant;
} Plane;

Plane plane_of(Vector normal, Number constant);
Plane plane_through(Arena *arena, Vector point, Vector normal);
Plane plane_flipped(Plane plane);
/* The sign of the normal's largest component, which the walk's sign rule looks at. */
int plane_main_sign(const Plane *plane);
/* N . p - c */
Number plane_height(Arena *arena, const Plane *plane, Vector p);
/* The sign of that. */
int plane_side(const Plane *plane, Vector p);
/* The sign of a's height less b's. */
int plane_compare(const Plane *plane, Vector a, Vector b);
/* How far from a to b the height is 0: t = ha / (ha - hb). Their heights must differ. */
Number plane_crossing_t(Arena *arena, const Plane *plane, Vector a, Vector b);
/* The point there. */
Vector plane_crossing(Arena *arena, const Plane *plane, Vector a, Vector b);

#endif
