/* What makes a scene a lesson: pages of words, each with goals to meet or a question to answer.
 *
 * A lesson file names things that only an exhibit can work out: a goal's conditions, a question's
 * quantity, and sketches to draw. The exhibits hand the reader a Vocabulary of these, and a page
 * keeps pointers into it. So scene/ includes no exhibit, and no code knows any one lesson. */
#ifndef SCENE_LESSON_H
#define SCENE_LESSON_H

#include "base/text.h"
#include "number/vector.h"
#include "scene/name.h"
#include "scene/setup.h"

enum {
    LESSON_PAGE_LIMIT = 12,
    LESSON_POINT_LIMIT = 200, /* in all, for a lesson with pages */
    LESSON_GOAL_LIMIT = 12,   /* for each page, as are the limits below */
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

/* Returns what the scene is missing for a quantity or a sketch, such as "a triangle", or NULL. */
typedef const char *(*Lack)(const struct Scene *scene, const double *values);

/* A number or a point that a lesson's author gives. The digits are the lesson's. */
typedef struct {
    Number items[3];
    size_t count;
} GivenAnswer;

/* What `predict` can ask for. */
typedef struct {
    Term term;
    Lack lacks;
    void (*work_out)(const struct Scene *scene, const double *values, struct AnswerKey *key);
} Quantity;

struct Bounds;

/* What `draw` can add to the picture. Any of its last three functions may be NULL. */
typedef struct {
    Term term;
    Lack lacks;
    void (*paint)(const struct Drawing *drawing, const double *values);
    void (*label)(const struct Drawing *drawing, const double *values); /* after all the paint */
    bool is_backdrop; /* painted before the others, wherever the page names it */
    /* Adds the points at which it may reach beyond the scene, to be kept in view. */
    void (*reach)(const struct Scene *scene, const double *values, struct Bounds *bounds);
} Sketch;

enum { WORD_LIMIT = 40 };

/* The words that the exhibits add to the format. Each list ends with NULL. */
typedef struct {
    const char *views[WORD_LIMIT], *topics[WORD_LIMIT];
    const Term *options[OPTION_LIMIT + 1];
    const Condition *conditions[WORD_LIMIT];
    const Quantity *quantities[WORD_LIMIT];
    const Sketch *sketches[WORD_LIMIT];
    /* A quantity's value. It has no items unless it is a number or a point. */
    GivenAnswer (*work_out)(Arena *arena, const Quantity *quantity, const struct Scene *scene,
                            const double *values);
} Vocabulary;

typedef struct {
    const Sketch *sketch;
    double values[ARGUMENT_LIMIT];
    bool waits; /* from `reveal`: it is hidden until the page is done */
    size_t line;
} Layer;

typedef struct {
    Buffer label, reply;
    bool is_right;
} Choice;

/* `wrong`, after `ask` or `predict`. */
typedef struct {
    GivenAnswer answer;
    Phrase reply;
    size_t line;
} WrongAnswer;

/* From `predict` it has a quantity, from `ask` an answer, and from `choose` choices. */
typedef struct {
    Buffer words;
    size_t line; /* 0 if the page asks nothing */
    const Quantity *quantity;
    double values[ARGUMENT_LIMIT];
    /* For ARGUMENT_VALUE, which is a name and perhaps a crossing. The `values` are then the page's
     * index, 1 if there is a crossing, and that crossing as an ARGUMENT_EDGE. */
    Name value_name;
    GivenAnswer answer;
    WrongAnswer wrongs[CHOICE_LIMIT];
    Choice choices[CHOICE_LIMIT];
    size_t wrong_count, choice_count;
} LessonQuestion;

/* From `predict` or `ask`. */
static inline bool question_is_worked_out(const LessonQuestion *question) {
    return question->quantity || question->answer.count;
}

/* The words of `drag` and `show`. A page has a bit for each. */
typedef enum {
    DRAG_SLIDER, /* always allowed, so naming it only forbids the rest */
    DRAG_P,
    DRAG_LINE,
    DRAG_Q,
    DRAG_R,
    DRAG_CORNERS,
    DRAG_A,
    DRAG_V0 = DRAG_A + 3
} Drag;
typedef enum { SHOW_ANSWER, SHOW_PICTURE, SHOW_PANEL, SHOW_STEPS, SHOW_CODE, SHOW_DIAGRAM } Show;

/* In `text`, `explanation` and `recap`, "\n" ends a paragraph, and "\t" starts a formula. */
typedef struct {
    Buffer text, task, hint, explanation, recap;
    Goal goals[LESSON_GOAL_LIMIT];
    size_t goal_count;
    LessonQuestion question;
    Layer layers[LAYER_LIMIT];
    size_t layer_count;
    unsigned drags, shows;
    int exercise;     /* its kind, from 1, if the scene is a new exercise each time */
    size_t kept_from; /* where the notes' kept text goes on after its `page` line, or 0 */
    /* The page's own statements, or NULL, and one change for each `solution` statement. */
    struct Scene *change, *moves[MOVE_LIMIT];
    size_t move_count;
} Page;

/* From worst to best. A page that is only "done" asked nothing, or was done before marks were kept.
 * These numbers are stored. */
typedef enum { PAGE_NOT_DONE, PAGE_DONE, PAGE_SHOWN, PAGE_LATER, PAGE_FIRST_TRY } PageMark;

static inline bool page_shows(const Page *page, Show what) {
    return page->shows >> what & 1;
}

typedef struct {
    Buffer chapter;
    Page *pages;
    size_t page_count, page_capacity;
    Arena digits; /* of the long numbers in its goals and answers */
    /* A guided lesson cannot be edited. Any other is an ordinary scene with one page of words. */
    bool is_guided;
    bool joins_conditions; /* a goal's conditions must hold for one and the same shape */
} Lesson;

#endif
