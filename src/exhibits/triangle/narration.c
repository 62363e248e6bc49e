/* Puts the triangle's verdict, and each line of its algorithms, into words. */
#include "exhibits/triangle/narration.h"

static const char *const EDGES[] = {"AB", "BC", "CA"};

Phrase narrate_place(const hp_location *location) {
    if (location->place == HP_ON_EDGE)
        return phrase_of("on edge %s", EDGES[location->index]);
    if (location->place == HP_ON_VERTEX)
        return phrase_of("on corner %c", 'A' + location->index);
    return phrase_of("%s", location->place == HP_INSIDE ? "inside" : "outside");
}

static Phrase why_the_shortcut_errs(const TriangleResults *triangle) {
    Phrase cause = {"A test for > 0 has no third answer."};
    for (int i = 0; i < 3; i++) {
        const EdgeTest *edge = &triangle->edges[i];
        /* The shortcut's AC runs against CA. */
        const int exact = triangle->facts.location.signs[i] * (i == 2 ? -1 : 1);
        if (!edge->step || edge->sign == exact)
            continue;
        const char *fault = range_fault(edge_in_doubles(triangle, edge), false);
        if (fault)
            return phrase_of("An %s has spoilt a sign.", fault);
        cause = (Phrase){"Rounding has changed a sign."};
    }
    return cause;
}

static void narrate_shortcut(const TriangleResults *triangle, Buffer *text) {
    const hp_location *location = &triangle->facts.location;
    const bool exits_early = triangle->trace.step.kind == SHORTCUT_FIRST_EXIT;
    const bool on_boundary = location->place == HP_ON_EDGE || location->place == HP_ON_VERTEX;
    if (triangle->accepts != (location->place != HP_OUTSIDE))
        buffer_format(text, "It disagrees with the exact answer: P is %s. %s",
                      narrate_place(location).text, why_the_shortcut_errs(triangle).text);
    else if (on_boundary)
        buffer_format(text, "P is %s, which the shortcut happens to accept.",
                      narrate_place(location).text);
    else if (triangle->accepts)
        buffer_add(text, "AB and AC differ, and BC agrees with AB. The exact answer is the same.");
    else if (exits_early && (triangle->edges[0].sign == 0 || triangle->edges[2].sign == 0))
        buffer_add(text, "0 is not > 0, so the tests on AB and AC agree, and BC is never needed.");
    else if (exits_early)
        buffer_add(text, "AB and AC agree, so P is not between them, and BC is never needed.");
    else
        buffer_add(
            text,
            "The tests on AB and AC differ, but BC does not agree with AB, which rules P out.");
}

static void narrate_rejection(const TriangleResults *triangle, Buffer *text) {
    const char *edges[3] = {"", "", ""};
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (triangle->facts.location.signs[i] == -triangle_winding(triangle))
            edges[count++] = EDGES[i];
    if (count == 1)
        buffer_format(text, "The signs disagree: P is on the far side of %s, which rejects it.",
                      edges[0]);
    else
        buffer_format(text, "The signs disagree: P is on the far side of both %s and %s.", edges[0],
                      edges[1]);
}

void narrate_location(const Drawing *drawing, Buffer *text) {
    const TriangleResults *triangle = triangle_results(drawing);
    const hp_location *location = &triangle->facts.location;
    const bool weighs = triangle_results(drawing)->tab == TAB_WEIGHTS;
    if (triangle->is_shortcut)
        narrate_shortcut(triangle, text);
    else if (location->degenerate)
        buffer_format(text,
                      "The triangle has no area, so it has no %s: it is only a segment or a point.",
                      weighs ? "weights" : "inside");
    else if (weighs)
        buffer_add(text,
                   location->place == HP_OUTSIDE
                       ? "The weights still add up to 1, but outside at least one is negative."
                       : "Each is the share of the area opposite its corner. They blend colours "
                         "across a triangle.");
    else if (location->place == HP_INSIDE)
        buffer_format(text, "All three signs agree: P is %s every edge.",
                      narrate_side(drawing, triangle_winding(triangle)));
    else if (location->place == HP_ON_EDGE)
        buffer_add(text, "One cross product is exactly 0, and the other two agree.");
    else if (location->place == HP_ON_VERTEX)
        buffer_add(text, "Two cross products are exactly 0: their edges meet at P.");
    else
        narrate_rejection(triangle, text);
}

Phrase narrate_verdict(const TriangleResults *results) {
    if (results->is_shortcut)
        return phrase_of("The shortcut says %s", results->accepts ? "inside" : "outside");
    return phrase_of("P is %s", narrate_place(&results->facts.location).text);
}

Phrase narrate_owners(const Drawing *drawing) {
    const size_t owners = triangle_results(drawing)->owners.count;
    return owners ? phrase_of("P has %zu owner%s", owners, owners == 1 ? "" : "s")
                  : phrase_of("P has no owner");
}

const char *narrate_rule(Rule rule) {
    switch (rule) {
    case RULE_CLASSIC:
        return "The shortcut accepts some edges and not others, depending on the order of the "
               "corners.";
    case RULE_STRICT: return "Only the inside counts, so nobody owns a shared edge.";
    case RULE_INCLUSIVE: return "The whole boundary counts, so both neighbours own a shared edge.";
    default:
        return "A point counts if a tiny move right, then a far smaller one down, would take it "
               "inside.";
    }
}

Working edge_working(const Drawing *drawing, const EdgeTest *edge) {
    const TriangleResults *results = triangle_results(drawing);
    const TriangleFacts *facts = &results->facts;
    if (!results->is_shortcut)
        return working_edge(facts, edge->from);
    const char ends[] = {(char)('A' + edge->from), (char)('A' + edge->to), '\0'};
    const Neighbours set = neighbours_of_crosses(drawing->arena, facts);
    return working_plain_cross(ends, facts->corners[edge->from], facts->corners[edge->to], facts->p,
                               &set);
}

/* What one line of the listing did. */
typedef struct {
    LineValue value;
    Phrase title;
    const char *remark;
    Working working;
} Told;

static LineValue value_of_result(const Working *working, int sign) {
    const char *result = working->result.text;
    return (LineValue){phrase_of("%s", result + (*result == '=' ? 2 : 0)), sign};
}

/* "AB = B − A = (8, 2)" */
static Phrase arrow_text(Arena *arena, char from, Vector a, char to, Vector b) {
    return phrase_of("%c%c = %c − %c = %s", from, to, to, from,
                     vector_text(vector_subtract(arena, b, a), false, PRINT_PLAIN, NULL).text);
}

static Told tell_edge(const Drawing *drawing, const EdgeTest *edge) {
    const TriangleResults *results = triangle_results(drawing);
    const char from = (char)('A' + edge->from), to = (char)('A' + edge->to);
    Told told = {
        value_of_sign(edge->sign),
        phrase_of("P is %s the line from %c to %c", narrate_side(drawing, edge->sign), from, to),
        "Left and right are as you face along the edge.", edge_working(drawing, edge)};
    if (results->is_shortcut) {
        told.value = value_of_truth(edge->step->value);
        told.title =
            phrase_of("%c%c × %cP is %sabove 0", from, to, from, edge->step->value ? "" : "not ");
        told.remark = edge == &results->edges[2] ? "This arrow runs from A, against the other two."
                                                 : "This code rounds as it goes.";
    } else if (results->tab == TAB_WEIGHTS) {
        told.value = value_of_result(&told.working, edge->sign);
        told.title = phrase_of("Measure %c%cP, the part opposite %c", from, to,
                               (char)('A' + (edge->to + 1) % 3));
        told.remark = "The cross product is twice its area, with a sign.";
    }
    return told;
}

static Told tell_weight(const Drawing *drawing, int corner, int sign) {
    const Working working = working_weight(&triangle_results(drawing)->facts, corner);
    return (Told){value_of_result(&working, sign),
                  phrase_of("%c gets the share that lies opposite it", 'A' + corner), "", working};
}

static Told tell_nudge(const Drawing *drawing, const Step *step, int edge) {
    const int sign = triangle_results(drawing)->is_mirrored ? -step->value : step->value;
    if (triangle_results(drawing)->facts.location.signs[edge])
        return (Told){value_of_truth(false),
                      phrase_of("P is off the line %s, so its sign stays", EDGES[edge]),
                      .remark = "Only a sign of 0 needs the rule."};
    return (Told){value_of_sign(sign),
                  phrase_of("A nudge takes P %s %s", narrate_side(drawing, sign), EDGES[edge]),
                  .remark = narrate_rule(RULE_TOP_LEFT)};
}

static Told tell_test(const Step *step, const char *if_true, const char *if_false,
                      const char *remark) {
    return (Told){value_of_truth(step->value), phrase_of("%s", step->value ? if_true : if_false),
                  .remark = remark};
}

/* Beside "return false", true or false would look like what was returned. */
static Told tell_exit(const Step *step, const char *if_not, const char *remark) {
    return (Told){{phrase_of("%s", step->value ? "exits" : "goes on"), 0},
                  phrase_of("%s", if_not),
                  .remark = remark};
}

/* A line that returns needs no title: the verdict takes its place. */
static Told tell(const Drawing *drawing, const Step *step) {
    const TriangleResults *results = triangle_results(drawing);
    const char *const zeros = "Each 0 is an edge whose line goes through P.";
    for (int i = 0; i < 3; i++)
        if (results->edges[i].step == step)
            return tell_edge(drawing, &results->edges[i]);
    switch (step->kind) {
    case LOCATE_OPPOSITE:
        return tell_test(
            step, "Two signs are opposite", "No two signs are opposite",
            "The product of two signs is negative only when one is + and the other is −.");
    case LOCATE_ZEROS:
        return (Told){
            {phrase_of("%d", step->value), 0}, {"Count the signs that are 0"}, .remark = zeros};
    case LOCATE_INSIDE: return tell_test(step, "", "A sign is 0, so P is not inside", zeros);
    case LOCATE_ON_EDGE: return tell_test(step, "", "More than one sign is 0", zeros);
    case LOCATE_ON_VERTEX:
        return tell_test(step, "", "All three signs are 0", "So A, B, C and P lie on one line.");
    case SHORTCUT_FIRST_EXIT:
        return tell_exit(
            step, "AB and AC differ, so go on",
            "Both arrows leave A, so a point between them is left of one and right of the other.");
    case SHORTCUT_SECOND_EXIT: return tell_exit(step, "BC agrees with AB", "So nothing rejects P.");
    case WEIGHTS_WHOLE:
        return (Told){{number_text(results->facts.whole, PRINT_SIGNED, NULL), step->value},
                      {"The three parts make the whole"},
                      .remark = "Wherever P is, they add up to AB × AC: twice the area of ABC."};
    case WEIGHTS_NO_AREA:
        return tell_exit(step, "The triangle has an area", "So there is something to divide by.");
    case WEIGHTS_A: return tell_weight(drawing, 0, step->value);
    case WEIGHTS_B: return tell_weight(drawing, 1, step->value);
    case WEIGHTS_C: return tell_weight(drawing, 2, step->value);
    case OWNS_NUDGE_AB: return tell_nudge(drawing, step, 0);
    case OWNS_NUDGE_BC: return tell_nudge(drawing, step, 1);
    case OWNS_NUDGE_CA: return tell_nudge(drawing, step, 2);
    case OWNS_AGREE: return (Told){value_of_truth(results->accepts), .remark = ""};
    case LOCATE_NO_AREA:
        return (Told){{phrase_of("%s", PLACE_WORDS[results->facts.location.place]), 0},
                      .remark = ""};
    default: return (Told){.remark = ""};
    }
}

static void narrate_result(const Drawing *drawing, Narration *narration) {
    const TriangleResults *results = triangle_results(drawing);
    if (results->tab != TAB_OWNERS) {
        narration->title = narrate_verdict(results);
        narrate_location(drawing, &narration->remark);
        const Phrase in_doubles = triangle_doubles_remark(&results->facts);
        buffer_format(&narration->remark, "%s%s", *in_doubles.text ? " " : "", in_doubles.text);
    } else if (drawing->steps.is_complete) {
        narration->title = narrate_owners(drawing);
        buffer_add(&narration->remark, "The same test is put to every triangle. In a mesh, each "
                                       "point should have exactly one owner.");
    } else {
        narration->title =
            phrase_of("This triangle %s P", results->accepts ? "owns" : "does not own");
        buffer_add(&narration->remark, narrate_rule(results->rule));
    }
}

static void narrate_arrows(const Drawing *drawing, const EdgeTest *edge, Buffer *text) {
    const TriangleFacts *facts = &triangle_results(drawing)->facts;
    const char from = (char)('A' + edge->from), to = (char)('A' + edge->to);
    const Vector start = facts->corners[edge->from];
    buffer_format(text, "%s and %s. ",
                  arrow_text(drawing->arena, from, start, to, facts->corners[edge->to]).text,
                  arrow_text(drawing->arena, from, start, 'P', facts->p).text);
}

void triangle_narrate(const Drawing *drawing, Narration *narration) {
    const Trace *trace = drawing->steps.trace;
    for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
        const Step *step = trace_find(trace, kind);
        if (!step)
            continue;
        const Told told = tell(drawing, step);
        narration->values[listing_row(drawing->steps.listing, kind)] = told.value;
        if (kind == trace->step.kind && drawing->steps.shown < trace->count) {
            narration->title = told.title;
            narration->workings[0] = told.working;
            if (current_edge(drawing))
                narrate_arrows(drawing, current_edge(drawing), &narration->remark);
            buffer_add(&narration->remark, told.remark);
        }
    }
    if (drawing->steps.shown >= trace->count)
        narrate_result(drawing, narration);
}
