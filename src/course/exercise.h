/* Problems for pencil and paper: small whole coordinates, tidy fractions, and a fair share of
 * boundary cases. A seed gives the same problem on every platform. */
#ifndef COURSE_EXERCISE_H
#define COURSE_EXERCISE_H

#include "scene/scene.h"

typedef enum {
    EXERCISE_TRIANGLE, /* a triangle, and a pinned probe */
    EXERCISE_SPLIT,    /* a convex polygon of 4 to 6 vertices, and a line */
    EXERCISE_WEIGHTS,  /* a triangle with a value at each corner, and a probe inside it */
    EXERCISE_CLIP,     /* a triangle, and a box that cuts off two of its corners */
    EXERCISE_NEAR,     /* a triangle in space, and a near plane that cuts off one */
    EXERCISE_KINDS
} ExerciseKind;

typedef struct {
    const char *word, *title, *task;
} ExerciseText;

extern const ExerciseText EXERCISE_TEXTS[EXERCISE_KINDS];

/* It has a title and a task, and no goal. */
Scene exercise_scene(ExerciseKind kind, uint64_t seed);
/* It has no words, and every seed gives the same amount of work: P is never on a corner, and a
 * split has five vertices and two crossings. */
Scene exercise_for_homework(ExerciseKind kind, uint64_t seed);

#endif
