/* What makes a scene a lesson: words to read, and goals that are checked against the geometry. */
#ifndef SCENE_LESSON_H
#define SCENE_LESSON_H

#include "scene/setup.h"

enum { LESSON_GOAL_LIMIT = 12, GOAL_CONDITION_LIMIT = 3 };

/* What a goal is checked against. */
typedef struct {
    const struct Scene *scene, *opened; /* now, and as the lesson began */
    const Setup *setup;
    hp_vec2 p;
    const struct Cutter *cutter; /* as the view shows it */
    const struct Shape *shape;
    size_t *work; /* in vertices tested; a condition that does far more than test them adds that */
} Attempt;

typedef enum { ABOUT_SCENE, ABOUT_ANY_TRIANGLE, ABOUT_ANY_POLYGON } ConditionScope;

typedef struct {
    Term term;
    ConditionScope scope;
    bool (*holds)(const Attempt *attempt, const double *values);
    bool needs_probe;
} Condition;

/* goal CONDITION [and CONDITION]... : LABEL */
typedef struct {
    const Condition *conditions[GOAL_CONDITION_LIMIT];
    double values[GOAL_CONDITION_LIMIT][ARGUMENT_LIMIT];
    size_t condition_count;
    const char *label;
} Goal;

/* Each string is its statements joined with spaces, or "". */
typedef struct {
    const char *text, *task, *explanation; /* text, task and explain */
    Goal goals[LESSON_GOAL_LIMIT];
    size_t goal_count;
} Lesson;

#endif
