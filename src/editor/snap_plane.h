/* Moving a plane by hand, keeping its numbers short, and snapping it exactly to vertices. */
#ifndef EDITOR_SNAP_PLANE_H
#define EDITOR_SNAP_PLANE_H

#include "editor/snap.h"

hp_plane plane_slid(const Snapper *snapper, const hp_plane *plane, double distance);
hp_plane plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through);
/* Through the vertices of `polygon`, which may be NULL, that it nearly touches. */
Cutter snap_plane(const Snapper *snapper, Cutter cutter, const Shape *polygon);

#endif
