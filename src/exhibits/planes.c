#include "exhibits/planes.h"

#include "library/explain.h"

double plane_distance(const hp_plane *plane, hp_vec3 p) {
    const hp_vec3 n = plane_unit_normal(plane);
    const double unit[] = {n.x, n.y, n.z};
    hp_value normal[3], constant;
    hp_plane_values(plane, normal, &constant);
    /* The length of N may overflow, but it is any large component over that of the unit normal. */
    const int axis = fabs(n.x) > 0.5 ? 0 : fabs(n.y) > 0.5 ? 1 : 2;
    return clamp_finite(hp_value_ratio(hp_height_value(plane, p), normal[axis]) * unit[axis]);
}

hp_vec3 plane_foot(const hp_plane *plane, hp_vec3 p) {
    return space_step(p, plane_unit_normal(plane), -plane_distance(plane, p));
}

hp_vec3 triangle_unit_normal(const hp_triangle3 *triangle) {
    const hp_vec3 *corners = triangle->corners;
    const hp_plane plane = hp_plane_from_points(corners[0], corners[1], corners[2]);
    return plane_unit_normal(&plane);
}
