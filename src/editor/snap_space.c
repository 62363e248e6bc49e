/* a + s·(b - a) + t·(c - a) is in the plane of a, b and c. With short coordinates, and s and t
 * multiples of a power of two, doubles hold it exactly. The library says whether they did. */
#include "editor/snap_space.h"

#include "base/memory.h"
#include "exhibits/planes.h"

/* In points on the screen. */
static const double REACH = 7, FINEST = 0.5, FINE = 2.5, COARSEST = 20;

static hp_plane plane_of(const hp_triangle3 *triangle) {
    return hp_plane_from_points(triangle->corners[0], triangle->corners[1], triangle->corners[2]);
}

bool is_in_plane(const hp_triangle3 *plane, hp_vec3 p) {
    const hp_plane exact = plane_of(plane);
    int side = 0;
    return hp_plane_side(&exact, p, &side) == HP_OK && side == 0;
}

bool seems_flat(const Shape *shape, const hp_triangle3 *plane) {
    for (size_t i = 0; i < shape->count; i += 1 + shape->count / 2000)
        if (!is_in_plane(plane, shape->points[i]))
            return false;
    return true;
}

/* From the point `from`, or from its line if there is a direction. */
static hp_vec3 farthest(const Shape *shape, hp_vec3 from, const hp_vec3 *direction) {
    hp_vec3 found = from;
    double most = 0;
    for (size_t i = 0; i < shape->count; i++) {
        hp_vec3 away = space_minus(shape->points[i], from);
        away = direction ? space_cross(away, *direction) : away;
        const double distance = fabs(away.x) + fabs(away.y) + fabs(away.z);
        if (distance > most) {
            most = distance;
            found = shape->points[i];
        }
    }
    return found;
}

bool find_leaning_plane(const Shape *shape, size_t vertex, hp_triangle3 *plane) {
    const hp_vec3 a = shape->points[vertex], b = farthest(shape, a, NULL);
    const hp_vec3 along = space_direction(space_minus(b, a)), c = farthest(shape, a, &along);
    *plane = (hp_triangle3){{a, b, c}};
    return shape->count > 3 && (a.z != b.z || a.z != c.z) && is_in_plane(plane, a);
}

/* From the first corner, and scaled by a power of two so that products stay in range. */
static hp_vec3 offset(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 p) {
    const double scale = camera_binary_step(snapper->camera, 1);
    const hp_vec3 away = space_minus(p, plane->corners[0]);
    return (hp_vec3){away.x / scale, away.y / scale, away.z / scale};
}

/* Near the foot of `at`, among points about `spacing` apart on the screen. */
static hp_vec3 with_short_weights(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 at,
                                  double spacing) {
    const hp_vec3 *corners = plane->corners;
    const hp_vec3 u = space_minus(corners[1], corners[0]), v = space_minus(corners[2], corners[0]);
    const double share = spacing * snapper->camera->unit / fmax(space_length(u), space_length(v));
    const double step = exp2(ceil(log2(share)));
    double weights[3] = {1, 0, 0};
    hp_triangle3_weights(plane, at, weights);
    return space_step(space_step(corners[0], u, round_to_step(weights[1], step)), v,
                      round_to_step(weights[2], step));
}

/* Two coordinates are multiples of `step`, and the one most along the normal follows from them. */
static hp_vec3 over_grid(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 at,
                         double step) {
    const hp_vec3 n = space_cross(offset(snapper, plane, plane->corners[1]),
                                  offset(snapper, plane, plane->corners[2]));
    hp_vec3 p = {round_to_step(at.x, step), round_to_step(at.y, step), round_to_step(at.z, step)};
    const double height =
        space_dot(n, offset(snapper, plane, p)) * camera_binary_step(snapper->camera, 1);
    if (fabs(n.z) >= fmax(fabs(n.x), fabs(n.y)))
        p.z -= height / n.z;
    else if (fabs(n.y) >= fabs(n.x))
        p.y -= height / n.y;
    else
        p.x -= height / n.x;
    return p;
}

static bool is_near(const Snapper *snapper, hp_vec3 a, hp_vec3 b, double reach) {
    return space_length(space_minus(a, b)) <= reach * snapper->camera->unit;
}

bool snap_in_plane(const Snapper *snapper, const hp_triangle3 *plane, hp_vec3 *at) {
    const hp_plane exact = plane_of(plane);
    const hp_vec3 foot = plane_foot(&exact, *at);
    const hp_vec3 crossing = over_grid(snapper, plane, foot, camera_grid_step(snapper->camera));
    const hp_vec3 candidates[] = {
        crossing, over_grid(snapper, plane, foot, snap_fine_step(snapper)),
        with_short_weights(snapper, plane, foot, snapper->enabled ? FINE : FINEST),
        with_short_weights(snapper, plane, foot, COARSEST)};
    const bool takes_crossing = snapper->enabled && is_near(snapper, crossing, foot, REACH);
    for (size_t i = !takes_crossing; i < COUNT_OF(candidates); i++)
        if (is_in_plane(plane, candidates[i])) {
            *at = candidates[i];
            return true;
        }
    *at = foot;
    return false;
}

void snap_to_triangle(const Snapper *snapper, const hp_triangle3 *triangle, hp_vec3 near, bool held,
                      hp_vec3 *at) {
    hp_vec3 foot;
    if (hp_triangle3_foot(triangle, near, &foot) != HP_OK ||
        !(held || is_near(snapper, foot, near, REACH)))
        return;
    const hp_vec3 snapped = with_short_weights(snapper, triangle, near, REACH);
    if (is_in_plane(triangle, snapped))
        *at = snapped;
}
