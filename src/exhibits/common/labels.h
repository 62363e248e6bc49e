/* The names of points, with their coordinates if the figure is to have them. */
#ifndef EXHIBITS_COMMON_LABELS_H
#define EXHIBITS_COMMON_LABELS_H

#include "exhibits/exhibit.h"
#include "ui/callouts.h"

/* For a point that the scene gives. One that is worked out has its own exact text for a callout. */
void label_point(const Drawing *drawing, Vector point, Point towards, const char *name);
/* After all the marks. It also gives coordinates to the points that have no name. */
void labels_finish(const Drawing *drawing);

#endif
