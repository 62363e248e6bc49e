/* From the pointer's place, in doubles, to the exact point that is meant.
 *
 * Doubles decide what is within reach, and the point is then constructed in fractions, so what
 * looks snapped has a sign of exactly 0. A point that snaps to nothing gets short decimals. */
#ifndef EDITOR_SNAP_H
#define EDITOR_SNAP_H

#include "exhibits/exhibit.h"

/* In points on the screen. */
enum { VERTEX_REACH = 10, EDGE_REACH = 6 };

typedef struct {
    Arena *arena; /* for the results, which may also share the scene's digits */
    const Scene *scene;
    const View *view; /* what it does not show attracts nothing */
    const Camera *camera;
    bool enabled;
    double cell_side;    /* unless it is 0, the centres of such cells stand in for the grid */
    size_t cut_triangle; /* from 1: lines snap to its corners as to a polygon's */
    const Handle *moved; /* what must not snap to itself, or NULL */
    const Shape *probe;  /* a pinned P, or NULL */
} Snapper;

/* These four work on the floor, and give a z of 0. */
Vector snap_probe(const Snapper *snapper, hp_vec2 at);
Vector snap_corner(const Snapper *snapper, hp_vec2 at);
/* How far to move the whole of the `moved` shape. */
Vector snap_shift(const Snapper *snapper, hp_vec2 by);
/* The nearest vertex within reach, if there is one. */
bool snap_to_vertex(const Snapper *snapper, hp_vec2 at, bool only_simple, Vector *found);

Number snap_height(const Snapper *snapper, double z);
/* To the fine step, or without snapping to the fewest decimals that stay under the pointer. */
Number snap_freely(const Snapper *snapper, double value);
/* The point of the line through a and b that has the shortest numbers, among those close to the
 * foot of `near`. It fails if that is out of reach, or too long for a file. */
bool snap_onto_line(const Snapper *snapper, Vector a, Vector b, hp_vec3 near, Vector *found);

/* A round number that is a few points long on the screen. */
Number snap_fine_step(const Snapper *snapper);
/* In points on the screen. */
double snap_gap(const Snapper *snapper, hp_vec3 a, hp_vec3 b);
/* Where p is, in points from `origin`. Distances are compared there, where little overflows. */
Point snap_relative(const Snapper *snapper, hp_vec2 p, hp_vec2 origin);
/* Whether a person might have typed it. */
bool point_is_simple(Vector p);

/* The nearest multiple, unless that is past the range of doubles. */
Number round_to_step(Arena *arena, double value, Number step);
Vector round_point(Arena *arena, hp_vec3 p, Number step);

#endif
