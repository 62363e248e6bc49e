#include "gauge.h"

#include "side.h"

static hp_status init_from_normal(hp_gauge *gauge, hp_vec3 normal, double constant) {
    gauge->origin = (hp_vec3){0, 0, 0};
    gauge->constant = constant;
    for (int axis = 0; axis < 3; axis++) {
        gauge->normal[axis] = hp_coordinate(normal, axis);
        gauge->sizes[axis] = fabs(gauge->normal[axis]);
    }
    const hp_vec3 numbers[2] = {normal, {constant, 0, 0}};
    return hp_ring_status((hp_ring){numbers, 2, 3});
}

HP_INLINE void init_component(hp_gauge *gauge, const hp_vec3 points[3], int axis) {
    const hp_rough_cross cross = hp_cross_roughly(
        hp_project(points[0], axis), hp_project(points[1], axis), hp_project(points[2], axis));
    gauge->normal[axis] = cross.value;
    gauge->sizes[axis] = cross.size + HP_UNDERFLOW;
}

static hp_status init_from_points(hp_gauge *gauge, const hp_vec3 points[3]) {
    gauge->origin = points[0];
    gauge->constant = 0;
    init_component(gauge, points, 0);
    init_component(gauge, points, 1);
    init_component(gauge, points, 2);
    return hp_ring_status((hp_ring){points, 3, 3});
}

hp_status hp_gauge_init(hp_gauge *gauge, const hp_plane *plane) {
    gauge->plane = plane;
    gauge->has_exact = false;
    const hp_status status = plane->form == HP_PLANE_NORMAL
                                 ? init_from_normal(gauge, plane->normal, plane->constant)
                                 : init_from_points(gauge, plane->points);
    if (status != HP_OK)
        return status;
    gauge->direction = hp_direction_roughly(gauge->normal, gauge->sizes, 8 * HP_U);
    if (gauge->direction.sign == 0)
        gauge->direction = hp_direction_exactly(hp_gauge_exact(gauge)->normal);
    return gauge->direction.sign != 0 ? HP_OK : HP_ERROR_ZERO_NORMAL;
}

const hp_exact_plane *hp_gauge_exact(hp_gauge *gauge) {
    if (!gauge->has_exact)
        hp_exact_plane_set(&gauge->exact, gauge->plane);
    gauge->has_exact = true;
    return &gauge->exact;
}

int hp_gauge_sign_exactly(hp_gauge *gauge, hp_vec3 p) {
    hp_big height;
    hp_exact_height(&height, hp_gauge_exact(gauge), p);
    return height.sign;
}

int hp_gauge_compare(hp_gauge *gauge, hp_vec3 a, hp_vec3 b) {
    const hp_height rough_a = hp_gauge_height(gauge, a, 3), rough_b = hp_gauge_height(gauge, b, 3);
    if (fabs(rough_a.value - rough_b.value) > hp_height_error(rough_a) + hp_height_error(rough_b))
        return hp_compare(rough_a.value, rough_b.value);

    hp_big a_height, b_height;
    hp_exact_height(&a_height, hp_gauge_exact(gauge), a);
    hp_exact_height(&b_height, hp_gauge_exact(gauge), b);
    hp_big_subtract(&a_height, &a_height, &b_height);
    return a_height.sign;
}

hp_value hp_gauge_value(hp_gauge *gauge, hp_vec3 p) {
    hp_big height;
    hp_exact_height(&height, hp_gauge_exact(gauge), p);
    return hp_big_value(&height);
}
