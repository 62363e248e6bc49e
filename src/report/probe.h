/* Where the scene's probe is, for both reports. */
#ifndef REPORT_PROBE_H
#define REPORT_PROBE_H

#include "scene/scene.h"

static inline hp_vec3 probe_point(const Scene *scene) {
    return (hp_vec3){scene->probe.x, scene->probe.y, scene->probe_z};
}

/* False for a polygon that is invalid or off the floor. `index` is hp_polygon2_locate's. */
bool probe_locate(const Shape *polygon, hp_vec3 p, hp_place *place, size_t *index);

#endif
