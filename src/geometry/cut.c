/* The point where an edge meets a plane, correctly rounded. Double-doubles narrow each coordinate
 * to a tiny interval. If both its ends round to the same double, so does the truth between them.
 * If not, as at a tie, big numbers decide. */
#include "gauge.h"
#include "pair.h"

/* All the double-double steps below lose under 2^9 u^2 of the size of their terms. */
#define PAIR_ERROR (0x1p16 * HP_U * HP_U)

typedef struct {
    hp_pair x, y, z;
} Normal;

HP_INLINE hp_pair difference(double a, double b) {
    return hp_two_sum(a, -b);
}

/* a * b - c * d */
HP_INLINE hp_pair determinant(hp_pair a, hp_pair b, hp_pair c, hp_pair d) {
    return hp_pair_subtract(hp_pair_multiply(a, b), hp_pair_multiply(c, d));
}

HP_INLINE Normal fine_normal(const hp_plane *plane) {
    if (plane->form == HP_PLANE_NORMAL)
        return (Normal){{plane->normal.x, 0}, {plane->normal.y, 0}, {plane->normal.z, 0}};
    const hp_vec3 p = plane->points[0], q = plane->points[1], r = plane->points[2];
    if (p.z == 0 && hp_same3(r, (hp_vec3){p.x, p.y, -1})) /* from a line: no products needed */
        return (Normal){difference(p.y, q.y), difference(q.x, p.x), {0, 0}};
    const Normal u = {difference(q.x, p.x), difference(q.y, p.y), difference(q.z, p.z)};
    const Normal v = {difference(r.x, p.x), difference(r.y, p.y), difference(r.z, p.z)};
    return (Normal){determinant(u.y, v.z, u.z, v.y), determinant(u.z, v.x, u.x, v.z),
                    determinant(u.x, v.y, u.y, v.x)};
}

HP_INLINE hp_pair fine_height(const hp_gauge *gauge, Normal normal, hp_vec3 p) {
    hp_pair height = hp_pair_add(hp_pair_multiply(normal.x, difference(p.x, gauge->origin.x)),
                                 hp_pair_multiply(normal.y, difference(p.y, gauge->origin.y)));
    if (p.z != gauge->origin.z)
        height = hp_pair_add(height, hp_pair_multiply(normal.z, difference(p.z, gauge->origin.z)));
    if (gauge->constant != 0)
        height = hp_pair_add(height, (hp_pair){-gauge->constant, 0});
    return height;
}

/* a + t (b - a), or NaN if the error in t leaves its rounding in doubt. */
HP_INLINE double interpolate(double a, double b, hp_pair t, double t_error) {
    if (a == b)
        return a == 0 ? 0 : a; /* never -0 */
    const hp_pair span = difference(b, a);
    const hp_pair x = hp_pair_add((hp_pair){a, 0}, hp_pair_multiply(t, span));
    const double error = t_error * fabs(span.high) + PAIR_ERROR * fabs(a) + HP_UNDERFLOW;
    const double least = x.high + (x.low - error), most = x.high + (x.low + error);
    return least == most && isfinite(most) ? most : (double)NAN;
}

hp_vec3 hp_gauge_cut(hp_gauge *gauge, hp_vec3 a, hp_vec3 b) {
    const Normal normal = fine_normal(gauge->plane);
    const hp_pair h0 = fine_height(gauge, normal, a), h1 = fine_height(gauge, normal, b);
    const hp_pair loose_drop = hp_pair_subtract(h0, h1);
    const hp_pair drop = hp_two_sum(loose_drop.high, loose_drop.low);
    const hp_pair t = hp_pair_divide(h0, drop);

    /* The true t is in [0, 1], so errors e0 and e1 in the heights move it by under
     * (e0 + e1) / drop. */
    const double size = hp_gauge_size(gauge, a, 3) + hp_gauge_size(gauge, b, 3);
    const double t_error = (PAIR_ERROR * size + HP_UNDERFLOW) / fabs(drop.high);
    const hp_vec3 cut = {interpolate(a.x, b.x, t, t_error), interpolate(a.y, b.y, t, t_error),
                         interpolate(a.z, b.z, t, t_error)};
    return hp_point_status(cut) == HP_OK ? cut : hp_exact_cut(hp_gauge_exact(gauge), a, b);
}

hp_vec2 hp_edge_crossing(hp_vec2 a, hp_vec2 b, const hp_line *line) {
    const hp_plane plane = hp_plane_from_line(*line);
    hp_gauge gauge;
    if (hp_gauge_init(&gauge, &plane) != HP_OK)
        return a;
    return hp_project(hp_gauge_cut(&gauge, hp_lift(a), hp_lift(b)), 2);
}
