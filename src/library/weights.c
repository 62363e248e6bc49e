/* Barycentric coordinates. Nothing is rounded before the division. */
#include "library/exact/formulas.h"
#include "library/exact/triangle.h"
#include "library/literal.h"

typedef hp_big Number;

static Number cross(Point a, Point b, Point p) {
    Number result;
    hp_exact_cross(&result, a, b, p);
    return result;
}

static Number sum(Number a, Number b, Number c) {
    hp_big_add(&a, &a, &b);
    hp_big_add(&a, &a, &c);
    return a;
}

static bool is_zero(Number a) {
    return a.sign == 0;
}

static double divide(Number a, Number b) {
    return hp_big_quotient(&a, &b);
}

// clang-format off
/* A corner's weight is the share of the area that lies between P and the opposite edge. */
LISTED bool weights(Point a, Point b, Point c, Point p, double w[3], hp_tracer *trace) {
    Number ab = cross(a, b, p);
    STEP(HP_WEIGHTS_AB, .sign = ab.sign, .value = hp_big_value(&ab));
    Number bc = cross(b, c, p);
    STEP(HP_WEIGHTS_BC, .sign = bc.sign, .value = hp_big_value(&bc));
    Number ca = cross(c, a, p);
    STEP(HP_WEIGHTS_CA, .sign = ca.sign, .value = hp_big_value(&ca));
    Number whole = sum(ab, bc, ca);
    STEP(HP_WEIGHTS_WHOLE, .sign = whole.sign, .value = hp_big_value(&whole));
    STEP_AHEAD(HP_WEIGHTS_NO_AREA, .truth = is_zero(whole), .result = false);
    if (is_zero(whole)) return false;
    w[A] = divide(bc, whole);
    STEP(HP_WEIGHTS_A, .value = hp_big_quotient_value(&bc, &whole));
    w[B] = divide(ca, whole);
    STEP(HP_WEIGHTS_B, .value = hp_big_quotient_value(&ca, &whole));
    w[C] = divide(ab, whole);
    STEP(HP_WEIGHTS_C, .value = hp_big_quotient_value(&ab, &whole));
    STEP_AHEAD(HP_WEIGHTS_DONE, .result = true);
    return true;
}
// clang-format on

bool hp_literal_weights(const hp_triangle *triangle, hp_vec2 p, double w[3], hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    return weights(triangle->corners[A], triangle->corners[B], triangle->corners[C], p, w, trace);
}

hp_status hp_triangle_weights(const hp_triangle *triangle, hp_vec2 p, double weights[3]) {
    const Point points[4] = {triangle->corners[A], triangle->corners[B], triangle->corners[C], p};
    const hp_status status = hp_ring_status((hp_ring){points, 4, 2});
    if (status != HP_OK)
        return status;
    return hp_literal_weights(triangle, p, weights, NULL) ? HP_OK : HP_ERROR_NO_AREA;
}
