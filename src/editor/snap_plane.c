#include "editor/snap_plane.h"

#include "exhibits/planes.h"
#include "explain/facts.h"

static const double REACH = 6;

static hp_vec3 rounded(hp_vec3 v, double step) {
    return (hp_vec3){round_to_step(v.x, step), round_to_step(v.y, step), round_to_step(v.z, step)};
}

hp_plane plane_slid(const Snapper *snapper, const hp_plane *plane, double distance) {
    const double step = snap_fine_step(snapper);
    hp_plane slid = *plane;
    if (plane->form == HP_PLANE_NORMAL) {
        const double length = space_length(plane->normal);
        slid.constant += round_to_step(distance * length, step * exp2(floor(log2(length))));
        return slid;
    }
    const hp_vec3 normal = plane_unit_normal(plane);
    const hp_vec3 by = rounded(space_scaled(normal, distance), step);
    for (int i = 0; i < 3; i++)
        slid.points[i] = space_step(plane->points[i], by, 1);
    return slid;
}

hp_plane plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through) {
    const hp_vec3 normal = rounded(direction, snapper->enabled ? 1.0 / 16 : 1.0 / 256);
    return hp_plane_from_normal(normal,
                                round_to_step(space_dot(normal, through), snap_fine_step(snapper)));
}

/* Up to three of the near vertices, far enough apart to hold the plane steady. */
static int choose_anchors(const Snapper *snapper, const hp_plane *plane, const Shape *polygon,
                          hp_vec3 anchors[3]) {
    const double apart = 6 * REACH * snapper->camera->unit;
    /* One exact distance is enough. The rest are measured from that vertex. */
    const hp_vec3 normal = plane_unit_normal(plane), first = polygon->points[0];
    const double first_distance = plane_distance(plane, first);
    size_t near = 0;
    int count = 0;
    for (const hp_vec3 *p = polygon->points; p < polygon->points + polygon->count; p++) {
        const double distance = first_distance + space_dot(normal, space_minus(*p, first));
        if (!(fabs(distance) < REACH * snapper->camera->unit))
            continue;
        near++;
        hp_vec3 offset = count ? space_minus(*p, anchors[0]) : *p;
        if (count == 2)
            offset = space_cross(offset, space_direction(space_minus(anchors[1], anchors[0])));
        if (count == 0 || (count < 3 && space_length(offset) > apart))
            anchors[count++] = *p;
    }
    /* Three would lay the plane on the polygon, which is right only if all of it is near. */
    return count == 3 && near < polygon->count ? 2 : count;
}

Cutter snap_plane(const Snapper *snapper, Cutter cutter, const Shape *polygon) {
    hp_vec3 anchors[3];
    const int count =
        snapper->enabled && polygon ? choose_anchors(snapper, &cutter.plane, polygon, anchors) : 0;
    if (count == 0)
        return cutter;

    /* Keep N if a constant can be found that is exact. */
    Cutter snapped = cutter;
    snapped.plane.constant = space_dot(cutter.plane.normal, anchors[0]);
    bool is_exact = cutter_is_valid(snapped);
    for (int i = 0; i < count && is_exact; i++)
        is_exact = side_of_plane(&snapped.plane, anchors[i]) == 0;
    if (is_exact)
        return snapped;

    /* Otherwise name the plane by the vertices themselves. */
    const hp_vec3 normal = cutter_unit_normal(cutter);
    const double size = 64 * snap_fine_step(snapper), step = size / 256;
    const hp_vec3 along = space_direction(count > 1 ? space_minus(anchors[1], anchors[0])
                                                    : space_cross(normal, (hp_vec3){0, 0, 1}));
    if (count < 2)
        anchors[1] = space_step(anchors[0], rounded(space_scaled(along, size), step), 1);
    if (count < 3)
        anchors[2] = space_step(anchors[0],
                                rounded(space_scaled(space_cross(normal, along), size), step), 1);
    snapped.plane = hp_plane_from_points(anchors[0], anchors[1], anchors[2]);
    if (!cutter_is_valid(snapped))
        return cutter;
    return space_dot(cutter_unit_normal(snapped), normal) > 0 ? snapped : cutter_flipped(snapped);
}
