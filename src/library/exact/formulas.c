/* Cross products, heights, cut points and feet in big numbers, for when doubles leave doubt. */
#include "library/exact/big.h"

/* sum += a * b */
static void add_product(hp_big *sum, const hp_big *a, double b) {
    if (a->sign == 0 || b == 0)
        return;
    hp_big term;
    hp_big_set(&term, b);
    hp_big_multiply(&term, &term, a);
    hp_big_add(sum, sum, &term);
}

/* sum += normal . p */
static void add_dot(hp_big *sum, const hp_big normal[3], hp_vec3 p) {
    for (int axis = 0; axis < 3; axis++)
        add_product(sum, &normal[axis], hp_coordinate(p, axis));
}

static void difference(hp_big *result, double a, double b) {
    hp_big subtrahend;
    hp_big_set(result, a);
    hp_big_set(&subtrahend, b);
    hp_big_subtract(result, result, &subtrahend);
}

void hp_exact_cross(hp_big *result, hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    hp_big edge, offset, right;
    difference(&edge, b.x, a.x);
    difference(&offset, p.y, a.y);
    hp_big_multiply(result, &edge, &offset);
    difference(&edge, b.y, a.y);
    difference(&offset, p.x, a.x);
    hp_big_multiply(&right, &edge, &offset);
    hp_big_subtract(result, result, &right);
}

/* The shoelace formula: the sum of x * (the next y - the previous y). */
void hp_exact_shadows(hp_big result[3], hp_ring ring) {
    for (int axis = 0; axis < 3; axis++) {
        hp_tally tally = {0};
        for (size_t i = 0; i < ring.count; i++) {
            const double x = hp_project(hp_ring_at(ring, i), axis).x;
            const double next = hp_project(hp_ring_at(ring, hp_ring_next(ring, i)), axis).y;
            const double previous = hp_project(hp_ring_at(ring, hp_ring_previous(ring, i)), axis).y;
            if (x != 0 && next != previous) {
                hp_tally_add(&tally, x, next);
                hp_tally_add(&tally, x, -previous);
            }
        }
        hp_tally_total(&result[axis], &tally);
    }
}

void hp_exact_plane_set(hp_exact_plane *result, const hp_plane *plane) {
    if (plane->form == HP_PLANE_NORMAL) {
        for (int axis = 0; axis < 3; axis++)
            hp_big_set(&result->normal[axis], hp_coordinate(plane->normal, axis));
        hp_big_set(&result->constant, plane->constant);
        return;
    }
    const hp_vec3 *points = plane->points;
    for (int axis = 0; axis < 3; axis++)
        hp_exact_cross(&result->normal[axis], hp_project(points[0], axis),
                       hp_project(points[1], axis), hp_project(points[2], axis));
    hp_big_set(&result->constant, 0);
    add_dot(&result->constant, result->normal, points[0]);
}

void hp_exact_height(hp_big *result, const hp_exact_plane *plane, hp_vec3 p) {
    hp_big_set(result, 0);
    add_dot(result, plane->normal, p);
    hp_big_subtract(result, result, &plane->constant);
}

/* a + t (b - a) = (h0 b - h1 a) / (h0 - h1), which rounds only in its one division. */
hp_vec3 hp_exact_cut(const hp_exact_plane *plane, hp_vec3 a, hp_vec3 b) {
    hp_big h0, h1, drop;
    hp_exact_height(&h0, plane, a);
    hp_exact_height(&h1, plane, b);
    hp_big_subtract(&drop, &h0, &h1);

    double cut[3];
    for (int axis = 0; axis < 3; axis++) {
        hp_big sum;
        hp_big_set(&sum, 0);
        add_product(&sum, &h0, hp_coordinate(b, axis));
        add_product(&sum, &h1, -hp_coordinate(a, axis));
        cut[axis] = hp_big_quotient(&sum, &drop);
    }
    return (hp_vec3){cut[0], cut[1], cut[2]};
}

/* One axis at a time: a component of a cross product in space is a cross product in the plane. */
void hp_exact_foot_weights(hp_big numerators[3], hp_big *denominator, const hp_triangle3 *triangle,
                           hp_vec3 p) {
    for (int i = 0; i < 3; i++)
        hp_big_set(&numerators[i], 0);
    for (int axis = 0; axis < 3; axis++) {
        hp_vec2 seen[3];
        for (int i = 0; i < 3; i++)
            seen[i] = hp_project(triangle->corners[i], axis);
        hp_big normal, term;
        hp_exact_cross(&normal, seen[0], seen[1], seen[2]);
        for (int i = 0; i < 3 && normal.sign != 0; i++) {
            hp_exact_cross(&term, seen[(i + 1) % 3], seen[(i + 2) % 3], hp_project(p, axis));
            hp_big_multiply(&term, &term, &normal);
            hp_big_add(&numerators[i], &numerators[i], &term);
        }
    }
    /* The three cross products add up to N. */
    hp_big_add(denominator, &numerators[0], &numerators[1]);
    hp_big_add(denominator, denominator, &numerators[2]);
}

void hp_exact_blend(hp_big result[3], const hp_big weights[3], const hp_vec3 points[3]) {
    for (int axis = 0; axis < 3; axis++) {
        hp_big_set(&result[axis], 0);
        for (int i = 0; i < 3; i++)
            add_product(&result[axis], &weights[i], hp_coordinate(points[i], axis));
    }
}

void hp_exact_foot(hp_big numerators[3], hp_big *denominator, const hp_triangle3 *triangle,
                   hp_vec3 p) {
    hp_big weights[3];
    hp_exact_foot_weights(weights, denominator, triangle, p);
    hp_exact_blend(numerators, weights, triangle->corners);
}
