/* A flat shape's area is in proportion to its shadow on a coordinate plane, which needs no root. */
#include "report/areas.h"

#include "library/exact/direction.h"

/* Twice the signed area as seen along each axis. As a vector, it is a normal of a flat shape. */
typedef struct {
    hp_big along[3];
} Shadows;

static void add_ring(Shadows *sum, const hp_vec3 *points, size_t count) {
    Shadows ring;
    hp_exact_shadows(ring.along, (hp_ring){points, count, 3});
    for (int axis = 0; axis < 3; axis++)
        hp_big_add(&sum->along[axis], &sum->along[axis], &ring.along[axis]);
}

/* Of the polygon that the vertices from first to last make. */
static Shadows shadows_of_run(const Shape *polygon, size_t first, size_t last) {
    const hp_vec3 *v = polygon->points;
    Shadows sum = {0};
    if (first > last) {
        add_ring(&sum, v + first, polygon->count - first);
        add_ring(&sum, (hp_vec3[]){v[first], v[polygon->count - 1], v[0], v[last]}, 4);
        first = 0;
    }
    add_ring(&sum, v + first, last + 1 - first);
    return sum;
}

static Ratio size_of(const hp_big *number) {
    Ratio size = ratio_of_big(number);
    size.top.sign *= size.top.sign;
    return size;
}

/* An area changes evenly as one corner slides along an edge. So the piece from cut `entry` round to
 * the other cut is a blend of the four polygons that have their ends at vertices instead. No term
 * is negative, so nothing cancels even if the numbers grow too long to be exact. */
static Ratio shadow_of_piece(const Shape *polygon, Cutter cutter, const Cuts *cuts, int entry,
                             const Shadows *run, int axis) {
    const hp_vec3 *v = polygon->points;
    const hp_vec3 in[] = {v[cuts->at[entry].from], v[cuts->at[entry].to]};
    const hp_vec3 out[] = {v[cuts->at[!entry].from], v[cuts->at[!entry].to]};
    Ratio sum = ratio_of(0), total = ratio_of(0);
    for (int corner = 0; corner < 4; corner++) {
        const int i = corner / 2, j = corner % 2;
        const Ratio in_height = cut_height(cutter, in[!i]),
                    out_height = cut_height(cutter, out[!j]);
        const Ratio weight = ratio_multiply(size_of(&in_height.top), size_of(&out_height.top));
        Shadows shadows = *run;
        add_ring(&shadows, (hp_vec3[]){in[i], in[1], out[0], out[j]}, 4);
        sum = ratio_add(sum, ratio_multiply(weight, size_of(&shadows.along[axis])));
        total = ratio_add(total, weight);
    }
    return ratio_divide(sum, total);
}

static Ratio length_of(const Shadows *vector) {
    const int axis = hp_direction_exactly(vector->along).axis;
    if (vector->along[(axis + 1) % 3].sign == 0 && vector->along[(axis + 2) % 3].sign == 0)
        return size_of(&vector->along[axis]);
    Ratio sum = ratio_of(0);
    for (int i = 0; i < 3; i++)
        sum =
            ratio_add(sum, ratio_multiply(size_of(&vector->along[i]), size_of(&vector->along[i])));
    return ratio_root(sum);
}

static bool is_flat(const Shape *polygon, const Shadows *normal) {
    hp_exact_plane plane = {.normal = {normal->along[0], normal->along[1], normal->along[2]}};
    hp_big height;
    hp_exact_height(&height, &plane, polygon->points[0]);
    plane.constant = height;
    for (size_t i = 1; polygon->spatial && i < polygon->count; i++) {
        hp_exact_height(&height, &plane, polygon->points[i]);
        if (height.sign != 0)
            return false;
    }
    return true;
}

/* Whether rounding can explain its warp, and it is far wider than that. */
static bool is_nearly_flat(const Shape *polygon, const Shadows *normal, Ratio length) {
    double unit[3], warp = 0, reach = 0, span = 0;
    for (int axis = 0; axis < 3; axis++)
        unit[axis] = ratio_double(ratio_divide(ratio_of_big(&normal->along[axis]), length));
    for (size_t i = 0; i < polygon->count; i++) {
        double height = 0;
        for (int axis = 0; axis < 3; axis++) {
            const double x = hp_coordinate(polygon->points[i], axis);
            const double offset = x - hp_coordinate(polygon->points[0], axis);
            height += unit[axis] * offset;
            reach = fabs(x) > reach ? fabs(x) : reach;
            span = fabs(offset) > span ? fabs(offset) : span;
        }
        warp = fabs(height) > warp ? fabs(height) : warp;
    }
    const double rounding = 16 * (DBL_EPSILON * reach + DBL_TRUE_MIN);
    return warp <= rounding && isfinite(span) &&
           ratio_double(ratio_divide(length, ratio_of(span))) > 1e5 * rounding;
}

/* The whole's shadows, and the shares of it that are positive and negative. They are taken from
 * the largest shadow, which is the one that was found convex. */
static void measure(const Shape *polygon, Cutter cutter, const Cuts *cuts, Shadows *whole,
                    Ratio shares[2]) {
    const hp_vec3 *v = polygon->points;
    const size_t a0 = cuts->at[0].from, b0 = cuts->at[0].to;
    const size_t a1 = cuts->at[1].from, b1 = cuts->at[1].to;
    const Shadows runs[] = {shadows_of_run(polygon, b1, a0), shadows_of_run(polygon, b0, a1)};
    for (int i = 0; i < 3; i++)
        hp_big_add(&whole->along[i], &runs[0].along[i], &runs[1].along[i]);
    add_ring(whole, (hp_vec3[]){v[a0], v[b0], v[a1], v[b1]}, 4);
    const int axis = hp_direction_exactly(whole->along).axis;
    for (int i = 0; i < 2; i++)
        shares[i] = ratio_divide(shadow_of_piece(polygon, cutter, cuts, !i, &runs[i], axis),
                                 size_of(&whole->along[axis]));
}

AreaTexts areas_of(const Shape *polygon, Cutter cutter, const hp_split *split) {
    const Cuts cuts = cuts_of(polygon, cutter, split);
    Ratio shares[] = {ratio_of(split->positive_count > 0), ratio_of(split->negative_count > 0)};
    Shadows whole = {0};
    if (cuts.count)
        measure(polygon, cutter, &cuts, &whole, shares);
    else
        add_ring(&whole, polygon->points, polygon->count);

    Ratio length = length_of(&whole);
    const bool flat = is_flat(polygon, &whole);
    if (!flat && !is_nearly_flat(polygon, &whole, length))
        return (AreaTexts){.remark = "The polygon is not flat, so it has no one area."};
    length.exact &= flat;

    Ratio areas[3] = {ratio_multiply(length, ratio_of(0.5))};
    Neighbours set = {0};
    for (int i = 0; i < 2; i++)
        areas[i + 1] = shares[i].top.sign ? ratio_multiply(areas[0], shares[i]) : ratio_of(0);
    for (int i = 0; flat && i < 3; i++) /* a warp leaves further digits without meaning */
        neighbours_add(&set, areas[i]);
    neighbours_sort(&set);
    const AreaTexts texts = {
        .known = true,
        .whole = figure_text(areas[0], FIGURE_PLAIN, &set),
        .positive = figure_text(areas[1], FIGURE_PLAIN, &set),
        .negative = figure_text(areas[2], FIGURE_PLAIN, &set),
        .share = ratio_double(shares[0]),
        .remark =
            flat ? "" : "The polygon is flat only to within rounding, and measured as if flat."};
    neighbours_free(&set);
    return texts;
}
