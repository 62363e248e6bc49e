/* Open's list: filling it, and going from folder to folder. */
#ifndef EDITOR_BROWSING_H
#define EDITOR_BROWSING_H

#include "editor/state.h"

/* With the recent files, and the folder that was last shown or else the current one. */
void browsing_begin(Editor *editor);
void browsing_free(Editor *editor);

/* These open a file or a course, or else enter a folder. They return whether something was opened.
 */
bool browsing_take_row(Editor *editor, int index, Buffer *error);
bool browsing_take_path(Editor *editor, const char *path, Buffer *error);

/* A key that does not move through the list gives the keyboard back to the field. */
void browsing_press(Editor *editor, int key, unsigned modifiers);

#endif
