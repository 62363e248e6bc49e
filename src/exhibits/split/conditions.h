/* What a lesson can ask of the line and the polygons. */
#ifndef EXHIBITS_SPLIT_CONDITIONS_H
#define EXHIBITS_SPLIT_CONDITIONS_H

#include "scene/lesson.h"

extern const Condition SPLIT_CONDITIONS[];

/* The lesson may be NULL. */
bool page_is_about_area(const Page *page);

#endif
