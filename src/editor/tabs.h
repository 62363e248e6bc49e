/* Choosing among the panel's tabs. */
#ifndef EDITOR_TABS_H
#define EDITOR_TABS_H

#include "editor/state.h"

/* Past the last comes the first. */
void topic_open_index(Editor *editor, int index);
/* Moves the focus to a shape that has that tab, and returns whether there is one. Where both kinds
 * have it the polygon is meant, unless `prefers_focus`. */
bool topic_open(Editor *editor, const char *word, bool prefers_focus);

#endif
