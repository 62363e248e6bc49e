/* Text as widths, for layout, and as masks of coverage, for the rasteriser. It needs no display. */
#ifndef PLATFORM_SDL_TEXT_H
#define PLATFORM_SDL_TEXT_H

#include "canvas/canvas.h"

typedef struct Typesetter Typesetter;

/* NULL, with the cause in `error`, on failure. */
Typesetter *typesetter_new(Buffer *error);
void typesetter_free(Typesetter *typesetter);

TextMeasurer typesetter_measurer(Typesetter *typesetter);

typedef struct {
    const uint8_t *coverage; /* row by row, from 0 to 255 */
    int columns, rows;
    int ascent;  /* the rows above the baseline */
    int advance; /* from its left edge to the next mask's */
} TextMask;

/* Renders as much of `*text` as one font can show, and moves `*text` past it. The mask lasts until
 * the typesetter is next used. */
TextMask typesetter_next_mask(Typesetter *typesetter, Font font, int pixel_size, const char **text);

#endif
