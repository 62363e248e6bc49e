#include "platform/sdl/raster.h"

#include "base/memory.h"
#include "canvas/backdrop.h"
#include "platform/sdl/cells.h"
#include "platform/sdl/shapes.h"
#include "platform/sdl/text.h"

#include <stdlib.h>
#include <string.h>

struct Rasteriser {
    Typesetter *typesetter;
    Shaper *shaper;
    uint64_t backdrop_hash;
    uint32_t *backdrop;
    size_t backdrop_capacity;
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
    free(rasteriser->backdrop);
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

static void draw_items(Rasteriser *rasteriser, const Canvas *canvas, const Image *image,
                       size_t first, size_t end) {
    PixelBox clip = {0, 0, image->width, image->height};
    for (size_t i = first; i < end; i++) {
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

static void draw_kept_backdrop(Rasteriser *rasteriser, const Canvas *canvas, const Image *image) {
    const PixelBox box = to_pixels(canvas, image, canvas->backdrop_box);
    const uint64_t hash = backdrop_hash(canvas);
    const bool is_kept = hash == rasteriser->backdrop_hash;
    const size_t width = (size_t)(box.right - box.left);
    if (!is_kept) {
        draw_items(rasteriser, canvas, image, 0, canvas->backdrop_count);
        rasteriser->backdrop_hash = hash;
        rasteriser->backdrop = memory_reserve(rasteriser->backdrop, &rasteriser->backdrop_capacity,
                                              width * (size_t)(box.bottom - box.top), 4);
    }
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *shown = image->pixels + y * image->stride + box.left;
        uint32_t *kept = rasteriser->backdrop + (size_t)(y - box.top) * width;
        memcpy(is_kept ? shown : kept, is_kept ? kept : shown, width * 4);
    }
}

void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image) {
    const bool keeps = backdrop_is_worth_keeping(canvas);
    if (keeps)
        draw_kept_backdrop(rasteriser, canvas, image);
    draw_items(rasteriser, canvas, image, keeps ? canvas->backdrop_count : 0, canvas->item_count);
}
