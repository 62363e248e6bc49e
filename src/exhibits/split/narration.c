/* What is said of each line of the cut and of the walk, and of their outcome. */
#include "exhibits/split/narration.h"

#include "exhibits/common/panel.h"
#include "exhibits/split/results.h"
#include "exhibits/split/subject.h"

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
    const SplitFacts *facts = &results->facts;
    const hp_check check = drawing->shape->check;
    if (!shape_is_convex(drawing->shape)) {
        buffer_format(reason, "Only a convex polygon always falls into two pieces, and here %s%s",
                      defect_text(check).text,
                      check.defect == HP_DEFECT_REFLEX_CORNER ? ": a dent." : ".");
        return (Outcome){"Cannot be cut", 0};
    }
    if (!drawing->cutter) {
        buffer_add(reason, "Drag across the Board to draw one, or press L.");
        return (Outcome){"No line yet", 0};
    }
    buffer_add(reason, cases[facts->configuration].reason);
    if (facts->irregular)
        buffer_add(reason, " Irregular: no flat polygon has these signs.");
    if (results->tab == TAB_CUT && facts->crossing_count > 2)
        buffer_add(
            reason,
            " Going edge by edge crosses more than twice; the picture has the Walk's two pieces.");
    return cases[facts->configuration].outcome;
}

/* The crossing that a line is about, or else its vertex. */
static Phrase subject_name(const Drawing *drawing, StepSubject subject) {
    return subject.crossing ? crossing_name(&split_results(drawing)->facts, subject.crossing)
                            : phrase_of("V%zu", subject.vertex);
}

/* The walk's test of a neighbour is made on the line as the sign rule has left it. */
static bool run_grows(const SplitResults *results, StepSubject subject) {
    const int facing = trace_find(&results->trace, WALK_FLIP) ? -1 : 1;
    return facing * results->facts.signs[subject.b] >= 0;
}

static LineValue value_of(const Drawing *drawing, const Step *step) {
    const SplitResults *results = split_results(drawing);
    const StepSubject subject = step_subject(results, step);
    const LineValue point = {subject_name(drawing, subject), 0};
    switch (step->kind) {
    case CUT_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case WALK_LAP: return (LineValue){phrase_of("k = %d", step->value), 0};
    case CUT_EDGE: return (LineValue){phrase_of("V%zu, V%zu", subject.a, subject.b), 0};
    case CUT_SIDE_A:
    case CUT_SIDE_B:
    case WALK_SIDE: return value_of_sign(step->value);
    case CUT_VERTEX_POSITIVE:
    case CUT_VERTEX_NEGATIVE: return step->value ? point : value_of_truth(false);
    case CUT_CROSSING:
    case CUT_CROSSING_POSITIVE:
    case CUT_CROSSING_NEGATIVE:
    case WALK_IN:
    case WALK_OUT: return point;
    case WALK_HIGHEST:
    case WALK_BACK:
    case WALK_ON: return (LineValue){phrase_of("%d", step->value), 0};
    case WALK_LOOK_BACK:
    case WALK_LOOK_ON: return value_of_truth(run_grows(results, subject));
    case CUT_DONE:
    case WALK_START:
    case WALK_FLIP:
    case WALK_SWAP:
    case WALK_FILL_RUN:
    case WALK_FILL_REST: return (LineValue){0};
    default: return value_of_truth(step->value);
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

void split_line_working(const Drawing *drawing, Working workings[2]) {
    workings[0] = working_normal(drawing->cutter, drawing->camera->orbits);
    workings[1] = working_constant(drawing->cutter);
    /* A tilted plane is made from a third point that nobody sees. */
    if (scene_line_count(drawing->scene) && !half_space_is_line(drawing->cutter)) {
        workings[0].formula = phrase_of("%s", "");
        workings[1].formula = phrase_of("N·Q");
    }
}

static void work_line(const Drawing *drawing, Narration *narration) {
    split_line_working(drawing, narration->workings);
    buffer_add(&narration->remark, "N points to the positive side. V's height is N·V − c.");
}

static void work_height(const Drawing *drawing, Narration *narration, size_t vertex) {
    const SplitFacts *seen = &split_results(drawing)->seen;
    const size_t count = drawing->shape->count, first = vertex > 4 ? vertex - 4 : 0;
    const Neighbours set =
        neighbours_of_heights(drawing->arena, seen, first, first + 9 < count ? first + 9 : count);
    narration->workings[0] = working_height(seen, vertex, &set);
}

static void say_side(const Drawing *drawing, Narration *narration, size_t vertex, int sign) {
    const bool is_line = half_space_is_line(drawing->cutter);
    const char *const on = is_line ? "at height 0, on the line" : "at height 0, in the plane";
    say(narration,
        phrase_of("V%zu is %s", vertex,
                  sign > 0   ? "on the positive side"
                  : sign < 0 ? "on the negative side"
                             : on),
        is_line
            ? phrase_of("side is the sign of this height, which equals QR × QV%zu.", vertex).text
            : "side is the sign of this height.");
    work_height(drawing, narration, vertex);
}

/* The working starts from the end that the code passed first, which in the walk may be the edge's
 * second vertex. So it is taken from the facts about that edge alone, in the code's direction. */
static void work_crossing(const Drawing *drawing, Narration *narration, StepSubject subject) {
    const SplitResults *results = split_results(drawing);
    const Vector ends[] = {drawing->shape->points[subject.a], drawing->shape->points[subject.b]};
    Shape *edge = shape_new(drawing->shape->written, ends, 2);
    SplitFacts facts = split_facts(drawing->arena, edge, results->seen.cutter);
    facts.crossing_count = 1; /* the other is on the way back from b to a */
    const Neighbours set = neighbours_of_points(drawing->arena, &facts, 0, 2);
    narration->workings[0] = working_t(facts.crossings, &set);
    narration->workings[1] = working_crossing(&facts, facts.crossings, &set);
    narration->workings[1].name = subject_name(drawing, subject);
    buffer_format(&narration->remark, "a is V%zu and b is V%zu; ha and hb are their heights.",
                  subject.a, subject.b);
    shape_release(edge);
}

static void say_joins(Narration *narration, size_t vertex, bool joins, const char *piece) {
    say(narration,
        phrase_of("V%zu %s the %s piece", vertex, joins ? "joins" : "stays out of", piece),
        "A vertex joins the piece on its own side. One at height 0 joins both.");
}

static void narrate_cut(const Drawing *drawing, const Step *step, Narration *narration) {
    const StepSubject subject = step_subject(split_results(drawing), step);
    const Phrase x = subject_name(drawing, subject);
    switch (step->kind) {
    case CUT_EDGE:
        say(narration,
            phrase_of("%s from V%zu to V%zu",
                      subject.b ? "Take the edge" : "The last edge closes the ring,", subject.a,
                      subject.b),
            subject.a ? "Each edge adds its first vertex, a, and perhaps a crossing. b is added "
                        "by the next edge."
                      : "");
        if (subject.a == 0)
            work_line(drawing, narration);
        break;
    case CUT_SIDE_A:
    case CUT_SIDE_B: say_side(drawing, narration, subject.vertex, step->value); break;
    case CUT_VERTEX_POSITIVE: say_joins(narration, subject.a, step->value, "positive"); break;
    case CUT_VERTEX_NEGATIVE: say_joins(narration, subject.a, step->value, "negative"); break;
    case CUT_SIGN_CHANGE:
        say_test(narration, step->value, "The sign changes, so the edge is cut",
                 "The signs are not opposite: no cut",
                 "The product is negative only when one end is + and the other is −.");
        break;
    case CUT_CROSSING:
        say(narration, phrase_of("The height is 0 at %s", x.text), "");
        work_crossing(drawing, narration, subject);
        break;
    default:
        say(narration,
            phrase_of("%s joins the %s piece", x.text,
                      step->kind == CUT_CROSSING_POSITIVE ? "positive" : "negative"),
            "");
        work_crossing(drawing, narration, subject);
    }
}

/* So that "highest" and "≥ 0" can be checked against the numbers, also after the flip. */
static void list_heights(const Drawing *drawing, Narration *narration) {
    const size_t count = drawing->shape->count;
    if (count > MOST_HEIGHTS_LISTED)
        return;
    const SplitFacts *seen = &split_results(drawing)->seen;
    const Neighbours set = neighbours_of_heights(drawing->arena, seen, 0, count);
    for (size_t i = 0; i < count; i++)
        buffer_format(&narration->remark, "%s%s",
                      i                          ? ", "
                      : narration->remark.length ? " The heights are "
                                                 : "The heights are ",
                      number_text(split_height(drawing->arena, seen, i), PRINT_SIGNED, &set).text);
    buffer_add(&narration->remark, ".");
}

static void narrate_run_end(const Drawing *drawing, const Step *step, Narration *narration) {
    const char *end = step->kind == WALK_IN ? "starts" : "ends";
    const StepSubject subject = step_subject(split_results(drawing), step);
    const Phrase x = subject_name(drawing, subject);
    say(narration, phrase_of("The run %s at %s", end, x.text),
        !subject.crossing
            ? "That vertex is at height 0, so it joins both pieces and no edge is cut."
            : "");
    if (subject.crossing)
        work_crossing(drawing, narration, subject);
}

static void narrate_walk(const Drawing *drawing, const Step *step, Narration *narration) {
    const StepSubject subject = step_subject(split_results(drawing), step);
    const char *const both = "Above means a height above 0, and below a height below 0. Only a "
                             "polygon that has both is split.";
    switch (step->kind) {
    case WALK_START:
        say(narration, phrase_of("First, is there anything to cut?"), "");
        work_line(drawing, narration);
        return;
    case WALK_SIDE: say_side(drawing, narration, subject.vertex, step->value); return;
    case WALK_ABOVE:
        say_test(narration, step->value, "So there is a vertex above", "It is not above", both);
        return;
    case WALK_BELOW:
        say_test(narration, step->value, "So there is a vertex below", "It is not below", both);
        return;
    case WALK_LOOK_BACK:
    case WALK_LOOK_ON:
        say(narration,
            phrase_of("V%zu is %s", subject.b,
                      run_grows(split_results(drawing), subject) ? "not below, so the run grows"
                                                                 : "below, so the run stops"),
            "");
        work_height(drawing, narration, subject.b);
        return;
    case WALK_IN:
    case WALK_OUT: narrate_run_end(drawing, step, narration); return;
    case WALK_FILL_RUN:
        say(narration, phrase_of("The run makes one piece"),
            "It goes from in, through the vertices i to j, to out.");
        return;
    case WALK_KEEP_WHOLE:
        say_test(narration, step->value, "All on one side: the polygon stays whole",
                 "It is not all on one side", "");
        break;
    case WALK_NOT_SPLIT:
        say(narration, phrase_of("There are both signs, so it is split"), "");
        break;
    case WALK_SIGN_RULE:
        say(narration,
            phrase_of("N's longest component, %c, is %s",
                      (char)('x' + vector_main_axis(drawing->cutter->plane.normal)),
                      step->value ? "negative" : "positive"),
            "The sign rule turns the line round if so. Then a line and its opposite make the very "
            "same cut.");
        break;
    case WALK_FLIP:
        say(narration, phrase_of("Turn the line round: every height flips"),
            "N becomes −N, and c becomes −c.");
        break;
    case WALK_SWAP:
        say(narration, phrase_of("The run will now be the negative piece"),
            "What shows + now is really −, so the pieces swap to make up for it.");
        break;
    case WALK_HIGHEST:
        say(narration, phrase_of("V%zu has the greatest height: start there", subject.a),
            "The run is the stretch of vertices from i to j, which grows both ways.");
        break;
    default:
        say(narration,
            phrase_of("Walk %s to V%zu", step->kind == WALK_BACK ? "back" : "on", subject.a), "");
    }
    list_heights(drawing, narration);
}

void split_narrate(const Drawing *drawing, Narration *narration) {
    const SplitResults *results = split_results(drawing);
    const Step *lap = trace_find(&results->trace, CUT_LAP);
    values_fill(drawing, narration, value_of);
    if (lap && !drawing->steps.is_complete)
        narration->progress = phrase_of("Edge %d of %zu", lap->value + 1, drawing->shape->count);
    if (results->tab == TAB_CUT || results->lists[0].count + results->lists[1].count > 0)
        add_pieces(results, &narration->after);
    if (!drawing->steps.is_complete) {
        (results->tab == TAB_CUT ? narrate_cut : narrate_walk)(drawing, &results->trace.step,
                                                               narration);
        return;
    }
    narration->title = phrase_of("%s", narrate_outcome(drawing, &narration->remark).title);
    if (results->tab == TAB_CUT && results->facts.intersects &&
        results->facts.configuration != HP_SPLIT_BY_PLANE)
        buffer_add(&narration->remark, " A list that lies wholly at height 0 is no piece.");
}
