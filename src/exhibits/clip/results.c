/* Runs the clip as far as the current step, and finds the steps at which each line's work ends. */
#include "exhibits/clip/results.h"

/* Uses the first `line_count` lines. */
static void run(Arena *arena, const ClipFacts *facts, size_t line_count, Trace *trace) {
    const Outline polygon = outline_of(arena, facts->shape->points, facts->shape->count);
    polygon_clip(arena, polygon, facts->planes, line_count, trace);
}

static void follow_step(ClipResults *results) {
    const Trace *trace = &results->trace;
    const Outline in = trace->lists[0], out = trace->lists[1];
    results->in = in;
    /* After the exchange, `out` is the old `in`, which is of no more use. */
    results->out = trace->step.kind >= CLIP_SWAP ? (Outline){0} : out;
    results->line = (size_t)trace_find(trace, CLIP_LINE)->value;
    if (!clip_is_at_edge(&trace->step))
        return;
    results->edge = (size_t)trace_find(trace, CLIP_EDGE)->value;
    results->a = in.points[results->edge];
    results->b = in.points[(results->edge + 1) % in.count];
    if (out.count)
        results->newest = out.points[out.count - 1];
}

Steps clip_compute(void *state, const Display *display, Arena *arena) {
    ClipResults *results = state;
    const Shape *shape = focused_shape(display);
    const size_t line_count = scene_line_count(&display->scene);
    *results = (ClipResults){.trace = {.wanted = display->step}};
    if (flat_is_usable(shape) && line_count) {
        results->facts = clip_facts(arena, shape, &display->scene, line_count, false);
        if (shape_can_be_stepped(shape))
            run(arena, &results->facts, line_count, &results->trace);
    }
    const Steps steps = steps_of(display, &LISTING_CLIP, &results->trace, results->trace.count);
    if (steps.is_stepping)
        follow_step(results);
    return steps;
}

/* A run by so many lines has the same steps, and one more to finish. */
static size_t step_that_ends(const ClipResults *results, size_t line_count) {
    Arena arena = {0};
    Trace trace = {0};
    run(&arena, &results->facts, line_count, &trace);
    arena_free(&arena);
    return trace.count - 1;
}

size_t clip_step_after_line(const void *state, const Display *display, bool forwards) {
    const ClipResults *results = state;
    const StepKind kind = results->trace.step.kind;
    const size_t line_count = scene_line_count(&display->scene);
    const size_t line = kind == CLIP_DONE ? line_count : results->line;
    const size_t lines_done = forwards ? line + 1 + (kind == CLIP_SWAP) : line;
    if (lines_done > line_count)
        return results->trace.count;
    return lines_done ? step_that_ends(results, lines_done) : 1;
}
