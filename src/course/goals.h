/* A lesson's goals, checked against the geometry. */
#ifndef COURSE_GOALS_H
#define COURSE_GOALS_H

#include "exhibits/display.h"

/* Ticks each goal whose conditions all hold at once. `opened` is the scene as the page began. A
 * large scene takes too long for one event, and is left to further calls of goals_check_more. */
void goals_check(Display *display, const Scene *opened);
void goals_check_more(Display *display, const Scene *opened);
bool goals_are_undecided(const Display *display);
/* The bits of `goals_met` that the page uses. */
unsigned all_goals(const Display *display);

#endif
