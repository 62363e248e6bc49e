/* The Magnifier's picture: the triangle, and under it one spot of its edge mapped three ways. */
#ifndef EXHIBITS_MAGNIFIER_PICTURE_H
#define EXHIBITS_MAGNIFIER_PICTURE_H

#include "exhibits/exhibit.h"

void magnifier_picture(const Drawing *drawing);

#endif
