/* Point in triangle as it is usually written, in plain doubles. It is sometimes wrong. */
#include "library/exact/triangle.h"
#include "library/literal.h"

static inline double cross(Point a, Point b, Point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/* Fields for the trace. */
#define CROSS_OF(a, b) .sign = hp_compare(cross(a, b, p), 0), .value = hp_value_of(cross(a, b, p))

// clang-format off
/* P must be between the lines AB and AC, and on the same side of BC as of AB. */
LISTED bool shortcut(Point a, Point b, Point c, Point p, hp_tracer *trace) {
    bool ab = cross(a, b, p) > 0;
    STEP(HP_SHORTCUT_AB, .truth = ab, CROSS_OF(a, b));
    bool ac = cross(a, c, p) > 0;
    STEP(HP_SHORTCUT_AC, .truth = ac, CROSS_OF(a, c));
    STEP_AHEAD(HP_SHORTCUT_FIRST_EXIT, .truth = ab == ac, .result = false);
    if (ab == ac) return false;
    bool bc = cross(b, c, p) > 0;
    STEP(HP_SHORTCUT_BC, .truth = bc, CROSS_OF(b, c));
    STEP_AHEAD(HP_SHORTCUT_SECOND_EXIT, .truth = bc != ab, .result = false);
    if (bc != ab) return false;
    STEP_AHEAD(HP_SHORTCUT_INSIDE, .result = true);
    return true;
}
// clang-format on

bool hp_literal_shortcut(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    return shortcut(triangle->corners[A], triangle->corners[B], triangle->corners[C], p, trace);
}

bool hp_triangle_classic(const hp_triangle *triangle, hp_vec2 p) {
    return shortcut(triangle->corners[A], triangle->corners[B], triangle->corners[C], p, NULL);
}
