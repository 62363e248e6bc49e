/* A convex polygon split by a line or plane, edge by edge. */
#include "algorithms/polygon_names.h"

// clang-format off
/* Each vertex joins the piece on its own side. Whatever is on the line joins both. */
LISTED void cut(const Point *v, size_t n, Line line, List *positive, List *negative, Trace *trace) {
    for (size_t i = 0; i < n; i++) {                 NOTE(CUT_LAP, i);
        Point a = v[i], b = v[(i + 1) % n];          STEP(CUT_EDGE, i);
        int sa = side(line, a);                      STEP(CUT_SIDE_A, sa);
        int sb = side(line, b);                      STEP(CUT_SIDE_B, sb);
        if (sa >= 0) add(positive, a);               STEP(CUT_VERTEX_POSITIVE, sa >= 0);
        if (sa <= 0) add(negative, a);               STEP(CUT_VERTEX_NEGATIVE, sa <= 0);
        if (sa * sb < 0) {                           STEP(CUT_SIGN_CHANGE, true);
            Point x = crossing(line, a, b);          STEP(CUT_CROSSING, i);
            add(positive, x);                        STEP(CUT_CROSSING_POSITIVE, i);
            add(negative, x);                        STEP(CUT_CROSSING_NEGATIVE, i);
        }                                            ELSE_STEP(CUT_SIGN_CHANGE);
    }                                                STEP(CUT_DONE, 0);
}
// clang-format on

Pieces polygon_cut(Arena *arena, Outline polygon, const Plane *plane, Trace *trace) {
    /* Each edge can add its first vertex and a crossing. */
    Pieces pieces = {outline_empty(arena, 2 * polygon.count),
                     outline_empty(arena, 2 * polygon.count)};
    trace_start(trace);
    trace_watch(trace, arena, &pieces.positive, &pieces.negative);
    cut(polygon.points, polygon.count, (Line){plane, +1, arena}, &pieces.positive, &pieces.negative,
        trace);
    return pieces;
}
