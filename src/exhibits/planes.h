/* Where a plane is, near enough to draw it or drag it. */
#ifndef EXHIBITS_PLANES_H
#define EXHIBITS_PLANES_H

#include "canvas/vector.h"
#include "scene/half_space.h"

/* In points, when the arrow that turns a plane lies across the screen. */
enum { NORMAL_HANDLE_LENGTH = 110 };

/* Positive on the positive side. */
double plane_distance(const Plane *plane, hp_vec3 p);
/* The point of the plane nearest to p. */
hp_vec3 plane_foot(const Plane *plane, hp_vec3 p);

/* The triangle must have an area. */
hp_vec3 triangle_unit_normal(const Vector corners[3]);

#endif
