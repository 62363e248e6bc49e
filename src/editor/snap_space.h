/* Exact snapping to the plane through three points. */
#ifndef EDITOR_SNAP_SPACE_H
#define EDITOR_SNAP_SPACE_H

#include "editor/snap.h"

/* Three vertices far apart, from `vertex` on. It fails where a level move cannot warp the shape. */
bool find_leaning_plane(const Shape *shape, size_t vertex, hp_triangle3 *plane);
bool is_flat(const Shape *shape, const hp_triangle3 *plane);
/* Never, if the three points make no plane. */
bool is_in_plane(const hp_triangle3 *plane, hp_vec3 p);

/* Moves `at` into the plane, and returns whether it is there exactly. */
bool snap_in_plane(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 *at);
/* A point of the plane with short weights, which the edges and corners have too. It is `at` itself
 * if there is none, or if `at` is out of reach and not `held`. */
hp_vec3 snap_to_triangle(const Snapper *snapper, const hp_triangle3 *triangle, hp_vec3 at,
                         bool held);

#endif
