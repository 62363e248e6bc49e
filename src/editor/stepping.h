/* Going through an algorithm: by a step, by a stage, or by the clock. */
#ifndef EDITOR_STEPPING_H
#define EDITOR_STEPPING_H

#include "editor/state.h"

/* Of the exhibit in focus. */
Steps editor_steps(Editor *editor);

void stepping_step(Editor *editor, bool forwards);
void stepping_stage(Editor *editor, bool forwards);
void stepping_toggle_play(Editor *editor);
/* For when `play_due` has come. */
void stepping_play_on(Editor *editor);

#endif
