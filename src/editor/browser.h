/* What the editor does only in a browser: links, and sharing the keyboard. */
#ifndef EDITOR_BROWSER_H
#define EDITOR_BROWSER_H

#include "editor/editor.h"
#include "editor/state.h"

/* Fills in what a reload has to bring back. */
void browser_describe(const Editor *editor, WindowState *window);
void browser_copy_link(Editor *editor);
void browser_open_link(Editor *editor, const char *fragment);
/* Whether a key is the program's. The browser has the others. */
bool browser_takes_key(const Editor *editor, int key, unsigned modifiers);

#endif
