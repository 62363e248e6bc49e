/* For a painter that keeps the pixels of a display list's backdrop from one frame to the next. */
#ifndef CANVAS_BACKDROP_H
#define CANVAS_BACKDROP_H

#include "canvas/canvas.h"

bool backdrop_is_worth_keeping(const Canvas *canvas);
/* The same while the backdrop's pixels are. */
uint64_t backdrop_hash(const Canvas *canvas);

#endif
