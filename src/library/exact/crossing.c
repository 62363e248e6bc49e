/* The point where an edge meets a plane, a line a line, or three planes, correctly rounded.
 * Double-doubles narrow each coordinate to a tiny interval. If both its ends round to the same
 * double, so does the truth between them. If not, as at a tie, big numbers decide. */
#include "library/exact/heights.h"

#include "library/exact/pair.h"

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

/* Of a plane that is given by points. */
HP_INLINE Vector normal_of(const hp_plane *plane, int dimension) {
    const Vector u = between(plane->points[0], plane->points[1]);
    if (dimension == 2)
        return (Vector){{-u.y.high, -u.y.low}, u.x, {0, 0}};
    const Vector v = between(plane->points[0], plane->points[2]);
    return (Vector){determinant(u.y, v.z, u.z, v.y), determinant(u.z, v.x, u.x, v.z),
                    determinant(u.x, v.y, u.y, v.x)};
}

/* p's height over a plane that is given by its normal. Its size S is added to `size`. The products
 * are exact, with low parts under uS in all, and each level of sums adds at most uS to those. Only
 * sums of low parts round, so the first level loses under (1 + 2) u^2 S, the second (2 + 3) u^2 S,
 * and a difference of two heights (3 + 4) u^2 of both sizes: 15 in all, of the 2^9 allowed. */
HP_INLINE hp_pair height_of(const hp_plane *plane, hp_vec3 p, double *size) {
    const hp_vec3 n = plane->normal;
    const int has_x = n.x != 0, has_y = n.y != 0, has_z = n.z != 0;
    if (has_x + has_y + has_z == 1) { /* a side of a box, whose other two terms are 0 */
        const double coordinates[3] = {p.x, p.y, p.z};
        const hp_pair term = hp_two_product(n.x + n.y + n.z, coordinates[has_y + 2 * has_z]);
        *size += fabs(term.high) + fabs(plane->constant);
        return hp_pair_add_double(term, -plane->constant);
    }
    const hp_pair x = hp_two_product(n.x, p.x), y = hp_two_product(n.y, p.y),
                  z = hp_two_product(n.z, p.z);
    *size += (fabs(x.high) + fabs(y.high)) + (fabs(z.high) + fabs(plane->constant));
    return hp_pair_add(hp_pair_add(x, y), hp_pair_add_double(z, -plane->constant));
}

/* Sets x to the sum, and says whether all within the error round to it. Never after an overflow. */
HP_INLINE bool round_surely(hp_pair sum, double error, double *x) {
    *x = sum.high + (sum.low + error);
    return *x - (sum.high + (sum.low - error)) == 0;
}

/* Sets x to start + t * span, and says whether that is surely the nearest double. */
HP_INLINE bool interpolate(double start, hp_pair span, hp_pair t, double t_error, double *x) {
    if (span.high == 0) {
        *x = start + 0; /* which turns -0 into 0 */
        return true;
    }
    const hp_pair sum = hp_pair_add_double(hp_pair_multiply(t, span), start);
    const double error = t_error * fabs(span.high) + (PAIR_ERROR * fabs(start) + HP_UNDERFLOW);
    return round_surely(sum, error, x);
}

/* t = h0 / (h0 - h1), and a bound on its error. */
HP_INLINE hp_pair fraction(const hp_heights *heights, hp_vec3 a, hp_vec3 b, int dimension,
                           double *error) {
    const hp_rough_plane *rough = &heights->rough;
    hp_pair depth, rise; /* -h0, and h1 - h0 */
    double size = 0;
    if (dimension == 3 && heights->plane->form == HP_PLANE_NORMAL) {
        depth = hp_pair_negate(height_of(heights->plane, a, &size));
        rise = hp_pair_add(height_of(heights->plane, b, &size), depth);
    } else {
        const Vector normal = normal_of(heights->plane, dimension);
        depth = dot(normal, between(a, rough->origin), dimension);
        rise = dot(normal, between(a, b), dimension);
        size = hp_height_roughly(rough, a, dimension).size +
               hp_height_roughly(rough, b, dimension).size;
    }
    rise = hp_pair_settle(rise);
    const hp_pair t = hp_pair_divide(depth, rise);

    /* The true t is in [0, 1], so it is off by at most the errors of both, over the rise. */
    *error = (PAIR_ERROR * size + HP_UNDERFLOW) * fabs(1 / rise.high);
    return t;
}

HP_INLINE hp_vec3 cut(hp_heights *heights, hp_vec3 a, hp_vec3 b, int dimension) {
    double t_error = 0;
    const hp_pair t = fraction(heights, a, b, dimension, &t_error);
    const Vector edge = between(a, b);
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

double hp_crossing_fraction(hp_heights *heights, hp_vec3 a, hp_vec3 b) {
    double error = 0, rounded = 0;
    const hp_pair t = fraction(heights, a, b, 3, &error);
    if (interpolate(0, (hp_pair){1, 0}, t, error, &rounded))
        return rounded;
    hp_big h0, drop;
    hp_exact_height(&h0, hp_heights_exact(heights), a);
    hp_exact_height(&drop, hp_heights_exact(heights), b);
    hp_big_subtract(&drop, &h0, &drop);
    return hp_big_quotient(&h0, &drop);
}

HP_INLINE double cross_size(Vector a, Vector b) {
    return fabs(a.x.high * b.y.high) + fabs(a.y.high * b.x.high);
}

bool hp_meet_quickly(const hp_line *a, const hp_line *b, hp_vec2 *point) {
    const Vector u = between(hp_lift(a->q), hp_lift(a->r)),
                 v = between(hp_lift(b->q), hp_lift(b->r));
    const Vector gap = between(hp_lift(a->q), hp_lift(b->q));
    const hp_pair rise = hp_pair_settle(determinant(u.x, v.y, u.y, v.x));
    const hp_pair t = hp_pair_divide(determinant(gap.x, v.y, gap.y, v.x), rise);

    /* Here t may be large, and magnifies the rise's error. A bound under 1 also shows that this
     * error is small beside the rise. */
    const double rise_error = PAIR_ERROR * cross_size(u, v) + HP_UNDERFLOW;
    const double t_error =
        (PAIR_ERROR * cross_size(gap, v) + (1 + fabs(t.high)) * rise_error) * fabs(1 / rise.high);
    /* An upright or level b gives a coordinate outright, even 0, to which no interval rounds. */
    *point = (hp_vec2){b->q.x + 0, b->q.y + 0};
    return t_error < 1 && (v.x.high == 0 || interpolate(a->q.x, u.x, t, t_error, &point->x)) &&
           (v.y.high == 0 || interpolate(a->q.y, u.y, t, t_error, &point->y));
}

/* The points base[0] + s u + t v that are on a plane have s * along_u + t * along_v = depth. */
typedef struct {
    hp_pair along_u, along_v, depth;
    double size; /* of all three together */
} Equation;

HP_INLINE Equation equation_of(const hp_plane *plane, const hp_vec3 base[3], const Vector *u,
                               const Vector *v) {
    double size = HP_UNDERFLOW;
    if (plane->form == HP_PLANE_NORMAL) {
        const hp_pair h0 = height_of(plane, base[0], &size), h1 = height_of(plane, base[1], &size),
                      h2 = height_of(plane, base[2], &size);
        return (Equation){hp_pair_subtract(h1, h0), hp_pair_subtract(h2, h0), hp_pair_negate(h0),
                          size};
    }
    const hp_rough_plane rough = hp_plane_roughly(plane);
    const Vector normal = normal_of(plane, 3);
    for (int i = 0; i < 3; i++)
        size += hp_height_roughly(&rough, base[i], 3).size;
    return (Equation){dot(normal, *u, 3), dot(normal, *v, 3),
                      dot(normal, between(base[0], rough.origin), 3), size};
}

/* As interpolate, for start + s u + t v. */
HP_INLINE bool interpolate2(double start, hp_pair u, hp_pair v, const hp_pair st[2], double error,
                            double *x) {
    const hp_pair step = hp_pair_add(hp_pair_multiply(st[0], u), hp_pair_multiply(st[1], v));
    const double span = fabs(u.high) + fabs(v.high);
    *x = start + 0;
    return span == 0 || round_surely(hp_pair_add_double(step, start),
                                     error * span + (PAIR_ERROR * fabs(start) + HP_UNDERFLOW), x);
}

/* Cramer's rule, with the error bounded as for two lines. */
bool hp_meet3_quickly(const hp_vec3 base[3], const hp_plane *a, const hp_plane *b, hp_vec3 *point) {
    const Vector u = between(base[0], base[1]), v = between(base[0], base[2]);
    const Equation p = equation_of(a, base, &u, &v), q = equation_of(b, base, &u, &v);
    const hp_pair whole = hp_pair_settle(determinant(p.along_u, q.along_v, p.along_v, q.along_u));
    const hp_pair st[2] = {
        hp_pair_divide(determinant(p.depth, q.along_v, p.along_v, q.depth), whole),
        hp_pair_divide(determinant(p.along_u, q.depth, p.depth, q.along_u), whole)};
    const double p_error = PAIR_ERROR * p.size + HP_UNDERFLOW,
                 q_error = PAIR_ERROR * q.size + HP_UNDERFLOW;
    const double error = (p_error * q.size + q_error * p.size + HP_UNDERFLOW) *
                         (1 + fabs(st[0].high) + fabs(st[1].high)) * fabs(1 / whole.high);
    return error < 1 && interpolate2(base[0].x, u.x, v.x, st, error, &point->x) &&
           interpolate2(base[0].y, u.y, v.y, st, error, &point->y) &&
           interpolate2(base[0].z, u.z, v.z, st, error, &point->z);
}
