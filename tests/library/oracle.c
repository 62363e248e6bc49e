/* Signs, heights, areas and correct rounding, in GMP's rationals. */
#include "oracle.h"

#include <float.h>
#include <math.h>

#include "shapes.h"

double oracle_nearest(const mpq_t number) {
    mpq_t size, middle, half_step;
    mpq_inits(size, middle, half_step, NULL);
    mpq_abs(size, number);
    const double below = fmin(mpq_get_d(size), DBL_MAX); /* GMP truncates */
    const double above = nextafter(below, INFINITY);
    mpq_set_d(half_step, isinf(above) ? 0x1p971 : above - below);
    mpq_div_2exp(half_step, half_step, 1);
    mpq_set_d(middle, below);
    mpq_add(middle, middle, half_step);
    const int order = mpq_cmp(size, middle);
    mpq_clears(size, middle, half_step, NULL);

    const double nearest = order > 0 || (order == 0 && bits_of(below) % 2 == 1) ? above : below;
    return mpq_sgn(number) < 0 && nearest != 0 ? -nearest : nearest;
}

/* sum += a * b */
static void add_product(mpq_t sum, const mpq_t a, double b) {
    mpq_t term;
    mpq_init(term);
    mpq_set_d(term, b);
    mpq_mul(term, term, a);
    mpq_add(sum, sum, term);
    mpq_clear(term);
}

static hp_vec2 seen_along(int axis, hp_vec3 p) {
    return (hp_vec2){component(p, (axis + 1) % 3), component(p, (axis + 2) % 3)};
}

void oracle_shadow(mpq_t result, const hp_vec3 *vertices, size_t count, int axis) {
    mpq_t factor;
    mpq_init(factor);
    mpq_set_ui(result, 0, 1);
    for (size_t i = 0; i < count; i++) {
        const hp_vec2 a = seen_along(axis, vertices[i]);
        const hp_vec2 b = seen_along(axis, vertices[(i + 1) % count]);
        mpq_set_d(factor, a.x);
        add_product(result, factor, b.y);
        mpq_set_d(factor, a.y);
        add_product(result, factor, -b.x);
    }
    mpq_clear(factor);
}

void oracle_cross(mpq_t result, hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const hp_vec3 corners[3] = {raised(a), raised(b), raised(p)};
    oracle_shadow(result, corners, 3, 2);
}

int oracle_side(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    mpq_t cross;
    mpq_init(cross);
    oracle_cross(cross, a, b, p);
    const int sign = mpq_sgn(cross);
    mpq_clear(cross);
    return sign;
}

bool oracle_on_segment(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return p.x >= fmin(a.x, b.x) && p.x <= fmax(a.x, b.x) && p.y >= fmin(a.y, b.y) &&
           p.y <= fmax(a.y, b.y) && oracle_side(a, b, p) == 0;
}

void oracle_plane_init(OraclePlane *exact, const hp_plane *plane) {
    mpq_inits(exact->normal[0], exact->normal[1], exact->normal[2], exact->constant, NULL);
    for (int axis = 0; axis < 3; axis++) {
        if (plane->form == HP_PLANE_NORMAL) {
            mpq_set_d(exact->normal[axis], component(plane->normal, axis));
            mpq_set_d(exact->constant, plane->constant);
        } else {
            oracle_shadow(exact->normal[axis], plane->points, 3, axis);
            add_product(exact->constant, exact->normal[axis], component(plane->points[2], axis));
        }
    }
}

void oracle_plane_clear(OraclePlane *exact) {
    mpq_clears(exact->normal[0], exact->normal[1], exact->normal[2], exact->constant, NULL);
}

void oracle_height(mpq_t result, const OraclePlane *plane, hp_vec3 p) {
    mpq_neg(result, plane->constant);
    for (int axis = 0; axis < 3; axis++)
        add_product(result, plane->normal[axis], component(p, axis));
}

hp_vec3 oracle_cut(mpq_t t, const OraclePlane *plane, hp_vec3 a, hp_vec3 b) {
    mpq_t scratch;
    mpq_init(scratch);
    oracle_height(t, plane, a);
    oracle_height(scratch, plane, b);
    mpq_sub(scratch, t, scratch);
    mpq_div(t, t, scratch);
    double cut[3];
    for (int axis = 0; axis < 3; axis++) {
        mpq_set_d(scratch, component(a, axis));
        add_product(scratch, t, component(b, axis));
        add_product(scratch, t, -component(a, axis));
        cut[axis] = oracle_nearest(scratch);
    }
    mpq_clear(scratch);
    return (hp_vec3){cut[0], cut[1], cut[2]};
}

int oracle_largest(const mpq_t x, const mpq_t y, const mpq_t z) {
    mpq_t a, b, c;
    mpq_inits(a, b, c, NULL);
    mpq_abs(a, x);
    mpq_abs(b, y);
    mpq_abs(c, z);
    int axis = mpq_cmp(b, c) >= 0 ? 1 : 2;
    if (mpq_cmp(a, b) >= 0 && mpq_cmp(a, c) >= 0)
        axis = 0;
    mpq_clears(a, b, c, NULL);
    return axis;
}
