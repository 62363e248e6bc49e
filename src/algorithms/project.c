/* From clip coordinates to triangles on the screen, which the fill can draw. */
#include "algorithms/perspective.h"
#include "algorithms/triangle_names.h"

/* These are macros so that the formulas need not mention the arena. */
#define divide(a, b) number_divide(arena, a, b)
#define in_pixels(a, count)                                                                        \
    number_multiply(arena, number_add(arena, a, number_whole(1)), divide(count, number_whole(2)))

// clang-format off
/* Dividing by w, the depth, makes far things small. It brings what the eye sees between -1 and 1.
 * The polygon is convex, so a fan from its first corner covers it. */
LISTED void project(const ClipPoint *v, size_t n, Point size, Point *s, Triangle *fan,
                    Arena *arena, Trace *trace) {
    for (size_t i = 0; i < n; i++) {                        NOTE(PROJECT_LAP, i);
        Number x = divide(v[i].x, v[i].w);                  STEP(PROJECT_X, i);
        Number y = divide(v[i].y, v[i].w);                  STEP(PROJECT_Y, i);
        s[i].x = in_pixels(x, size.x);                      STEP(PROJECT_ACROSS, i);
        s[i].y = in_pixels(y, size.y);                      STEP(PROJECT_UP, i);
    }
    for (size_t i = 1; i + 1 < n; i++) {                    NOTE(PROJECT_FAN_LAP, i);
        *fan++ = (Triangle){{s[0], s[i], s[i + 1]}};        STEP(PROJECT_TRIANGLE, i);
    }
}
// clang-format on

void polygon_project(Arena *arena, const ClipPoint *corners, size_t count, Vector size,
                     Vector *places, Triangle *fan, Trace *trace) {
    for (size_t i = 0; i < count; i++)
        places[i] = (Vector){0};
    trace_start(trace);
    project(corners, count, size, places, fan, arena, trace);
}
