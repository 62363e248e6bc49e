/* The commands about lines. A `number` is from 1, or 0 for the line at hand. */
#ifndef EDITOR_LINES_H
#define EDITOR_LINES_H

#include "editor/state.h"

/* Where a line that is drawn now goes: in place of a lone one, or else after the others. */
size_t lines_next_place(const Editor *editor);
void lines_add(Editor *editor, size_t place);
void lines_add_window(Editor *editor);
/* With several lines, opens a tab that uses them all. */
void lines_show_all(Editor *editor);
/* Or the plane. */
void lines_flip(Editor *editor, int number);
void lines_reorder(Editor *editor, int number, bool earlier);
void lines_delete(Editor *editor, int number);

#endif
