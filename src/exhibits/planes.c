/* Turns exact planes into the doubles that a picture or a drag needs. */
#include "exhibits/planes.h"

double plane_distance(const Plane *plane, hp_vec3 p) {
    const hp_vec3 n = plane_unit_normal(plane);
    const double unit[] = {n.x, n.y, n.z};
    Arena arena = {0};
    const Number height = plane_height(&arena, plane, vector_of_doubles(&arena, p));
    /* The length of N may overflow, but it is its largest component over the unit normal's. */
    const int axis = vector_main_axis(plane->normal);
    const double distance = number_ratio(height, vector_at(plane->normal, axis)) * unit[axis];
    arena_free(&arena);
    return clamp_finite(distance);
}

hp_vec3 plane_foot(const Plane *plane, hp_vec3 p) {
    return space_step(p, plane_unit_normal(plane), -plane_distance(plane, p));
}

hp_vec3 triangle_unit_normal(const Vector corners[3]) {
    Arena arena = {0};
    const HalfSpace above = half_space_of_points(&arena, corners[0], corners[1], corners[2]);
    const hp_vec3 normal = plane_unit_normal(&above.plane);
    arena_free(&arena);
    return normal;
}
