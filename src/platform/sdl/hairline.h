/* Thin lines, drawn directly. They are most of a crowded scene and of the 3D floor, their ends and
 * joins cannot be seen, and this takes a fraction of the time of filling their outlines. */
#ifndef PLATFORM_SDL_HAIRLINE_H
#define PLATFORM_SDL_HAIRLINE_H

#include "platform/sdl/pixels.h"

/* All in pixels. */
void hairline_draw(const Image *image, PixelBox clip, Point a, Point b, double width, Color color);

#endif
