/* Builds a BSP tree: each line in turn splits every piece that it crosses. */
#include "algorithms/polygon.h"

/* 0 if the line crosses the piece, and otherwise the side that the piece is on. */
static int side_of_piece(const Plane *line, Outline piece) {
    bool above = false, below = false;
    for (size_t i = 0; i < piece.count && !(above && below); i++) {
        const int sign = plane_side(line, piece.points[i].at);
        above |= sign > 0;
        below |= sign < 0;
    }
    return above - below;
}

/* The pieces on the way down are thrown away, so a cell needs its own digits for its crossings. */
static Outline kept_outline(Arena *arena, Outline piece) {
    const Outline kept = outline_from_least(arena, piece);
    for (size_t i = 0; i < kept.count; i++)
        if (kept.points[i].vertex == NO_VERTEX)
            kept.points[i].at = vector_copy(arena, kept.points[i].at);
    return kept;
}

/* Adds the node for a piece whose signs are known for the lines before `line`, and returns it. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are lines
static size_t grow(Arena *arena, Tree *tree, TreeCell piece, size_t line) {
    for (; line < tree->line_count; line++) {
        piece.signs[line] = side_of_piece(&tree->lines[line], piece.outline);
        if (piece.signs[line] == 0)
            break;
    }
    piece.node = tree->node_count++;
    TreeNode *node = &tree->nodes[piece.node];
    *node = (TreeNode){.is_cell = line == tree->line_count, .line = line, .cell = tree->cell_count};
    if (node->is_cell) {
        piece.outline = kept_outline(arena, piece.outline);
        tree->cells[tree->cell_count++] = piece;
    } else {
        Arena scratch = {0};
        const Pieces halves = polygon_cut(&scratch, piece.outline, &tree->lines[line], NULL);
        piece.outline = halves.positive;
        piece.signs[line] = +1;
        node->positive = grow(arena, tree, piece, line + 1);
        piece.outline = halves.negative;
        piece.signs[line] = -1;
        node->negative = grow(arena, tree, piece, line + 1);
        arena_free(&scratch);
    }
    node->cell_count = tree->cell_count - node->cell;
    return piece.node;
}

const Tree *tree_build(Arena *arena, Outline polygon, const Plane *lines, size_t count) {
    Tree *tree = arena_new(arena, 1, sizeof *tree);
    tree->lines = lines;
    tree->line_count = count;
    TreeCell whole = {.outline = outline_copy(arena, polygon)};
    outline_drop_repeats(&whole.outline);
    grow(arena, tree, whole, 0);
    return tree;
}
