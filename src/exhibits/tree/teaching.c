#include "exhibits/tree/teaching.h"

#include "exhibits/common/sketch.h"
#include "exhibits/key.h"
#include "library/literal.h"
#include "explain/facts.h"

#include <stdlib.h>

/* Four make up to 11 cells, and a question has no room for more labels. */
enum { MOST_LINES = 4 };

static const char *lacks_tree(const Scene *figure, const double *values) {
    return figure->line_count > MOST_LINES ? "at most 4 lines"
           : !figure->has_probe            ? "a probe"
                                           : lacks_flat_cut(figure, values);
}

/* The caller frees the cells. */
static hp_order visit(const Scene *figure, Cells *cells) {
    hp_order order = {0};
    cells_find(cells, figure_subject(figure, SHAPE_POLYGON), figure);
    hp_literal_visit(&cells->tree, figure->probe, &order, NULL);
    return order;
}

static Phrase letter_of(size_t cell) {
    return phrase_of("%c", (char)('a' + cell));
}

static double turn_item(size_t line, int sign) {
    return (double)(2 * line + (sign < 0));
}

static void ask_path(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    Cells cells = {0};
    const hp_order order = visit(figure, &cells);
    const int *signs = cells.tree.cells[order.cell].signs;
    Value every = {0};
    key->form = FORM_SEQUENCE;
    key->hint =
        (Phrase){"Start with L1. After that, ask only the lines that cut the piece that P is in."};
    for (size_t line = 0; line < figure->line_count; line++) {
        key->labels[key->label_count++] = phrase_of("L%zu+", line + 1);
        key->labels[key->label_count++] = phrase_of("L%zu-", line + 1);
        value_add(&every, turn_item(line, signs[line]));
    }
    for (size_t i = 0; i + 1 < order.path_length; i++) {
        const size_t line = cells.tree.nodes[order.path[i]].line;
        value_add(&key->right, turn_item(line, signs[line]));
    }
    key_slip(key, every, "asks every line",
             "A line that misses P's piece need not be asked. That is what the tree saves.");
    cells_free(&cells);
}

static void ask_order(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    Cells cells = {0};
    const hp_order order = visit(figure, &cells);
    Value backwards = {.count = order.count};
    key->form = FORM_SEQUENCE;
    key->right.count = order.count;
    key->hint = (Phrase){"Take all of the far side of L1 first. Within each side, take the far "
                         "side of its own line first."};
    for (size_t cell = 0; cell < order.count; cell++) {
        key->labels[key->label_count++] = letter_of(cell);
        key->right.items[order.numbers[cell] - 1] =
            backwards.items[order.count - order.numbers[cell]] = (double)cell;
    }
    key_slip(key, backwards, "goes from front to back",
             "Near paint must cover far paint, so P's own cell comes last.");
    cells_free(&cells);
}

static void label_cells(const Drawing *drawing, const double *values) {
    (void)values;
    Cells cells = {0};
    const hp_order order = visit(drawing->scene, &cells);
    hp_vec3 *points = cells_on_floor(&cells);
    for (size_t cell = 0; cell < order.count; cell++)
        sketch_label_within(drawing, points + cells.starts[cell], cell_size(&cells, cell),
                            drawing->theme->ink, letter_of(cell).text);
    free(points);
    cells_free(&cells);
}

const Quantity TREE_QUANTITIES[] = {{{.word = "path"}, lacks_tree, ask_path},
                                    {{.word = "order"}, lacks_tree, ask_order},
                                    {.lacks = NULL}};
const Sketch TREE_SKETCHES[] = {{{.word = "cells"}, lacks_tree, NULL, label_cells, false},
                                {.lacks = NULL}};
