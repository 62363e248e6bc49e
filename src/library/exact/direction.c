/* The largest component of a normal: in doubles if it leads by more than their error, and otherwise
 * in big numbers. */
#include "library/exact/direction.h"

#include "library/exact/formulas.h"
#include "library/exact/side.h"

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

HP_INLINE hp_vec2 scaled_shadow(hp_ring ring, size_t i, int axis, double scale) {
    const hp_vec2 p = hp_project(hp_ring_at(ring, i), axis);
    return (hp_vec2){p.x * scale, p.y * scale};
}

/* A power of two that brings a vast or tiny ring into range, or 1 if it would round any number. */
static double scale_for(hp_ring ring) {
    const hp_vec3 first = hp_ring_at(ring, 0);
    const double scale = hp_scale_into_range(fabs(first.x) + fabs(first.y) + fabs(first.z));
    for (size_t i = 0; i < ring.count && scale != 1; i++)
        if (!hp_scales_exactly3(hp_ring_at(ring, i), (hp_vec3){scale, scale, scale}))
            return 1;
    return scale;
}

hp_direction hp_ring_direction(hp_ring ring) {
    const double scale = scale_for(ring);
    double shadows[3] = {0}, size = 0;
    for (int axis = 0; axis < 3; axis++)
        for (size_t i = 2; i < ring.count; i++) {
            const hp_rough_cross fan = hp_cross_roughly(scaled_shadow(ring, 0, axis, scale),
                                                        scaled_shadow(ring, i - 1, axis, scale),
                                                        scaled_shadow(ring, i, axis, scale));
            shadows[axis] += fan.value;
            size += fan.size;
        }
    /* 4u for a cross product and u for each addition, doubled to cover the bound's own rounding. */
    const double error = 2 * (4 + (double)ring.count) * HP_U * size;
    const hp_direction direction =
        hp_direction_roughly((hp_vec3){shadows[0], shadows[1], shadows[2]}, error);
    if (direction.sign != 0)
        return direction;

    hp_big exact[3];
    hp_exact_shadows(exact, ring);
    return hp_direction_exactly(exact);
}
