/* What makes a scene a lesson: pages of words, each with goals to meet or a question to answer.
 * The words that name conditions, quantities and sketches belong to the exhibits. */
#ifndef SCENE_LESSON_H
#define SCENE_LESSON_H

#include "base/text.h"
#include "number/vector.h"
#include "scene/setup.h"

enum {
    LESSON_PAGE_LIMIT = 12,
    LESSON_POINT_LIMIT = 200, /* in all the figures of a lesson with pages */
    LESSON_GOAL_LIMIT = 12,   /* on a page, like those below */
    GOAL_CONDITION_LIMIT = 3,
    CHOICE_LIMIT = 6,
    CHOICE_BYTE_LIMIT = 240,
    LAYER_LIMIT = 12,
    MOVE_LIMIT = 12
};

struct AnswerKey;
struct Drawing;

/* What a goal is checked against. */
typedef struct {
    const struct Scene *scene, *opened; /* now, and as the page began */
    const Setup *setup;
    Arena *arena;                   /* for whatever the condition works out */
    Vector p;                       /* with a z of 0 */
    const struct HalfSpace *cutter; /* as the view shows it, or NULL */
    const struct Shape *shape;
} Attempt;

typedef enum { ABOUT_SCENE, ABOUT_ANY_TRIANGLE, ABOUT_ANY_POLYGON } ConditionScope;

typedef struct {
    Term term;
    ConditionScope scope;
    bool (*holds)(const Attempt *attempt, const Number *values);
    bool needs_probe;
} Condition;

/* goal CONDITION [and CONDITION]... : LABEL */
typedef struct {
    const Condition *conditions[GOAL_CONDITION_LIMIT];
    Number values[GOAL_CONDITION_LIMIT][ARGUMENT_LIMIT]; /* their digits are the lesson's */
    size_t condition_count;
    Buffer label;
} Goal;

/* What the figure would need for a term to mean anything, such as "a triangle", or NULL. */
typedef const char *(*Lack)(const struct Scene *figure, const double *values);

/* What `predict` can ask for. */
typedef struct {
    Term term;
    Lack lacks;
    void (*work_out)(const struct Scene *figure, const double *values, struct AnswerKey *key);
} Quantity;

/* What `draw` can add to the bare figure. Either part may be NULL. */
typedef struct {
    Term term;
    Lack lacks;
    void (*paint)(const struct Drawing *drawing, const double *values);
    void (*label)(const struct Drawing *drawing, const double *values); /* after all the paint */
    bool is_backdrop; /* painted before the others, wherever the page names it */
} Sketch;

enum { WORD_LIMIT = 40 };

/* The words that the exhibits add to the format. Each list ends with NULL. */
typedef struct {
    const char *views[WORD_LIMIT], *topics[WORD_LIMIT];
    const Term *options[OPTION_LIMIT + 1];
    const Condition *conditions[WORD_LIMIT];
    const Quantity *quantities[WORD_LIMIT];
    const Sketch *sketches[WORD_LIMIT];
} Vocabulary;

typedef struct {
    const Sketch *sketch;
    double values[ARGUMENT_LIMIT];
    bool waits; /* until the page is done */
    size_t line;
} Layer;

typedef struct {
    Buffer label, reply;
    bool is_right;
} Choice;

/* A prediction has a quantity, and any other question has choices. */
typedef struct {
    Buffer words;
    size_t line; /* 0 if the page asks nothing */
    const Quantity *quantity;
    double values[ARGUMENT_LIMIT];
    Choice choices[CHOICE_LIMIT];
    size_t choice_count;
} LessonQuestion;

/* The words of `drag` and `show`. A page has a bit for each. */
typedef enum {
    DRAG_SLIDER, /* which is always allowed, so this only leaves out the rest */
    DRAG_P,
    DRAG_LINE,
    DRAG_Q,
    DRAG_R,
    DRAG_CORNERS,
    DRAG_A,
    DRAG_V0 = DRAG_A + 3
} Drag;
typedef enum { SHOW_ANSWER, SHOW_PICTURE, SHOW_PANEL, SHOW_STEPS, SHOW_CODE, SHOW_DIAGRAM } Show;

/* In `text`, `explanation` and `recap`, "\n" parts the paragraphs, and "\t" starts a formula. */
typedef struct {
    Buffer text, task, hint, explanation, recap;
    Goal goals[LESSON_GOAL_LIMIT];
    size_t goal_count;
    LessonQuestion question;
    Layer layers[LAYER_LIMIT];
    size_t layer_count;
    unsigned drags, shows;
    int exercise; /* its kind, from 1, if the figure is a fresh one each time */
    /* What the page puts in place of the lesson's figure, or NULL, and what its solution does. */
    struct Scene *change, *moves[MOVE_LIMIT];
    size_t move_count;
} Page;

static inline bool page_shows(const Page *page, Show what) {
    return page->shows >> what & 1;
}

typedef struct {
    Buffer chapter;
    Page *pages;
    size_t page_count, page_capacity;
    Arena digits; /* of the long numbers in its goals */
    /* It leads the student, and cannot be edited. Otherwise it is a scene with one page of words.
     */
    bool is_guided;
    bool joins_conditions; /* a goal's conditions must hold for one and the same shape */
} Lesson;

#endif
