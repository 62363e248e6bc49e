#include "scene/half_space.h"

#include "library/explain.h"
#include "scene/shape.h"

#include <float.h>
#include <math.h>

hp_plane cutter_plane(Cutter cutter) {
    return cutter.kind == CUTTER_LINE ? hp_plane_from_line(cutter.line) : cutter.plane;
}

bool cutter_equal(Cutter a, Cutter b) {
    const hp_plane p = cutter_plane(a), q = cutter_plane(b);
    if (a.kind != b.kind || a.kind == CUTTER_NONE || p.form != q.form)
        return a.kind == CUTTER_NONE && b.kind == CUTTER_NONE;
    return p.form == HP_PLANE_POINTS
               ? points_equal(p.points, q.points, 3)
               : points_equal(&p.normal, &q.normal, 1) && p.constant == q.constant;
}

bool cutter_is_valid(Cutter cutter) {
    const hp_plane plane = cutter_plane(cutter);
    int sign;
    return cutter.kind != CUTTER_NONE && hp_plane_side(&plane, (hp_vec3){0, 0, 0}, &sign) == HP_OK;
}

Cutter cutter_flipped(Cutter cutter) {
    const hp_plane *plane = &cutter.plane;
    const hp_vec3 n = plane->normal;
    Cutter flipped = cutter;
    if (cutter.kind != CUTTER_PLANE)
        flipped.line = (hp_line){cutter.line.r, cutter.line.q};
    else if (plane->form == HP_PLANE_POINTS)
        flipped.plane = hp_plane_from_points(plane->points[0], plane->points[2], plane->points[1]);
    else /* 0 - x, because -x would turn 0 into -0 */
        flipped.plane =
            hp_plane_from_normal((hp_vec3){0 - n.x, 0 - n.y, 0 - n.z}, 0 - plane->constant);
    return flipped;
}

static double within_range(double x) {
    return fmax(-DBL_MAX, fmin(x, DBL_MAX));
}

Cutter cutter_tilted(Cutter cutter, int degrees) {
    if (cutter.kind != CUTTER_LINE || degrees == 0)
        return cutter;
    if (degrees == 90)
        return (Cutter){.kind = CUTTER_PLANE, .plane = hp_plane_from_normal((hp_vec3){0, 0, 1}, 0)};
    /* The third point swings from below Q towards the line's left. An arm of 1 keeps the normal's
     * length, but far from the origin it would be rounded away. */
    const hp_vec3 q = point_on_floor(cutter.line.q), r = point_on_floor(cutter.line.r);
    const hp_vec3 left = cutter_unit_normal(cutter);
    const double arm = fmax(1, fmax(fabs(q.x), fabs(q.y)) * 0x1p-20);
    const double angle = degrees * M_PI / 180, out = arm * sin(angle);
    const hp_vec3 third = {within_range(q.x + out * left.x), within_range(q.y + out * left.y),
                           -arm * cos(angle)};
    return (Cutter){.kind = CUTTER_PLANE, .plane = hp_plane_from_points(q, r, third)};
}

hp_vec3 plane_unit_normal(const hp_plane *plane) {
    hp_value normal[3], constant;
    hp_plane_values(plane, normal, &constant);
    /* Dividing by the largest component first keeps the squares in range. */
    hp_value largest = normal[0];
    for (int axis = 1; axis < 3; axis++)
        if (largest.fraction == 0 || fabs(hp_value_ratio(normal[axis], largest)) > 1)
            largest = normal[axis];
    largest.fraction = fabs(largest.fraction);
    const hp_vec3 n = {hp_value_ratio(normal[0], largest), hp_value_ratio(normal[1], largest),
                       hp_value_ratio(normal[2], largest)};
    const double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    return (hp_vec3){n.x / length, n.y / length, n.z / length};
}

hp_vec3 cutter_unit_normal(Cutter cutter) {
    const hp_plane plane = cutter_plane(cutter);
    return plane_unit_normal(&plane);
}
