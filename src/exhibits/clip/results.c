#include "exhibits/clip/results.h"

#include "base/memory.h"
#include "library/literal.h"
#include "explain/facts.h"

#include <stdlib.h>

/* Uses the first `line_count` lines. */
static void run(const ClipResults *results, size_t line_count, hp_point *room, hp_list lists[2],
                hp_tracer *trace) {
    const hp_figure *figure = &results->figure;
    lists[0].points = room;
    lists[1].points = room + figure->count + SCENE_LINE_LIMIT;
    hp_literal_clip(figure->vertices, figure->count, figure->lines, line_count, &lists[0],
                    &lists[1], trace);
}

static hp_point *new_room(const ClipResults *results) {
    return memory_new(2 * (results->figure.count + SCENE_LINE_LIMIT), sizeof(hp_point));
}

Steps clip_compute(void *state, const Display *display) {
    ClipResults *results = state;
    const FlatPolygon *flat = &results->flat;
    const bool has_changed = flat_follow(&results->flat, display);
    results->figure =
        (hp_figure){flat->vertices, flat->shape->count, flat->lines, flat->line_count};
    if (has_changed && flat->is_usable) {
        clipped_find(&results->clipped, flat->vertices, flat->shape->count, &display->scene);
        results->is_cut = lines_cut_away(&display->scene, flat->shape);
    }
    if (has_changed || results->trace.wanted != display->step) {
        hp_list lists[2] = {{0}};
        results->trace = (hp_tracer){.wanted = display->step};
        if (flat->can_step && flat->line_count) {
            free(results->room);
            results->room = new_room(results);
            run(results, flat->line_count, results->room, lists, &results->trace);
        }
        results->in = lists[0];
        results->out = lists[1];
    }
    return steps_of(display, &HP_LISTING_CLIP, &results->trace, results->trace.count);
}

void clip_release(void *state) {
    ClipResults *results = state;
    flat_release(&results->flat);
    clipped_free(&results->clipped);
    free(results->room);
}

/* A run by so many lines has the same steps, and one more to finish. */
static size_t step_that_ends(const ClipResults *results, size_t line_count) {
    hp_point *room = new_room(results);
    hp_list lists[2];
    hp_tracer trace = {0};
    run(results, line_count, room, lists, &trace);
    free(room);
    return trace.count - 1;
}

size_t clip_step_after_line(const void *state, const Display *display, bool forwards) {
    const ClipResults *results = state;
    const hp_trace_step *step = &results->trace.step;
    const size_t line = step->kind == HP_CLIP_DONE ? display->scene.line_count : step->lap;
    const size_t lines_done = forwards ? line + 1 + (step->kind == HP_CLIP_SWAP) : line;
    if (lines_done > display->scene.line_count)
        return results->trace.count;
    return lines_done ? step_that_ends(results, lines_done) : 1;
}

Phrase clip_name(const ClipResults *results, hp_corner corner) {
    const hp_figure *figure = &results->figure;
    if (hp_corner_is_vertex(figure, corner))
        return phrase_of("V%zu", corner.leaving);
    const bool leaves_by_newer = corner.leaving > corner.arriving;
    const size_t newer = leaves_by_newer ? corner.leaving : corner.arriving;
    const size_t older = leaves_by_newer ? corner.arriving : corner.leaving;
    const hp_line line = hp_figure_border(figure, newer);
    /* A vertex on the line keeps its name. */
    for (size_t i = older; older < figure->count && i <= older + 1; i++)
        if (side_of(line.q, line.r, figure->vertices[i % figure->count]) == 0)
            return phrase_of("V%zu", i % figure->count);
    return phrase_of("X%zu", 2 * (newer - figure->count) + !leaves_by_newer);
}
