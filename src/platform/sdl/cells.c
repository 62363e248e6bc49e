#include "platform/sdl/cells.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The cell that holds the middle of a pixel. */
static int cell_at(int pixel, double scale, double start, double length, int count) {
    return (int)clamp(((pixel + 0.5) / scale - start) / length * count, 0, count - 1);
}

void cells_draw(const Image *image, PixelBox clip, const Canvas *canvas, const Item *item) {
    const Box box = item->box;
    const int left = (int)greater(clip.left, canvas_pixels(canvas, box.x));
    const int width = (int)lesser(clip.right, canvas_pixels(canvas, box_right(box))) - left;
    const int top = (int)greater(clip.top, canvas_pixels(canvas, box.y));
    const int bottom = (int)lesser(clip.bottom, canvas_pixels(canvas, box_bottom(box)));
    if (width <= 0)
        return;
    int *columns = memory_new((size_t)width, sizeof *columns);
    for (int x = 0; x < width; x++)
        columns[x] = cell_at(left + x, canvas->scale, box.x, box.width, item->columns);
    for (int y = top, row_above = -1; y < bottom; y++) {
        const int row = cell_at(y, canvas->scale, box.y, box.height, item->rows);
        const Color *cells = canvas->cells + item->first + (size_t)row * item->columns;
        uint32_t *pixels = image->pixels + y * image->stride + left;
        if (row == row_above)
            memcpy(pixels, pixels - image->stride, (size_t)width * sizeof *pixels);
        else
            for (int x = 0; x < width; x++)
                pixels[x] = pixel_of(cells[columns[x]]);
        row_above = row;
    }
    free(columns);
}
