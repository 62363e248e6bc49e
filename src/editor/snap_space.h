/* Exact snapping to the plane through three points. */
#ifndef EDITOR_SNAP_SPACE_H
#define EDITOR_SNAP_SPACE_H

#include "editor/snap.h"

/* Three vertices far apart, from `vertex` on. It fails where a level move cannot warp the shape. */
bool find_leaning_plane(const Shape *shape, size_t vertex, hp_triangle3 *plane);
/* Exact below 2,000 vertices. Of more it asks a sample, since a height of 0 is slow to prove. */
bool seems_flat(const Shape *shape, const hp_triangle3 *plane);
/* Never, if the three points make no plane. */
bool is_in_plane(const hp_triangle3 *plane, hp_vec3 p);

/* Moves `at` into the plane, and returns whether it is there exactly. */
bool snap_in_plane(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 *at);
/* Sets `at` to a point of the plane with short weights, which the edges and corners have too. It
 * does nothing if doubles hold none, or if `near` is out of reach and not `held`. */
void snap_to_triangle(const Snapper *snapper, const hp_triangle3 *triangle, hp_vec3 near, bool held,
                      hp_vec3 *at);

#endif
