/* The pixels themselves: their colours, the lines between them, and the marks at their centres. */
#ifndef EXHIBITS_PIXELS_CELLS_H
#define EXHIBITS_PIXELS_CELLS_H

#include "exhibits/pixels/results.h"

void cells_paint(const Drawing *drawing);
void cells_mark_faults(const Drawing *drawing);
/* Faults differ by shape, because colour means sign. */
void ownership_mark(Frame *frame, Point at, double radius, Ownership ownership);
/* A pixel's side on the screen. */
double cell_points(const Drawing *drawing);

#endif
