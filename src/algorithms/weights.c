/* Barycentric coordinates: how much of each corner a point is made of. */
#include "algorithms/triangle.h"
#include "algorithms/triangle_names.h"

/* These are macros so that the formulas need not mention the arena. */
#define cross(a, b, p) cross_product(arena, a, b, p)
#define sum(a, b, c) number_add(arena, number_add(arena, a, b), c)
#define divide(a, b) number_divide(arena, a, b)

static bool is_zero(Number a) {
    return number_sign(a) == 0;
}

// clang-format off
/* A corner's weight is the share of the area that lies between P and the opposite edge. */
LISTED bool weights(Point a, Point b, Point c, Point p, Number w[3], Arena *arena, Trace *trace) {
    Number ab = cross(a, b, p);                      STEP(WEIGHTS_AB, number_sign(ab));
    Number bc = cross(b, c, p);                      STEP(WEIGHTS_BC, number_sign(bc));
    Number ca = cross(c, a, p);                      STEP(WEIGHTS_CA, number_sign(ca));
    Number whole = sum(ab, bc, ca);                  STEP(WEIGHTS_WHOLE, number_sign(whole));
    if (is_zero(whole)) return false;                STEP(WEIGHTS_NO_AREA, false);
    w[A] = divide(bc, whole);                        STEP(WEIGHTS_A, number_sign(w[A]));
    w[B] = divide(ca, whole);                        STEP(WEIGHTS_B, number_sign(w[B]));
    w[C] = divide(ab, whole);                        STEP(WEIGHTS_C, number_sign(w[C]));
    return true;                                     LAST_STEP(WEIGHTS_DONE)
}
// clang-format on

bool triangle_weights(Arena *arena, const Vector corners[3], Vector p, Number w[3], Trace *trace) {
    trace_start(trace);
    const bool has_area = weights(corners[A], corners[B], corners[C], p, w, arena, trace);
    trace_return(trace, true);
    return has_area;
}
