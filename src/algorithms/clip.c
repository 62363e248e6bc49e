/* A convex polygon clipped by one line after another, as Sutherland and Hodgman do it. */
#include "algorithms/polygon_names.h"

/* Whether some point is off the line through the first two. No point comes twice in a row. */
static bool has_area(const List *list) {
    for (size_t i = 2; i < list->count; i++)
        if (!vectors_are_collinear(list->points[0].at, list->points[1].at, list->points[i].at))
            return true;
    return false;
}

static void exchange(List *a, List *b) {
    const List first = *a;
    *a = *b;
    *b = first;
}

// clang-format off
/* What one line leaves on its positive side goes in to the next. `in` starts as the polygon, with
 * no point twice in a row, and ends as the result. Both lists need room for one more point with
 * each of the m lines. */
LISTED void clip(List *in, List *out, const Line *lines, size_t m, Trace *trace) {
    for (size_t k = 0; k < m; k++) {                           NOTE(CLIP_LINE_LAP, k);
        const Point *v = in->points;
        size_t n = in->count;
        out->count = 0;                                        NOTE(CLIP_EMPTY, k);
        Line line = lines[k];                                  STEP(CLIP_LINE, k);
        for (size_t i = 0; i < n; i++) {                       NOTE(CLIP_EDGE_LAP, i);
            Point a = v[i], b = v[(i + 1) % n];                STEP(CLIP_EDGE, i);
            int sa = side(line, a);                            STEP(CLIP_SIDE_A, sa);
            int sb = side(line, b);                            STEP(CLIP_SIDE_B, sb);
            if (sa >= 0) add(out, a);                          STEP(CLIP_KEEP, sa >= 0);
            if (sa * sb < 0) add(out, crossing(line, a, b));   STEP(CLIP_CROSS, sa * sb < 0);
        }
        if (!has_area(out)) out->count = 0;                    STEP(CLIP_AREA, out->count > 0);
        exchange(in, out);                                     STEP(CLIP_SWAP, k);
    }                                                          STEP(CLIP_DONE, 0);
}
// clang-format on

/* A line adds at most one point for each time that the boundary dips below it. That is once for a
 * convex polygon, but one in space that is not flat may dip many times. */
static size_t room_for_clip(Outline polygon, const Plane *planes, size_t count) {
    size_t room = polygon.count + count;
    for (size_t k = 0; k < count; k++) {
        bool was_below = true;
        for (size_t i = 0; i < polygon.count; i++) {
            const bool is_below = plane_side(&planes[k], polygon.points[i].at) < 0;
            room += is_below && !was_below;
            was_below = is_below;
        }
    }
    return room;
}

Outline polygon_clip(Arena *arena, Outline polygon, const Plane *planes, size_t count,
                     Trace *trace) {
    Line *lines = arena_new(arena, count, sizeof *lines);
    for (size_t k = 0; k < count; k++)
        lines[k] = (Line){&planes[k], +1, arena};
    const size_t room = room_for_clip(polygon, planes, count);
    List in = outline_empty(arena, room), out = outline_empty(arena, room);
    for (size_t i = 0; i < polygon.count; i++)
        add(&in, polygon.points[i]);
    outline_drop_repeats(&in);
    trace_start(trace);
    trace_watch(trace, arena, &in, &out);
    clip(&in, &out, lines, count, trace);
    return in;
}
