/* Builds the tree by cutting outlines, so no rounded piece is ever cut again. */
#include "library/tree.h"

#include "library/fast/outline.h"

enum { MOST_EDGES = 4 * HP_MOST_LINES, OUTLINE_ROOM = MOST_EDGES + HP_MOST_LINES };
_Static_assert((int)HP_SHORT_OUTLINE <= (int)MOST_EDGES, "a short polygon fits whole");

static hp_figure figure_of(const hp_tree *tree) {
    return (hp_figure){tree->vertices, tree->count, tree->lines, tree->line_count};
}

static void add_cell(hp_tree *tree, hp_cell cell, hp_outline outline) {
    /* Only a polygon that is not convex can run out of room. */
    cell.first_border = tree->border_count;
    cell.border_count = outline.count <= HP_MOST_BORDERS - tree->border_count ? outline.count : 0;
    memcpy(&tree->borders[cell.first_border], outline.borders, cell.border_count * sizeof(size_t));
    tree->border_count += cell.border_count;
    tree->cells[tree->cell_count++] = cell;
}

/* Adds the node for a piece whose signs are known for the lines before `line`, and returns it.
 * `splits` counts those made so far. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are lines
static size_t grow(hp_tree *tree, hp_outline outline, hp_cell cell, size_t line, size_t *splits) {
    const hp_figure figure = figure_of(tree);
    hp_node *node = &tree->nodes[cell.node = tree->node_count++];
    *node = (hp_node){.is_cell = true, .cell = tree->cell_count};
    for (; line < tree->line_count && node->is_cell; line++) {
        hp_survey survey;
        hp_outline_survey(&survey, outline, &figure, line);
        cell.signs[line] = survey.seen[1 + 1] ? +1 : -1;
        if (!survey.seen[1 + 1] || !survey.seen[1 - 1] || *splits == HP_MOST_CELLS - 1)
            continue;
        ++*splits;
        node->is_cell = false;
        node->line = line;
        size_t borders[OUTLINE_ROOM];
        hp_outline piece = {borders, 0};
        hp_outline_cut(&piece, outline, &survey, +1);
        node->positive = grow(tree, piece, cell, line + 1, splits);
        cell.signs[line] = -1;
        hp_outline_cut(&piece, outline, &survey, -1);
        node->negative = grow(tree, piece, cell, line + 1, splits);
    }
    if (node->is_cell)
        add_cell(tree, cell, outline);
    node->cell_count = tree->cell_count - node->cell;
    return cell.node;
}

hp_status hp_tree_build(hp_tree *tree, const hp_vec2 *vertices, size_t count, const hp_line *lines,
                        size_t line_count) {
    tree->vertices = vertices;
    tree->count = count;
    tree->line_count = tree->node_count = tree->cell_count = tree->border_count = 0;
    if (line_count > HP_MOST_LINES)
        return HP_ERROR_BUFFER_TOO_SMALL;
    for (; tree->line_count < line_count; tree->line_count++)
        tree->lines[tree->line_count] = lines[tree->line_count];
    const hp_figure figure = figure_of(tree);
    const hp_status status = hp_figure_status(&figure);
    if (status != HP_OK)
        return status;

    size_t borders[MOST_EDGES], splits = 0;
    hp_outline outline = {borders, 0};
    hp_outline_start(&outline, MOST_EDGES, &figure);
    if (outline.count > 0)
        grow(tree, outline, (hp_cell){0}, 0, &splits);
    return HP_OK;
}

size_t hp_tree_cell(const hp_tree *tree, size_t cell, hp_vec2 *points, hp_corner *corners) {
    const hp_figure figure = figure_of(tree);
    const hp_cell *own = &tree->cells[cell];
    const hp_outline outline = {(void *)&tree->borders[own->first_border], own->border_count};
    return hp_outline_round(outline, &figure, points, corners);
}
