/* What each command of the table does, and when it can. */
#ifndef EDITOR_RUN_H
#define EDITOR_RUN_H

#include "editor/state.h"

void command_run(Editor *editor, Action action);

#endif
