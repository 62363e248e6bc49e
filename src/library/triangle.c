/* A point against a triangle, in the plane and in space. Every answer comes from the three cross
 * products of the edges with P. In space each is dotted with the normal, which turns it into a
 * number, and the test is then the one in the plane. */
#include "library/exact/big.h"
#include "library/exact/side.h"

static int next(int corner) {
    return corner < 2 ? corner + 1 : 0;
}

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static hp_status input_status(const hp_triangle *triangle, hp_vec2 p) {
    const hp_status status = hp_ring_status((hp_ring){triangle->corners, 3, 2});
    return status != HP_OK ? status : hp_point_status(hp_lift(p));
}

/* Are all three the same? With == and && this would branch, and on random points guess wrong. */
static hp_place place_off_the_lines(const int signs[3]) {
    return ((signs[0] ^ signs[1]) | (signs[1] ^ signs[2])) == 0 ? HP_INSIDE : HP_OUTSIDE;
}

/* Nearly every point is clear of all three lines, and one test shows it. AB x AP equals PA x PB,
 * so the three cross products share their differences, and they add up to twice the area. Each is
 * within 4u of its size, as in side.h, and their sum within 6u of all the sizes. */
HP_INLINE bool locate_quickly(const hp_vec2 corners[3], hp_vec2 p, hp_location *location) {
    const hp_rough_cross ab = hp_cross_roughly(p, corners[0], corners[1]);
    const hp_rough_cross bc = hp_cross_roughly(p, corners[1], corners[2]);
    const hp_rough_cross ca = hp_cross_roughly(p, corners[2], corners[0]);
    const double bound = 8 * HP_U * (ab.size + bc.size + ca.size) + HP_UNDERFLOW;
    const double area = ab.value + bc.value + ca.value;
    if (!(lesser(lesser(fabs(ab.value), fabs(bc.value)), lesser(fabs(ca.value), fabs(area))) >
          bound))
        return false;

    location->signs[0] = hp_nonzero_sign(ab.value);
    location->signs[1] = hp_nonzero_sign(bc.value);
    location->signs[2] = hp_nonzero_sign(ca.value);
    location->place = place_off_the_lines(location->signs);
    location->index = -1;
    location->degenerate = false;
    return true;
}

/* For a triangle with an area, whose signs are all `inward` inside it. P's place is as hard to
 * guess as its signs, so it is looked up by which of them are 0. */
HP_INLINE void place_by_signs(hp_location *location, int inward) {
    static const struct {
        hp_place place;
        int index;
    } PLACES[8] = {{HP_INSIDE, -1}, {HP_ON_EDGE, 0},   {HP_ON_EDGE, 1},   {HP_ON_VERTEX, 1},
                   {HP_ON_EDGE, 2}, {HP_ON_VERTEX, 0}, {HP_ON_VERTEX, 2}, {HP_OUTSIDE, -1}};
    const int *signs = location->signs;
    const int outside = (signs[0] == -inward) | (signs[1] == -inward) | (signs[2] == -inward);
    const int row = ((signs[0] == 0) + 2 * (signs[1] == 0) + 4 * (signs[2] == 0)) | 7 * outside;
    location->place = PLACES[row].place;
    location->index = PLACES[row].index;
}

/* Along one axis: how far the corners are from P, in all, if the four numbers are multiples of a
 * step that is about 2^-26 of that, and otherwise 0. Adding a large number rounds to such a step.
 */
HP_INLINE double reach_on_grid(double a, double b, double c, double p) {
    const double reach = fabs(a - p) + fabs(b - p) + fabs(c - p), large = 0x1p28 * reach;
    const double lost = (fabs(a + large - large - a) + fabs(b + large - large - b)) +
                        (fabs(c + large - large - c) + fabs(p + large - large - p));
    return lost == 0 ? reach : 0;
}

/* On such a grid, as among pixels, no difference, product or sum is rounded, so even a 0 is true.
 */
HP_INLINE bool locate_on_grid(const hp_vec2 v[3], hp_vec2 p, hp_location *location) {
    const double size =
        reach_on_grid(v[0].x, v[1].x, v[2].x, p.x) * reach_on_grid(v[0].y, v[1].y, v[2].y, p.y);
    const double ab = hp_cross_roughly(p, v[0], v[1]).value,
                 bc = hp_cross_roughly(p, v[1], v[2]).value,
                 ca = hp_cross_roughly(p, v[2], v[0]).value, area = ab + bc + ca;
    if (!(size > HP_UNDERFLOW && size < 0x1p1000) || area == 0)
        return false;
    location->signs[0] = hp_compare(ab, 0);
    location->signs[1] = hp_compare(bc, 0);
    location->signs[2] = hp_compare(ca, 0);
    location->degenerate = false;
    place_by_signs(location, hp_nonzero_sign(area));
    return true;
}

/* P is on the line of an edge. It is on the boundary if it is at a corner or between two, and that
 * also serves a triangle with no area. */
static void locate_on_a_line(const hp_vec2 corners[3], hp_vec2 p, hp_location *location) {
    location->place = HP_OUTSIDE;
    for (int i = 0; i < 3; i++) {
        if (location->signs[i] != 0)
            continue;
        const int from_start = hp_order2(corners[i], p);
        if (from_start == 0) {
            location->place = HP_ON_VERTEX;
            location->index = i;
            return;
        }
        if (from_start == hp_order2(p, corners[next(i)]) && location->place == HP_OUTSIDE) {
            location->place = HP_ON_EDGE;
            location->index = i;
        }
    }
}

/* NaN and infinity never pass the quick tests, so only this path has to look for them. P comes as
 * two numbers because, passed whole, GCC makes the quick path copy it through memory. */
HP_RARE static hp_status locate_carefully(const hp_triangle *triangle, double x, double y,
                                          hp_location *location) {
    const hp_vec2 p = {x, y};
    if (locate_on_grid(triangle->corners, p, location))
        return HP_OK;
    const hp_status status = input_status(triangle, p);
    if (status != HP_OK)
        return status;
    const hp_vec2 *corners = triangle->corners;
    int *signs = location->signs;
    signs[0] = hp_turn(corners[0], corners[1], p);
    signs[1] = hp_turn(corners[1], corners[2], p);
    /* If A and C are both on the line through B and P, then so is CA. */
    const bool is_one_line = !signs[0] && !signs[1] && hp_order2(corners[1], p) != 0;
    signs[2] = is_one_line ? 0 : hp_turn(corners[2], corners[0], p);
    /* The three add up to twice the area, so unless their signs differ they give its sign too. */
    const int sum = signs[0] + signs[1] + signs[2], zeros = !signs[0] + !signs[1] + !signs[2];
    location->degenerate = sum == 3 - zeros || sum == zeros - 3
                               ? sum == 0
                               : hp_turn(corners[0], corners[1], corners[2]) == 0;
    location->index = -1;
    if (signs[0] * signs[1] * signs[2] != 0)
        location->place = place_off_the_lines(signs);
    else
        locate_on_a_line(corners, p, location);
    return HP_OK;
}

hp_status hp_triangle_locate(const hp_triangle *triangle, hp_vec2 p, hp_location *location) {
    if (locate_quickly(triangle->corners, p, location))
        return HP_OK;
    return locate_carefully(triangle, p.x, p.y, location);
}

hp_status hp_triangle_contains(const hp_triangle *triangle, hp_vec2 p, bool *contains) {
    hp_location location;
    const hp_status status = hp_triangle_locate(triangle, p, &location);
    if (status == HP_OK)
        *contains = location.place != HP_OUTSIDE;
    return status;
}

/* The side of a->b that a point on it reaches by a tiny move right, then a far smaller one down. */
static int side_after_nudge(hp_vec2 a, hp_vec2 b) {
    return a.y != b.y ? hp_compare(a.y, b.y) : hp_compare(a.x, b.x);
}

hp_status hp_triangle_owns(const hp_triangle *triangle, hp_vec2 p, bool *owns) {
    hp_location location;
    const hp_status status = hp_triangle_locate(triangle, p, &location);
    if (status != HP_OK)
        return status;
    for (int i = 0; i < 3; i++)
        if (location.signs[i] == 0)
            location.signs[i] = side_after_nudge(triangle->corners[i], triangle->corners[next(i)]);
    *owns = !location.degenerate && place_off_the_lines(location.signs) == HP_INSIDE;
    return HP_OK;
}

/* A corner's weight is the share of the area that lies between P and the opposite edge. Nothing is
 * rounded before the division. */
hp_status hp_triangle_weights(const hp_triangle *triangle, hp_vec2 p, double weights[3]) {
    const hp_status status = input_status(triangle, p);
    if (status != HP_OK)
        return status;
    hp_big parts[3], whole;
    for (int i = 0; i < 3; i++)
        hp_exact_cross(&parts[i], triangle->corners[next(i)], triangle->corners[next(next(i))], p);
    hp_big_add(&whole, &parts[0], &parts[1]);
    hp_big_add(&whole, &whole, &parts[2]);
    if (whole.sign == 0)
        return HP_ERROR_NO_AREA;
    for (int i = 0; i < 3; i++)
        weights[i] = hp_big_quotient(&parts[i], &whole);
    return HP_OK;
}

/* ---- In plain doubles, which are sometimes wrong ---- */

/* P must be between the lines AB and AC, and on the same side of BC as of AB. */
bool hp_triangle_classic(const hp_triangle *triangle, hp_vec2 p) {
    const hp_vec2 a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    const bool ab = hp_cross_roughly(a, b, p).value > 0;
    if ((hp_cross_roughly(a, c, p).value > 0) == ab)
        return false;
    return (hp_cross_roughly(b, c, p).value > 0) == ab;
}

bool hp_triangle_epsilon(const hp_triangle *triangle, hp_vec2 p, double epsilon) {
    bool left = false, right = false;
    for (int i = 0; i < 3; i++) {
        const double cross =
            hp_cross_roughly(triangle->corners[i], triangle->corners[next(i)], p).value;
        left |= fabs(cross) > epsilon && cross > 0;
        right |= fabs(cross) > epsilon && cross < 0;
    }
    return !(left && right);
}

/* ---- In space ---- */

static hp_status input_status3(const hp_triangle3 *triangle, hp_vec3 p) {
    const hp_status status = hp_ring_status((hp_ring){triangle->corners, 3, 3});
    return status != HP_OK ? status : hp_point_status(p);
}

static hp_rough_cross component(hp_vec3 a, hp_vec3 b, hp_vec3 p, int axis) {
    return hp_cross_roughly(hp_project(a, axis), hp_project(b, axis), hp_project(p, axis));
}

static void find_signs(const hp_triangle3 *triangle, hp_vec3 p, int signs[3]) {
    const hp_vec3 *v = triangle->corners;
    bool sure = true;
    for (int i = 0; i < 3; i++) {
        hp_rough_cross dot = {0, 0};
        for (int axis = 0; axis < 3; axis++)
            dot = hp_add_rough_product(dot, component(v[i], v[(i + 1) % 3], p, axis),
                                       component(v[0], v[1], v[2], axis));
        signs[i] = hp_nonzero_sign(dot.value);
        sure &= hp_has_sure_sign(dot);
    }
    if (sure)
        return;
    hp_big weights[3], whole;
    hp_exact_foot_weights(weights, &whole, triangle, p);
    for (int i = 0; i < 3; i++)
        signs[i] = weights[(i + 2) % 3].sign;
}

static bool is_between(hp_vec3 a, hp_vec3 p, hp_vec3 b) {
    for (int axis = 0; axis < 3; axis++)
        if (hp_turn(hp_project(a, axis), hp_project(b, axis), hp_project(p, axis)) != 0)
            return false;
    return hp_order3(a, p) * hp_order3(p, b) > 0;
}

static void place_without_area(const hp_vec3 v[3], hp_vec3 p, hp_location *foot) {
    for (int i = 0; i < 3 && foot->place != HP_ON_VERTEX; i++) {
        const bool at_corner = hp_same3(v[i], p);
        if (at_corner || (foot->place == HP_OUTSIDE && is_between(v[i], p, v[(i + 1) % 3]))) {
            foot->place = at_corner ? HP_ON_VERTEX : HP_ON_EDGE;
            foot->index = i;
        }
    }
}

hp_status hp_triangle3_locate(const hp_triangle3 *triangle, hp_vec3 p, hp_location3 *location) {
    const hp_status status = input_status3(triangle, p);
    if (status != HP_OK)
        return status;
    const hp_vec3 *v = triangle->corners;
    const hp_plane plane = hp_plane_from_points(v[0], v[1], v[2]);
    hp_location *foot = &location->foot;
    *location = (hp_location3){.foot = {.place = HP_OUTSIDE, .index = -1}};
    foot->degenerate = hp_plane_side(&plane, p, &location->side) == HP_ERROR_ZERO_NORMAL;
    if (foot->degenerate) {
        place_without_area(v, p, foot);
    } else {
        find_signs(triangle, p, foot->signs);
        place_by_signs(foot, +1); /* the three add up to N . N, whatever the winding */
    }
    location->place = location->side == 0 ? foot->place : HP_OUTSIDE;
    return HP_OK;
}

typedef void Formula(hp_big numerators[3], hp_big *denominator, const hp_triangle3 *triangle,
                     hp_vec3 p);

static hp_status round_formula(Formula *formula, const hp_triangle3 *triangle, hp_vec3 p,
                               double rounded[3]) {
    const hp_status status = input_status3(triangle, p);
    if (status != HP_OK)
        return status;
    hp_big numerators[3], denominator;
    formula(numerators, &denominator, triangle, p);
    for (int i = 0; i < 3; i++)
        rounded[i] = hp_big_quotient(&numerators[i], &denominator);
    return denominator.sign != 0 ? HP_OK : HP_ERROR_NO_AREA;
}

hp_status hp_triangle3_foot(const hp_triangle3 *triangle, hp_vec3 p, hp_vec3 *foot) {
    double xyz[3] = {0};
    const hp_status status = round_formula(hp_exact_foot, triangle, p, xyz);
    *foot = (hp_vec3){xyz[0], xyz[1], xyz[2]};
    return status;
}

hp_status hp_triangle3_weights(const hp_triangle3 *triangle, hp_vec3 p, double weights[3]) {
    return round_formula(hp_exact_foot_weights, triangle, p, weights);
}
