/* Snapping in space. A point is put into a plane by rounding two coordinates and solving the
 * plane's equation for the third. */
#include "editor/snap_space.h"

#include "exhibits/planes.h"
#include "number/text.h"

/* ---- A point into a plane ---- */

/* From the point `from`, or from its line if there is a direction. */
static size_t farthest(const Shape *shape, hp_vec3 from, const hp_vec3 *direction) {
    size_t found = 0;
    double most = 0;
    for (size_t i = 0; i < shape->count; i++) {
        hp_vec3 away = space_minus(shape->nearest[i], from);
        away = direction ? space_cross(away, *direction) : away;
        const double distance = fabs(away.x) + fabs(away.y) + fabs(away.z);
        if (distance > most) {
            most = distance;
            found = i;
        }
    }
    return found;
}

bool find_leaning_plane(Arena *arena, const Shape *shape, size_t vertex, Plane *plane) {
    const hp_vec3 from = shape->nearest[vertex];
    const size_t second = farthest(shape, from, NULL);
    const hp_vec3 along = space_direction(space_minus(shape->nearest[second], from));
    const Vector normal = vector_normal(arena, shape->points[vertex], shape->points[second],
                                        shape->points[farthest(shape, from, &along)]);
    if (shape_is_triangle(shape) || vector_is_zero(vector_shadow(normal, 2)))
        return false;
    *plane = plane_through(arena, shape->points[vertex], normal);
    return true;
}

/* Along the axis that is most nearly the normal, so that it moves little. */
static Vector moved_into(Arena *arena, const Plane *plane, Vector p) {
    const int axis = vector_main_axis(plane->normal);
    const Number too_far =
        number_divide(arena, plane_height(arena, plane, p), vector_at(plane->normal, axis));
    return vector_subtract(
        arena, p, vector_scale(arena, vector_whole(axis == 0, axis == 1, axis == 2), too_far));
}

Vector snap_into_plane(const Snapper *snapper, const Plane *plane, hp_vec3 at) {
    Arena *arena = snapper->arena;
    const hp_vec3 foot = plane_foot(plane, at);
    const Vector over_grid = moved_into(
        arena, plane, round_point(arena, foot, camera_grid_step(arena, snapper->camera)));
    if (snapper->enabled && snap_gap(snapper, vector_nearest(over_grid), foot) <= EDGE_REACH)
        return over_grid;
    return moved_into(arena, plane,
                      (Vector){snap_freely(snapper, foot.x), snap_freely(snapper, foot.y),
                               snap_freely(snapper, foot.z)});
}

Vector snap_into_triangle(const Snapper *snapper, const Vector corners[3], const Plane *plane,
                          hp_vec3 at) {
    const hp_vec3 foot = plane_foot(plane, at);
    Vector found;
    for (int i = 0; i < 3; i++)
        if (snap_gap(snapper, vector_nearest(corners[i]), foot) < VERTEX_REACH)
            return corners[i];
    for (int i = 0; i < 3; i++)
        if (snap_onto_line(snapper, corners[i], corners[(i + 1) % 3], foot, &found))
            return found;
    return snap_into_plane(snapper, plane, foot);
}

/* ---- Moving a plane ---- */

HalfSpace plane_slid(const Snapper *snapper, const HalfSpace *plane, double distance, bool rounds) {
    Arena *arena = snapper->arena;
    const Number fine = snap_fine_step(snapper);
    if (plane->given != GIVEN_BY_NORMAL) {
        const Vector by =
            round_point(arena, space_scaled(plane_unit_normal(&plane->plane), distance), fine);
        return half_space_of_points(arena, vector_add(arena, plane->p, by),
                                    vector_add(arena, plane->q, by),
                                    vector_add(arena, plane->r, by));
    }
    /* c changes by the distance times the length of N, so its step goes by the size of N too. */
    const Vector normal = plane->plane.normal;
    const Number size = number_abs(vector_at(normal, vector_main_axis(normal)));
    const Number step =
        number_multiply(arena, fine, number_power(arena, 10, number_magnitude(size)));
    const double rough = clamp_finite(distance * space_length(plane->plane.rough_normal));
    const Number change =
        number_round(arena, number_multiply(arena, size, number_of_double(arena, rough)), step);
    const Number constant = number_add(arena, plane->plane.constant, change);
    return half_space_of_normal(normal, rounds ? number_round(arena, constant, step) : constant);
}

HalfSpace plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through) {
    const Vector normal =
        round_point(snapper->arena, direction, number_fraction(1, snapper->enabled ? 20 : 100));
    return half_space_of_normal(normal,
                                snap_freely(snapper, space_dot(vector_nearest(normal), through)));
}

/* Up to three of the near vertices, far enough apart to hold the plane steady. */
static int choose_anchors(const Snapper *snapper, const Plane *plane, const Shape *polygon,
                          Vector anchors[3]) {
    const double reach = EDGE_REACH * snapper->camera->unit;
    /* One exact distance is enough. The rest are measured from that vertex. */
    const hp_vec3 normal = plane_unit_normal(plane), first = polygon->nearest[0];
    const double first_distance = plane_distance(plane, first);
    hp_vec3 origin = {0}, along = {0};
    size_t near = 0;
    /* Where hundreds are near and none is simple, the rest will not be either. */
    int count = 0, tries_left = 200;
    for (size_t i = 0; i < polygon->count; i++) {
        const hp_vec3 p = polygon->nearest[i];
        if (!(fabs(first_distance + space_dot(normal, space_minus(p, first))) < reach))
            continue;
        near++;
        const hp_vec3 away = space_minus(p, origin);
        const bool is_apart =
            count == 0 || space_length(count == 2 ? space_cross(away, along) : away) > 6 * reach;
        if (count == 3 || !is_apart || tries_left-- <= 0 || !point_is_simple(polygon->points[i]))
            continue;
        origin = count == 0 ? p : origin;
        along = space_direction(away);
        anchors[count++] = polygon->points[i];
    }
    /* Three would lay the plane on the polygon, which is right only if all of it is near. */
    return count == 3 && near < polygon->count ? 2 : count;
}

HalfSpace snap_plane(const Snapper *snapper, const HalfSpace *plane, const Shape *polygon) {
    Arena *arena = snapper->arena;
    Vector anchors[3];
    const int count = snapper->enabled && polygon && half_space_is_valid(plane)
                          ? choose_anchors(snapper, &plane->plane, polygon, anchors)
                          : 0;
    if (count == 0)
        return *plane;

    /* Keep N if that passes through them all. */
    const Vector normal = plane->plane.normal;
    HalfSpace snapped = half_space_of_normal(normal, vector_dot(arena, normal, anchors[0]));
    bool keeps_normal = true;
    for (int i = 1; i < count; i++)
        keeps_normal &= plane_side(&snapped.plane, anchors[i]) == 0;

    /* Otherwise name the plane by the vertices themselves. */
    const hp_vec3 facing = plane_unit_normal(&plane->plane);
    if (!keeps_normal && count == 2) {
        const hp_vec3 along =
            space_direction(space_minus(vector_nearest(anchors[1]), vector_nearest(anchors[0])));
        const Number step = snap_fine_step(snapper);
        const hp_vec3 across = space_scaled(space_cross(facing, along), 64 * step.nearest);
        anchors[2] = vector_add(arena, anchors[0], round_point(arena, across, step));
    }
    if (!keeps_normal)
        snapped = half_space_of_points(arena, anchors[0], anchors[1], anchors[2]);
    if (!half_space_is_valid(&snapped))
        return *plane;
    return space_dot(plane_unit_normal(&snapped.plane), facing) > 0 ? snapped
                                                                    : half_space_flipped(&snapped);
}
