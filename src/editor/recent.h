/* The files and courses that were last opened or saved, kept from one run to the next. */
#ifndef EDITOR_RECENT_H
#define EDITOR_RECENT_H

#include "editor/state.h"

/* Full paths, the newest first, each with a NUL after it. A course's ends in a slash. */
void recent_read(const Editor *editor, Buffer *paths);
void recent_note(const Editor *editor, const char *path);

#endif
