/* The display list as pixels. The window and the export share this one path. */
#ifndef PLATFORM_SDL_RASTER_H
#define PLATFORM_SDL_RASTER_H

#include "platform/sdl/pixels.h"

typedef struct Rasteriser Rasteriser;

/* NULL, with the cause in `error`, on failure. */
Rasteriser *rasteriser_new(Buffer *error);
void rasteriser_free(Rasteriser *rasteriser);

TextMeasurer rasteriser_measurer(Rasteriser *rasteriser);
void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image);

/* Of the canvas's size. Release its pixels with free(). */
Image image_for(const Canvas *canvas);

#endif
