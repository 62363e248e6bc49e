/* A convex polygon split by a line or plane, by David Eberly's walk. It gives two pieces even when
 * a polygon that is not quite flat has alternating signs. */
#include "library/exact/polygon.h"
#include "library/literal.h"

static size_t next(size_t i, size_t n) {
    return i + 1 < n ? i + 1 : 0;
}

static size_t prev(size_t i, size_t n) {
    return (i > 0 ? i : n) - 1;
}

/* The sign rule: is the normal's largest component negative? Flipping such a line makes a line and
 * its opposite walk the same run. */
static bool faces_backward(Line line) {
    return line.facing * line.heights->direction.sign < 0;
}

static Line flip(Line line) {
    return (Line){line.heights, -line.facing};
}

static void swap(List **a, List **b) {
    List *first = *a;
    *a = *b;
    *b = first;
}

/* Dictionary order breaks a tie, because it does not depend on the order of the vertices. */
static size_t highest(Line line, const Point *v, size_t n) {
    size_t best = 0;
    for (size_t i = 1; i < n; i++) {
        const int order = line.facing * hp_heights_compare(line.heights, v[i].at, v[best].at);
        if (order > 0 || (order == 0 && hp_order3(v[i].at, v[best].at) > 0))
            best = i;
    }
    return best;
}

static void add_if_new(List *list, Point p) {
    if (!hp_same3(p.at, list->points[list->count - 1].at))
        add(list, p);
}

/* Lists `start`, the vertices i to j, and `end`, with no point twice in a row. */
static void fill(List *list, Point start, const Point *v, size_t n, size_t i, size_t j, Point end) {
    add(list, start);
    for (; i != j; i = next(i, n))
        add_if_new(list, v[i]);
    add_if_new(list, v[j]);
    add_if_new(list, end);
    if (list->count > 1 && hp_same3(start.at, list->points[list->count - 1].at))
        list->count--;
}

static void keep(List *list, const Point *v, size_t n) {
    fill(list, v[0], v, n, 0, n - 1, v[n - 1]);
}

/* Fields for the trace. */
#define AXIS ((size_t)line.heights->direction.axis)
#define EDGE(end, neighbour) .a = v[end], .b = v[neighbour]
#define LOOK(end, neighbour)                                                                       \
    EDGE(end, neighbour), .truth = side(line, v[neighbour]) >= 0,                                  \
                          .sign = side(line, v[neighbour]), .value = height(line, v[neighbour])
#define CROSS(end, neighbour) EDGE(end, neighbour), .value = crossing_t(line, v[end], v[neighbour])

// clang-format off
/* Walk both ways from the highest vertex while the heights are not negative. That run is one piece
 * and the rest is the other. Pass the positive piece as `run` and the negative one as `rest`. */
LISTED void walk(const Point *v, size_t n, Line line, List *run, List *rest, hp_tracer *trace) {
    bool above = false, below = false;
    STEP(HP_WALK_START);
    for (size_t k = 0; k < n; k++) {
        STEP_UNCOUNTED(HP_WALK_LAP, .number = k);
        int s = side(line, v[k]);
        STEP(HP_WALK_SIDE, .a = v[k], .sign = s, .value = height(line, v[k]));
        if (s > 0) above = true;
        STEP(HP_WALK_ABOVE, .truth = s > 0);
        if (s < 0) below = true;
        STEP(HP_WALK_BELOW, .truth = s < 0);
    }
    if (above != below) keep(above ? run : rest, v, n);
    STEP(HP_WALK_KEEP_WHOLE, .truth = above != below);
    STEP_AHEAD(HP_WALK_NOT_SPLIT, .truth = !above || !below);
    if (!above || !below) return;
    STEP_AHEAD(HP_WALK_SIGN_RULE, .truth = faces_backward(line), .number = AXIS);
    if (faces_backward(line)) {
        line = flip(line);
        STEP(HP_WALK_FLIP);
        swap(&run, &rest);
        STEP(HP_WALK_SWAP);
    }
    size_t i = highest(line, v, n), j = i;
    STEP(HP_WALK_HIGHEST, .a = v[i], .sign = side(line, v[i]), .value = height(line, v[i]));
    STEP_AHEAD(HP_WALK_LOOK_BACK, LOOK(i, prev(i, n)));
    while (side(line, v[prev(i, n)]) >= 0) {
        i = prev(i, n);
        STEP(HP_WALK_BACK, .a = v[i]);
        STEP(HP_WALK_LOOK_BACK, LOOK(i, prev(i, n)));
    }
    STEP_AHEAD(HP_WALK_LOOK_ON, LOOK(j, next(j, n)));
    while (side(line, v[next(j, n)]) >= 0) {
        j = next(j, n);
        STEP(HP_WALK_ON, .a = v[j]);
        STEP(HP_WALK_LOOK_ON, LOOK(j, next(j, n)));
    }
    Point in = crossing(line, v[i], v[prev(i, n)]);
    STEP(HP_WALK_IN, .x = in, CROSS(i, prev(i, n)));
    Point out = crossing(line, v[j], v[next(j, n)]);
    STEP(HP_WALK_OUT, .x = out, CROSS(j, next(j, n)));
    fill(run, in, v, n, i, j, out);
    STEP(HP_WALK_FILL_RUN);
    fill(rest, out, v, n, next(j, n), prev(i, n), in);
    STEP(HP_WALK_FILL_REST);
}
// clang-format on

bool hp_literal_walk(const hp_point *vertices, size_t count, const hp_plane *plane,
                     hp_list *positive, hp_list *negative, hp_tracer *trace) {
    hp_heights heights;
    if (!start_split(&heights, count, plane, positive, negative, trace))
        return false;
    walk(vertices, count, (Line){&heights, +1}, positive, negative, trace);
    return true;
}
