/* What the page that is open shows, and what it lets the student do. */
#ifndef COURSE_STUDY_H
#define COURSE_STUDY_H

#include "exhibits/display.h"

/* That page of the file's scene, as it begins. */
Scene study_figure(const Scene *file, const Study *study);
/* Whether the figure has what the page asks about. Only an exercise's may not. */
bool page_applies(const Page *page, const Scene *figure);
bool lesson_has_exercises(const Lesson *lesson);
/* In its lesson, or in the course. */
bool study_has_next_page(const Display *display);

/* The picture is the bare figure with the page's sketches, and not the exhibit's. */
bool study_shows_sketch(const Display *display);
/* The exhibit's own panel follows the page. */
bool study_shows_panel(const Display *display);
bool study_may_drag(const Display *display, Handle handle);

#endif
