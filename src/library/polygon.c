/* Questions about one convex polygon: where a point lies, whether it really is convex, and how to
 * make it so again after rounding has dented it. A polygon in space is judged by its shadow on the
 * coordinate plane where that is largest. */
#include "library/exact/heights.h"
#include "library/exact/side.h"

/* P is outside if two edges give it opposite signs. */
hp_status hp_polygon2_locate(const hp_vec2 *vertices, size_t count, hp_vec2 p, hp_place *place,
                             size_t *index) {
    const hp_ring ring = {vertices, count, 2};
    hp_status status = hp_ring_status(ring);
    if (status == HP_OK)
        status = hp_point_status(hp_lift(p));
    if (status != HP_OK)
        return status;

    bool left = false, right = false;
    size_t edge = count, vertex = count;
    for (size_t i = 0; i < count && !(left && right); i++) {
        const hp_vec2 a = vertices[i], b = vertices[hp_ring_next(ring, i)];
        const int sign = hp_turn(a, b, p);
        left |= sign > 0;
        right |= sign < 0;
        if (sign == 0 && vertex == count && hp_order2(a, p) == 0)
            vertex = i;
        if (sign == 0 && edge == count && hp_order2(a, p) * hp_order2(p, b) > 0)
            edge = i;
    }
    *place = left != right ? HP_INSIDE : HP_OUTSIDE;
    *index = count;
    if (!(left && right) && (vertex < count || edge < count)) {
        *place = vertex < count ? HP_ON_VERTEX : HP_ON_EDGE;
        *index = vertex < count ? vertex : edge;
    }
    return HP_OK;
}

/* ---- The largest shadow ---- */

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

/* The axis along which a ring's shadow is largest, and its winding there: 0 for no area. */
static hp_direction largest_shadow(hp_ring ring) {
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

/* ---- Check ---- */

/* A polygon is convex when it turns only one way, never doubles back and goes round once. */

#define NOWHERE SIZE_MAX

/* The first vertex at which each thing happens. */
typedef struct {
    size_t left_turn, right_turn, reversal, second_lap;
    int winding;
} Tour;

static void note(size_t *first, size_t vertex) {
    if (*first == NOWHERE)
        *first = vertex;
}

static bool has_three_points(hp_ring ring) {
    size_t second = 0;
    for (size_t i = 1; i < ring.count; i++) {
        const hp_vec3 p = hp_ring_at(ring, i);
        if (hp_same3(p, hp_ring_at(ring, 0)) || hp_same3(p, hp_ring_at(ring, second)))
            continue;
        if (second != 0)
            return true;
        second = i;
    }
    return false;
}

HP_INLINE hp_vec2 shadow_at(hp_ring ring, int axis, size_t i) {
    return hp_project(hp_ring_at(ring, i), axis);
}

/* In dictionary order a convex boundary rises once and falls once, so each lap has one low point.
 * The lowest of all cannot be a dent, so its turn is the polygon's winding. */
static Tour tour_shadow(hp_ring ring, int axis) {
    Tour tour = {NOWHERE, NOWHERE, NOWHERE, NOWHERE, 0};
    size_t before = ring.count - 1, lowest = NOWHERE;
    while (before > 0 && hp_order2(shadow_at(ring, axis, before), shadow_at(ring, axis, 0)) == 0)
        before--;

    for (size_t i = 0; i < ring.count; i++) {
        const hp_vec2 a = shadow_at(ring, axis, before), b = shadow_at(ring, axis, i);
        const hp_vec2 c = shadow_at(ring, axis, hp_ring_next(ring, i));
        const int arriving = hp_order2(b, a), leaving = hp_order2(c, b);
        if (leaving == 0)
            continue;
        const int turn = hp_turn(a, b, c);
        if (turn != 0)
            note(turn > 0 ? &tour.left_turn : &tour.right_turn, i);
        else if (arriving != leaving)
            note(&tour.reversal, i);
        if (arriving < 0 && leaving > 0) {
            if (lowest != NOWHERE)
                note(&tour.second_lap, i);
            if (lowest == NOWHERE || hp_order2(b, shadow_at(ring, axis, lowest)) < 0) {
                lowest = i;
                tour.winding = turn;
            }
        }
        before = i;
    }
    return tour;
}

static hp_check judge_shadow(hp_ring ring, int axis) {
    const Tour tour = tour_shadow(ring, axis);
    const size_t reflex = tour.winding > 0 ? tour.right_turn : tour.left_turn;
    if (tour.left_turn == NOWHERE && tour.right_turn == NOWHERE)
        return (hp_check){HP_DEFECT_NO_AREA, 0};
    if (tour.reversal != NOWHERE)
        return (hp_check){HP_DEFECT_DOUBLES_BACK, tour.reversal};
    if (reflex != NOWHERE)
        return (hp_check){HP_DEFECT_REFLEX_CORNER, reflex};
    if (tour.second_lap != NOWHERE)
        return (hp_check){HP_DEFECT_WINDS_AGAIN, tour.second_lap};
    return (hp_check){HP_DEFECT_NONE, 0};
}

static bool is_level(hp_ring ring) {
    for (size_t i = 1; i < ring.count && ring.dimension == 3; i++)
        if (hp_ring_at(ring, i).z != hp_ring_at(ring, 0).z)
            return false;
    return true;
}

static hp_status check_ring(hp_ring ring, hp_check *check) {
    const hp_status status = hp_ring_status(ring);
    if (status != HP_OK)
        return status;
    if (!has_three_points(ring)) {
        *check = (hp_check){HP_DEFECT_TOO_FEW_POINTS, 0};
        return HP_OK;
    }
    const int axis = is_level(ring) ? 2 : largest_shadow(ring).axis;
    *check = judge_shadow(ring, axis);
    /* The halves of a bow tie can cancel, and then the "largest" shadow may be seen edge on. */
    for (int other = 1; other < 3 && check->defect == HP_DEFECT_NO_AREA; other++)
        *check = judge_shadow(ring, (axis + other) % 3);
    return HP_OK;
}

hp_status hp_polygon2_check(const hp_vec2 *vertices, size_t count, hp_check *check) {
    return check_ring((hp_ring){vertices, count, 2}, check);
}

hp_status hp_polygon3_check(const hp_vec3 *vertices, size_t count, hp_check *check) {
    return check_ring((hp_ring){vertices, count, 3}, check);
}

/* ---- Tidy ---- */

/* Mends a polygon that rounding has dented, by Andrew's monotone chain without its sorting. From
 * the first vertex in dictionary order to the last, keep only what rises and turns the right way.
 * From there back to the first, keep only what falls. Two such chains are always convex. */

static hp_vec2 piece_shadow(hp_piece piece, hp_direction view, size_t i) {
    return hp_project(hp_piece_at(piece, i), view.axis);
}

static void reverse(hp_piece piece, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        const hp_vec3 p = hp_piece_at(piece, first);
        hp_piece_set(piece, first, hp_piece_at(piece, end - 1));
        hp_piece_set(piece, end - 1, p);
    }
}

static void rotate_to_front(hp_piece piece, size_t vertex) {
    reverse(piece, 0, vertex);
    reverse(piece, vertex, piece.count);
    reverse(piece, 0, piece.count);
}

/* The first vertex in dictionary order if `end` is -1, and the last if it is +1. */
static size_t extreme(hp_piece piece, hp_direction view, int end) {
    size_t best = 0;
    for (size_t i = 1; i < piece.count; i++)
        if (hp_order2(piece_shadow(piece, view, i), piece_shadow(piece, view, best)) == end)
            best = i;
    return best;
}

/* Drops the last kept vertices while p shows them to be dents, but never the chain's start. */
static void drop_dents_before(hp_piece *kept, hp_direction view, size_t start, hp_vec2 p) {
    while (kept->count > start + 1 &&
           hp_turn(piece_shadow(*kept, view, kept->count - 2),
                   piece_shadow(*kept, view, kept->count - 1), p) == -view.sign)
        kept->count--;
}

/* What is kept overwrites what has already been read. */
static hp_piece convex_part(hp_piece piece, hp_direction view) {
    const size_t first = extreme(piece, view, -1);
    rotate_to_front(piece, first);
    const size_t last = extreme(piece, view, +1);

    hp_piece kept = {piece.vertices, 1, piece.dimension};
    size_t start = 0;
    size_t unwrapped = 1; /* how many of the kept did not come before `first` in the input */
    for (size_t i = 1; i <= piece.count; i++) {
        const hp_vec2 p = piece_shadow(piece, view, i % piece.count);
        drop_dents_before(&kept, view, start, p);
        if (unwrapped > kept.count)
            unwrapped = kept.count;
        const int heading = i <= last ? +1 : -1;
        if (hp_order2(p, piece_shadow(kept, view, kept.count - 1)) == heading &&
            hp_order2(p, piece_shadow(kept, view, 0)) != 0)
            hp_piece_set(kept, kept.count++, hp_piece_at(piece, i));
        if (i == last)
            start = kept.count - 1;
        if (i < piece.count - first)
            unwrapped = kept.count;
    }
    rotate_to_front(kept, unwrapped);
    return kept;
}

static bool is_convex(hp_piece piece) {
    hp_check check;
    const hp_status status = piece.dimension == 2
                                 ? hp_polygon2_check(piece.vertices, piece.count, &check)
                                 : hp_polygon3_check(piece.vertices, piece.count, &check);
    return status == HP_OK && check.defect == HP_DEFECT_NONE;
}

static hp_status tidy(void *vertices, size_t *count, int dimension) {
    const hp_ring ring = {vertices, *count, dimension};
    const hp_status status = hp_ring_status(ring);
    if (status != HP_OK)
        return status;
    hp_piece piece = {vertices, 0, dimension};
    for (size_t i = 0; i < ring.count; i++)
        hp_piece_add(&piece, hp_ring_at(ring, i));
    hp_piece_close(&piece);

    /* One pass is enough, unless what it drops makes another shadow the largest. */
    while (!is_convex(piece)) {
        const hp_direction view = largest_shadow(hp_piece_ring(piece));
        if (view.sign == 0)
            return HP_ERROR_NO_AREA;
        piece = convex_part(piece, view);
    }
    *count = piece.count;
    return HP_OK;
}

hp_status hp_polygon2_tidy(hp_vec2 *vertices, size_t *count) {
    return tidy(vertices, count, 2);
}

hp_status hp_polygon3_tidy(hp_vec3 *vertices, size_t *count) {
    return tidy(vertices, count, 3);
}
