#include "report/probe.h"

#include "explain/facts.h"

#include <stdlib.h>

bool probe_locate(const Shape *polygon, hp_vec3 p, hp_place *place, size_t *index) {
    if (!shape_is_on_floor(polygon) || polygon_check(polygon).defect != HP_DEFECT_NONE)
        return false;
    hp_vec2 *vertices = shape_flat_points(polygon);
    hp_polygon2_locate(vertices, polygon->count, point_flat(p), place, index);
    free(vertices);
    if (p.z != 0)
        *place = HP_OUTSIDE;
    return true;
}
