/* Chooses a spot on an edge, and works out the edge's sign at the floating-point numbers round it.
 *
 * Each cell of a map is one point that doubles, or floats, can hold, and its neighbours are the
 * very next such points. The sign there is found three ways: by plain arithmetic, by the same with
 * an epsilon, and exactly. The experiment is from Kettner, Mehlhorn, Pion, Schirra and Yap,
 * "Classroom examples of robustness problems in geometric computations". */
#include "exhibits/magnifier/maps.h"

#include "canvas/vector.h"

#include <float.h>
#include <math.h>
#include <string.h>

const Term FLOAT_OPTION = {.word = "float"};
const Term EPSILON_OPTION = {"epsilon", {{.kind = ARGUMENT_POSITIVE, .name = "epsilon"}}};
const Term FROM_P_OPTION = {.word = "arrows-from-p"};

bool magnifier_in_floats(const Setup *setup) {
    return setup_find(setup, &FLOAT_OPTION) != NULL;
}

double magnifier_epsilon(const Setup *setup) {
    if (setup_find(setup, &EPSILON_OPTION))
        return setup_value(setup, &EPSILON_OPTION);
    return magnifier_in_floats(setup) ? 1e-5 : 1e-14;
}

/* ---- Arithmetic in either precision ---- */

/* The library's answer, which is exact for these doubles. They are all finite. */
static int side_of(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    int sign = 0;
    hp_side(a, b, p, &sign);
    return sign;
}

static bool fits(hp_vec2 p, bool in_floats) {
    const double largest = in_floats ? FLT_MAX : DBL_MAX;
    return fabs(p.x) <= largest && fabs(p.y) <= largest;
}

static double representable(double x, bool in_floats) {
    if (!in_floats)
        return x;
    /* Volatile, because GCC 12 drops the rounding when it vectorises two of these. */
    const volatile float rounded = (float)x;
    return rounded;
}

static hp_vec2 representable_point(hp_vec2 p, bool in_floats) {
    return (hp_vec2){representable(p.x, in_floats), representable(p.y, in_floats)};
}

static bool is_representable(Vector p, bool in_floats) {
    const hp_vec2 nearest = vector_nearest_xy(p);
    return number_is_double(p.x) && number_is_double(p.y) && fits(nearest, in_floats) &&
           point_equal(representable_point(nearest, in_floats), nearest);
}

static double neighbour(double x, float direction, bool in_floats) {
    return in_floats ? nextafterf((float)x, direction) : nextafter(x, direction);
}

static PlainCross plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p, bool in_floats) {
    return in_floats ? cross_in_floats(a, b, p) : cross_in_doubles(a, b, p);
}

/* ---- Choosing the spot ---- */

/* Where the edge comes nearest P. Plain arithmetic is good enough to choose where to look. */
typedef struct {
    double t;        /* from 0 at a to 1 at b */
    double distance; /* divided by 4, so that it cannot overflow */
} Approach;

static Approach approach(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const hp_vec2 edge = {b.x / 4 - a.x / 4, b.y / 4 - a.y / 4};
    const hp_vec2 offset = {p.x / 4 - a.x / 4, p.y / 4 - a.y / 4};
    const double length = hypot(edge.x, edge.y);
    const double along = offset.x * (edge.x / length) + offset.y * (edge.y / length);
    const double t = fmin(fmax(along / length, 0), 1);
    return (Approach){t, hypot(offset.x - t * edge.x, offset.y - t * edge.y)};
}

/* Rounding must not carry the result past either end. */
static double between(double a, double b, double t) {
    return fmin(fmax((1 - t) * a + t * b, fmin(a, b)), fmax(a, b));
}

/* Interpolating both coordinates could miss the edge by more than the grid is wide. So one is
 * interpolated, and the other is where the edge truly crosses it. */
static hp_vec2 spot_on_edge(hp_vec2 a, hp_vec2 b, double t, bool in_floats) {
    const hp_vec2 near =
        representable_point((hp_vec2){between(a.x, b.x, t), between(a.y, b.y, t)}, in_floats);
    const bool wide = fabs(b.x - a.x) >= fabs(b.y - a.y);
    Arena arena = {0};
    const Plane across =
        plane_of(vector_whole(wide, !wide, 0), number_of_double(&arena, wide ? near.x : near.y));
    const Vector spot =
        plane_crossing(&arena, &across, vector_of_doubles(&arena, point_on_floor(a)),
                       vector_of_doubles(&arena, point_on_floor(b)));
    const hp_vec2 nearest = vector_nearest_xy(spot);
    arena_free(&arena);
    return representable_point(nearest, in_floats);
}

/* Whether P is so near the line that rounding could change its sign: either the cross product is
 * within its error bound, or the line passes through the middle half of a map round P. */
static bool is_within_rounding(hp_vec2 a, hp_vec2 b, hp_vec2 p, bool in_floats) {
    const PlainCross cross = plain_cross(a, b, p, in_floats);
    const double error =
        2 * (in_floats ? FLT_EPSILON : DBL_EPSILON) * (fabs(cross.left) + fabs(cross.right));
    bool is_near = !range_fault(cross, in_floats) && fabs(cross.value) <= error;
    for (int corner = 0; corner < 4 && !is_near; corner++) {
        hp_vec2 q = p;
        for (int i = 0; i < MAGNIFIER_SIZE / 4; i++)
            q = (hp_vec2){neighbour(q.x, corner % 2 ? INFINITY : -INFINITY, in_floats),
                          neighbour(q.y, corner / 2 ? INFINITY : -INFINITY, in_floats)};
        is_near = fits(q, in_floats) && side_of(a, b, q) != side_of(a, b, p);
    }
    return is_near;
}

/* Prefers an edge whose line goes through P, give or take rounding, and then the nearer. */
static bool choose_edge(Magnifier *magnifier, const hp_vec2 corners[3], hp_vec2 p, hp_vec2 *spot) {
    const bool in_floats = magnifier->in_floats, p_fits = fits(p, in_floats);
    if (p_fits)
        p = representable_point(p, in_floats);
    Approach best = {0, 0};
    bool best_is_through_p = false;
    magnifier->edge = -1;
    for (int edge = 0; edge < 3; edge++) {
        const hp_vec2 a = corners[edge], b = corners[(edge + 1) % 3];
        if (a.x == b.x && a.y == b.y)
            continue;
        const Approach nearest = approach(a, b, p);
        const bool through_p =
            p_fits && (side_of(a, b, p) == 0 || is_within_rounding(a, b, p, in_floats));
        if (magnifier->edge < 0 ||
            (through_p == best_is_through_p ? nearest.distance < best.distance : through_p)) {
            best = nearest;
            best_is_through_p = through_p;
            magnifier->edge = edge;
            magnifier->a = a;
            magnifier->b = b;
        }
    }
    if (magnifier->edge < 0)
        return false;
    *spot = best_is_through_p ? p : spot_on_edge(magnifier->a, magnifier->b, best.t, in_floats);
    return true;
}

/* ---- Filling the maps ---- */

/* Returns false if the numbers run past the largest that there is. */
static bool fill_axis(double axis[MAGNIFIER_SIZE], double middle, bool in_floats) {
    axis[MIDDLE] = middle;
    for (int i = MIDDLE + 1; i < MAGNIFIER_SIZE; i++)
        axis[i] = neighbour(axis[i - 1], INFINITY, in_floats);
    for (int i = MIDDLE - 1; i >= 0; i--)
        axis[i] = neighbour(axis[i + 1], -INFINITY, in_floats);
    return isfinite(axis[0]) && isfinite(axis[MAGNIFIER_SIZE - 1]);
}

static int exact_sign(const Magnifier *magnifier, int x, int y) {
    return side_of(magnifier->a, magnifier->b, (hp_vec2){magnifier->xs[x], magnifier->ys[y]});
}

/* A line crosses a row at most once, so equal signs come in runs, and a binary search finds the end
 * of each. That saves time: every cell is so near the line that the library must take its slow
 * path. */
static void fill_exact_row(Magnifier *magnifier, int y) {
    for (int x = 0; x < MAGNIFIER_SIZE;) {
        const int sign = exact_sign(magnifier, x, y);
        int last = x, end = MAGNIFIER_SIZE;
        while (end - last > 1) {
            const int middle = (last + end) / 2;
            if (exact_sign(magnifier, middle, y) == sign)
                last = middle;
            else
                end = middle;
        }
        for (; x < end; x++)
            magnifier->signs[MAP_EXACT][y][x] = (signed char)sign;
    }
}

static void record_sign(Magnifier *magnifier, MapKind map, int x, int y, double value,
                        double epsilon) {
    const int sign = isnan(value) ? SIGN_NAN : epsilon_sign(value, epsilon);
    magnifier->signs[map][y][x] = (signed char)sign;
    magnifier->wrong[map] += is_wrong(magnifier, map, x, y);
    magnifier->reversed[map] += sign != 0 && sign == -magnifier->signs[MAP_EXACT][y][x];
}

PlainCross magnifier_arithmetic(const Magnifier *magnifier, int x, int y) {
    const hp_vec2 p = {magnifier->xs[x], magnifier->ys[y]};
    return magnifier->from_p ? plain_cross(p, magnifier->a, magnifier->b, magnifier->in_floats)
                             : plain_cross(magnifier->a, magnifier->b, p, magnifier->in_floats);
}

static void fill_maps(Magnifier *magnifier, double epsilon) {
    size_t out_of_range = 0;
    bool is_overflow = false;
    for (int y = 0; y < MAGNIFIER_SIZE; y++) {
        fill_exact_row(magnifier, y);
        for (int x = 0; x < MAGNIFIER_SIZE; x++) {
            const PlainCross cross = magnifier_arithmetic(magnifier, x, y);
            record_sign(magnifier, MAP_PLAIN, x, y, cross.value, 0);
            record_sign(magnifier, MAP_EPSILON, x, y, cross.value, epsilon);
            const char *fault = is_wrong(magnifier, MAP_PLAIN, x, y)
                                    ? range_fault(cross, magnifier->in_floats)
                                    : NULL;
            if (fault) {
                out_of_range++;
                is_overflow = strcmp(fault, "overflow") == 0;
            }
        }
    }
    if (2 * out_of_range > magnifier->wrong[MAP_PLAIN]) {
        magnifier->overflows = is_overflow;
        magnifier->underflows = !is_overflow;
    }
}

bool magnifier_compute(Magnifier *magnifier, const Shape *triangle, Vector p, const Setup *setup) {
    const bool in_floats = magnifier_in_floats(setup);
    *magnifier =
        (Magnifier){.in_floats = in_floats, .from_p = setup_find(setup, &FROM_P_OPTION) != NULL};
    hp_vec2 corners[3], spot;
    for (int i = 0; i < 3; i++) {
        if (!fits(point_flat(triangle->nearest[i]), in_floats))
            return false;
        corners[i] = representable_point(point_flat(triangle->nearest[i]), in_floats);
    }
    if (!choose_edge(magnifier, corners, vector_nearest_xy(p), &spot) ||
        !fill_axis(magnifier->xs, spot.x, in_floats) ||
        !fill_axis(magnifier->ys, spot.y, in_floats))
        return false;
    magnifier->is_rounded =
        !is_representable(triangle->points[magnifier->edge], in_floats) ||
        !is_representable(triangle->points[(magnifier->edge + 1) % 3], in_floats) ||
        !is_representable(p, in_floats);
    fill_maps(magnifier, magnifier_epsilon(setup));
    return true;
}
