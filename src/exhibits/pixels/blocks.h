/* Rectangles of pixels. Pixel (i, j) has its centre at (i + ½, j + ½) times the side. */
#ifndef EXHIBITS_PIXELS_BLOCKS_H
#define EXHIBITS_PIXELS_BLOCKS_H

#include "exhibits/display.h"
#include "library/grid.h"

/* Part of the grid in view, and where in that it starts. It may have no pixels. */
typedef struct {
    hp_grid grid;
    size_t column, row;
} Block;

/* Every pixel that the camera shows any of. It has none if doubles cannot span them. */
hp_grid grid_in_view(const Display *display);
/* The triangle's bounding box, as far as it is in view. A rasteriser tests no other pixel. */
Block block_around(const hp_grid *view, const hp_triangle *triangle);
/* Whether the bounding box has that pixel, in view or not. */
bool box_has_pixel(const hp_triangle *triangle, double side, hp_vec2 centre);

/* The (i, j) of the pixel that holds p. */
hp_vec2 pixel_holding(hp_vec2 p, double side);
hp_vec2 pixel_centre(hp_vec2 pixel, double side);

static inline size_t grid_size(const hp_grid *grid) {
    return grid->columns * grid->rows;
}

#endif
