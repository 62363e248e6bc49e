/* A convex polygon split by a line or plane, edge by edge. */
#include "library/exact/polygon.h"
#include "library/literal.h"

/* Fields for the trace. */
#define CROSS .a = a, .b = b, .value = crossing_t(line, a, b)

// clang-format off
/* Each vertex joins the piece on its own side. Whatever is on the line joins both. */
LISTED void cut(const Point *v, size_t n, Line line, List *positive, List *negative,
                hp_tracer *trace) {
    for (size_t i = 0; i < n; i++) {
        STEP_UNCOUNTED(HP_CUT_LAP, .number = i);
        Point a = v[i], b = v[(i + 1) % n];
        STEP(HP_CUT_EDGE, .a = a, .b = b);
        int sa = side(line, a);
        STEP(HP_CUT_SIDE_A, .a = a, .sign = sa, .value = height(line, a));
        int sb = side(line, b);
        STEP(HP_CUT_SIDE_B, .a = b, .sign = sb, .value = height(line, b));
        if (sa >= 0) add(positive, a);
        STEP(HP_CUT_VERTEX_POSITIVE, .truth = sa >= 0, .a = a);
        if (sa <= 0) add(negative, a);
        STEP(HP_CUT_VERTEX_NEGATIVE, .truth = sa <= 0, .a = a);
        STEP_AHEAD(HP_CUT_SIGN_CHANGE, .truth = sa * sb < 0);
        if (sa * sb < 0) {
            Point x = crossing(line, a, b);
            STEP(HP_CUT_CROSSING, .x = x, CROSS);
            add(positive, x);
            STEP(HP_CUT_CROSSING_POSITIVE, .x = x);
            add(negative, x);
            STEP(HP_CUT_CROSSING_NEGATIVE, .x = x);
        }
    }
    STEP(HP_CUT_DONE);
}
// clang-format on

bool hp_literal_cut(const hp_point *vertices, size_t count, const hp_plane *plane,
                    hp_list *positive, hp_list *negative, hp_tracer *trace) {
    hp_heights heights;
    if (!start_split(&heights, count, plane, positive, negative, trace))
        return false;
    cut(vertices, count, (Line){&heights, +1}, positive, negative, trace);
    return true;
}
