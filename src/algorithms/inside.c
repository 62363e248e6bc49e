/* Point in convex polygon, by one cross product for each edge. */
#include "algorithms/polygon.h"
#include "algorithms/triangle_names.h"

// clang-format off
/* P is in a convex polygon unless two edges have it on opposite sides. Either winding works. If no
 * edge has it on a side at all, the polygon has no area, and so no inside. */
LISTED Place inside(const Point *v, size_t n, Point p, Trace *trace) {
    bool left = false, right = false;
    bool on_edge = false, on_vertex = false;              STEP(INSIDE_START, 0);
    for (size_t i = 0; i < n; i++) {                      NOTE(INSIDE_LAP, i);
        Point a = v[i], b = v[(i + 1) % n];               STEP(INSIDE_EDGE, i);
        int s = side(a, b, p);                            STEP(INSIDE_SIDE, s);
        if (s > 0) left = true;                           STEP(INSIDE_LEFT, left);
        if (s < 0) right = true;                          STEP(INSIDE_RIGHT, right);
        if (s == 0 && between(a, p, b)) on_edge = true;   STEP(INSIDE_BETWEEN, on_edge);
        if (same(a, p)) on_vertex = true;                 STEP(INSIDE_SAME, on_vertex);
    }
    if (left && right) return OUTSIDE;                    STEP(INSIDE_OPPOSITE, false);
    if (on_vertex) return ON_VERTEX;                      STEP(INSIDE_ON_VERTEX, false);
    if (on_edge) return ON_EDGE;                          STEP(INSIDE_ON_EDGE, false);
    return left || right ? INSIDE : OUTSIDE;              LAST_STEP(INSIDE_REST)
}
// clang-format on

PolygonPlace polygon_inside(const Vector *vertices, size_t count, Vector p, Trace *trace) {
    trace_start(trace);
    const Place place = inside(vertices, count, p, trace);
    const bool ran_to_the_end = trace && trace->last_run == INSIDE_ON_EDGE;
    trace_return(trace, !ran_to_the_end || place == INSIDE);
    return (PolygonPlace){place, boundary_index(vertices, count, p, place)};
}
