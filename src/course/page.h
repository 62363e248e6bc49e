/* What a lesson's page says, as blocks: all of it for the panel, or one cue's part for a caption.
 *
 * Blocks have these ids, with what is inside a card in brackets:
 *   pages, title, text, code,
 *   task (prompt, goal),
 *   question (prompt, given, and then choices, or chips and answer-field, or right-answer),
 *   reply (verdict, advice, hint, explanation), help, working, recap, more, turning. */
#ifndef COURSE_PAGE_H
#define COURSE_PAGE_H

#include "course/course.h"
#include "course/script.h"
#include "exhibits/exhibit.h"
#include "ui/field.h"

/* All that a page's blocks are made from. */
typedef struct {
    const Drawing *drawing;
    const Course *course;
    const AnswerKey *key;
    const Field *answer;
    bool is_typing;    /* the answer's field has the keyboard */
    bool is_presented; /* so its question is only shown, and takes no answer */
    bool can_hint, can_show_me, can_step, can_show_panel, can_go_back;
} OpenPage;

/* Whether the scene is a lesson, or has a place in a course. */
static inline bool page_is_shown(const Display *display) {
    return display->lesson || scene_lesson(&display->scene);
}

/* The scene's title, cut short to fit a phrase, or "" if it is not to be shown. */
Phrase title_to_show(const Display *display);

void page_explain(const OpenPage *open, Blocks *out);
/* A CUE_HEADLINE adds nothing, since the headline is the exhibit's. */
void page_explain_cue(const OpenPage *open, const Cue *cue, Blocks *out);
/* The exhibit's listing, with a gap wherever it would give the answer away. */
void page_add_code(const OpenPage *open, Blocks *out);
/* Back, Restart, and Skip or Next. */
void page_add_turning(const OpenPage *open, Blocks *out);

#endif
