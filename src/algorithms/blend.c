/* A value at a pixel, as it is on the triangle in space. */
#include "algorithms/perspective.h"
#include "algorithms/triangle_names.h"

/* These are macros so that the formulas need not mention the arena. */
#define plus(a, b) number_add(arena, a, b)
#define times(a, b) number_multiply(arena, a, b)
#define divide(a, b) number_divide(arena, a, b)

// clang-format off
/* The weights are measured on the screen, where the far part of a triangle has shrunk. So u does
 * not change evenly across the screen, but u/w and 1/w do. */
LISTED Number blend(const Number weight[3], const Number w[3], const Number u[3],
                    Arena *arena, Trace *trace) {
    Number top = {0}, bottom = {0};                   NOTE(BLEND_START, 0);
    for (int i = 0; i < 3; i++) {                     NOTE(BLEND_LAP, i);
        Number share = divide(weight[i], w[i]);       STEP(BLEND_SHARE, i);
        top = plus(top, times(share, u[i]));          STEP(BLEND_TOP, i);
        bottom = plus(bottom, share);                 STEP(BLEND_BOTTOM, i);
    }
    return divide(top, bottom);                       LAST_STEP(BLEND_DONE)
}
// clang-format on

Number perspective_blend(Arena *arena, const Number weights[3], const Number w[3],
                         const Number values[3], Trace *trace) {
    trace_start(trace);
    const Number value = blend(weights, w, values, arena, trace);
    trace_return(trace, true);
    return value;
}
