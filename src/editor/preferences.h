/* The theme and the text size, which are remembered from one run to the next. */
#ifndef EDITOR_PREFERENCES_H
#define EDITOR_PREFERENCES_H

#include "editor/state.h"

void preferences_read(Editor *editor);
void preferences_switch_theme(Editor *editor);
void preferences_resize_text(Editor *editor, bool larger);

#endif
