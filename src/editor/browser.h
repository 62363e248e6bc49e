/* What the editor does only in a browser: links, reloads, and sharing the keyboard. */
#ifndef EDITOR_BROWSER_H
#define EDITOR_BROWSER_H

#include "editor/state.h"

/* Of the built-in lesson that is shown, or "". A link to a teacher's own holds the whole file. */
const char *browser_lesson_name(const Editor *editor);
void browser_copy_link(Editor *editor);
void browser_open_link(Editor *editor, const char *fragment);
/* After every event: keeps the student's place in a lesson that is in no course, by its text. */
void browser_follow_place(Editor *editor);
/* The teacher's course that is shown, or else the user's file if it has no unsaved work, or NULL.
 */
const char *browser_path_to_reopen(const Editor *editor);
/* Whether a key is the program's. The browser has the others. */
bool browser_takes_key(const Editor *editor, int key, unsigned modifiers);

#endif
