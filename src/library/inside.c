/* Point in convex polygon, by one cross product for each edge. */
#include "library/exact/triangle.h"
#include "library/literal.h"

static bool same(Point a, Point b) {
    return hp_order2(a, b) == 0;
}

/* For three points of one line, along which dictionary order sorts them. */
static bool between(Point a, Point p, Point b) {
    return hp_order2(a, p) * hp_order2(p, b) > 0;
}

/* Fields for the trace. */
#define SEEN .seen = {left, right, on_edge, on_vertex}
#define EDGE .number = i, .a = {hp_lift(v[i]), i, i}, .b = {hp_lift(v[NEXT]), NEXT, NEXT}, SEEN
#define REST (left || right ? INSIDE : OUTSIDE)
#define NEXT ((i + 1) % n)

// clang-format off
/* P is in a convex polygon unless two edges have it on opposite sides. Either winding works. If no
 * edge has it on a side at all, the polygon has no area, and so no inside. */
LISTED Place inside(const Point *v, size_t n, Point p, hp_tracer *trace) {
    bool left = false, right = false;
    bool on_edge = false, on_vertex = false;
    STEP(HP_INSIDE_START, SEEN);
    for (size_t i = 0; i < n; i++) {
        STEP_UNCOUNTED(HP_INSIDE_LAP, EDGE);
        Point a = v[i], b = v[(i + 1) % n];
        STEP(HP_INSIDE_EDGE, EDGE);
        int s = side(a, b, p);
        STEP(HP_INSIDE_SIDE, EDGE, .sign = s);
        if (s > 0) left = true;
        STEP(HP_INSIDE_LEFT, EDGE, .truth = s > 0);
        if (s < 0) right = true;
        STEP(HP_INSIDE_RIGHT, EDGE, .truth = s < 0);
        if (s == 0 && between(a, p, b)) on_edge = true;
        STEP(HP_INSIDE_BETWEEN, EDGE, .truth = s == 0 && between(a, p, b));
        if (same(a, p)) on_vertex = true;
        STEP(HP_INSIDE_SAME, EDGE, .truth = same(a, p));
    }
    STEP_AHEAD(HP_INSIDE_OPPOSITE, SEEN, .truth = left && right, .place = OUTSIDE);
    if (left && right) return OUTSIDE;
    STEP_AHEAD(HP_INSIDE_ON_VERTEX, SEEN, .truth = on_vertex, .place = ON_VERTEX);
    if (on_vertex) return ON_VERTEX;
    STEP_AHEAD(HP_INSIDE_ON_EDGE, SEEN, .truth = on_edge, .place = ON_EDGE);
    if (on_edge) return ON_EDGE;
    STEP_AHEAD(HP_INSIDE_REST, SEEN, .truth = left || right, .place = REST);
    return left || right ? INSIDE : OUTSIDE;
}
// clang-format on

hp_place hp_literal_inside(const hp_vec2 *vertices, size_t count, hp_vec2 p, hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    return inside(vertices, count, p, trace);
}
