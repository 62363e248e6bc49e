/* What the editor does only in a browser: links, and sharing the keyboard. */
#ifndef EDITOR_BROWSER_H
#define EDITOR_BROWSER_H

#include "editor/state.h"

/* Of the built-in lesson that is shown, or "". A link to a teacher's own holds the whole file. */
const char *browser_lesson_name(const Editor *editor);
void browser_copy_link(Editor *editor);
void browser_open_link(Editor *editor, const char *fragment);
/* Whether a key is the program's. The browser has the others. */
bool browser_takes_key(const Editor *editor, int key, unsigned modifiers);

#endif
