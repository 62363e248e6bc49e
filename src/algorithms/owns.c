/* The top-left rule, which gives each point of a mesh to exactly one triangle, and the other rules
 * for a point on a boundary. */
#include "algorithms/triangle.h"
#include "algorithms/triangle_names.h"

/* The side of a->b that a point on it reaches by a tiny move right, then a far smaller one down. */
static int side_after_nudge(Point a, Point b) {
    return !number_equal(a.y, b.y) ? number_compare(a.y, b.y) : number_compare(a.x, b.x);
}

// clang-format off
/* A point on an edge belongs to the triangle that a tiny move right, then down, takes it into. */
LISTED bool owns(Point a, Point b, Point c, Point p, Trace *trace) {
    int ab = side(a, b, p);                          STEP(OWNS_AB, ab);
    int bc = side(b, c, p);                          STEP(OWNS_BC, bc);
    int ca = side(c, a, p);                          STEP(OWNS_CA, ca);
    if (ab == 0) ab = side_after_nudge(a, b);        STEP(OWNS_NUDGE_AB, ab);
    if (bc == 0) bc = side_after_nudge(b, c);        STEP(OWNS_NUDGE_BC, bc);
    if (ca == 0) ca = side_after_nudge(c, a);        STEP(OWNS_NUDGE_CA, ca);
    return ab == bc && bc == ca && ab != 0;          LAST_STEP(OWNS_AGREE)
}
// clang-format on

static Point as_seen(Point p, bool y_down) {
    return (Point){.x = p.x, .y = y_down ? number_negate(p.y) : p.y};
}

bool triangle_owns(const Vector corners[3], Vector p, bool y_down, Trace *trace) {
    trace_start(trace);
    const bool is_owner = owns(as_seen(corners[A], y_down), as_seen(corners[B], y_down),
                               as_seen(corners[C], y_down), as_seen(p, y_down), trace);
    trace_return(trace, is_owner);
    return is_owner;
}

bool triangle_covers(const Vector corners[3], Vector p, Rule rule) {
    switch (rule) {
    case RULE_CLASSIC: return triangle_shortcut(corners, p, NULL);
    case RULE_STRICT: return triangle_locate(corners, p, NULL).place == INSIDE;
    case RULE_INCLUSIVE: return triangle_locate(corners, p, NULL).place != OUTSIDE;
    default: return triangle_owns(corners, p, rule == RULE_TOP_LEFT_Y_DOWN, NULL);
    }
}
