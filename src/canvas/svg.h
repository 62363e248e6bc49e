#ifndef CANVAS_SVG_H
#define CANVAS_SVG_H

#include "canvas/canvas.h"

void svg_write(const Canvas *canvas, Buffer *out);

#endif
