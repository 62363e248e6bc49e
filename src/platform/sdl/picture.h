/* The display list as a PNG file. */
#ifndef PLATFORM_SDL_PICTURE_H
#define PLATFORM_SDL_PICTURE_H

#include "platform/sdl/raster.h"

bool picture_encode(Rasteriser *rasteriser, const Canvas *canvas, Buffer *out, Buffer *error);

#endif
