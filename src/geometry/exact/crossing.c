/* The point where an edge meets a plane, correctly rounded. Double-doubles narrow each coordinate
 * to a tiny interval. If both its ends round to the same double, so does the truth between them.
 * If not, as at a tie, big numbers decide. */
#include "geometry/exact/crossing.h"

#include "geometry/exact/pair.h"

/* All the double-double steps below lose under 2^9 u^2 of the size of their terms. */
#define PAIR_ERROR (0x1p16 * HP_U * HP_U)

typedef struct {
    hp_pair x, y, z;
} Vector;

HP_INLINE Vector between(hp_vec3 from, hp_vec3 to) {
    return (Vector){hp_two_sum(to.x, -from.x), hp_two_sum(to.y, -from.y),
                    hp_two_sum(to.z, -from.z)};
}

/* a * b - c * d */
HP_INLINE hp_pair determinant(hp_pair a, hp_pair b, hp_pair c, hp_pair d) {
    return hp_pair_subtract(hp_pair_multiply(a, b), hp_pair_multiply(c, d));
}

HP_INLINE hp_pair dot(Vector a, Vector b, int dimension) {
    const hp_pair sum = hp_pair_add(hp_pair_multiply(a.x, b.x), hp_pair_multiply(a.y, b.y));
    return dimension == 2 ? sum : hp_pair_add(sum, hp_pair_multiply(a.z, b.z));
}

HP_INLINE Vector normal_of(const hp_plane *plane, int dimension) {
    if (dimension == 3 && plane->form == HP_PLANE_NORMAL)
        return (Vector){{plane->normal.x, 0}, {plane->normal.y, 0}, {plane->normal.z, 0}};
    const Vector u = between(plane->points[0], plane->points[1]);
    if (dimension == 2)
        return (Vector){{-u.y.high, -u.y.low}, u.x, {0, 0}};
    const Vector v = between(plane->points[0], plane->points[2]);
    return (Vector){determinant(u.y, v.z, u.z, v.y), determinant(u.z, v.x, u.x, v.z),
                    determinant(u.x, v.y, u.y, v.x)};
}

/* Sets x to start + t * span, and says whether that is surely the nearest double. */
HP_INLINE bool interpolate(double start, hp_pair span, hp_pair t, double t_error, double *x) {
    if (span.high == 0) {
        *x = start + 0; /* which turns -0 into 0 */
        return true;
    }
    const hp_pair sum = hp_pair_add((hp_pair){start, 0}, hp_pair_multiply(t, span));
    const double error = t_error * fabs(span.high) + (PAIR_ERROR * fabs(start) + HP_UNDERFLOW);
    *x = sum.high + (sum.low + error);
    return *x - (sum.high + (sum.low - error)) == 0; /* false after an overflow too */
}

HP_INLINE hp_vec3 cut(hp_heights *heights, hp_vec3 a, hp_vec3 b, int dimension) {
    const hp_rough_plane *rough = &heights->rough;
    const Vector normal = normal_of(heights->plane, dimension), edge = between(a, b);
    hp_pair depth = dot(normal, between(a, rough->origin), dimension); /* -h0 */
    if (dimension == 3)
        depth = hp_pair_add(depth, (hp_pair){rough->constant, 0});
    const hp_pair rise = hp_pair_settle(dot(normal, edge, dimension)); /* h1 - h0 */
    const hp_pair t = hp_pair_divide(depth, rise);

    /* The true t is in [0, 1], so it is off by at most the errors of both, over the rise. */
    const double size =
        hp_height_roughly(rough, a, dimension).size + hp_height_roughly(rough, b, dimension).size;
    const double t_error = (PAIR_ERROR * size + HP_UNDERFLOW) * fabs(1 / rise.high);
    hp_vec3 point = {0, 0, 0};
    if (interpolate(a.x, edge.x, t, t_error, &point.x) &&
        interpolate(a.y, edge.y, t, t_error, &point.y) &&
        (dimension == 2 || interpolate(a.z, edge.z, t, t_error, &point.z)))
        return point;
    return hp_exact_cut(hp_heights_exact(heights), a, b);
}

hp_vec3 hp_crossing(hp_heights *heights, const hp_ring *ring, size_t from, size_t to) {
    if (ring->dimension == 2)
        return cut(heights, hp_ring_at(*ring, from), hp_ring_at(*ring, to), 2);
    return cut(heights, hp_ring_at(*ring, from), hp_ring_at(*ring, to), 3);
}

hp_vec2 hp_edge_crossing(hp_vec2 a, hp_vec2 b, const hp_line *line) {
    const hp_plane plane = hp_upright(*line);
    hp_heights heights;
    if (hp_heights_init(&heights, &plane, 2) != HP_OK)
        return a;
    const hp_vec2 ends[2] = {a, b};
    return hp_project(hp_crossing(&heights, &(hp_ring){ends, 2, 2}, 0, 1), 2);
}
