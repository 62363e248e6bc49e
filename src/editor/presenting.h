/* A presentation: two keys lead through each page's cues and steps, and through the course. */
#ifndef EDITOR_PRESENTING_H
#define EDITOR_PRESENTING_H

#include "editor/state.h"

void presentation_toggle(Editor *editor);
/* `by` is 1 or -1. The first goes by one cue or step, and turns the page when those run out. */
void presentation_go(Editor *editor, int by);
bool presentation_can_go_back(const Editor *editor);
/* Returns false at the end of the talk. */
bool presentation_turn_page(Editor *editor, int by);
void presentation_turn_lesson(Editor *editor, int by);
void presentation_restart_page(Editor *editor);
/* After every event: notices a scene or a page that was opened some other way. */
void presentation_follow(Editor *editor);

#endif
