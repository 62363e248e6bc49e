/* The Inside tab's panel, with a row for each edge, and what is said of each line of code. */
#include "exhibits/inside/words.h"

#include "exhibits/common/panel.h"
#include "exhibits/inside/results.h"

static Phrase edge_name(const Drawing *drawing, size_t edge) {
    return phrase_of("V%zuV%zu", edge, (edge + 1) % drawing->shape->count);
}

static Phrase outcome(const Drawing *drawing, Buffer *reason) {
    static const char *const reasons[] = {
        [HP_OUTSIDE] = "Two of the edges give opposite signs.",
        [HP_INSIDE] = "Every edge has P on the same side.",
        [HP_ON_EDGE] = "That edge gives 0, and no two edges disagree.",
        [HP_ON_VERTEX] = "Both its edges give 0, and no two edges disagree."};
    const InsideResults *results = inside_results(drawing);
    buffer_add(reason, reasons[results->answer.place]);
    const char *name = flat_probe_name(drawing);
    switch (results->answer.place) {
    case HP_ON_EDGE:
        return phrase_of("%s is on %s", name, edge_name(drawing, results->answer.index).text);
    case HP_ON_VERTEX: return phrase_of("%s is at V%zu", name, results->answer.index);
    default:
        return phrase_of("%s is %s", name,
                         results->answer.place == HP_INSIDE ? "inside" : "outside");
    }
}

void inside_panel(const Drawing *drawing, Blocks *out) {
    const InsideResults *results = inside_results(drawing);
    if (flat_explain_unusable(drawing, out))
        return;
    Buffer reason = {0};
    const Phrase title = outcome(drawing, &reason);
    add_answer(drawing, out, 0, title.text, reason.bytes, 2);
    buffer_free(&reason);
    add_probe(drawing, out);
    add_formula(out, "each edge a→b gives ab × aP")->tone = TONE_QUIET;

    const size_t count = drawing->shape->count;
    Table table =
        list_in_view(drawing, count, results->answer.index < count ? results->answer.index : 0);
    table.headings[2] = "Cross product";
    for (size_t i = 0; i < table.count; i++) {
        const size_t edge = table.first + i;
        const int sign = inside_sign(drawing, edge);
        const Phrase result =
            sign == SIGN_UNKNOWN ? (Phrase){"= ?"} : inside_working(drawing, edge).result;
        table.rows[i] = (Row){.name = blocks_keep(out, edge_name(drawing, edge).text),
                              .cells[2] = blocks_keep(out, result.text),
                              .has_sign = true,
                              .sign = sign};
    }
    add_table(out, "edges", table);
}

/* Whether a line's condition held. In the loop, the step has only the variable that the line sets,
 * which an earlier edge may have set already. */
static bool has_held(const Drawing *drawing, const Step *step) {
    const InsideResults *results = inside_results(drawing);
    switch (step->kind) {
    case INSIDE_LEFT: return inside_sign(drawing, results->edge) > 0;
    case INSIDE_RIGHT: return inside_sign(drawing, results->edge) < 0;
    case INSIDE_BETWEEN: return step->value && results->answer.index == results->edge;
    case INSIDE_SAME: return vector_equal(drawing->shape->points[results->edge], results->p);
    default: return step->value;
    }
}

/* Whether one of the first so many edges has that sign. */
static const char *seen_text(const Drawing *drawing, size_t count, int sign) {
    for (size_t edge = 0; edge < count; edge++)
        if (inside_sign(drawing, edge) == sign)
            return "true";
    return "false";
}

static LineValue value_of(const Drawing *drawing, const Step *step) {
    const InsideResults *results = inside_results(drawing);
    /* The loop's variables end with it. */
    if (step->kind <= INSIDE_SAME && results->edge == SIZE_MAX)
        return (LineValue){0};
    switch (step->kind) {
    case INSIDE_START: return (LineValue){0};
    case INSIDE_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case INSIDE_EDGE: return (LineValue){edge_name(drawing, results->edge), 0};
    case INSIDE_SIDE: return value_of_sign(step->value);
    default: return value_of_truth(has_held(drawing, step));
    }
}

static Phrase title_of(const Drawing *drawing, const Step *step) {
    static const char *const tests[STEP_KINDS][2] = {
        [INSIDE_START] = {"No edge has been asked yet"},
        [INSIDE_LEFT] = {"The sign is not +", "Note that an edge gave +"},
        [INSIDE_RIGHT] = {"The sign is not −", "Note that an edge gave −"},
        [INSIDE_BETWEEN] = {"P is not between a and b", "P is on this edge"},
        [INSIDE_SAME] = {"P is not at a", "P is at a"},
        [INSIDE_OPPOSITE] = {"No two edges disagree"},
        [INSIDE_ON_VERTEX] = {"P is at no vertex"},
        [INSIDE_ON_EDGE] = {"P is on no edge"}};
    const size_t edge = inside_results(drawing)->edge;
    if (step->kind == INSIDE_EDGE)
        return phrase_of("Take the edge from V%zu to V%zu", edge,
                         (edge + 1) % drawing->shape->count);
    if (step->kind == INSIDE_SIDE)
        return phrase_of("P is %s the line %s", narrate_side(drawing, step->value),
                         edge_name(drawing, edge).text);
    return phrase_of("%s", tests[step->kind][has_held(drawing, step)]);
}

void inside_narrate(const Drawing *drawing, Narration *narration) {
    const InsideResults *results = inside_results(drawing);
    const Step *step = &results->trace.step;
    values_fill(drawing, narration, value_of);
    if (drawing->steps.is_complete) {
        narration->title = outcome(drawing, &narration->remark);
        return;
    }
    narration->title = title_of(drawing, step);
    if (results->edge != SIZE_MAX)
        narration->progress =
            phrase_of("Edge %zu of %zu", results->edge + 1, drawing->shape->count);
    if (results->edge < results->signs_known)
        narration->workings[0] = inside_working(drawing, results->edge);
    /* The current edge counts for each variable once that variable's line has run. */
    const Step *lap = trace_find(&results->trace, INSIDE_LAP);
    const size_t done = lap ? (size_t)lap->value : 0;
    buffer_format(&narration->remark, "So far left is %s and right is %s.",
                  seen_text(drawing, done + (step->kind >= INSIDE_LEFT), 1),
                  seen_text(drawing, done + (step->kind >= INSIDE_RIGHT), -1));
}
