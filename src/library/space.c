/* A point against a triangle in space. Dotting each cross product with the normal turns it into a
 * number, and the test is then the one in the plane. */
#include "library/exact/foot.h"
#include "library/exact/ring.h"
#include "library/exact/side.h"

static hp_status input_status(const hp_triangle3 *triangle, hp_vec3 p) {
    const hp_status status = hp_ring_status((hp_ring){triangle->corners, 3, 3});
    return status != HP_OK ? status : hp_point_status(p);
}

static hp_rough_cross component(hp_vec3 a, hp_vec3 b, hp_vec3 p, int axis) {
    return hp_cross_roughly(hp_project(a, axis), hp_project(b, axis), hp_project(p, axis));
}

static void find_signs(const hp_triangle3 *triangle, hp_vec3 p, int signs[3]) {
    const hp_vec3 *v = triangle->corners;
    bool sure = true;
    for (int i = 0; i < 3; i++) {
        hp_rough_cross dot = {0, 0};
        for (int axis = 0; axis < 3; axis++)
            dot = hp_add_rough_product(dot, component(v[i], v[(i + 1) % 3], p, axis),
                                       component(v[0], v[1], v[2], axis));
        signs[i] = hp_nonzero_sign(dot.value);
        sure &= hp_has_sure_sign(dot);
    }
    if (sure)
        return;
    hp_big weights[3], whole;
    hp_exact_foot_weights(weights, &whole, triangle, p);
    for (int i = 0; i < 3; i++)
        signs[i] = weights[(i + 2) % 3].sign;
}

/* The three numbers add up to N . N, so whatever the winding, inside is where all are positive. */
static void place_by_signs(hp_location *foot) {
    const int *signs = foot->signs;
    if (signs[0] < 0 || signs[1] < 0 || signs[2] < 0)
        return;
    foot->place = HP_INSIDE;
    for (int i = 0; i < 3; i++)
        if (signs[i] == 0 && signs[(i + 1) % 3] != 0) {
            foot->place = signs[(i + 2) % 3] == 0 ? HP_ON_VERTEX : HP_ON_EDGE;
            foot->index = i;
        }
}

static bool is_between(hp_vec3 a, hp_vec3 p, hp_vec3 b) {
    for (int axis = 0; axis < 3; axis++)
        if (hp_turn(hp_project(a, axis), hp_project(b, axis), hp_project(p, axis)) != 0)
            return false;
    return hp_order3(a, p) * hp_order3(p, b) > 0;
}

static void place_without_area(const hp_vec3 v[3], hp_vec3 p, hp_location *foot) {
    for (int i = 0; i < 3 && foot->place != HP_ON_VERTEX; i++) {
        const bool at_corner = hp_same3(v[i], p);
        if (at_corner || (foot->place == HP_OUTSIDE && is_between(v[i], p, v[(i + 1) % 3]))) {
            foot->place = at_corner ? HP_ON_VERTEX : HP_ON_EDGE;
            foot->index = i;
        }
    }
}

hp_status hp_triangle3_locate(const hp_triangle3 *triangle, hp_vec3 p, hp_location3 *location) {
    const hp_status status = input_status(triangle, p);
    if (status != HP_OK)
        return status;
    const hp_vec3 *v = triangle->corners;
    const hp_plane plane = hp_plane_from_points(v[0], v[1], v[2]);
    hp_location *foot = &location->foot;
    *location = (hp_location3){.foot = {.place = HP_OUTSIDE, .index = -1}};
    foot->degenerate = hp_plane_side(&plane, p, &location->side) == HP_ERROR_ZERO_NORMAL;
    if (foot->degenerate) {
        place_without_area(v, p, foot);
    } else {
        find_signs(triangle, p, foot->signs);
        place_by_signs(foot);
    }
    location->place = location->side == 0 ? foot->place : HP_OUTSIDE;
    return HP_OK;
}

typedef void Formula(hp_big tops[3], hp_big *bottom, const hp_triangle3 *triangle, hp_vec3 p);

static hp_status round_formula(Formula *formula, const hp_triangle3 *triangle, hp_vec3 p,
                               double rounded[3]) {
    const hp_status status = input_status(triangle, p);
    if (status != HP_OK)
        return status;
    hp_big tops[3], bottom;
    formula(tops, &bottom, triangle, p);
    for (int i = 0; i < 3; i++)
        rounded[i] = hp_big_quotient(&tops[i], &bottom);
    return bottom.sign != 0 ? HP_OK : HP_ERROR_NO_AREA;
}

hp_status hp_triangle3_foot(const hp_triangle3 *triangle, hp_vec3 p, hp_vec3 *foot) {
    double xyz[3] = {0};
    const hp_status status = round_formula(hp_exact_foot, triangle, p, xyz);
    *foot = (hp_vec3){xyz[0], xyz[1], xyz[2]};
    return status;
}

hp_status hp_triangle3_weights(const hp_triangle3 *triangle, hp_vec3 p, double weights[3]) {
    return round_formula(hp_exact_foot_weights, triangle, p, weights);
}
