/* Anti-aliased boxes, fills and strokes. FreeType works out the coverage. */
#ifndef PLATFORM_SDL_SHAPES_H
#define PLATFORM_SDL_SHAPES_H

#include "platform/sdl/pixels.h"

typedef struct Shaper Shaper;

/* NULL, with the cause in `error`, on failure. */
Shaper *shaper_new(Buffer *error);
void shaper_free(Shaper *shaper);

void shaper_draw(Shaper *shaper, const Image *image, PixelBox clip, const Canvas *canvas,
                 const Item *item);

#endif
