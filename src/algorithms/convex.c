/* A polygon is convex when it turns only one way, never doubles back and goes round once. */
#include "algorithms/outline.h"

/* The first vertex at which each thing happens, or NO_VERTEX. */
typedef struct {
    size_t left_turn, right_turn, reversal, second_lap;
    int winding;
} Tour;

static void note(size_t *first, size_t vertex) {
    if (*first == NO_VERTEX)
        *first = vertex;
}

/* In the order of x and then y, a convex boundary rises once and falls once, so each lap has one
 * low point. The lowest of all cannot be a dent, so its turn is the polygon's winding. */
static Tour tour_shadow(const Vector *v, size_t n, int axis) {
    Tour tour = {NO_VERTEX, NO_VERTEX, NO_VERTEX, NO_VERTEX, 0};
    size_t before = n - 1, lowest = NO_VERTEX;
    while (before > 0 && vector_equal(vector_shadow(v[before], axis), vector_shadow(v[0], axis)))
        before--;
    for (size_t i = 0; i < n; i++) {
        const Vector a = vector_shadow(v[before], axis), b = vector_shadow(v[i], axis);
        const Vector c = vector_shadow(v[(i + 1) % n], axis);
        const int arriving = vector_order(b, a), leaving = vector_order(c, b);
        if (leaving == 0)
            continue;
        const int turn = cross_sign(a, b, c);
        if (turn != 0)
            note(turn > 0 ? &tour.left_turn : &tour.right_turn, i);
        else if (arriving != leaving)
            note(&tour.reversal, i);
        if (arriving < 0 && leaving > 0) {
            if (lowest != NO_VERTEX)
                note(&tour.second_lap, i);
            if (lowest == NO_VERTEX || vector_order(b, vector_shadow(v[lowest], axis)) < 0) {
                lowest = i;
                tour.winding = turn;
            }
        }
        before = i;
    }
    return tour;
}

static hp_check judge_shadow(const Vector *v, size_t n, int axis) {
    const Tour tour = tour_shadow(v, n, axis);
    const size_t reflex = tour.winding > 0 ? tour.right_turn : tour.left_turn;
    if (tour.left_turn == NO_VERTEX && tour.right_turn == NO_VERTEX)
        return (hp_check){HP_DEFECT_NO_AREA, 0};
    if (tour.reversal != NO_VERTEX)
        return (hp_check){HP_DEFECT_DOUBLES_BACK, tour.reversal};
    if (reflex != NO_VERTEX)
        return (hp_check){HP_DEFECT_REFLEX_CORNER, reflex};
    if (tour.second_lap != NO_VERTEX)
        return (hp_check){HP_DEFECT_WINDS_AGAIN, tour.second_lap};
    return (hp_check){HP_DEFECT_NONE, 0};
}

static bool has_three_points(const Vector *v, size_t n) {
    size_t second = 0;
    for (size_t i = 1; i < n; i++) {
        if (vector_equal(v[i], v[0]) || vector_equal(v[i], v[second]))
            continue;
        if (second != 0)
            return true;
        second = i;
    }
    return false;
}

/* A shadow is the polygon seen along an axis. If every z is the same, as in 2D, the largest is
 * along z, and the areas need not be worked out. */
static int axis_of_largest_shadow(const Vector *v, size_t n) {
    size_t level = 1;
    while (level < n && number_equal(v[level].z, v[0].z))
        level++;
    if (level == n)
        return 2;
    Arena arena = {0};
    bool is_exact = true;
    const int axis = vector_main_axis(polygon_area_vector(&arena, v, n, &is_exact));
    arena_free(&arena);
    return axis;
}

static hp_check judge(const Vector *vertices, size_t count, int *axis) {
    *axis = axis_of_largest_shadow(vertices, count);
    hp_check check = judge_shadow(vertices, count, *axis);
    /* The halves of a bow tie can cancel, and then the "largest" shadow may be seen edge on. */
    for (int other = 1; other < 3 && check.defect == HP_DEFECT_NO_AREA; other++) {
        *axis = (*axis + 1) % 3;
        check = judge_shadow(vertices, count, *axis);
    }
    return check;
}

hp_check polygon_check(const Vector *vertices, size_t count) {
    int axis;
    return has_three_points(vertices, count) ? judge(vertices, count, &axis)
                                             : (hp_check){HP_DEFECT_TOO_FEW_POINTS, 0};
}

/* ---- A boundary that runs into itself ---- */

enum { MOST_UNTANGLED = 100 };

/* Whether a->b meets the line through c and d before b. Leaving b out keeps neighbours apart. */
static bool reaches(Vector a, Vector b, Vector c, Vector d) {
    const int end = cross_sign(c, d, b);
    return end != 0 && cross_sign(c, d, a) != end;
}

Tangle polygon_find_tangle(const Vector *vertices, size_t count) {
    if (count > MOST_UNTANGLED)
        return (Tangle){.kind = TANGLE_UNKNOWN};
    int axis;
    judge(vertices, count, &axis);
    Vector v[MOST_UNTANGLED + 1];
    for (size_t i = 0; i <= count; i++)
        v[i] = vector_shadow(vertices[i < count ? i : 0], axis);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 2; j < count; j++) {
            const Vector a = v[i], b = v[i + 1], c = v[j], d = v[j + 1];
            if (!reaches(a, b, c, d) || !reaches(c, d, a, b))
                continue;
            Arena arena = {0};
            const Number ha = cross_product(&arena, c, d, a), hb = cross_product(&arena, c, d, b);
            const Number t = number_divide(&arena, ha, number_subtract(&arena, ha, hb));
            const Tangle tangle = {
                number_sign(t) && cross_sign(a, b, c) ? TANGLE_CROSSES : TANGLE_TOUCHES,
                {i, j},
                vector_nearest(vector_between(&arena, vertices[i], vertices[i + 1], t))};
            arena_free(&arena);
            return tangle;
        }
    return (Tangle){.kind = TANGLE_NONE};
}
