/* The algorithms as a textbook would print them, for the demo to step through. This header is not
 * installed. Every coordinate must be finite, and `trace` may be NULL. */
#ifndef LIBRARY_LITERAL_H
#define LIBRARY_LITERAL_H

#include "library/grid.h"
#include "library/trace.h"
#include "library/tree.h"

/* The place that hp_triangle_locate gives. */
hp_place hp_literal_locate(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);
/* The code behind hp_triangle_classic. */
bool hp_literal_shortcut(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);
/* The code behind hp_triangle_weights. False if the triangle has no area. */
bool hp_literal_weights(const hp_triangle *triangle, hp_vec2 p, double w[3], hp_tracer *trace);
/* The answer that hp_triangle_owns gives, with y up. If y points down, negate every y first: the
 * traced signs and values are then the opposites of those for the numbers as they were. */
bool hp_literal_owns(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);

/* Vertex i must have from = to = i. In 2D, z is 0 and the plane is hp_plane_from_line's. A plane
 * without a normal, or under three vertices, gives false, empty lists and no steps. */

/* Edge by edge. A list may repeat a point, and one without area counts as empty. */
bool hp_literal_cut(const hp_point *vertices, size_t count, const hp_plane *plane,
                    hp_list *positive, hp_list *negative, hp_tracer *trace);
/* The pieces that hp_polygon3_split gives, bit for bit. */
bool hp_literal_walk(const hp_point *vertices, size_t count, const hp_plane *plane,
                     hp_list *positive, hp_list *negative, hp_tracer *trace);

/* The place that hp_polygon2_locate gives. */
hp_place hp_literal_inside(const hp_vec2 *vertices, size_t count, hp_vec2 p, hp_tracer *trace);

/* Sutherland and Hodgman. Each list needs room for count + line_count points, and the two may
 * exchange their rooms. They are left as at the wanted step: `in` is the polygon that its line
 * cuts, and `out` what has come out so far. After a swap, at the end, or without a trace, `out` is
 * empty and `in` is the result: every corner of hp_polygon2_clip's, from another start, even those
 * that round to one point. A polygon that fails the check, a line through one point, or over
 * HP_MOST_LINES lines gives false, empty lists and no steps. */
bool hp_literal_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines, size_t line_count,
                     hp_list *in, hp_list *out, hp_tracer *trace);

typedef struct hp_order {
    size_t numbers[HP_MOST_CELLS]; /* for each cell, from 1 at the back */
    size_t count;
    size_t cell;                    /* p's, which is the last; p need not be in the polygon */
    size_t path[HP_MOST_LINES + 1]; /* the nodes from the root to that cell's */
    size_t path_length;
} hp_order;

/* Numbers all the cells back to front, whatever step is wanted. On a line, p counts as positive.
 * hp_tracer_find gives only steps at the wanted one's node. An empty tree has no steps. */
void hp_literal_visit(const hp_tree *tree, hp_vec2 p, hp_order *order, hp_tracer *trace);

/* Scans the grid, so that step 1 + row * columns + column is that pixel, and returns how many it
 * covers. Unless `pixels` is NULL, adds 1 to pixels[row * columns + column] for each of them. */
size_t hp_literal_fill(const hp_triangle *triangle, const hp_grid *grid, unsigned char *pixels,
                       hp_tracer *trace);

#endif
