/* What a lesson can ask and draw about the cells, which it calls a, b, c and so on. */
#ifndef EXHIBITS_TREE_TEACHING_H
#define EXHIBITS_TREE_TEACHING_H

#include "scene/lesson.h"

extern const Quantity TREE_QUANTITIES[];
extern const Sketch TREE_SKETCHES[];

#endif
