/* The BSP tree of a convex polygon under a few lines. This header is not installed. */
#ifndef LIBRARY_TREE_H
#define LIBRARY_TREE_H

#include "library/halfplane.h"

enum {
    HP_MOST_LINES = 16,
    HP_MOST_CELLS = 1 + HP_MOST_LINES * (HP_MOST_LINES + 1) / 2,
    HP_MOST_NODES = 2 * HP_MOST_CELLS - 1,
    /* A line meets at most four edges, at two vertices, and a split adds at most four borders. */
    HP_MOST_BORDERS = 4 * HP_MOST_LINES + 4 * HP_MOST_CELLS
};

/* A split that really happens, or a cell. */
typedef struct hp_node {
    bool is_cell;
    size_t line, positive, negative; /* of a split: its line, and its two nodes */
    size_t cell, cell_count;         /* the cells from here down are consecutive */
} hp_node;

typedef struct hp_cell {
    size_t node;
    int signs[HP_MOST_LINES]; /* +1 or -1 for every line */
    /* Private. */
    size_t first_border, border_count;
} hp_cell;

/* Node 0 is the root. Nodes and cells come depth first, with the positive side first. */
typedef struct hp_tree {
    const hp_vec2 *vertices; /* the caller's, which only hp_tree_cell reads again */
    size_t count, line_count, node_count, cell_count;
    hp_line lines[HP_MOST_LINES];
    hp_node nodes[HP_MOST_NODES];
    hp_cell cells[HP_MOST_CELLS];
    /* Private. */
    size_t borders[HP_MOST_BORDERS], border_count;
} hp_tree;

/* The first line splits the polygon, and each later one every cell that it crosses. The statuses
 * are hp_polygon2_clip's, and over HP_MOST_LINES lines is HP_ERROR_BUFFER_TOO_SMALL. After an
 * error, or for a polygon of no area, the tree has no nodes. */
hp_status hp_tree_build(hp_tree *tree, const hp_vec2 *vertices, size_t count, const hp_line *lines,
                        size_t line_count);

/* What hp_polygon2_clip gives when each line faces the cell, without clipping again. Returns the
 * count. `points`, and `corners` unless it is NULL, need room for count + line_count. For all the
 * cells of a convex polygon, packed one after another, count + 4 * cell_count is enough. */
size_t hp_tree_cell(const hp_tree *tree, size_t cell, hp_vec2 *points, hp_corner *corners);

#endif
