#include "exhibits/split/narration.h"

#include "exhibits/common/values.h"
#include "exhibits/split/results.h"
#include "report/typed.h"

enum { MOST_HEIGHTS_LISTED = 8 };

Outcome narrate_outcome(const Drawing *drawing, Buffer *reason) {
    static const struct {
        Outcome outcome;
        const char *reason;
    } cases[] = {
        [HP_SPLIT_BY_PLANE] = {{"Split in two", 0}, "There are heights of both signs."},
        [HP_POSITIVE_SIDE_STRICT] = {{"All positive", 1}, "Every height is above 0."},
        [HP_POSITIVE_SIDE_VERTEX] = {{"Touches at a vertex", 1},
                                     "One point is at height 0, and the rest are above."},
        [HP_POSITIVE_SIDE_EDGE] = {{"Touches along an edge", 1},
                                   "An edge is at height 0, and the rest is above."},
        [HP_NEGATIVE_SIDE_STRICT] = {{"All negative", -1}, "Every height is below 0."},
        [HP_NEGATIVE_SIDE_VERTEX] = {{"Touches at a vertex", -1},
                                     "One point is at height 0, and the rest are below."},
        [HP_NEGATIVE_SIDE_EDGE] = {{"Touches along an edge", -1},
                                   "An edge is at height 0, and the rest is below."},
        [HP_COINCIDENT_WITH_PLANE] = {{"Lies in the plane", 0}, "Every height is exactly 0."}};
    const SplitResults *results = split_results(drawing);
    const hp_split *split = &results->answer.split;
    if (results->answer.check.defect != HP_DEFECT_NONE) {
        buffer_add(reason, "Only a convex polygon always falls into two pieces, and here ");
        polygon_describe_defect(results->answer.check, reason);
        buffer_add(reason,
                   results->answer.check.defect == HP_DEFECT_REFLEX_CORNER ? ": a dent." : ".");
        return (Outcome){"Cannot be cut", 0};
    }
    if (drawing->cutter.kind == CUTTER_NONE) {
        buffer_add(reason, "Drag across the Board to draw one, or press L.");
        return (Outcome){"No line yet", 0};
    }
    const Phrase typed = typed_polygon(drawing->shape, drawing->cutter);
    buffer_format(reason, "%s%s%s", typed.text, *typed.text ? " " : "",
                  cases[split->configuration].reason);
    if (split->irregular)
        buffer_add(reason, " Irregular: no flat polygon has these signs.");
    if (results->crossing_count > 2)
        buffer_add(
            reason,
            " Going edge by edge crosses more than twice; the picture has the Walk's two pieces.");
    return cases[split->configuration].outcome;
}

static LineValue value_of_point(const SplitResults *results, hp_point point) {
    return (LineValue){point_name(results, point), 0};
}

static LineValue value_of(const Drawing *drawing, const hp_trace_step *step) {
    const SplitResults *results = split_results(drawing);
    switch (step->kind) {
    case HP_CUT_LAP: return (LineValue){phrase_of("i = %zu", step->number), 0};
    case HP_WALK_LAP: return (LineValue){phrase_of("k = %zu", step->number), 0};
    case HP_CUT_EDGE: return (LineValue){phrase_of("V%zu, V%zu", step->a.from, step->b.from), 0};
    case HP_CUT_SIDE_A:
    case HP_CUT_SIDE_B:
    case HP_WALK_SIDE: return value_of_sign(step->sign);
    case HP_CUT_VERTEX_POSITIVE:
    case HP_CUT_VERTEX_NEGATIVE:
        return step->truth ? value_of_point(results, step->a) : value_of_truth(false);
    case HP_CUT_CROSSING:
    case HP_CUT_CROSSING_POSITIVE:
    case HP_CUT_CROSSING_NEGATIVE:
    case HP_WALK_IN:
    case HP_WALK_OUT: return value_of_point(results, step->x);
    case HP_WALK_HIGHEST:
    case HP_WALK_BACK:
    case HP_WALK_ON: return (LineValue){phrase_of("%zu", step->a.from), 0};
    case HP_CUT_DONE:
    case HP_WALK_START:
    case HP_WALK_FLIP:
    case HP_WALK_SWAP:
    case HP_WALK_FILL_RUN:
    case HP_WALK_FILL_REST: return (LineValue){0};
    default: return value_of_truth(step->truth);
    }
}

static void say(Narration *narration, Phrase title, const char *remark) {
    narration->title = title;
    buffer_add(&narration->remark, remark);
}

static void say_test(Narration *narration, bool truth, const char *if_true, const char *if_false,
                     const char *remark) {
    say(narration, phrase_of("%s", truth ? if_true : if_false), remark);
}

static Cutter cutter_now(const Drawing *drawing) {
    return split_results(drawing)->facing > 0 ? drawing->cutter : cutter_flipped(drawing->cutter);
}

void split_line_working(const Drawing *drawing, Working workings[2]) {
    workings[0] = working_normal(drawing->cutter, drawing->camera->orbits);
    workings[1] = working_constant(drawing->cutter);
    /* A tilted plane is made from a third point that nobody sees. */
    if (drawing->scene->line_count && drawing->cutter.kind == CUTTER_PLANE) {
        workings[0].formula = phrase_of("%s", "");
        workings[1].formula = phrase_of("N·Q");
    }
}

static void work_line(const Drawing *drawing, Narration *narration) {
    split_line_working(drawing, narration->workings);
    buffer_add(&narration->remark, "N points to the positive side. V's height is N·V − c.");
}

static void work_height(const Drawing *drawing, Narration *narration, size_t vertex) {
    const size_t count = drawing->shape->count, first = vertex > 4 ? vertex - 4 : 0;
    Neighbours set = neighbours_of_heights(
        drawing->shape, first, first + 9 < count ? first + 9 : count, cutter_now(drawing));
    narration->workings[0] = working_height(drawing->shape, cutter_now(drawing), vertex, &set);
    neighbours_free(&set);
}

static void say_side(const Drawing *drawing, Narration *narration, const hp_trace_step *step) {
    const char *const on = drawing->cutter.kind == CUTTER_LINE ? "at height 0, on the line"
                                                               : "at height 0, in the plane";
    say(narration,
        phrase_of("V%zu is %s", step->a.from,
                  step->sign > 0   ? "on the positive side"
                  : step->sign < 0 ? "on the negative side"
                                   : on),
        drawing->cutter.kind == CUTTER_LINE
            ? phrase_of("side is the sign of this height, which equals QR × QV%zu.", step->a.from)
                  .text
            : "side is the sign of this height.");
    work_height(drawing, narration, step->a.from);
}

/* From the end that the code passed first, which in the walk may be the edge's second vertex. */
static void work_crossing(const Drawing *drawing, Narration *narration, hp_point x) {
    const hp_vec3 *points = drawing->shape->points;
    Shape *edge = shape_like(drawing->shape, (hp_vec3[]){points[x.from], points[x.to]}, 2);
    Neighbours set = neighbours_of_points(edge, 0, 2, drawing->cutter, &(Cuts){.count = 1});
    narration->workings[0] = working_t(edge, cutter_now(drawing), 0, &set);
    narration->workings[1] = working_cut(edge, drawing->cutter, 0, &set);
    narration->workings[1].name = point_name(split_results(drawing), x);
    buffer_format(&narration->remark, "a is V%zu and b is V%zu; ha and hb are their heights.",
                  x.from, x.to);
    neighbours_free(&set);
    shape_release(edge);
}

static void say_joins(Narration *narration, const hp_trace_step *step, const char *piece) {
    say(narration,
        phrase_of("V%zu %s the %s piece", step->a.from, step->truth ? "joins" : "stays out of",
                  piece),
        "A vertex joins the piece on its own side. One at height 0 joins both.");
}

static void narrate_cut(const Drawing *drawing, const hp_trace_step *step, Narration *narration) {
    const Phrase x = point_name(split_results(drawing), step->x);
    switch (step->kind) {
    case HP_CUT_EDGE:
        say(narration,
            phrase_of("%s from V%zu to V%zu",
                      step->b.from ? "Take the edge" : "The last edge closes the ring,",
                      step->a.from, step->b.from),
            step->a.from ? "Each edge adds its first vertex, a, and perhaps a crossing. b is added "
                           "by the next edge."
                         : "");
        if (step->a.from == 0)
            work_line(drawing, narration);
        break;
    case HP_CUT_SIDE_A:
    case HP_CUT_SIDE_B: say_side(drawing, narration, step); break;
    case HP_CUT_VERTEX_POSITIVE: say_joins(narration, step, "positive"); break;
    case HP_CUT_VERTEX_NEGATIVE: say_joins(narration, step, "negative"); break;
    case HP_CUT_SIGN_CHANGE:
        say_test(narration, step->truth, "The sign changes, so the edge is cut",
                 "The signs are not opposite: no cut",
                 "The product is negative only when one end is + and the other is −.");
        break;
    case HP_CUT_CROSSING:
        say(narration, phrase_of("The height is 0 at %s", x.text), "");
        work_crossing(drawing, narration, step->x);
        break;
    default:
        say(narration,
            phrase_of("%s joins the %s piece", x.text,
                      step->kind == HP_CUT_CROSSING_POSITIVE ? "positive" : "negative"),
            "");
        work_crossing(drawing, narration, step->x);
    }
}

/* So that "highest" and "≥ 0" can be checked against the numbers, also after the flip. */
static void list_heights(const Drawing *drawing, Narration *narration) {
    const size_t count = drawing->shape->count;
    if (count > MOST_HEIGHTS_LISTED)
        return;
    Neighbours set = neighbours_of_heights(drawing->shape, 0, count, cutter_now(drawing));
    for (size_t i = 0; i < count; i++)
        buffer_format(&narration->remark, "%s%s",
                      i                          ? ", "
                      : narration->remark.length ? " The heights are "
                                                 : "The heights are ",
                      figure_text(cut_height(cutter_now(drawing), drawing->shape->points[i]),
                                  FIGURE_SIGNED, &set)
                          .text);
    buffer_add(&narration->remark, ".");
    neighbours_free(&set);
}

static void narrate_run_end(const Drawing *drawing, const hp_trace_step *step,
                            Narration *narration) {
    const char *end = step->kind == HP_WALK_IN ? "starts" : "ends";
    const Phrase x = point_name(split_results(drawing), step->x);
    say(narration, phrase_of("The run %s at %s", end, x.text),
        step->x.from == step->x.to
            ? "That vertex is at height 0, so it joins both pieces and no edge is cut."
            : "");
    if (step->x.from != step->x.to)
        work_crossing(drawing, narration, step->x);
}

static void narrate_walk(const Drawing *drawing, const hp_trace_step *step, Narration *narration) {
    const char *const both = "Above means a height above 0, and below a height below 0. Only a "
                             "polygon that has both is split.";
    switch (step->kind) {
    case HP_WALK_START:
        say(narration, phrase_of("First, is there anything to cut?"), "");
        work_line(drawing, narration);
        return;
    case HP_WALK_SIDE: say_side(drawing, narration, step); return;
    case HP_WALK_ABOVE:
        say_test(narration, step->truth, "So there is a vertex above", "It is not above", both);
        return;
    case HP_WALK_BELOW:
        say_test(narration, step->truth, "So there is a vertex below", "It is not below", both);
        return;
    case HP_WALK_LOOK_BACK:
    case HP_WALK_LOOK_ON:
        say(narration,
            phrase_of("V%zu is %s", step->b.from,
                      step->truth ? "not below, so the run grows" : "below, so the run stops"),
            "");
        work_height(drawing, narration, step->b.from);
        return;
    case HP_WALK_IN:
    case HP_WALK_OUT: narrate_run_end(drawing, step, narration); return;
    case HP_WALK_FILL_RUN:
        say(narration, phrase_of("The run makes one piece"),
            "It goes from in, through the vertices i to j, to out.");
        return;
    case HP_WALK_KEEP_WHOLE:
        say_test(narration, step->truth, "All on one side: the polygon stays whole",
                 "It is not all on one side", "");
        break;
    case HP_WALK_NOT_SPLIT:
        say(narration, phrase_of("There are both signs, so it is split"), "");
        break;
    case HP_WALK_SIGN_RULE:
        say(narration,
            phrase_of("N's longest component, %c, is %s", (char)('x' + step->number),
                      step->truth ? "negative" : "positive"),
            "The sign rule turns the line round if so. Then a line and its opposite make the very "
            "same cut.");
        break;
    case HP_WALK_FLIP:
        say(narration, phrase_of("Turn the line round: every height flips"),
            "N becomes −N, and c becomes −c.");
        break;
    case HP_WALK_SWAP:
        say(narration, phrase_of("The run will now be the negative piece"),
            "What shows + now is really −, so the pieces swap to make up for it.");
        break;
    case HP_WALK_HIGHEST:
        say(narration, phrase_of("V%zu has the greatest height: start there", step->a.from),
            "The run is the stretch of vertices from i to j, which grows both ways.");
        break;
    default:
        say(narration,
            phrase_of("Walk %s to V%zu", step->kind == HP_WALK_BACK ? "back" : "on", step->a.from),
            "");
    }
    list_heights(drawing, narration);
}

void split_narrate(const Drawing *drawing, Narration *narration) {
    const SplitResults *results = split_results(drawing);
    const hp_trace_step *lap = hp_tracer_find(&results->trace, HP_CUT_LAP);
    values_fill(drawing, narration, value_of);
    if (lap && !drawing->steps.is_complete)
        narration->progress = phrase_of("Edge %zu of %zu", lap->number + 1, drawing->shape->count);
    narration->has_pieces = results->tab == TAB_CUT || results->listed[0] + results->listed[1] > 0;
    name_pieces(results, narration->pieces);
    if (!drawing->steps.is_complete) {
        (results->tab == TAB_CUT ? narrate_cut : narrate_walk)(drawing, &results->trace.step,
                                                               narration);
        return;
    }
    narration->title = phrase_of("%s", narrate_outcome(drawing, &narration->remark).title);
    if (results->tab == TAB_CUT && results->answer.split.intersects &&
        results->answer.split.configuration != HP_SPLIT_BY_PLANE)
        buffer_add(&narration->remark, " A list that lies wholly at height 0 is no piece.");
}
