/* What a lesson can ask of P and the triangles. */
#ifndef EXHIBITS_TRIANGLE_CONDITIONS_H
#define EXHIBITS_TRIANGLE_CONDITIONS_H

#include "scene/lesson.h"

extern const Condition TRIANGLE_CONDITIONS[];

#endif
