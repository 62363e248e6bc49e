/* Paints the display list into pixels. The window and the PNG export both come through here, so
 * they are identical. It needs no display. */
#ifndef PLATFORM_SDL_RASTER_H
#define PLATFORM_SDL_RASTER_H

#include "canvas/canvas.h"

/* Each pixel is 0xAARRGGBB, of which the alpha means nothing. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t stride; /* in pixels */
} Image;

static inline uint32_t pixel_of(Color color) {
    return 0xff000000u | (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
}

typedef struct Rasteriser Rasteriser;

/* NULL, with the cause in `error`, on failure. */
Rasteriser *rasteriser_new(Buffer *error);
void rasteriser_free(Rasteriser *rasteriser);

TextMeasurer rasteriser_measurer(Rasteriser *rasteriser);
void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image);

/* Of the canvas's size. Release its pixels with free(). */
Image image_for(const Canvas *canvas);

#endif
