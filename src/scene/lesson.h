/* What makes a scene a lesson: words to read, and goals that are checked against the geometry. */
#ifndef SCENE_LESSON_H
#define SCENE_LESSON_H

#include "geometry/halfplane.h"

enum { LESSON_GOAL_LIMIT = 12, GOAL_CONDITION_LIMIT = 3 };

/* Beside each kind, its words in a file. A sign is +, - or 0. */
typedef enum {
    CONDITION_SIDE,          /* side SIGN: P's side of the line */
    CONDITION_PLACE,         /* probe inside | edge | vertex | outside */
    CONDITION_SIGNS,         /* signs SIGN SIGN SIGN */
    CONDITION_Y_DOWN,        /* y-down */
    CONDITION_EARLY_EXIT,    /* early-exit: the shortcut's first test answers */
    CONDITION_WEIGHT,        /* weight A | B | C NUMBER */
    CONDITION_SHARED,        /* shared: P is on the boundary of two triangles or more */
    CONDITION_OWNERS,        /* owners COUNT, by the rule in force */
    CONDITION_RULE,          /* rule classic | strict | inclusive | top-left */
    CONDITION_DEGENERATE,    /* degenerate */
    CONDITION_HALVED,        /* halved PERCENT: a piece's share is within PERCENT of 50% */
    CONDITION_LONGER_NORMAL, /* longer-normal FACTOR: the line as opened, N that much longer */
    CONDITION_FLIPPED,       /* flipped: the line as opened, the other way round */
    CONDITION_CONFIGURATION, /* configuration NAME */
    CONDITION_DENTED,        /* dented: a reflex corner */
    CONDITION_NONE_REVERSED  /* none-reversed: epsilon has cured all the reversed signs */
} ConditionKind;

typedef struct {
    ConditionKind kind;
    int choice;    /* a sign, hp_place, corner, count, Rule or hp_configuration */
    int signs[3];  /* CONDITION_SIGNS */
    double amount; /* NUMBER, PERCENT or FACTOR */
} Condition;

/* goal CONDITION [and CONDITION]... : LABEL */
typedef struct {
    Condition conditions[GOAL_CONDITION_LIMIT];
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
