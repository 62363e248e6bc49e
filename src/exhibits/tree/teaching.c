/* A lesson's questions on P's path and on the cells' order, and its sketch that letters the cells.
 */
#include "exhibits/tree/teaching.h"

#include "exhibits/common/lessons.h"
#include "exhibits/key.h"

/* Four make up to 11 cells, and a question has no room for more labels. */
enum { MOST_LINES = 4 };

static const char *lacks_tree(const Scene *figure, const double *values) {
    return scene_line_count(figure) > MOST_LINES ? "at most 4 lines"
           : !figure->probe                      ? "a probe"
                                                 : lacks_flat_cut(figure, values);
}

static const Tree *tree_of(Arena *arena, const Scene *figure) {
    const Shape *polygon = scene_subject(figure, KEYWORD_POLYGON);
    return clip_facts(arena, polygon, figure, scene_line_count(figure), true).tree;
}

static Phrase letter_of(size_t cell) {
    return phrase_of("%c", (char)('a' + cell));
}

static size_t turn_item(size_t line, int sign) {
    return 2 * line + (sign < 0);
}

static void ask_path(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Tree *tree = tree_of(key->arena, figure);
    const TreeOrder order = tree_visit(tree, scene_probe(figure), NULL);
    const int *signs = tree->cells[order.cell].signs;
    Value every = {0};
    key->form = FORM_SEQUENCE;
    key->hint =
        (Phrase){"Start with L1. After that, ask only the lines that cut the piece that P is in."};
    for (size_t line = 0; line < scene_line_count(figure); line++) {
        key->labels[key->label_count++] = phrase_of("L%zu+", line + 1);
        key->labels[key->label_count++] = phrase_of("L%zu-", line + 1);
        value_add(&every, turn_item(line, signs[line]));
    }
    for (size_t i = 0; i + 1 < order.path_length; i++) {
        const size_t line = tree->nodes[order.path[i]].line;
        value_add(&key->right, turn_item(line, signs[line]));
    }
    key_slip(key, every, "asks every line",
             "A line that misses P's piece need not be asked. That is what the tree saves.");
}

static void ask_order(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Tree *tree = tree_of(key->arena, figure);
    const TreeOrder order = tree_visit(tree, scene_probe(figure), NULL);
    Value backwards = {.count = order.count};
    key->form = FORM_SEQUENCE;
    key->right.count = order.count;
    key->hint = (Phrase){"Take all of the far side of L1 first. Within each side, take the far "
                         "side of its own line first."};
    for (size_t cell = 0; cell < order.count; cell++) {
        key->labels[key->label_count++] = letter_of(cell);
        key->right.items[order.numbers[cell] - 1] =
            backwards.items[order.count - order.numbers[cell]] = number_whole((int32_t)cell);
    }
    key_slip(key, backwards, "goes from front to back",
             "Near paint must cover far paint, so P's own cell comes last.");
}

static void label_cells(const Drawing *drawing, const double *values) {
    (void)values;
    const Tree *tree = tree_of(drawing->arena, drawing->scene);
    for (size_t cell = 0; cell < tree->cell_count; cell++) {
        const Outline outline = tree->cells[cell].outline;
        sketch_label_within(drawing, outline_nearest(drawing->arena, outline), outline.count,
                            drawing->theme->ink, letter_of(cell).text);
    }
}

const Quantity TREE_QUANTITIES[] = {{{.word = "path"}, lacks_tree, ask_path},
                                    {{.word = "order"}, lacks_tree, ask_order},
                                    {.lacks = NULL}};
const Sketch TREE_SKETCHES[] = {{{.word = "cells"}, lacks_tree, NULL, label_cells, false},
                                {.lacks = NULL}};
