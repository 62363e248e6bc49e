/* Making planes, and the side of one that a point is on. */
#include "library/exact/heights.h"

hp_plane hp_plane_from_normal(hp_vec3 normal, double constant) {
    return (hp_plane){.form = HP_PLANE_NORMAL, .normal = normal, .constant = constant};
}

hp_plane hp_plane_from_points(hp_vec3 p, hp_vec3 q, hp_vec3 r) {
    return (hp_plane){.form = HP_PLANE_POINTS, .points = {p, q, r}};
}

hp_plane hp_plane_from_line(hp_line line) {
    return hp_upright(line);
}

hp_status hp_plane_side(const hp_plane *plane, hp_vec3 p, int *sign) {
    hp_heights heights;
    const hp_status status = hp_heights_init(&heights, plane, 3);
    return status != HP_OK ? status : hp_heights_sign(&heights, p, 3, sign);
}
