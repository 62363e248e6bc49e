#include "geometry/exact/heights.h"

#include "geometry/exact/side.h"

static hp_status plane_status(const hp_plane *plane) {
    if (plane->form != HP_PLANE_NORMAL)
        return hp_ring_status((hp_ring){plane->points, 3, 3});
    const hp_vec3 numbers[2] = {plane->normal, {plane->constant, 0, 0}};
    return hp_ring_status((hp_ring){numbers, 2, 3});
}

HP_INLINE hp_rough_cross normal_component(const hp_vec3 points[3], int axis) {
    hp_rough_cross cross = hp_cross_roughly(
        hp_project(points[0], axis), hp_project(points[1], axis), hp_project(points[2], axis));
    cross.size += HP_UNDERFLOW; /* a far point magnifies what an underflow lost */
    return cross;
}

static hp_rough_plane rough_plane(const hp_plane *plane) {
    if (plane->form == HP_PLANE_NORMAL) {
        const hp_vec3 n = plane->normal;
        return (hp_rough_plane){{0, 0, 0}, n, plane->constant, {fabs(n.x), fabs(n.y), fabs(n.z)}};
    }
    const hp_rough_cross x = normal_component(plane->points, 0);
    const hp_rough_cross y = normal_component(plane->points, 1);
    const hp_rough_cross z = normal_component(plane->points, 2);
    return (hp_rough_plane){
        plane->points[0], {x.value, y.value, z.value}, 0, {x.size, y.size, z.size}};
}

hp_status hp_heights_init_any(hp_heights *heights, const hp_plane *plane) {
    heights->plane = plane;
    heights->rough = rough_plane(plane);
    heights->has_exact = false;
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

int hp_heights_sign_exactly(hp_heights *heights, hp_vec3 p) {
    hp_big height;
    hp_exact_height(&height, hp_heights_exact(heights), p);
    return height.sign;
}

int hp_heights_compare(hp_heights *heights, hp_vec3 a, hp_vec3 b) {
    const hp_rough_height rough_a = hp_height_roughly(&heights->rough, a, 3);
    const hp_rough_height rough_b = hp_height_roughly(&heights->rough, b, 3);
    if (fabs(rough_a.value - rough_b.value) > hp_height_error(rough_a) + hp_height_error(rough_b))
        return hp_compare(rough_a.value, rough_b.value);

    hp_big a_height, b_height;
    hp_exact_height(&a_height, hp_heights_exact(heights), a);
    hp_exact_height(&b_height, hp_heights_exact(heights), b);
    hp_big_subtract(&a_height, &a_height, &b_height);
    return a_height.sign;
}

hp_value hp_heights_value(hp_heights *heights, hp_vec3 p) {
    hp_big height;
    hp_exact_height(&height, hp_heights_exact(heights), p);
    return hp_big_value(&height);
}
