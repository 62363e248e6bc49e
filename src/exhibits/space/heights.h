/* How high a point is, and the handle that changes it. */
#ifndef EXHIBITS_SPACE_HEIGHTS_H
#define EXHIBITS_SPACE_HEIGHTS_H

#include "exhibits/exhibit.h"

/* Straight to the floor, since without perspective nothing else shows depth. */
void height_draw_stick(const Drawing *drawing, hp_vec3 p);
void height_draw_handle(const Drawing *drawing, Handle handle, hp_vec3 p);

#endif
