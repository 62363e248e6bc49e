/* The theme and the text size, which are remembered from one run to the next. */
#ifndef EDITOR_PREFERENCES_H
#define EDITOR_PREFERENCES_H

#include "editor/state.h"

/* Small files in the host's private folder. Each setting has its own, so that changing one never
 * stores another that a flag set for this run. */
bool private_read(const Editor *editor, const char *name, Buffer *text);
void private_write(const Editor *editor, const char *name, const Buffer *text);

void preferences_read(Editor *editor);
void preferences_switch_theme(Editor *editor);
void preferences_resize_text(Editor *editor, bool larger);

#endif
