/* What the panel is showing: which tab, and which step of that tab's algorithm. */
#ifndef EDITOR_STEPPING_H
#define EDITOR_STEPPING_H

#include "editor/state.h"

/* Whether the exhibit has an algorithm to step through, and the scene has what that needs. */
bool stepping_is_possible(const Display *display);
/* Runs that algorithm. The result lasts until the next call. */
Steps stepping_run(Exhibits *exhibits, const Display *display);

/* `by` is 1 or -1. */
void stepping_step(Editor *editor, int by);
void stepping_stage(Editor *editor, int by);
void stepping_stop(Editor *editor);
void stepping_toggle_play(Editor *editor);
/* For when the clock's `step_due` has come. */
void stepping_play_on(Editor *editor);

/* After the last comes the first. */
void tab_open_at(Editor *editor, int index);
/* Moves the focus to a shape that has the tab, and returns whether there is one. If a triangle and
 * a polygon both have it the polygon is meant, unless `prefers_focus`. */
bool tab_open(Editor *editor, const char *word, bool prefers_focus);

#endif
