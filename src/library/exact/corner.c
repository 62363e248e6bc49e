/* Let h0 and h1 be the heights of one border's points q and r over the other border. The two meet
 * at (h0 r - h1 q) / (h0 - h1), and a third line's heights at q and r blend in the same way. */
#include "library/exact/corner.h"

#include "library/exact/crossing.h"

hp_status hp_figure_status(const hp_figure *figure) {
    hp_status status = hp_ring_status((hp_ring){figure->vertices, figure->count, 2});
    for (size_t k = 0; k < figure->line_count && status == HP_OK; k++) {
        const hp_vec2 ends[2] = {figure->lines[k].q, figure->lines[k].r};
        status = hp_ring_status((hp_ring){ends, 2, 2});
        if (status == HP_OK && hp_order2(ends[0], ends[1]) == 0)
            status = HP_ERROR_ZERO_NORMAL;
    }
    return status;
}

typedef struct {
    hp_big h0, h1, drop; /* turned so that the drop, h0 - h1, is not negative */
} Blend;

static void find_blend(Blend *blend, hp_line a, hp_line b) {
    hp_exact_cross(&blend->h0, b.q, b.r, a.q);
    hp_exact_cross(&blend->h1, b.q, b.r, a.r);
    hp_big_subtract(&blend->drop, &blend->h0, &blend->h1);
    if (blend->drop.sign < 0) {
        blend->h0.sign = -blend->h0.sign;
        blend->h1.sign = -blend->h1.sign;
        blend->drop.sign = 1;
    }
}

/* Leaves h0 * at_r - h1 * at_q in at_r, and spoils at_q. */
static void apply_blend(const Blend *blend, hp_big *at_q, hp_big *at_r) {
    hp_big_multiply(at_r, at_r, &blend->h0);
    hp_big_multiply(at_q, at_q, &blend->h1);
    hp_big_subtract(at_r, at_r, at_q);
}

HP_RARE static hp_vec2 point_exactly(const hp_figure *figure, hp_corner corner) {
    const hp_line a = hp_figure_border(figure, corner.leaving);
    Blend blend;
    find_blend(&blend, a, hp_figure_border(figure, corner.arriving));
    double point[2];
    for (int axis = 0; axis < 2; axis++) {
        hp_big at_q, at_r;
        hp_big_set(&at_q, hp_coordinate(hp_lift(a.q), axis));
        hp_big_set(&at_r, hp_coordinate(hp_lift(a.r), axis));
        apply_blend(&blend, &at_q, &at_r);
        point[axis] = hp_big_quotient(&at_r, &blend.drop);
    }
    return (hp_vec2){point[0], point[1]};
}

hp_vec2 hp_meeting_point(const hp_figure *figure, hp_corner corner) {
    const hp_line a = hp_figure_border(figure, corner.leaving),
                  b = hp_figure_border(figure, corner.arriving);
    hp_vec2 point;
    return hp_meet_quickly(&a, &b, &point) ? point : point_exactly(figure, corner);
}

HP_RARE static int side_exactly(const hp_figure *figure, hp_corner corner, const hp_line *line) {
    const hp_line a = hp_figure_border(figure, corner.leaving);
    Blend blend;
    hp_big at_q, at_r;
    find_blend(&blend, a, hp_figure_border(figure, corner.arriving));
    hp_exact_cross(&at_q, line->q, line->r, a.q);
    hp_exact_cross(&at_r, line->q, line->r, a.r);
    apply_blend(&blend, &at_q, &at_r);
    return at_r.sign;
}

/* The cross product of two lines' directions. */
HP_INLINE hp_rough_cross turn_between(hp_line a, hp_line b) {
    const double left = (a.r.x - a.q.x) * (b.r.y - b.q.y),
                 right = (a.r.y - a.q.y) * (b.r.x - b.q.x);
    return (hp_rough_cross){left - right, fabs(left) + fabs(right)};
}

/* The same blend, as the height at q and t = h0 / drop times the rise from there to r. */
int hp_meeting_side(const hp_figure *figure, hp_corner corner, const hp_line *line) {
    const hp_line a = hp_figure_border(figure, corner.leaving),
                  b = hp_figure_border(figure, corner.arriving);
    const hp_rough_cross drop = turn_between(a, b);
    hp_rough_cross height = {0, 0};
    height = hp_add_rough_product(height, drop, hp_cross_roughly(line->q, line->r, a.q));
    height = hp_add_rough_product(height, hp_cross_roughly(b.q, b.r, a.q), turn_between(*line, a));
    if (HP_USUALLY(hp_has_sure_sign(height) && hp_has_sure_sign(drop)))
        return hp_nonzero_sign(height.value) * hp_nonzero_sign(drop.value);
    return side_exactly(figure, corner, line);
}
