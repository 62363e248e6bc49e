/* The display list, handed to the browser's canvas one primitive at a time. */
#ifndef PLATFORM_WEB_PAINT_H
#define PLATFORM_WEB_PAINT_H

#include "canvas/canvas.h"

/* They are ready some time later. */
void paint_load_fonts(void);
TextMeasurer paint_measurer(void);

void paint_page(const Canvas *canvas);
bool paint_png(const Canvas *canvas, Buffer *png);

#endif
