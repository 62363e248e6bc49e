#include "exhibits/inside/words.h"

#include "exhibits/common/cards.h"
#include "exhibits/common/list.h"
#include "exhibits/common/values.h"
#include "exhibits/inside/results.h"
#include "report/typed.h"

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
    const Phrase typed = typed_inside(drawing->shape, drawing->display->probe);
    buffer_format(reason, "%s%s%s", typed.text, *typed.text ? " " : "", reasons[results->place]);
    const char *name = flat_probe_name(drawing);
    switch (results->place) {
    case HP_ON_EDGE: return phrase_of("%s is on %s", name, edge_name(drawing, results->index).text);
    case HP_ON_VERTEX: return phrase_of("%s is at V%zu", name, results->index);
    default: return phrase_of("%s is %s", name, results->place == HP_INSIDE ? "inside" : "outside");
    }
}

static void draw_row(const Drawing *drawing, Box row, size_t edge) {
    const int sign = inside_sign(drawing, edge);
    const double y = box_centre(row).y;
    mark_badge(drawing->frame, (Point){row.x + 9, y}, 9, sign);
    const double taken = 34 + text_fitted(drawing->frame, (Point){row.x + 26, y}, ALIGN_LEFT,
                                          (TextStyle){FONT_BOLD, 15, drawing->theme->ink},
                                          row.width, edge_name(drawing, edge).text);
    text_fitted(drawing->frame, (Point){box_right(row), y}, ALIGN_RIGHT,
                (TextStyle){FONT_MONO, 15, sign_color(drawing->frame, sign)}, row.width - taken,
                sign == SIGN_UNKNOWN ? "= ?" : inside_working(drawing, edge).result.text);
}

void inside_panel(const Drawing *drawing, Column *column) {
    const InsideResults *results = inside_results(drawing);
    if (flat_explain_unusable(drawing, column, &results->flat))
        return;
    Buffer reason = {0};
    const Phrase title = outcome(drawing, &reason);
    card_headline(drawing, column, drawing->theme->ink, title.text, reason.bytes, 2);
    buffer_free(&reason);
    card_probe(drawing, column);
    formula_draw(column, drawing->theme->dim, "each edge a→b gives ab × aP");
    column->y += 8;
    const size_t count = drawing->shape->count;
    List list = list_begin(drawing, column, count, results->index < count ? results->index : 0);
    for (size_t edge = list.first; edge < list.end; edge++)
        draw_row(drawing, list_row(&list), edge);
    list_end(drawing, column, &list);
}

static LineValue value_of(const Drawing *drawing, const hp_trace_step *step) {
    switch (step->kind) {
    case HP_INSIDE_START: return (LineValue){0};
    case HP_INSIDE_LAP: return (LineValue){phrase_of("i = %zu", step->number), 0};
    case HP_INSIDE_EDGE: return (LineValue){edge_name(drawing, step->number), 0};
    case HP_INSIDE_SIDE: return value_of_sign(step->sign);
    default: return value_of_truth(step->truth);
    }
}

static Phrase title_of(const Drawing *drawing, const hp_trace_step *step) {
    static const char *const tests[HP_TRACE_KINDS][2] = {
        [HP_INSIDE_START] = {"No edge has been asked yet"},
        [HP_INSIDE_LEFT] = {"The sign is not +", "Note that an edge gave +"},
        [HP_INSIDE_RIGHT] = {"The sign is not −", "Note that an edge gave −"},
        [HP_INSIDE_BETWEEN] = {"P is not between a and b", "P is on this edge"},
        [HP_INSIDE_SAME] = {"P is not at a", "P is at a"},
        [HP_INSIDE_OPPOSITE] = {"No two edges disagree"},
        [HP_INSIDE_ON_VERTEX] = {"P is at no vertex"},
        [HP_INSIDE_ON_EDGE] = {"P is on no edge"}};
    if (step->kind == HP_INSIDE_EDGE)
        return phrase_of("Take the edge from V%zu to V%zu", step->a.from, step->b.from);
    if (step->kind == HP_INSIDE_SIDE)
        return phrase_of("P is %s the line %s", narrate_side(drawing, step->sign),
                         edge_name(drawing, step->number).text);
    return phrase_of("%s", tests[step->kind][step->truth]);
}

void inside_narrate(const Drawing *drawing, Narration *narration) {
    const InsideResults *results = inside_results(drawing);
    const hp_trace_step *step = &results->trace.step;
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
    buffer_format(&narration->remark, "So far left is %s and right is %s.",
                  value_of_truth(step->seen.left).phrase.text,
                  value_of_truth(step->seen.right).phrase.text);
}
