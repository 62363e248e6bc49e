/* A lesson's page, in the panel. */
#ifndef SHELL_PAGE_H
#define SHELL_PAGE_H

#include "shell/state.h"

/* The scene is a lesson, or has a place in a course. */
static inline bool page_is_shown(const Display *display) {
    return display->lesson || scene_lesson(&display->scene);
}

/* Short enough for a phrase. */
Phrase title_to_show(const Display *display);
void page_draw(const Shell *shell, const Drawing *drawing, Column *column);
/* Back, Restart, and Skip or Next. */
void page_draw_turning(const Shell *shell, const Drawing *drawing, Box row);

#endif
