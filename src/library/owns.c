/* The top-left rule, which gives each point of a mesh to exactly one triangle. */
#include "library/exact/triangle.h"
#include "library/literal.h"

/* The side of a->b that a point on it reaches by a tiny move right, then a far smaller one down. */
static int side_after_nudge(Point a, Point b) {
    return a.y != b.y ? hp_compare(a.y, b.y) : hp_compare(a.x, b.x);
}

// clang-format off
/* A point on an edge belongs to the triangle that a tiny move right, then down, takes it into. */
LISTED bool owns(Point a, Point b, Point c, Point p, hp_tracer *trace) {
    int ab = side(a, b, p);
    STEP(HP_OWNS_AB, .sign = ab, .value = hp_cross_value(a, b, p));
    int bc = side(b, c, p);
    STEP(HP_OWNS_BC, .sign = bc, .value = hp_cross_value(b, c, p));
    int ca = side(c, a, p);
    STEP(HP_OWNS_CA, .sign = ca, .value = hp_cross_value(c, a, p));
    if (ab == 0) ab = side_after_nudge(a, b);
    STEP(HP_OWNS_NUDGE_AB, .truth = side(a, b, p) == 0, .sign = ab);
    if (bc == 0) bc = side_after_nudge(b, c);
    STEP(HP_OWNS_NUDGE_BC, .truth = side(b, c, p) == 0, .sign = bc);
    if (ca == 0) ca = side_after_nudge(c, a);
    STEP(HP_OWNS_NUDGE_CA, .truth = side(c, a, p) == 0, .sign = ca);
    STEP_AHEAD(HP_OWNS_AGREE, .result = ab == bc && bc == ca && ab != 0);
    return ab == bc && bc == ca && ab != 0;
}
// clang-format on

bool hp_literal_owns(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    return owns(triangle->corners[A], triangle->corners[B], triangle->corners[C], p, trace);
}
