/* The 3D view's axes. */
#ifndef EXHIBITS_SPACE_AXES_H
#define EXHIBITS_SPACE_AXES_H

#include "exhibits/exhibit.h"

void axes_draw(const Drawing *drawing);
/* After all else, so that they take only the room that is left. */
void axes_draw_numbers(const Drawing *drawing);

#endif
