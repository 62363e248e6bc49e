/* What is left, or what one line is making of it. */
#ifndef EXHIBITS_CLIP_PICTURE_H
#define EXHIBITS_CLIP_PICTURE_H

#include "exhibits/exhibit.h"

void clip_picture(const Drawing *drawing);

#endif
