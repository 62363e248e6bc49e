/* The commands that add, delete and cut. */
#ifndef EDITOR_EDITS_H
#define EDITOR_EDITS_H

#include "editor/state.h"

void edit_add_shape(Editor *editor, ShapeKeyword keyword);
void edit_add_vertex(Editor *editor);

void edit_delete(Editor *editor);
void edit_keep_cut(Editor *editor);

#endif
