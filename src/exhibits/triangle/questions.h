/* What a lesson can ask about a point, an arrow and a triangle. */
#ifndef EXHIBITS_TRIANGLE_QUESTIONS_H
#define EXHIBITS_TRIANGLE_QUESTIONS_H

#include "scene/lesson.h"

extern const Quantity TRIANGLE_QUANTITIES[];

#endif
