/* The 3D view. It needs no depth buffer: everything is split by the plane, and the far
 * side is drawn first, then the plane, then the near side. */
#ifndef EXHIBITS_SPACE_PICTURE_H
#define EXHIBITS_SPACE_PICTURE_H

#include "exhibits/exhibit.h"

void space_picture(const Drawing *drawing);

/* Its parts, for another exhibit to draw its subject between. */
void space_draw_scene(const Drawing *drawing);
void space_draw_probe(const Drawing *drawing);
void space_finish(const Drawing *drawing);

#endif
