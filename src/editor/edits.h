/* The edits that commands make: adding and deleting, arranging lines, copying and pasting. Each is
 * one undo step. */
#ifndef EDITOR_EDITS_H
#define EDITOR_EDITS_H

#include "editor/state.h"

/* The argument is a ShapeKeyword. */
void edit_add_shape(Editor *editor, int keyword);
void edit_add_vertex(Editor *editor);
void edit_delete(Editor *editor);
void edit_keep_cut(Editor *editor);

/* The index that a line drawn now would get: the next in a tab that uses them all, and otherwise
 * that of the first, which is the one that cuts. */
size_t place_for_new_line(const Display *display);
void edit_add_line(Editor *editor, size_t place);
void edit_add_plane(Editor *editor);
void edit_add_window(Editor *editor);
/* Of two shapes, the one that is not in focus becomes a window. */
void edit_clip_to_other(Editor *editor);
/* A line's `number` is from 1. With 0 it is the one that the user seems to mean. */
void edit_flip(Editor *editor, int number);
void edit_move_line(Editor *editor, int number, int by);
void edit_delete_line(Editor *editor, int number);

/* The selected shape, or else the scene. */
void edit_copy(Editor *editor);
/* Into a lesson's answer field if that has the keyboard, and otherwise into the scene. */
void edit_paste(Editor *editor, const char *text);

#endif
