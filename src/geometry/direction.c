#include "direction.h"

#include "exact.h"
#include "side.h"

hp_direction hp_direction_roughly(const double vector[3], const double sizes[3], double error) {
    int axis = fabs(vector[1]) > fabs(vector[0]);
    axis = fabs(vector[2]) > fabs(vector[axis]) ? 2 : axis;

    const double bound = error * (sizes[0] + sizes[1] + sizes[2]) + HP_UNDERFLOW;
    const bool sure = fabs(vector[axis]) - fabs(vector[(axis + 1) % 3]) > bound &&
                      fabs(vector[axis]) - fabs(vector[(axis + 2) % 3]) > bound;
    return (hp_direction){axis, sure ? hp_compare(vector[axis], 0) : 0};
}

hp_direction hp_direction_exactly(const hp_big vector[3]) {
    int axis = 0;
    for (int other = 1; other < 3; other++)
        if (hp_big_compare_sizes(&vector[other], &vector[axis]) > 0)
            axis = other;
    return (hp_direction){axis, vector[axis].sign};
}

hp_direction hp_ring_direction(hp_ring ring) {
    double shadows[3] = {0}, sizes[3] = {0};
    for (int axis = 0; axis < 3; axis++)
        for (size_t i = 2; i < ring.count; i++) {
            const hp_rough_cross fan = hp_cross_roughly(hp_project(hp_ring_at(ring, 0), axis),
                                                        hp_project(hp_ring_at(ring, i - 1), axis),
                                                        hp_project(hp_ring_at(ring, i), axis));
            shadows[axis] += fan.value;
            sizes[axis] += fan.size;
        }
    /* 4u for a cross product and u for each addition, doubled to cover the bound's own rounding. */
    const double error = 2 * (4 + (double)ring.count) * HP_U;
    const hp_direction direction = hp_direction_roughly(shadows, sizes, error);
    if (direction.sign != 0)
        return direction;

    hp_big exact[3];
    hp_exact_shadows(exact, ring);
    return hp_direction_exactly(exact);
}
