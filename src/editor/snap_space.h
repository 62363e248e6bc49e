/* Snapping in space: a point into a plane, and a plane through vertices. */
#ifndef EDITOR_SNAP_SPACE_H
#define EDITOR_SNAP_SPACE_H

#include "editor/snap.h"

/* Through `vertex` and two others far from it. It fails where a level move cannot warp the shape.
 */
bool find_leaning_plane(Arena *arena, const Shape *shape, size_t vertex, Plane *plane);
/* Exactly in the plane, near the foot of `at`. */
Vector snap_into_plane(const Snapper *snapper, const Plane *plane, hp_vec3 at);
/* The same in a triangle's plane, where its corners and edges attract the point. */
Vector snap_into_triangle(const Snapper *snapper, const Vector corners[3], const Plane *plane,
                          hp_vec3 at);

/* By about that distance, and with the same N. If it `rounds`, c itself becomes short, and not only
 * the change in it. */
HalfSpace plane_slid(const Snapper *snapper, const HalfSpace *plane, double distance, bool rounds);
HalfSpace plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through);
/* Through the simple vertices of `polygon`, which may be NULL, that it nearly touches. */
HalfSpace snap_plane(const Snapper *snapper, const HalfSpace *plane, const Shape *polygon);

#endif
