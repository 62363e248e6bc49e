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

/* A piece that is still to be split has an arena of its own, which is freed when it is. So a long
 * polygon takes its memory once, and not once for each line. */
typedef struct {
    TreeCell cell;
    Arena memory;
} Piece;

/* A copy with its own digits for the crossings. */
static Outline kept_outline(Arena *arena, Outline outline) {
    const Outline kept = outline_from_least(arena, outline);
    for (size_t i = 0; i < kept.count; i++)
        if (kept.points[i].vertex == NO_VERTEX)
            kept.points[i] = corner_copy(arena, kept.points[i]);
    return kept;
}

static Piece half_of(const Piece *whole, Outline outline, size_t line, int sign) {
    Piece half = {.cell = whole->cell};
    half.cell.outline = kept_outline(&half.memory, outline);
    half.cell.signs[line] = sign;
    return half;
}

/* Adds the node for a piece whose signs are known for the lines before `line`, and returns it. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are lines
static size_t grow(Arena *arena, Tree *tree, Piece piece, size_t line) {
    for (; line < tree->line_count; line++) {
        piece.cell.signs[line] = side_of_piece(&tree->lines[line], piece.cell.outline);
        if (piece.cell.signs[line] == 0)
            break;
    }
    piece.cell.node = tree->node_count++;
    TreeNode *node = &tree->nodes[piece.cell.node];
    *node = (TreeNode){.is_cell = line == tree->line_count, .line = line, .cell = tree->cell_count};
    if (node->is_cell) {
        piece.cell.outline = kept_outline(arena, piece.cell.outline);
        tree->cells[tree->cell_count++] = piece.cell;
        arena_free(&piece.memory);
    } else {
        const Pieces cut = polygon_cut(&piece.memory, piece.cell.outline, &tree->lines[line], NULL);
        const Piece positive = half_of(&piece, cut.positive, line, +1);
        const Piece negative = half_of(&piece, cut.negative, line, -1);
        arena_free(&piece.memory);
        node->positive = grow(arena, tree, positive, line + 1);
        node->negative = grow(arena, tree, negative, line + 1);
    }
    node->cell_count = tree->cell_count - node->cell;
    return piece.cell.node;
}

const Tree *tree_build(Arena *arena, Outline polygon, const Plane *lines, size_t count) {
    Tree *tree = arena_new(arena, 1, sizeof *tree);
    tree->lines = lines;
    tree->line_count = count;
    Piece whole = {0};
    whole.cell.outline = outline_copy(&whole.memory, polygon);
    outline_drop_repeats(&whole.cell.outline);
    grow(arena, tree, whole, 0);
    return tree;
}
