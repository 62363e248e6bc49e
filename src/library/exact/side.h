/* Which side of a line is a point on? Plain doubles answer when they are surely right. */
#ifndef LIBRARY_EXACT_SIDE_H
#define LIBRARY_EXACT_SIDE_H

#include "library/exact/common.h"

/* A cross product in doubles, and |left| + |right|, to which its error is proportional. */
typedef struct hp_rough_cross {
    double value, size;
} hp_rough_cross;

HP_INLINE hp_rough_cross hp_cross_roughly(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const double left = (b.x - a.x) * (p.y - a.y);
    const double right = (b.y - a.y) * (p.x - a.x);
    return (hp_rough_cross){left - right, fabs(left) + fabs(right)};
}

/* Returns sum + a * b, for a sum of up to three such terms. A factor is within 4u of its size, and
 * so the sum within 11u of all the sizes. One factor magnifies what an underflow lost in the other.
 */
HP_INLINE hp_rough_cross hp_add_rough_product(hp_rough_cross sum, hp_rough_cross a,
                                              hp_rough_cross b) {
    return (hp_rough_cross){sum.value + a.value * b.value,
                            sum.size + (a.size + HP_UNDERFLOW) * (b.size + HP_UNDERFLOW)};
}

HP_INLINE bool hp_has_sure_sign(hp_rough_cross sum) {
    return fabs(sum.value) > 16 * HP_U * sum.size + HP_UNDERFLOW;
}

/* Scaling an axis by a power of two changes no sign, and brings vast or tiny numbers back to where
 * doubles can answer. This is the power for numbers of that size. */
HP_INLINE double hp_scale_into_range(double size) {
    return size > 0x1p450 ? 0x1p-600 : size > 0 && size < 0x1p-300 ? 0x1p700 : 1;
}

HP_INLINE bool hp_scales_exactly(double number, double scale) {
    return number == 0 || (fabs(number * scale) > DBL_MIN && fabs(number * scale) <= DBL_MAX);
}

HP_INLINE bool hp_scales_exactly3(hp_vec3 p, hp_vec3 by) {
    return hp_scales_exactly(p.x, by.x) && hp_scales_exactly(p.y, by.y) &&
           hp_scales_exactly(p.z, by.z);
}

int hp_turn_exactly(hp_vec2 a, hp_vec2 b, hp_vec2 p);

/* hp_side for finite points. Each product has been rounded three times, so it is within about 3u
 * of the truth, and the last subtraction cannot change a sign: beyond 4u of the size, the sign is
 * sure. After an overflow the bound is infinite or NaN, and nothing is beyond it. */
HP_INLINE int hp_turn(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const hp_rough_cross cross = hp_cross_roughly(a, b, p);
    if (fabs(cross.value) > 4 * HP_U * cross.size + HP_UNDERFLOW)
        return cross.value > 0 ? 1 : -1;
    return hp_turn_exactly(a, b, p);
}

#endif
