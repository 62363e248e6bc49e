/* The polygon in focus and its pieces, from above or in 3D. */
#ifndef EXHIBITS_SPLIT_PICTURE_H
#define EXHIBITS_SPLIT_PICTURE_H

#include "exhibits/exhibit.h"

/* The same, with N turned round while the sign rule has it so. */
Drawing split_drawing(const Drawing *drawing);
void split_picture(const Drawing *drawing);
/* Side 1 or -1 draws what is on that side of the plane, and 0 all the rest. */
void split_draw_side(const Drawing *drawing, int side);
void split_draw_marks(const Drawing *drawing, int side);
void split_draw_labels(const Drawing *drawing);

#endif
