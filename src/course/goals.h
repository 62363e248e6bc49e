/* A lesson's goals, checked against the geometry. */
#ifndef COURSE_GOALS_H
#define COURSE_GOALS_H

#include "exhibits/display.h"

/* Ticks each goal whose conditions all hold at once. `opened` is the scene as the lesson began. */
void goals_check(Display *display, const Scene *opened);
bool lesson_is_solved(const Display *display);

#endif
