#include "exhibits/split/results.h"

#include "base/memory.h"
#include "library/literal.h"
#include "ui/marks.h"

#include <stdlib.h>

enum { MOST_NAMES = 40 };

const Topic SPLIT_TOPICS[] = {
    [TAB_CUT] = {"cut", "Cut"}, [TAB_WALK] = {"walk", "Walk"}, {NULL, NULL}};

void split_release(void *state) {
    SplitResults *results = state;
    if (results->shape)
        shape_release(results->shape);
    polygon_answer_free(&results->answer);
    free(results->points);
}

static int true_sign(const SplitResults *results, size_t vertex) {
    const hp_plane plane = cutter_plane(results->cutter);
    return side_of_plane(&plane, results->shape->points[vertex]);
}

/* The walk meets one of its edges backwards. */
static size_t edge_of(const SplitResults *results, hp_point crossing) {
    return crossing.to == (crossing.from + 1) % results->shape->count ? crossing.from : crossing.to;
}

/* By the signs, and not by the order in which they are found, which a moving line would change. */
static void name_crossings(SplitResults *results) {
    size_t names[2] = {0, 1};
    for (size_t i = 0; i < results->lists[0].count && results->crossing_count < CROSSING_LIMIT;
         i++) {
        const hp_point point = results->lists[0].points[i];
        if (point.from == point.to)
            continue;
        size_t *name = &names[true_sign(results, edge_of(results, point)) < 0];
        results->crossings[results->crossing_count++] =
            (Crossing){point.at, edge_of(results, point), *name, false};
        *name += 2;
    }
}

static void take_shape(SplitResults *results, Shape *shape) {
    if (results->shape)
        shape_release(results->shape);
    results->shape = shape_share(shape);
    const size_t count = shape->count;
    results->points = memory_reserve(results->points, &results->point_capacity,
                                     count + 2 * HP_LIST_ROOM(count), sizeof(hp_point));
    for (size_t i = 0; i < count; i++)
        results->points[i] = (hp_point){shape->points[i], i, i};
    for (size_t i = 0; i < 2; i++)
        results->lists[i].points = results->points + count + i * HP_LIST_ROOM(count);
}

static void run(SplitResults *results, size_t step) {
    const hp_plane plane = cutter_plane(results->cutter);
    results->trace = (hp_tracer){.wanted = step};
    results->lists[0].count = results->lists[1].count = results->crossing_count = 0;
    results->has_run = false;
    if (results->answer.split.configuration == HP_INVALID_POLYGON)
        return;
    results->has_run = (results->tab == TAB_CUT ? hp_literal_cut : hp_literal_walk)(
        results->points, results->shape->count, &plane, &results->lists[0], &results->lists[1],
        shape_can_be_stepped(results->shape) ? &results->trace : NULL);
    name_crossings(results);
}

static size_t count_signs_known(const hp_tracer *trace, SplitTab tab) {
    const hp_trace_step *lap = hp_tracer_find(trace, tab == TAB_CUT ? HP_CUT_LAP : HP_WALK_LAP);
    if (!lap)
        return 0;
    if (tab == TAB_WALK)
        return lap->number + 1;
    return lap->number + (hp_tracer_find(trace, HP_CUT_SIDE_B)
                              ? 2
                              : lap->number || hp_tracer_find(trace, HP_CUT_SIDE_A));
}

static bool has_found(const SplitResults *results, const Crossing *crossing) {
    static const hp_trace_kind finds[] = {HP_CUT_CROSSING, HP_WALK_IN, HP_WALK_OUT};
    for (size_t i = 0; i < COUNT_OF(finds); i++) {
        const hp_trace_step *step = hp_tracer_find(&results->trace, finds[i]);
        if (step && crossing_of(results, step->x) == crossing)
            return true;
    }
    const hp_trace_step *lap = hp_tracer_find(&results->trace, HP_CUT_LAP);
    return lap && crossing->edge < lap->number;
}

static void follow_step(SplitResults *results, Steps steps) {
    const hp_tracer *trace = &results->trace;
    const bool is_under_way = steps.is_stepping && !steps.is_complete;
    const size_t so_far[] = {trace->step.positive_count, trace->step.negative_count};
    for (int i = 0; i < 2; i++)
        results->listed[i] = is_under_way        ? so_far[i]
                             : steps.is_complete ? results->lists[i].count
                                                 : 0;
    results->signs_known = is_under_way ? count_signs_known(trace, results->tab)
                           : split_shows_answer(results, steps) ? SIZE_MAX
                                                                : 0;
    results->facing = is_under_way && hp_tracer_find(trace, HP_WALK_FLIP) &&
                              !hp_tracer_find(trace, HP_WALK_FILL_RUN)
                          ? -1
                          : 1;
    for (Crossing *crossing = results->crossings;
         crossing < results->crossings + results->crossing_count; crossing++)
        crossing->is_known = is_under_way ? has_found(results, crossing) : steps.is_complete;
}

Steps split_compute(SplitResults *results, const Display *display, Cutter cutter) {
    const SplitTab tab = display->scene.shapes[display->setup.focus - 1]->kind == SHAPE_TRIANGLE
                             ? TAB_CUT
                             : (SplitTab)topic_shown(SPLIT_TOPICS, &display->setup);
    const bool same_shape = results->shape && results->shape == focused_shape(display);
    const bool same_cut = same_shape && cutter_equal(results->cutter, cutter);
    if (!same_shape)
        take_shape(results, display->scene.shapes[display->setup.focus - 1]);
    if (!same_cut)
        (same_shape ? polygon_answer_anew : polygon_answer)(&results->answer, results->shape,
                                                            cutter);
    if (!same_cut || results->tab != tab || results->trace.wanted != display->step) {
        results->cutter = cutter;
        results->tab = tab;
        run(results, display->step);
    }
    const Steps steps = steps_of(display, tab == TAB_CUT ? &HP_LISTING_CUT : &HP_LISTING_WALK,
                                 &results->trace, results->trace.count);
    follow_step(results, steps);
    return steps;
}

int vertex_sign(const SplitResults *results, size_t vertex) {
    return vertex < results->signs_known ? results->facing * true_sign(results, vertex)
                                         : SIGN_UNKNOWN;
}

const Crossing *crossing_of(const SplitResults *results, hp_point point) {
    for (size_t i = 0; i < results->crossing_count && point.from != point.to; i++)
        if (results->crossings[i].edge == edge_of(results, point))
            return &results->crossings[i];
    return NULL;
}

Phrase point_name(const SplitResults *results, hp_point point) {
    const Crossing *crossing = crossing_of(results, point);
    if (crossing)
        return phrase_of("X%zu", crossing->name);
    return point.from == point.to ? phrase_of("V%zu", point.from) : phrase_of("X");
}

/* Of a very long list, the two ends. */
void name_pieces(const SplitResults *results, Buffer names[2]) {
    for (int side = 0; side < 2; side++)
        for (size_t i = 0, count = results->listed[side]; i < count; i++) {
            if (count > MOST_NAMES && i == MOST_NAMES / 8) {
                buffer_add(&names[side], " …");
                i = count - MOST_NAMES / 8;
            }
            buffer_format(&names[side], "%s%s", i ? " " : "",
                          point_name(results, results->lists[side].points[i]).text);
        }
}
