/* Lines of text from SDL_ttf and the compiled-in fonts. Needs no display. */
#ifndef PLATFORM_SDL_TEXT_H
#define PLATFORM_SDL_TEXT_H

#include "platform/sdl/pixels.h"

typedef struct Typesetter Typesetter;

/* NULL, with the cause in `error`, on failure. */
Typesetter *typesetter_new(Buffer *error);
void typesetter_free(Typesetter *typesetter);

TextMeasurer typesetter_measurer(Typesetter *typesetter);
void typesetter_draw(Typesetter *typesetter, const Image *image, PixelBox clip,
                     const Canvas *canvas, const Item *text);

#endif
