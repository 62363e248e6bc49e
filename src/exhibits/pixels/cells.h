/* The pixels themselves: their colours, the lines between them, and the marks at their centres. */
#ifndef EXHIBITS_PIXELS_CELLS_H
#define EXHIBITS_PIXELS_CELLS_H

#include "exhibits/pixels/results.h"

void cells_paint(const Drawing *drawing);
void cells_mark_faults(const Drawing *drawing);
/* A pixel's side on the screen. */
double cell_points(const Drawing *drawing);

#endif
