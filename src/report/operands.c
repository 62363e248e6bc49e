#include "report/operands.h"

void operands_set_point(Ratio in[3], hp_vec3 point) {
    for (int axis = 0; axis < 3; axis++)
        in[axis] = ratio_of(hp_coordinate(point, axis));
}

void operands_set_span(Ratio in[3], hp_vec3 from, hp_vec3 to) {
    for (int axis = 0; axis < 3; axis++)
        in[axis] = ratio_difference(hp_coordinate(to, axis), hp_coordinate(from, axis));
}

Ratio operands_determinant(const Ratio *in, int axis) {
    return ratio_subtract(ratio_multiply(in[axis], in[1]), ratio_multiply(in[2], in[3]));
}

Ratio operands_quotient(const Ratio *in, int axis) {
    return ratio_divide(in[axis], in[1]);
}

Ratio operands_dot(const Ratio *in, int axis) {
    Ratio sum = ratio_of(0);
    for (; axis < 3; axis++)
        sum = ratio_add(sum, ratio_multiply(in[axis], in[3 + axis]));
    return sum;
}

Ratio operands_cross(const Ratio *in, int axis) {
    const int i = (axis + 1) % 3, j = (axis + 2) % 3;
    return ratio_subtract(ratio_multiply(in[i], in[3 + j]), ratio_multiply(in[j], in[3 + i]));
}
