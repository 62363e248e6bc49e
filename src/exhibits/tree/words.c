#include "exhibits/tree/words.h"

#include "exhibits/common/cards.h"
#include "exhibits/common/lines.h"
#include "exhibits/common/values.h"
#include "exhibits/tree/diagram.h"
#include "exhibits/tree/results.h"
#include "explain/facts.h"

static const char BACK_TO_FRONT[] =
    "At each line, take the side without P first. Seen from P, no cell can then hide a later one, "
    "so they can be painted in the order of their numbers.";

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* The first on P's path that P is on, from 1, or 0. */
static size_t line_under_probe(const Drawing *drawing) {
    const TreeResults *results = tree_results(drawing);
    for (size_t i = 0; i + 1 < results->order.path_length; i++) {
        const size_t index = results->cells.tree.nodes[results->order.path[i]].line;
        const hp_line line = drawing->scene->lines[index];
        if (side_of(line.q, line.r, drawing->display->probe) == 0)
            return index + 1;
    }
    return 0;
}

static Phrase outcome(const Drawing *drawing, Buffer *reason) {
    const TreeResults *results = tree_results(drawing);
    const size_t cells = results->order.count, questions = results->order.path_length - 1;
    hp_place place;
    size_t index;
    hp_polygon2_locate(results->flat.vertices, drawing->shape->count, drawing->display->probe,
                       &place, &index);
    if (questions == 0)
        buffer_add(reason, "No line splits the polygon, so it is the only cell.");
    else if (place == HP_OUTSIDE)
        buffer_format(reason, "Its signs lead to cell %zu, which is painted last.", cells);
    else
        buffer_format(reason, "%zu question%s find%s it among %zu cells.", questions,
                      plural(questions), questions == 1 ? "s" : "", cells);
    if (line_under_probe(drawing))
        buffer_format(reason, " P is on L%zu, which counts as +.", line_under_probe(drawing));
    return place == HP_OUTSIDE ? phrase_of("%s is outside the polygon", flat_probe_name(drawing))
                               : phrase_of("%s is in cell %zu", flat_probe_name(drawing), cells);
}

void tree_panel(const Drawing *drawing, Column *column) {
    const TreeResults *results = tree_results(drawing);
    if (flat_explain_unusable(drawing, column, &results->flat) ||
        lines_explain_none(drawing, column))
        return;
    Buffer reason = {0};
    const Phrase title = outcome(drawing, &reason);
    card_headline(drawing, column, drawing->theme->ink, title.text, reason.bytes, 2);
    buffer_free(&reason);
    if (drawing->steps.is_complete)
        tree_diagram(drawing, column);
    column->y += 18;
    column_heading(column, "BACK TO FRONT");
    column_text(column, style_body(drawing->frame), BACK_TO_FRONT);
    column->y += 18;
    lines_list(drawing, column);
}

static LineValue value_of_node(const Drawing *drawing, size_t index) {
    const hp_node *node = &tree_results(drawing)->cells.tree.nodes[index];
    return (LineValue){node->is_cell ? phrase_of("a cell") : phrase_of("L%zu", node->line + 1), 0};
}

static LineValue value_of(const Drawing *drawing, const hp_trace_step *step) {
    const hp_node *node = &tree_results(drawing)->cells.tree.nodes[step->node];
    const int side = step->number == node->positive ? 1 : -1;
    switch (step->kind) {
    case HP_VISIT_NODE: return value_of_node(drawing, step->node);
    case HP_VISIT_IS_CELL: return value_of_truth(step->truth);
    case HP_VISIT_NUMBER: return (LineValue){phrase_of("%zu", step->number), 0};
    case HP_VISIT_SIDE: return value_of_sign(step->sign);
    case HP_VISIT_NEAR:
    case HP_VISIT_FAR: return (LineValue){phrase_of("%c side", side > 0 ? '+' : '-'), side};
    default: return (LineValue){0};
    }
}

void tree_narrate(const Drawing *drawing, Narration *narration) {
    const TreeResults *results = tree_results(drawing);
    const hp_trace_step *step = &results->trace.step;
    const hp_node *node = &results->cells.tree.nodes[step->node];
    values_fill(drawing, narration, value_of);
    narration->progress = phrase_of("%zu of %zu numbered", results->numbered, results->order.count);
    if (drawing->steps.is_complete) {
        narration->title = outcome(drawing, &narration->remark);
    } else if (node->is_cell) {
        narration->title = step->kind == HP_VISIT_NUMBER
                               ? phrase_of("It gets the number %zu", step->number)
                               : phrase_of("This is one cell");
        buffer_add(&narration->remark, "All that it could hide from P has a number already.");
    } else if (step->kind == HP_VISIT_IS_CELL) {
        narration->title =
            phrase_of("L%zu splits these %zu cells", node->line + 1, node->cell_count);
        buffer_add(&narration->remark, BACK_TO_FRONT);
    } else {
        const hp_line line = drawing->scene->lines[node->line];
        narration->workings[0] = working_cross("QR", line.q, line.r, drawing->display->probe, NULL);
        narration->title =
            step->kind == HP_VISIT_GO_FAR ? phrase_of("First the far side of L%zu", node->line + 1)
            : step->kind == HP_VISIT_GO_NEAR ? phrase_of("Then P's side of L%zu", node->line + 1)
                                             : phrase_of("P is on %sL%zu",
                                                         step->sign > 0   ? "the positive side of "
                                                         : step->sign < 0 ? "the negative side of "
                                                                          : "",
                                                         node->line + 1);
        buffer_format(&narration->remark, "L%zu runs from Q, at its label, to R, at its signs.%s",
                      node->line + 1, step->sign ? "" : " A sign of 0 counts as +.");
    }
}
