/* A polygon is convex when it turns only one way, never doubles back and goes round once. */
#include "library/exact/direction.h"
#include "library/exact/side.h"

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
    const int axis = is_level(ring) ? 2 : hp_ring_direction(ring).axis;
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
