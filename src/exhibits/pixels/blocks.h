/* Rectangles of pixels. Pixel (i, j) has its centre at (i + ½, j + ½) times the side. */
#ifndef EXHIBITS_PIXELS_BLOCKS_H
#define EXHIBITS_PIXELS_BLOCKS_H

#include "algorithms/fill.h"
#include "exhibits/display.h"

/* Part of the grid in view, and where in that it starts. It may have no pixels. */
typedef struct {
    Grid grid;
    size_t column, row;
} Tile;

/* Every pixel that the camera shows any of. */
Grid grid_in_view(Arena *arena, const Display *display);
/* The triangle's bounding box, as far as it is in view. A rasteriser tests no other pixel. */
Tile block_around(Arena *arena, const Grid *view, const Vector corners[3]);
/* Whether the bounding box has pixel (i, j), in view or not. */
bool box_has_pixel(const Vector corners[3], Number side, Vector pixel);

/* The (i, j) of the pixel that holds p. */
Vector pixel_holding(Arena *arena, Vector p, Number side);
Vector pixel_centre(Arena *arena, Vector pixel, Number side);

static inline size_t grid_size(const Grid *grid) {
    return grid->columns * grid->rows;
}

#endif
