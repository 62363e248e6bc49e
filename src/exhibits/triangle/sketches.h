/* What a lesson can draw about a point, an arrow and a triangle. */
#ifndef EXHIBITS_TRIANGLE_SKETCHES_H
#define EXHIBITS_TRIANGLE_SKETCHES_H

#include "scene/lesson.h"

extern const Sketch TRIANGLE_SKETCHES[];

#endif
