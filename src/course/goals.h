/* A lesson's goals, checked against the geometry. */
#ifndef COURSE_GOALS_H
#define COURSE_GOALS_H

#include "exhibits/display.h"

/* Ticks each goal whose conditions all hold at once. `opened` is the scene as the page began. */
void goals_check(Display *display, const Scene *opened);
/* The bits of `goals_met` that the page uses. */
unsigned all_goals(const Display *display);

#endif
