/* The grid of a view from above. Its numbers come last, and give way to other labels. */
#ifndef EXHIBITS_COMMON_GRID_H
#define EXHIBITS_COMMON_GRID_H

#include "exhibits/common/shapes.h"

void grid_draw(const Drawing *drawing);
void grid_draw_numbers(const Drawing *drawing);

#endif
