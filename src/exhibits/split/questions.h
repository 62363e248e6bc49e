/* What a lesson can ask about a line and a polygon. */
#ifndef EXHIBITS_SPLIT_QUESTIONS_H
#define EXHIBITS_SPLIT_QUESTIONS_H

#include "scene/lesson.h"

extern const Quantity SPLIT_QUANTITIES[];

#endif
