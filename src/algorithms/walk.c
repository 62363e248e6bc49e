/* A convex polygon split by a line or plane, by David Eberly's walk. It gives two pieces even when
 * a polygon that is not quite flat has alternating signs. */
#include "algorithms/polygon_names.h"

static size_t next(size_t i, size_t n) {
    return i + 1 < n ? i + 1 : 0;
}

static size_t prev(size_t i, size_t n) {
    return (i > 0 ? i : n) - 1;
}

/* The sign rule: is the normal's largest component negative? Flipping such a line makes a line and
 * its opposite walk the same run. */
static bool faces_backward(Line line) {
    return line.facing * plane_main_sign(line.plane) < 0;
}

static Line flip(Line line) {
    line.facing = -line.facing;
    return line;
}

static void swap(List **a, List **b) {
    List *first = *a;
    *a = *b;
    *b = first;
}

/* A tie goes by x, y and z, so that it does not depend on the order of the vertices. */
static size_t highest(Line line, const Point *v, size_t n) {
    size_t best = 0;
    for (size_t i = 1; i < n; i++) {
        const int order = line.facing * plane_compare(line.plane, v[i].at, v[best].at);
        if (order > 0 || (order == 0 && vector_order(v[i].at, v[best].at) > 0))
            best = i;
    }
    return best;
}

/* Lists `start`, the vertices i to j, and `end`, with no point twice in a row. */
static void fill(List *list, Point start, const Point *v, size_t n, size_t i, size_t j, Point end) {
    add(list, start);
    for (; i != j; i = next(i, n))
        add(list, v[i]);
    add(list, v[j]);
    add(list, end);
    outline_drop_repeats(list);
}

static void keep(List *list, const Point *v, size_t n) {
    fill(list, v[0], v, n, 0, n - 1, v[n - 1]);
}

// clang-format off
/* Walk both ways from the highest vertex while the heights are not negative. That run is one piece
 * and the rest is the other. Pass the positive piece as `run` and the negative one as `rest`. */
LISTED void walk(const Point *v, size_t n, Line line, List *run, List *rest, Trace *trace) {
    bool above = false, below = false;                    STEP(WALK_START, 0);
    for (size_t k = 0; k < n; k++) {                      NOTE(WALK_LAP, k);
        int s = side(line, v[k]);                         STEP(WALK_SIDE, s);
        if (s > 0) above = true;                          STEP(WALK_ABOVE, s > 0);
        if (s < 0) below = true;                          STEP(WALK_BELOW, s < 0);
    }
    if (above != below) keep(above ? run : rest, v, n);   STEP(WALK_KEEP_WHOLE, above != below);
    if (!above || !below) return;                         STEP(WALK_NOT_SPLIT, false);
    if (faces_backward(line)) {                           STEP(WALK_SIGN_RULE, true);
        line = flip(line);                                STEP(WALK_FLIP, 0);
        swap(&run, &rest);                                STEP(WALK_SWAP, 0);
    }                                                     ELSE_STEP(WALK_SIGN_RULE);
    size_t i = highest(line, v, n), j = i;                STEP(WALK_HIGHEST, i);
    while (side(line, v[prev(i, n)]) >= 0) {              STEP(WALK_LOOK_BACK, i);
        i = prev(i, n);                                   STEP(WALK_BACK, i);
    }                                                     STEP(WALK_LOOK_BACK, i);
    while (side(line, v[next(j, n)]) >= 0) {              STEP(WALK_LOOK_ON, j);
        j = next(j, n);                                   STEP(WALK_ON, j);
    }                                                     STEP(WALK_LOOK_ON, j);
    Point in = crossing(line, v[i], v[prev(i, n)]);       STEP(WALK_IN, i);
    Point out = crossing(line, v[j], v[next(j, n)]);      STEP(WALK_OUT, j);
    fill(run, in, v, n, i, j, out);                       STEP(WALK_FILL_RUN, 0);
    fill(rest, out, v, n, next(j, n), prev(i, n), in);    STEP(WALK_FILL_REST, 0);
}
// clang-format on

Pieces polygon_walk(Arena *arena, Outline polygon, const Plane *plane, Trace *trace) {
    Pieces pieces = {outline_empty(arena, polygon.count + 2),
                     outline_empty(arena, polygon.count + 2)};
    trace_start(trace);
    trace_watch(trace, arena, &pieces.positive, &pieces.negative);
    walk(polygon.points, polygon.count, (Line){plane, +1, arena}, &pieces.positive,
         &pieces.negative, trace);
    if (!pieces.positive.count || !pieces.negative.count)
        trace_return(trace, true);
    return pieces;
}
