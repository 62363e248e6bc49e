/* What each command of the table does, and when it can. */
#ifndef EDITOR_RUN_H
#define EDITOR_RUN_H

#include "editor/state.h"

void commands_update_availability(Editor *editor);
void command_run(Editor *editor, Action action);
Steps editor_steps(Editor *editor);
/* Shows the tab of that name, on a shape that has it. Returns whether this view has one. */
bool topic_open(Editor *editor, const char *word);

#endif
