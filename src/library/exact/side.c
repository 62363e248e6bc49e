/* The sign of a cross product that plain doubles left in doubt, by ever slower means: the
 * signs of its factors, rescaled doubles, exact sums of doubles, and at last big numbers. */
#include "library/exact/side.h"

#include "library/exact/big.h"
#include "library/exact/pair.h"

/* If the first two points are vast or tiny, multiplies them all by a power of two. Returns false,
 * and changes nothing, unless that is needed and exact. */
static bool bring_into_range(hp_vec2 *points, size_t count) {
    const double size =
        fabs(points[0].x) + fabs(points[0].y) + fabs(points[1].x) + fabs(points[1].y);
    const double scale = hp_scale_into_range(size);
    if (scale == 1)
        return false;
    for (size_t i = 0; i < count; i++)
        if (!hp_scales_exactly(points[i].x, scale) || !hp_scales_exactly(points[i].y, scale))
            return false;
    for (size_t i = 0; i < count; i++)
        points[i] = (hp_vec2){points[i].x * scale, points[i].y * scale};
    return true;
}

/* An exact sum of doubles that do not overlap, smallest first, so the last has its sign. */
typedef struct {
    double parts[12];
    int count;
} Sum;

static void sum_add(Sum *sum, double carried) {
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        const hp_pair step = hp_two_sum(carried, sum->parts[i]);
        carried = step.high;
        sum->parts[kept] = step.low;
        kept += step.low != 0;
    }
    sum->parts[kept] = carried;
    sum->count = kept + (carried != 0);
}

/* Returns false if two doubles cannot hold the product. */
static bool sum_add_product(Sum *sum, double a, double b) {
    if (a == 0 || b == 0)
        return true;
    const hp_pair product = hp_two_product(a, b);
    sum_add(sum, product.low);
    sum_add(sum, product.high);
    return fabs(product.high) > HP_UNDERFLOW && fabs(product.high) < 0x1p1000 &&
           isfinite(product.low);
}

static bool sum_add_cross(Sum *sum, hp_vec2 a, hp_vec2 b) {
    return sum_add_product(sum, a.x, b.y) && sum_add_product(sum, -a.y, b.x);
}

int hp_turn_exactly(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    /* On an upright or level line, the signs of the two products are enough. */
    const int left_sign = hp_compare(b.x, a.x) * hp_compare(p.y, a.y);
    const int right_sign = hp_compare(b.y, a.y) * hp_compare(p.x, a.x);
    if (left_sign == 0 || right_sign == 0)
        return left_sign - right_sign;

    hp_vec2 points[3] = {a, b, p};
    if (bring_into_range(points, 3)) {
        a = points[0];
        b = points[1];
        p = points[2];
        const hp_rough_cross rough = hp_cross_roughly(a, b, p);
        if (hp_has_sure_sign(rough))
            return hp_nonzero_sign(rough.value);
    }

    /* On a grid the differences lose nothing, and then two doubles hold each product. */
    const hp_pair edge_x = hp_two_sum(b.x, -a.x), offset_x = hp_two_sum(p.x, -a.x);
    const hp_pair edge_y = hp_two_sum(b.y, -a.y), offset_y = hp_two_sum(p.y, -a.y);
    if (edge_x.low == 0 && edge_y.low == 0 && offset_x.low == 0 && offset_y.low == 0) {
        const hp_pair left = hp_two_product(edge_x.high, offset_y.high);
        const hp_pair right = hp_two_product(edge_y.high, offset_x.high);
        if (left.high != right.high)
            return hp_compare(left.high, right.high);
        if (isfinite(left.low) && isfinite(right.low) && fabs(left.high) > HP_UNDERFLOW)
            return hp_compare(left.low, right.low);
    }

    Sum sum = {0};
    if (sum_add_cross(&sum, a, b) && sum_add_cross(&sum, b, p) && sum_add_cross(&sum, p, a))
        return sum.count ? hp_nonzero_sign(sum.parts[sum.count - 1]) : 0;
    hp_big cross;
    hp_exact_cross(&cross, a, b, p);
    return cross.sign;
}

hp_status hp_side(hp_vec2 a, hp_vec2 b, hp_vec2 p, int *sign) {
    const hp_vec2 points[3] = {a, b, p};
    const hp_status status = hp_ring_status((hp_ring){points, 3, 2});
    if (status == HP_OK)
        *sign = hp_turn(a, b, p);
    return status;
}
