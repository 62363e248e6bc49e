/* An example of each of the nine configurations. */
#ifndef EXHIBITS_SPACE_GALLERY_H
#define EXHIBITS_SPACE_GALLERY_H

#include "exhibits/exhibit.h"

enum { CONFIGURATION_COUNT = 9 };

void gallery_open(Change *change, int configuration);
void gallery_draw(const Drawing *drawing, Box strip);

#endif
