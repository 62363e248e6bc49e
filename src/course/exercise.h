/* Problems for pencil and paper: small whole coordinates, tidy fractions, and a fair share of
 * boundary cases. A seed gives the same problem on every platform. */
#ifndef COURSE_EXERCISE_H
#define COURSE_EXERCISE_H

#include "scene/scene.h"

typedef enum {
    EXERCISE_TRIANGLE, /* a triangle, and a pinned probe */
    EXERCISE_SPLIT     /* a convex polygon of 4 to 6 vertices, and a line */
} ExerciseKind;

/* It has a title and a task, and no goal. */
Scene exercise_scene(ExerciseKind kind, uint64_t seed);

#endif
