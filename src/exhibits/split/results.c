/* Runs the tab's algorithm as far as the current step, and works out from its trace which of the
 * facts are known by then. */
#include "exhibits/split/results.h"

#include "ui/marks.h"

enum { MOST_NAMES = 40 };

const Topic SPLIT_TOPICS[] = {
    [TAB_CUT] = {"cut", "Cut"}, [TAB_WALK] = {"walk", "Walk"}, {NULL, NULL}};

StepSubject step_subject(const SplitResults *results, const Step *step) {
    const StepKind kind = step->kind;
    const size_t count = results->facts.shape->count;
    /* A line in a loop over the vertices is about that lap's. */
    const Step *counter = kind < CUT_DONE ? trace_find(&results->trace, CUT_LAP)
                          : kind >= WALK_LAP && kind <= WALK_BELOW
                              ? trace_find(&results->trace, WALK_LAP)
                              : step;
    const bool goes_back = kind == WALK_LOOK_BACK || kind == WALK_IN;
    const bool looks_at_b = kind == CUT_SIDE_B || kind == WALK_LOOK_BACK || kind == WALK_LOOK_ON;
    const bool crosses =
        (kind >= CUT_CROSSING && kind < CUT_DONE) || kind == WALK_IN || kind == WALK_OUT;
    const size_t a = (size_t)counter->value, b = (a + (goes_back ? count - 1 : 1)) % count;
    return (StepSubject){a, b, looks_at_b ? b : a,
                         crosses ? split_crossing_on(&results->facts, goes_back ? b : a) : NULL};
}

static size_t count_signs_known(const Trace *trace, SplitTab tab) {
    const Step *lap = trace_find(trace, tab == TAB_CUT ? CUT_LAP : WALK_LAP);
    if (!lap)
        return 0;
    const size_t i = (size_t)lap->value;
    if (tab == TAB_WALK)
        return i + 1;
    /* After the first lap, a is known already: it was the last lap's b. */
    return i + (trace_find(trace, CUT_SIDE_B) ? 2 : i > 0 || trace_find(trace, CUT_SIDE_A));
}

static void note_crossing(SplitResults *results, const Crossing *crossing) {
    if (crossing && results->found_count < MOST_CROSSINGS_SHOWN)
        results->found[results->found_count++] = crossing;
}

/* Those that are listed, and one that the code has worked out but not yet added. */
static void note_crossings(SplitResults *results, bool is_under_way) {
    const Outline listed = results->lists[0];
    if (results->tab == TAB_CUT || !is_under_way)
        for (size_t i = 0; i < listed.count && results->found_count < MOST_CROSSINGS_SHOWN; i++)
            note_crossing(results, split_crossing_at(&results->facts, listed.points[i]));
    if (!is_under_way)
        return;
    if (results->trace.step.kind == CUT_CROSSING)
        note_crossing(results, step_subject(results, &results->trace.step).crossing);
    for (StepKind kind = WALK_IN; kind <= WALK_OUT; kind++) {
        const Step *step = trace_find(&results->trace, kind);
        if (step)
            note_crossing(results, step_subject(results, step).crossing);
    }
}

static void follow_step(SplitResults *results, Arena *arena) {
    const Trace *trace = &results->trace;
    results->lists[0] = trace->lists[0];
    results->lists[1] = trace->lists[1];
    results->signs_known = count_signs_known(trace, results->tab);
    results->is_flipped = trace_find(trace, WALK_FLIP) && !trace_find(trace, WALK_FILL_RUN);
    if (results->is_flipped) {
        HalfSpace *flipped = arena_new(arena, 1, sizeof *flipped);
        *flipped = half_space_flipped(results->facts.cutter);
        results->seen = split_facts(arena, results->facts.shape, flipped);
    }
}

Steps split_compute(SplitResults *results, const Display *display, const View *view, Arena *arena) {
    const Shape *shape = focused_shape(display);
    const HalfSpace *cutter = view_cutter(arena, view, &display->scene, &display->setup);
    const SplitFacts facts = split_facts(arena, shape, cutter);
    const SplitTab tab = (SplitTab)topic_shown(SPLIT_TOPICS, display);
    *results = (SplitResults){.facts = facts,
                              .tab = tab,
                              .has_run = facts.configuration != HP_INVALID_POLYGON,
                              .trace = {.wanted = display->step},
                              .seen = facts};
    Pieces pieces = {0};
    if (results->has_run)
        pieces = (tab == TAB_CUT ? polygon_cut : polygon_walk)(
            arena, outline_of(arena, shape->points, shape->count), &cutter->plane,
            shape_can_be_stepped(shape) ? &results->trace : NULL);
    const Steps steps = steps_of(display, tab == TAB_CUT ? &LISTING_CUT : &LISTING_WALK,
                                 &results->trace, results->trace.count);
    if (split_shows_answer(results, steps)) {
        results->lists[0] = pieces.positive;
        results->lists[1] = pieces.negative;
        results->signs_known = shape->count;
    } else if (steps.is_stepping) {
        follow_step(results, arena);
    }
    note_crossings(results, steps.is_stepping && !steps.is_complete);
    return steps;
}

int vertex_sign(const SplitResults *results, size_t vertex) {
    return vertex < results->signs_known ? results->seen.signs[vertex] : SIGN_UNKNOWN;
}

/* Of a very long list, the two ends. */
void add_pieces(const SplitResults *results, Blocks *out) {
    for (int side = 0; side < 2; side++) {
        Buffer names = {0};
        for (size_t i = 0, count = results->lists[side].count; i < count; i++) {
            if (count > MOST_NAMES && i == MOST_NAMES / 8) {
                buffer_add(&names, " …");
                i = count - MOST_NAMES / 8;
            }
            buffer_format(&names, "%s%s", i ? " " : "",
                          split_name(&results->facts, results->lists[side].points[i]).text);
        }
        blocks_add(out, (Block){names.length ? BLOCK_FORMULA : BLOCK_SENTENCE,
                                side ? "negative-piece" : "positive-piece",
                                names.length ? names.bytes : "empty", .has_sign = true,
                                .sign = side ? -1 : 1});
        buffer_free(&names);
    }
}
