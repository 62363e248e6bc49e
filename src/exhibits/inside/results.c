/* Runs the test as far as the current step, and gives each edge's sign and working. */
#include "exhibits/inside/results.h"

#include "ui/marks.h"

Steps inside_compute(void *state, const Display *display, Arena *arena) {
    (void)arena;
    InsideResults *results = state;
    const Shape *shape = focused_shape(display);
    *results = (InsideResults){.p = probe_on_floor(display), .trace = {.wanted = display->step}};
    if (flat_is_usable(shape))
        results->answer = polygon_inside(shape->points, shape->count, results->p,
                                         shape_can_be_stepped(shape) ? &results->trace : NULL);
    const Steps steps = steps_of(display, &LISTING_INSIDE, &results->trace, results->trace.count);

    const StepKind kind = results->trace.step.kind;
    const bool is_in_loop = steps.is_stepping && kind >= INSIDE_EDGE && kind <= INSIDE_SAME;
    results->edge = is_in_loop ? (size_t)trace_find(&results->trace, INSIDE_LAP)->value : SIZE_MAX;
    if (!flat_is_usable(shape) || display->setup.hidden || (steps.is_stepping && steps.shown == 1))
        results->signs_known = 0;
    else
        results->signs_known = is_in_loop ? results->edge + (kind > INSIDE_EDGE) : SIZE_MAX;
    return steps;
}

static Vector end_of(const Drawing *drawing, size_t edge) {
    return drawing->shape->points[(edge + 1) % drawing->shape->count];
}

int inside_sign(const Drawing *drawing, size_t edge) {
    const InsideResults *results = inside_results(drawing);
    return edge < results->signs_known
               ? cross_sign(drawing->shape->points[edge], end_of(drawing, edge), results->p)
               : SIGN_UNKNOWN;
}

Working inside_working(const Drawing *drawing, size_t edge) {
    return working_cross("ab", drawing->shape->points[edge], end_of(drawing, edge),
                         inside_results(drawing)->p, NULL);
}
