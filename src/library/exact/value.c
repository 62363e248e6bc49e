/* True values, for printing. */
#include "library/exact/formulas.h"

hp_value hp_value_of(double number) {
    if (number == 0 || !isfinite(number))
        return (hp_value){number == 0 ? 0 : number, 0, number == 0};
    hp_value value = {.exact = true};
    value.fraction = frexp(number, &value.exponent);
    return value;
}

int hp_value_sign(hp_value value) {
    return hp_compare(value.fraction, 0);
}

double hp_value_ratio(hp_value a, hp_value b) {
    if (a.fraction == 0 || b.fraction == 0)
        return 0;
    return ldexp(a.fraction / b.fraction, a.exponent - b.exponent);
}

hp_value hp_difference_value(double a, double b) {
    hp_big difference;
    hp_exact_difference(&difference, a, b);
    return hp_big_value(&difference);
}

hp_value hp_cross_value(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    hp_big cross;
    hp_exact_cross(&cross, a, b, p);
    return hp_big_value(&cross);
}

hp_value hp_height_value(const hp_plane *plane, hp_vec3 p) {
    hp_exact_plane exact;
    hp_big height;
    hp_exact_plane_set(&exact, plane);
    hp_exact_height(&height, &exact, p);
    return hp_big_value(&height);
}

void hp_plane_values(const hp_plane *plane, hp_value normal[3], hp_value *constant) {
    hp_exact_plane exact;
    hp_exact_plane_set(&exact, plane);
    for (int axis = 0; axis < 3; axis++)
        normal[axis] = hp_big_value(&exact.normal[axis]);
    *constant = hp_big_value(&exact.constant);
}

static hp_value length_of(const hp_big vector[3]) {
    hp_big sum, square;
    hp_big_set(&sum, 0);
    for (int axis = 0; axis < 3; axis++) {
        if (vector[(axis + 1) % 3].sign == 0 && vector[(axis + 2) % 3].sign == 0)
            return hp_big_value(&vector[axis]); /* no root is needed, so none may round */
        hp_big_multiply(&square, &vector[axis], &vector[axis]);
        hp_big_add(&sum, &sum, &square);
    }
    const hp_value squared = hp_big_value(&sum);
    hp_value length = hp_value_of(sqrt(ldexp(squared.fraction, squared.exponent % 2)));
    length.exponent += squared.exponent / 2;
    length.exact = false;
    return length;
}

/* Pythagoras holds for areas too: the square of one is the sum of the squares of its shadows. */
hp_value hp_area_value(const hp_vec3 *vertices, size_t count) {
    hp_big shadows[3];
    hp_exact_shadows(shadows, (hp_ring){vertices, count, 3});
    for (int axis = 0; axis < 3; axis++)
        hp_big_scale(&shadows[axis], &shadows[axis], -1);
    hp_value area = length_of(shadows);
    area.fraction = fabs(area.fraction);
    return area;
}
