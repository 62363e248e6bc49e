/* Unsaved scenes outlive the program, however it ends, as files in the user's private folder. Each
 * run names its own, so two windows never touch each other's. Beside NAME.scene, NAME.origin has
 * the hash and the path of the file that the scene came from. */
#ifndef EDITOR_RECOVERY_H
#define EDITOR_RECOVERY_H

#include "editor/state.h"

/* Call after every event. After a change it sets `recovery_due`, the time at which to call it again
 * even with no event. */
void recovery_follow(Editor *editor);
/* For the end of the run: the current scene is kept only if `keeps_current`. */
bool recovery_finish(Editor *editor, bool keeps_current, Buffer *error);

/* The newest scene that a run which has ended left behind. */
void recovery_find(Editor *editor);
void recovery_restore(Editor *editor);
/* Restores the scene that had this `recovery`, if it is still there and its run has ended. */
void recovery_resume(Editor *editor, const char *stem);
void recovery_discard(Editor *editor);

#endif
