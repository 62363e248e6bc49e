/* Unsaved scenes outlive the program as files in the user's private folder. Each has a name of its
 * own, so that one never replaces another. */
#ifndef EDITOR_RECOVERY_H
#define EDITOR_RECOVERY_H

#include "editor/state.h"

void recovery_find(Editor *editor);
void recovery_restore(Editor *editor);
void recovery_discard(Editor *editor);
/* Keeps every unsaved scene, the current one only if `keeps_current`. */
bool recovery_write(Editor *editor, bool keeps_current, Buffer *error);

#endif
