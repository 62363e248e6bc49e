/* The display list, handed to the browser's canvas one primitive at a time. */
#ifndef PLATFORM_WEB_PAINT_H
#define PLATFORM_WEB_PAINT_H

#include "canvas/canvas.h"

/* They are ready some time later. */
void paint_load_fonts(void);
TextMeasurer paint_measurer(void);

/* `kept_backdrop` is the hash of the backdrop that the browser has a copy of. Start from 0. */
void paint_page(const Canvas *canvas, uint64_t *kept_backdrop);
bool paint_png(const Canvas *canvas, Buffer *png);

#endif
