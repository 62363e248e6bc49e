/* The pixels, with the true triangles laid over them. */
#ifndef EXHIBITS_PIXELS_PICTURE_H
#define EXHIBITS_PIXELS_PICTURE_H

#include "exhibits/exhibit.h"

void pixels_picture(const Drawing *drawing);

#endif
