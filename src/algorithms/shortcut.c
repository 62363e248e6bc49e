/* Point in triangle as it is usually written, in plain doubles. It is sometimes wrong. A copy of it
 * takes its helpers from plain/triangle.h. */
#include "algorithms/margin.h"
#include "algorithms/triangle.h"

typedef hp_vec2 Point;

static double cross(Point a, Point b, Point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

// clang-format off
/* P must be between the lines AB and AC, and on the same side of BC as of AB. */
LISTED bool shortcut(Point a, Point b, Point c, Point p, Trace *trace) {
    bool ab = cross(a, b, p) > 0;                    STEP(SHORTCUT_AB, ab);
    bool ac = cross(a, c, p) > 0;                    STEP(SHORTCUT_AC, ac);
    if (ab == ac) return false;                      STEP(SHORTCUT_FIRST_EXIT, false);
    bool bc = cross(b, c, p) > 0;                    STEP(SHORTCUT_BC, bc);
    if (bc != ab) return false;                      STEP(SHORTCUT_SECOND_EXIT, false);
    return true;                                     LAST_STEP(SHORTCUT_INSIDE)
}
// clang-format on

bool triangle_shortcut(const Vector corners[3], Vector p, Trace *trace) {
    trace_start(trace);
    const bool is_inside = shortcut(vector_nearest_xy(corners[0]), vector_nearest_xy(corners[1]),
                                    vector_nearest_xy(corners[2]), vector_nearest_xy(p), trace);
    trace_return(trace, true);
    return is_inside;
}
