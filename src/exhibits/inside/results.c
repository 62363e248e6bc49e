#include "exhibits/inside/results.h"

#include "library/literal.h"
#include "explain/working.h"
#include "explain/facts.h"
#include "ui/marks.h"

Steps inside_compute(void *state, const Display *display) {
    InsideResults *results = state;
    const FlatPolygon *flat = &results->flat;
    flat_follow(&results->flat, display);
    results->trace = (hp_tracer){.wanted = display->step};
    if (flat->is_usable)
        hp_polygon2_locate(flat->vertices, flat->shape->count, display->probe, &results->place,
                           &results->index);
    if (flat->can_step)
        hp_literal_inside(flat->vertices, flat->shape->count, display->probe, &results->trace);
    const Steps steps =
        steps_of(display, &HP_LISTING_INSIDE, &results->trace, results->trace.count);

    const hp_trace_step *step = &results->trace.step;
    const bool is_in_loop =
        steps.is_stepping && step->kind >= HP_INSIDE_EDGE && step->kind <= HP_INSIDE_SAME;
    results->edge = is_in_loop ? step->number : SIZE_MAX;
    if (!flat->is_usable || display->setup.hidden || (steps.is_stepping && steps.shown == 1))
        results->signs_known = 0;
    else
        results->signs_known = is_in_loop ? step->number + (step->kind > HP_INSIDE_EDGE) : SIZE_MAX;
    return steps;
}

void inside_release(void *state) {
    flat_release(&((InsideResults *)state)->flat);
}

static hp_line edge_of(const Drawing *drawing, size_t edge) {
    const hp_vec2 *vertices = inside_results(drawing)->flat.vertices;
    return (hp_line){vertices[edge], vertices[(edge + 1) % drawing->shape->count]};
}

int inside_sign(const Drawing *drawing, size_t edge) {
    const hp_line line = edge_of(drawing, edge);
    return edge < inside_results(drawing)->signs_known
               ? side_of(line.q, line.r, drawing->display->probe)
               : SIGN_UNKNOWN;
}

Working inside_working(const Drawing *drawing, size_t edge) {
    const hp_line line = edge_of(drawing, edge);
    return working_cross("ab", line.q, line.r, drawing->display->probe, NULL);
}
