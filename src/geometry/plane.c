#include "gauge.h"

hp_plane hp_plane_from_normal(hp_vec3 normal, double constant) {
    return (hp_plane){.form = HP_PLANE_NORMAL, .normal = normal, .constant = constant};
}

hp_plane hp_plane_from_points(hp_vec3 p, hp_vec3 q, hp_vec3 r) {
    return (hp_plane){HP_PLANE_POINTS, {0, 0, 0}, 0, {p, q, r}};
}

/* A third point one unit below q gives that normal without computing, and so rounding, it. */
hp_plane hp_plane_from_line(hp_line line) {
    const hp_vec3 below = {line.q.x, line.q.y, -1};
    return hp_plane_from_points(hp_lift(line.q), hp_lift(line.r), below);
}

hp_status hp_plane_side(const hp_plane *plane, hp_vec3 p, int *sign) {
    hp_gauge gauge;
    const hp_status status = hp_gauge_init(&gauge, plane);
    return status != HP_OK ? status : hp_gauge_sign(&gauge, p, 3, sign);
}
