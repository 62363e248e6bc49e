/* The Tree tab's panel, and what is said of each line of the visit. */
#include "exhibits/tree/words.h"

#include "exhibits/common/panel.h"
#include "exhibits/tree/diagram.h"
#include "exhibits/tree/results.h"
#include "explain/working.h"

static const char BACK_TO_FRONT[] =
    "At each line, take the side without P first. Seen from P, no cell can then hide a later one, "
    "so they can be painted in the order of their numbers.";

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static Phrase outcome(const Drawing *drawing, Buffer *reason) {
    const TreeResults *results = tree_results(drawing);
    const size_t cells = results->order.count, questions = results->order.path_length - 1;
    if (questions == 0)
        buffer_add(reason, "No line splits the polygon, so it is the only cell.");
    else if (results->place == HP_OUTSIDE)
        buffer_format(reason, "Its signs lead to cell %zu, which is painted last.", cells);
    else
        buffer_format(reason, "%zu question%s find%s it among %zu cells.", questions,
                      plural(questions), questions == 1 ? "s" : "", cells);
    if (results->line_under_p)
        buffer_format(reason, " P is on L%zu, which counts as +.", results->line_under_p);
    return results->place == HP_OUTSIDE
               ? phrase_of("%s is outside the polygon", flat_probe_name(drawing))
               : phrase_of("%s is in cell %zu", flat_probe_name(drawing), cells);
}

void tree_panel(const Drawing *drawing, Blocks *out) {
    if (flat_explain_unusable(drawing, out) || lines_explain_none(drawing, out))
        return;
    Buffer reason = {0};
    const Phrase title = outcome(drawing, &reason);
    add_answer(drawing, out, 0, title.text, reason.bytes, 2);
    buffer_free(&reason);
    if (drawing->steps.is_complete)
        tree_diagram(drawing, out);
    add_heading(out, "BACK TO FRONT");
    add_sentence(out, "%s", BACK_TO_FRONT);
    lines_list(drawing, out);
}

static LineValue value_of(const Drawing *drawing, const Step *step) {
    const TreeResults *results = tree_results(drawing);
    const TreeNode *node = &results->tree->nodes[results->node];
    /* After a call returns, the lines above it hold what that call left there. */
    if ((size_t)step->value != results->node)
        return (LineValue){0};
    const int side = (results->side >= 0) == (step->kind == VISIT_NEAR) ? 1 : -1;
    switch (step->kind) {
    case VISIT_NODE:
        return (LineValue){node->is_cell ? phrase_of("a cell") : phrase_of("L%zu", node->line + 1),
                           0};
    case VISIT_IS_CELL: return value_of_truth(node->is_cell);
    case VISIT_NUMBER: return (LineValue){phrase_of("%zu", results->numbered), 0};
    case VISIT_SIDE: return value_of_sign(results->side);
    case VISIT_NEAR:
    case VISIT_FAR: return (LineValue){phrase_of("%c side", side > 0 ? '+' : '-'), side};
    default: return (LineValue){0};
    }
}

void tree_narrate(const Drawing *drawing, Narration *narration) {
    const TreeResults *results = tree_results(drawing);
    const Step *step = &results->trace.step;
    const TreeNode *node = &results->tree->nodes[results->node];
    values_fill(drawing, narration, value_of);
    tree_diagram(drawing, &narration->after);
    narration->progress = phrase_of("%zu of %zu numbered", results->numbered, results->order.count);
    if (drawing->steps.is_complete) {
        narration->title = outcome(drawing, &narration->remark);
    } else if (node->is_cell) {
        narration->title = step->kind == VISIT_NUMBER
                               ? phrase_of("It gets the number %zu", results->numbered)
                               : phrase_of("This is one cell");
        buffer_add(&narration->remark, "All that it could hide from P has a number already.");
    } else if (step->kind == VISIT_IS_CELL) {
        narration->title =
            phrase_of("L%zu splits these %zu cells", node->line + 1, node->cell_count);
        buffer_add(&narration->remark, BACK_TO_FRONT);
    } else {
        const HalfSpace *line = &drawing->scene->half_spaces[node->line];
        narration->workings[0] =
            working_cross("QR", line->q, line->r, probe_on_floor(drawing->display), NULL);
        narration->title =
            step->kind == VISIT_GO_FAR    ? phrase_of("First the far side of L%zu", node->line + 1)
            : step->kind == VISIT_GO_NEAR ? phrase_of("Then P's side of L%zu", node->line + 1)
                                          : phrase_of("P is on %sL%zu",
                                                      results->side > 0   ? "the positive side of "
                                                      : results->side < 0 ? "the negative side of "
                                                                          : "",
                                                      node->line + 1);
        buffer_format(&narration->remark, "L%zu runs from Q, at its label, to R, at its signs.%s",
                      node->line + 1, results->side ? "" : " A sign of 0 counts as +.");
    }
}
