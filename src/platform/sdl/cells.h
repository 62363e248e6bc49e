/* Paints a grid of coloured cells, with each one's edges on whole pixels. */
#ifndef PLATFORM_SDL_CELLS_H
#define PLATFORM_SDL_CELLS_H

#include "platform/sdl/pixels.h"

void cells_draw(const Image *image, PixelBox clip, const Canvas *canvas, const Item *item);

#endif
