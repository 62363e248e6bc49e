/* From the pointer's place, in doubles, to the exact point, line or plane that is meant. Distances
 * that are "in points" are measured on the screen. */
#ifndef EDITOR_SNAP_H
#define EDITOR_SNAP_H

#include "exhibits/exhibit.h"

/* In points. */
enum { VERTEX_REACH = 10, EDGE_REACH = 6 };

typedef struct {
    Arena *arena; /* for the results, which may also share the scene's digits */
    const Scene *scene;
    const View *view; /* what it does not show attracts nothing */
    const Camera *camera;
    bool enabled;        /* if not, numbers are only rounded to what the screen can tell apart */
    double cell_side;    /* unless it is 0, the centres of such cells stand in for the grid */
    size_t cut_triangle; /* from 1: lines snap to its corners as to a polygon's */
    const Handle *moved; /* what must not snap to itself, or NULL */
    const Shape *probe;  /* a pinned P, or NULL */
} Snapper;

/* For the display's scene, in its view. */
Snapper snapper_for(Arena *arena, const Display *display, bool enabled);

/* To the nearest multiples of `step`, unless those are past the range of doubles. */
Vector round_point(Arena *arena, hp_vec3 p, Number step);
/* A round number that is a few points long. */
Number snap_fine_step(const Snapper *snapper);
/* The step by which things move in front of an eye: about a tenth of the depth in view, or finer if
 * the user has zoomed in. */
Number frustum_step(Arena *arena, const Viewport *viewport);
/* The distance between two places, in points. */
double snap_gap(const Snapper *snapper, hp_vec3 a, hp_vec3 b);

/* ---- A point. The first three work on the floor, and give a z of 0 ---- */

Vector snap_probe(const Snapper *snapper, hp_vec2 at);
Vector snap_corner(const Snapper *snapper, hp_vec2 at);
/* How far to move the whole of the `moved` shape, or with none, a window. */
Vector snap_shift(const Snapper *snapper, hp_vec2 by);
Number snap_height(const Snapper *snapper, double z);

/* The plane of a polygon that is not level, which its vertex must stay in if it is to stay flat. */
bool find_leaning_plane(Arena *arena, const Shape *shape, size_t vertex, Plane *plane);
/* Where a vertex that is moved level to `to` must go, to stay in that plane: straight up or down,
 * unless the plane is upright. */
Vector kept_flat(Arena *arena, const Shape *shape, size_t vertex, Vector to);
/* Exactly in the plane, near the foot of `at`. */
Vector snap_into_plane(const Snapper *snapper, const Plane *plane, hp_vec3 at);
/* The same in a triangle's plane, where its corners and edges attract the point. */
Vector snap_into_triangle(const Snapper *snapper, const Vector corners[3], const Plane *plane,
                          hp_vec3 at);

/* ---- A line ---- */

HalfSpace snap_new_line(const Snapper *snapper, hp_vec2 from, hp_vec2 to);
/* The free end of a line that turns about `pivot`. */
Vector snap_aim(const Snapper *snapper, Vector pivot, hp_vec2 at);
HalfSpace snap_slide(const Snapper *snapper, const HalfSpace *line, hp_vec2 by);

/* ---- A plane ---- */

/* By about that distance, and with the same N. If it `rounds`, c itself becomes a round number, and
 * not only the change in it. */
HalfSpace plane_slid(const Snapper *snapper, const HalfSpace *plane, double distance, bool rounds);
/* With a round N near that unit direction. */
HalfSpace plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through);
/* Through the simple vertices of `polygon`, which may be NULL, that it nearly touches. */
HalfSpace snap_plane(const Snapper *snapper, const HalfSpace *plane, const Shape *polygon);

#endif
