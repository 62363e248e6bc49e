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

typedef struct Rasteriser Rasteriser;

/* NULL, with the cause in `error`, on failure. */
Rasteriser *rasteriser_new(Buffer *error);
void rasteriser_free(Rasteriser *rasteriser);

TextMeasurer rasteriser_measurer(Rasteriser *rasteriser);
void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image);

/* Of the canvas's size. Release its pixels with free(). */
Image image_for(const Canvas *canvas);

#endif
