/* The triangle and N, and P with the drop to its foot. */
#ifndef EXHIBITS_FOOT_PICTURE_H
#define EXHIBITS_FOOT_PICTURE_H

#include "exhibits/exhibit.h"

void foot_picture(const Drawing *drawing);

#endif
