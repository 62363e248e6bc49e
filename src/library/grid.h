/* Which pixels a triangle covers, for the demo. This header is not installed. */
#ifndef LIBRARY_GRID_H
#define LIBRARY_GRID_H

#include "library/halfplane.h"

typedef enum hp_rule {
    HP_RULE_CLASSIC, /* whatever hp_triangle_classic says */
    HP_RULE_STRICT,
    HP_RULE_INCLUSIVE,
    HP_RULE_TOP_LEFT /* of the screen, so mirrored when y points down */
} hp_rule;

/* Row 0 is at the top of the screen. */
typedef struct hp_grid {
    hp_vec2 first; /* the centre of the top left pixel */
    double side;   /* a power of two */
    size_t columns, rows;
    bool y_down;
    hp_rule rule;
} hp_grid;

/* A centre that is not a double is rounded, and tested there. */
static inline hp_vec2 hp_grid_centre(const hp_grid *grid, size_t column, size_t row) {
    const double down = grid->y_down ? grid->side : -grid->side;
    return (hp_vec2){grid->first.x + (double)column * grid->side,
                     grid->first.y + (double)row * down};
}

/* It has pixels, and all their centres are finite. Any other grid has nothing covered. */
bool hp_grid_is_usable(const hp_grid *grid);

/* Whether the triangle has p under the grid's rule. */
bool hp_grid_covers(const hp_triangle *triangle, const hp_grid *grid, hp_vec2 p);

typedef struct hp_span {
    size_t first, end; /* columns; `end` is the one after the last */
} hp_span;

/* The pixels of a row that hp_literal_fill covers, found by bisection. Returns how many spans they
 * make, from left to right. Only the classic shortcut's rounding can make two. */
size_t hp_grid_spans(const hp_triangle *triangle, const hp_grid *grid, size_t row,
                     hp_span spans[2]);

#endif
