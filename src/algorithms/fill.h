/* Which pixels a triangle covers: those whose centres it gets under a boundary rule. */
#ifndef ALGORITHMS_FILL_H
#define ALGORITHMS_FILL_H

#include "algorithms/triangle.h"

/* Square pixels. Row 0 is at the top of the screen. */
typedef struct {
    Vector first; /* the centre of the top left pixel */
    Number side;
    size_t columns, rows;
    bool y_down;
    Rule rule; /* RULE_TOP_LEFT goes by the top of the screen, whichever way y points */
} Grid;

/* An edge's cross product left of a row and at a pixel, and what a step adds to it. */
typedef struct {
    Number start, value, right, down;
} Edge;

/* ---- fill.c ---- */

/* Adds 1 to each pixel that is covered, and returns how many are. The pixels go row by row, and may
 * be NULL. Each pixel is one step. */
size_t triangle_fill(Arena *arena, const Vector corners[3], const Grid *grid, unsigned char *pixels,
                     Trace *trace);

/* The edge a->b as the fill starts with it: its value is for one pixel up and left of the grid. */
Edge grid_edge(Arena *arena, const Grid *grid, Vector a, Vector b);
Vector grid_centre(Arena *arena, const Grid *grid, size_t column, size_t row);
/* Whether the triangle gets p under the grid's rule. */
bool grid_covers(const Grid *grid, const Vector corners[3], Vector p);
/* The same for a pixel's centre, where the signs of the three edges' values are known. */
bool grid_covers_pixel(Arena *arena, const Grid *grid, const Vector corners[3], size_t column,
                       size_t row, const int signs[3]);

/* ---- spans.c ---- */

/* Pixels side by side. `end` is the column after the last. */
typedef struct {
    size_t row, first, end;
} Span;

typedef struct {
    Span *items; /* row by row, and from left to right */
    size_t count;
} Spans;

/* The pixels that triangle_fill covers, without a visit to each. A row has at most one span, except
 * that the classic shortcut's rounding can make two. */
Spans triangle_spans(Arena *arena, const Vector corners[3], const Grid *grid);

#endif
