/* What the editor does only in a browser: links, and sharing the keyboard. */
#ifndef EDITOR_BROWSING_H
#define EDITOR_BROWSING_H

#include "editor/editor.h"
#include "editor/state.h"

/* Fills in what a reload has to bring back. */
void browsing_describe(const Editor *editor, WindowState *window);
void browsing_copy_link(Editor *editor);
void browsing_open_link(Editor *editor, const char *fragment);
/* Whether a key is the program's. The browser has the others. */
bool browsing_takes_key(const Editor *editor, int key, unsigned modifiers);

#endif
