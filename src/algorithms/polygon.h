/* What is taught about a convex polygon. Each function is in the file of its name, where it reads
 * as it does on screen. A line is an upright plane, so all but the first serve in space too.
 *
 * The lists that they return are in the arena, and share the digits of the vertices. */
#ifndef ALGORITHMS_POLYGON_H
#define ALGORITHMS_POLYGON_H

#include "algorithms/trace.h"

typedef struct {
    hp_place place;
    size_t index; /* of the first vertex or edge that p is on. Edge i starts at vertex i */
} PolygonPlace;

/* inside.c: one cross product for each edge. It ignores z. */
PolygonPlace polygon_inside(const Vector *vertices, size_t count, Vector p, Trace *trace);

typedef struct {
    Outline positive, negative;
} Pieces;

/* cut.c: the split, edge by edge. A list may repeat a point, or have no area. */
Pieces polygon_cut(Arena *arena, Outline polygon, const Plane *plane, Trace *trace);

/* walk.c: the split by Eberly's walk, which gives the library's pieces. They list no point twice
 * in a row. A polygon that lies in the plane has neither piece. */
Pieces polygon_walk(Arena *arena, Outline polygon, const Plane *plane, Trace *trace);

/* clip.c: Sutherland and Hodgman. What is on the positive side of every plane, or nothing if that
 * has no area. The polygon must be convex and flat. */
Outline polygon_clip(Arena *arena, Outline polygon, const Plane *planes, size_t count,
                     Trace *trace);

/* ---- BSP trees, in 2D ---- */

enum {
    TREE_LINE_LIMIT = 16,
    TREE_CELL_LIMIT = 1 + TREE_LINE_LIMIT * (TREE_LINE_LIMIT + 1) / 2,
    TREE_NODE_LIMIT = 2 * TREE_CELL_LIMIT - 1
};

/* A node is a cell, or a line that really splits the piece above it. */
typedef struct {
    bool is_cell;
    size_t line, positive, negative; /* of a split: its line, and its two nodes */
    size_t cell, cell_count;         /* the cells from here down are consecutive */
} TreeNode;

typedef struct {
    size_t node;
    int signs[TREE_LINE_LIMIT]; /* +1 or -1 for every line */
    Outline outline;            /* from its least point */
} TreeCell;

/* Node 0 is the root. Nodes and cells come depth first, with the positive side first. */
typedef struct {
    const Plane *lines;
    TreeNode nodes[TREE_NODE_LIMIT];
    TreeCell cells[TREE_CELL_LIMIT];
    size_t line_count, node_count, cell_count;
} Tree;

/* tree.c: the first line splits the polygon, and each later one every cell that it crosses. The
 * polygon must be convex and in 2D. The lines must outlive the tree. */
const Tree *tree_build(Arena *arena, Outline polygon, const Plane *lines, size_t count);

typedef struct {
    size_t numbers[TREE_CELL_LIMIT]; /* for each cell, from 1 at the back */
    size_t count;
    size_t cell;                      /* p's, which is the last. p need not be in the polygon */
    size_t path[TREE_LINE_LIMIT + 1]; /* the nodes from the root to that cell's */
    size_t path_length;
} TreeOrder;

/* visit.c: numbers the cells from back to front, as seen from p. On a line, p counts as positive.
 */
TreeOrder tree_visit(const Tree *tree, Vector p, Trace *trace);

#endif
