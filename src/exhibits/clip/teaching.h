/* What a lesson can ask and draw about what the first few lines leave. */
#ifndef EXHIBITS_CLIP_TEACHING_H
#define EXHIBITS_CLIP_TEACHING_H

#include "scene/lesson.h"

extern const Quantity CLIP_QUANTITIES[];
extern const Sketch CLIP_SKETCHES[];

#endif
