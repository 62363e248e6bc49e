/* A presentation: two keys lead through each page's cues and steps, and through the course. */
#ifndef EDITOR_PRESENTING_H
#define EDITOR_PRESENTING_H

#include "editor/state.h"

void presentation_toggle(Editor *editor);
/* Returns false unless the command has a meaning of its own in a presentation under way. */
bool presentation_run(Editor *editor, Command command);
/* After every event: notices a scene or a page that was opened some other way. */
void presentation_follow(Editor *editor);
/* The last word on which commands are available. */
void presentation_limit(Editor *editor);

#endif
