/* Each lesson, solved as a student would. */
#ifndef TESTS_EDITOR_COURSE_H
#define TESTS_EDITOR_COURSE_H

#include "driver.h"

int count_lessons(void);
/* The one in view, as it opens, with the mouse and in a window of the usual size. */
void solve_lesson(User *user);

#endif
