/* What a lesson can ask and draw about a row of pixels, each of side 1, one of which has P as its
 * centre. */
#ifndef EXHIBITS_PIXELS_TEACHING_H
#define EXHIBITS_PIXELS_TEACHING_H

#include "scene/lesson.h"

extern const Quantity PIXELS_QUANTITIES[];
extern const Sketch PIXELS_SKETCHES[];

#endif
