/* Preparing a plane, and the slower tries at a height: rescaled doubles, then big numbers. */
#include "library/exact/heights.h"

hp_direction hp_direction_roughly(hp_vec3 vector, double error) {
    for (int axis = 0; axis < 3; axis++) {
        const double own = hp_coordinate(vector, axis);
        const hp_vec2 others = hp_project(vector, axis);
        if (fabs(own) - fabs(others.x) > error + HP_UNDERFLOW &&
            fabs(own) - fabs(others.y) > error + HP_UNDERFLOW)
            return (hp_direction){axis, hp_nonzero_sign(own)};
    }
    return (hp_direction){0, 0};
}

hp_direction hp_direction_exactly(const hp_big vector[3]) {
    int axis = 0;
    for (int other = 1; other < 3; other++)
        if (hp_big_compare_sizes(&vector[other], &vector[axis]) > 0)
            axis = other;
    return (hp_direction){axis, vector[axis].sign};
}

static hp_status plane_status(const hp_plane *plane) {
    if (plane->form != HP_PLANE_NORMAL)
        return hp_ring_status((hp_ring){plane->points, 3, 3});
    const hp_vec3 numbers[2] = {plane->normal, {plane->constant, 0, 0}};
    return hp_ring_status((hp_ring){numbers, 2, 3});
}

hp_status hp_heights_init_any(hp_heights *heights, const hp_plane *plane) {
    hp_heights_start(heights, plane);
    const hp_status status = plane_status(plane);
    if (status != HP_OK)
        return status;
    const hp_vec3 sizes = heights->rough.sizes;
    heights->direction =
        hp_direction_roughly(heights->rough.normal, 8 * HP_U * (sizes.x + sizes.y + sizes.z));
    if (heights->direction.sign == 0)
        heights->direction = hp_direction_exactly(hp_heights_exact(heights)->normal);
    return heights->direction.sign != 0 ? HP_OK : HP_ERROR_ZERO_NORMAL;
}

const hp_exact_plane *hp_heights_exact(hp_heights *heights) {
    if (!heights->has_exact)
        hp_exact_plane_set(&heights->exact, heights->plane);
    heights->has_exact = true;
    return &heights->exact;
}

HP_INLINE hp_vec3 rescaled(hp_vec3 p, hp_vec3 by) {
    return (hp_vec3){p.x * by.x, p.y * by.y, p.z * by.z};
}

/* The power of two that brings the largest of the three near to 1. */
static double scale_for(double a, double b, double c) {
    int exponent;
    (void)frexp(fabs(a) / 4 + fabs(b) / 4 + fabs(c) / 4, &exponent);
    return ldexp(1, exponent > 1000 ? -1000 : exponent < -1000 ? 1000 : -exponent);
}

HP_RARE static void prepare_scaled(hp_heights *heights) {
    hp_plane plane = *heights->plane;
    hp_vec3 *v = plane.points;
    bool is_exact = plane.form == HP_PLANE_POINTS;
    heights->scales = (hp_vec3){1, 1, 1};
    if (is_exact)
        heights->scales =
            (hp_vec3){scale_for(v[0].x, v[1].x, v[2].x), scale_for(v[0].y, v[1].y, v[2].y),
                      scale_for(v[0].z, v[1].z, v[2].z)};
    for (int i = 0; i < 3 && is_exact; i++) {
        is_exact = hp_scales_exactly3(v[i], heights->scales);
        v[i] = rescaled(v[i], heights->scales);
    }
    heights->scaled = is_exact ? hp_plane_roughly(&plane) : (hp_rough_plane){.constant = INFINITY};
    /* A line's plane is upright, so z changes no height. A vast one would only widen the bound. */
    if (is_exact && v[0].x == v[2].x && v[0].y == v[2].y)
        heights->scales.z = 0;
    heights->has_scaled = true;
}

/* A positive multiple of the height. Scaling p can round only by an underflow, and the scaled
 * normal is too short to magnify that beyond HP_UNDERFLOW. */
HP_INLINE hp_rough_height scaled_height(hp_heights *heights, hp_vec3 p) {
    if (!heights->has_scaled)
        prepare_scaled(heights);
    return hp_height_roughly(&heights->scaled, rescaled(p, heights->scales), 3);
}

/* 0 if doubles cannot tell. */
static int compare_roughly(hp_rough_height a, hp_rough_height b) {
    return fabs(a.value - b.value) > hp_height_error(a) + hp_height_error(b)
               ? hp_compare(a.value, b.value)
               : 0;
}

int hp_heights_sign_exactly(hp_heights *heights, hp_vec3 p) {
    const hp_rough_height scaled = scaled_height(heights, p);
    if (fabs(scaled.value) > hp_height_error(scaled))
        return hp_nonzero_sign(scaled.value);
    hp_big height;
    hp_exact_height(&height, hp_heights_exact(heights), p);
    return height.sign;
}

int hp_heights_compare(hp_heights *heights, hp_vec3 a, hp_vec3 b) {
    int order = compare_roughly(hp_height_roughly(&heights->rough, a, 3),
                                hp_height_roughly(&heights->rough, b, 3));
    if (order == 0)
        order = compare_roughly(scaled_height(heights, a), scaled_height(heights, b));
    if (order != 0)
        return order;

    hp_big a_height, b_height;
    hp_exact_height(&a_height, hp_heights_exact(heights), a);
    hp_exact_height(&b_height, hp_heights_exact(heights), b);
    hp_big_subtract(&a_height, &a_height, &b_height);
    return a_height.sign;
}
