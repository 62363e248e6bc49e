/* The statements that make a scene a lesson. assets/lessons/README.md describes them. */
#ifndef SCENE_FORMAT_LESSON_H
#define SCENE_FORMAT_LESSON_H

#include "scene/format/options.h"

/* Those after LESSON_CHAPTER make a lesson guided. */
typedef enum {
    LESSON_TEXT,
    LESSON_TASK,
    LESSON_EXPLAIN,
    LESSON_GOAL,
    LESSON_CHAPTER,
    LESSON_PAGE,
    LESSON_FORMULA,
    LESSON_HINT,
    LESSON_RECAP,
    LESSON_PREDICT,
    LESSON_CHOOSE,
    LESSON_RIGHT,
    LESSON_WRONG,
    LESSON_DRAW,
    LESSON_REVEAL,
    LESSON_DRAG,
    LESSON_SHOW,
    LESSON_EXERCISE,
    LESSON_SOLUTION,
    LESSON_WORD_COUNT
} LessonWord;

#define LESSON_WORDS                                                                               \
    "text", "task", "explain", "goal", "chapter", "page", "formula", "hint", "recap", "predict",   \
        "choose", "right", "wrong", "draw", "reveal", "drag", "show", "exercise", "solution"

/* Start from {0} and the first three. */
typedef struct {
    const Vocabulary *vocabulary;
    Scanner *scanner;
    Lesson *lesson;
    bool has_turned;      /* a `page` has been read, so the figure's statements belong to a page */
    LessonWord last_said; /* text, explain or recap, which a formula joins */
} LessonReader;

/* Reads what follows the word, except for a solution's statement, which is the caller's. */
bool read_lesson_statement(LessonReader *reader, LessonWord word, size_t line);
/* Whether the page asks and draws what its figure has. If not, `line` is where the fault is. */
bool check_page(const Page *page, const Scene *figure, Scanner *scanner, size_t *line);

static inline Page *last_page(const Lesson *lesson) {
    return &lesson->pages[lesson->page_count - 1];
}

#endif
