/* Lists of points, as the polygon algorithms take and make them, and what is asked of any polygon:
 * whether it is convex, and its area. */
#ifndef ALGORITHMS_OUTLINE_H
#define ALGORITHMS_OUTLINE_H

#include "number/vector.h"

#define NO_VERTEX SIZE_MAX

enum { VALUE_LIMIT = 4 };

/* What a point carries besides its place, such as u and v. Those that are not in use are 0. */
typedef struct {
    Number of[VALUE_LIMIT];
} Values;

/* A point of a piece: one of the polygon's own vertices, or a crossing. */
typedef struct {
    Vector at;
    size_t vertex;               /* its index in the polygon, or NO_VERTEX */
    const Values *values;        /* NULL if the polygon has none */
    const struct Origin *origin; /* of a crossing that a cut or a clip has made, or NULL */
} Corner;

/* A crossing is t of the way from a to b, where that edge meets the plane. */
typedef struct Origin {
    Corner a, b;
    Number t;
    const Plane *plane;
} Origin;

/* a + t(b - a), for the place and for each value alike. */
Corner corner_between(Arena *arena, Corner a, Corner b, Number t);
/* Where the edge from a to b meets the plane. Their heights must differ. */
Corner corner_crossing(Arena *arena, const Plane *plane, Corner a, Corner b);
/* With digits and values of its own, and no origin. */
Corner corner_copy(Arena *arena, Corner corner);
Values values_copy(Arena *arena, const Values *values);
/* Each value's sum over a triangle's corners, by their weights. */
Values values_blend(Arena *arena, const Values corners[3], const Number weights[3]);

/* Its points are in an arena. */
typedef struct {
    Corner *points;
    size_t count;
} Outline;

Outline outline_empty(Arena *arena, size_t room);
Outline outline_of(Arena *arena, const Vector *vertices, size_t count);
Outline outline_copy(Arena *arena, Outline outline);
/* Drops, in place, each point that is the same as the one before it, going all the way round. */
void outline_drop_repeats(Outline *outline);
/* A copy that starts at its least point, by x, then y, then z. */
Outline outline_from_least(Arena *arena, Outline outline);
Vector *outline_vectors(Arena *arena, Outline outline);
/* For drawing. */
hp_vec3 *outline_nearest(Arena *arena, Outline outline);

/* The sum of the cross products round a polygon. Each component is twice the signed area of its
 * shadow along that axis. If the polygon is flat, this is a normal of twice its area in length.
 *
 * Thousands of different denominators would make the sum too long to finish. It is then rounded to
 * 1,200 digits, and `is_exact` becomes false. Otherwise that is left alone. */
Vector polygon_area_vector(Arena *arena, const Vector *vertices, size_t count, bool *is_exact);

/* Says why a polygon is not convex. One in space need not be flat: it is judged by its largest
 * shadow. */
hp_check polygon_check(const Vector *vertices, size_t count);

/* +1 if a convex polygon in 2D runs counter-clockwise, and -1 if not. */
int polygon_winding(const Vector *vertices, size_t count);

/* Two edges that have a point in common, and are not neighbours. */
typedef struct {
    enum { TANGLE_UNKNOWN, TANGLE_NONE, TANGLE_TOUCHES, TANGLE_CROSSES } kind;
    size_t edges[2]; /* their first vertices */
    hp_vec3 at;      /* for drawing */
} Tangle;

/* A boundary that turns both ways has a dent, or else runs into itself, and this tells which. Every
 * pair of edges is tried, so it is unknown for more than 100 vertices. */
Tangle polygon_find_tangle(const Vector *vertices, size_t count);

#endif
