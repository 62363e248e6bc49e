/* What a lesson can draw about a line and a polygon. */
#ifndef EXHIBITS_SPLIT_SKETCHES_H
#define EXHIBITS_SPLIT_SKETCHES_H

#include "scene/lesson.h"

extern const Sketch SPLIT_SKETCHES[];

#endif
