/* Studying one lesson: which page comes next, when a page is done, and what the open page shows and
 * lets the student do. The state of it is the Study in a Display. */
#ifndef COURSE_STUDY_H
#define COURSE_STUDY_H

#include "course/course.h"
#include "course/marking.h"
#include "exhibits/display.h"

/* ---- From page to page. `file` is the lesson's whole scene, and `by` is 1 or -1 ---- */

/* The scene of the study's page, as it begins. */
Scene study_scene(const Scene *file, const Study *study);
/* Whether the scene has what the page asks about. Only an exercise's may not. */
bool page_applies(const Page *page, const Scene *scene);
/* A scene that is not a guided lesson counts as one page. */
size_t study_page_count(const Scene *file);
/* Moves `*page` on to the first that applies, which may be itself. Fails if there is none. */
bool study_find_page(const Scene *file, const Study *study, int by, size_t *page);
/* The same, and the pages passed over count as done, since they have nothing to ask. */
bool study_pass_to_page(const Scene *file, Study *study, int by, size_t *page);

/* Where turning the page leads, once the lesson has no more pages that way. */
typedef enum {
    BEYOND_NOTHING,
    BEYOND_NEW_ROUND, /* of exercises */
    BEYOND_NEIGHBOUR, /* the next lesson of the course, or the one before */
    BEYOND_COURSE     /* from a plain scene, to where the student left off */
} Beyond;

Beyond study_beyond_pages(const Display *display, int by);
/* In its lesson, or in the course. */
bool study_has_next_page(const Display *display);

static inline Place study_place(const Display *display) {
    return (Place){display->study.page, display->study.pages_done, display->study.mark};
}

/* ---- Doing a page ---- */

/* The page is a guided one that is not done yet. */
bool study_is_at_work(const Display *display);
void study_finish_page(Display *display);
/* Notes the reply to an answer, and finishes the page if it was right or the student is stuck. */
void study_take_marking(Display *display, const AnswerKey *key, Marking marking);
/* Shows the page's scene, which began as `opened`, after so many moves of its solution. */
void study_show_moves(Display *display, const Scene *opened, size_t count);

/* ---- What a page shows and allows ---- */

/* The picture is the bare scene with the page's sketches, and not the exhibit's. */
bool study_shows_sketch(const Display *display);
/* The sketch to add because the answer uses its names and the picture lacks them, or NULL. */
const Sketch *study_missing_names(const Display *display);
/* The exhibit's own panel follows the page. */
bool study_shows_panel(const Display *display);
/* That panel would answer a later page, which is about the same figure and is not done yet. */
bool study_working_spoils(const Display *display);
bool study_may_drag(const Display *display, Handle handle);

#endif
