/* The Pixels view: triangles drawn as a graphics card draws them, by testing pixel centres. */
#ifndef EXHIBITS_PIXELS_PIXELS_H
#define EXHIBITS_PIXELS_PIXELS_H

#include "exhibits/exhibit.h"

extern const Exhibit PIXELS_EXHIBIT;

#endif
