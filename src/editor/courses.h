/* Moving through a course, and keeping the student's place in it. */
#ifndef EDITOR_COURSES_H
#define EDITOR_COURSES_H

#include "editor/state.h"

/* A folder opens as a course, at the student's place, and anything else as a scene. */
bool open_path(Editor *editor, const char *path, Buffer *error);
/* In place of a teacher's. No lesson opens. */
void course_use_built_in(Editor *editor);
/* Reads its faulty files again, which may have been put right. */
void course_mend(Editor *editor);

typedef enum { AT_LAST_PLACE, AT_FIRST_PAGE, AT_LAST_PAGE } Arrival;

void course_open_lesson(Editor *editor, int number, Arrival arrival);
/* `by` is 1 or -1. Past either end of the course is the user's own scene. */
void course_turn_lesson(Editor *editor, int by);
void course_turn_page(Editor *editor, int by);
/* Reads the document's file again, and stays at the same page. */
void course_reload(Editor *editor);

/* After every event: writes down the student's place, if it has changed. */
void progress_follow(Editor *editor);
void progress_clear(Editor *editor);

#endif
