/* Hands each item of the display list to the painter for its kind. */
#include "platform/sdl/raster.h"

#include "base/memory.h"
#include "platform/sdl/cells.h"
#include "platform/sdl/shapes.h"
#include "platform/sdl/text.h"

#include <stdlib.h>

struct Rasteriser {
    Typesetter *typesetter;
    Shaper *shaper;
};

Rasteriser *rasteriser_new(Buffer *error) {
    Rasteriser *rasteriser = memory_new(1, sizeof *rasteriser);
    rasteriser->typesetter = typesetter_new(error);
    rasteriser->shaper = rasteriser->typesetter ? shaper_new(error) : NULL;
    if (rasteriser->shaper)
        return rasteriser;
    rasteriser_free(rasteriser);
    return NULL;
}

void rasteriser_free(Rasteriser *rasteriser) {
    if (rasteriser->typesetter)
        typesetter_free(rasteriser->typesetter);
    if (rasteriser->shaper)
        shaper_free(rasteriser->shaper);
    free(rasteriser);
}

TextMeasurer rasteriser_measurer(Rasteriser *rasteriser) {
    return typesetter_measurer(rasteriser->typesetter);
}

Image image_for(const Canvas *canvas) {
    const int width = canvas_pixels(canvas, canvas->width);
    const int height = canvas_pixels(canvas, canvas->height);
    return (Image){memory_new((size_t)width * (size_t)height, 4), width, height, width};
}

static PixelBox to_pixels(const Canvas *canvas, const Image *image, Box box) {
    return (PixelBox){(int)clamp(canvas_pixels(canvas, box.x), 0, image->width),
                      (int)clamp(canvas_pixels(canvas, box.y), 0, image->height),
                      (int)clamp(canvas_pixels(canvas, box_right(box)), 0, image->width),
                      (int)clamp(canvas_pixels(canvas, box_bottom(box)), 0, image->height)};
}

void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image) {
    PixelBox clip = {0, 0, image->width, image->height};
    for (size_t i = 0; i < canvas->item_count; i++) {
        const Item *item = &canvas->items[i];
        if (item->kind == ITEM_CLIP)
            clip = to_pixels(canvas, image, item->box);
        else if (item->kind == ITEM_TEXT)
            typesetter_draw(rasteriser->typesetter, image, clip, canvas, item);
        else if (item->kind == ITEM_CELLS)
            cells_draw(image, clip, canvas, item);
        else
            shaper_draw(rasteriser->shaper, image, clip, canvas, item);
    }
}
