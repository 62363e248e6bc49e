/* Handles as things in the scene: finding them, going through them with Tab, and moving them. */
#ifndef EDITOR_SELECTION_H
#define EDITOR_SELECTION_H

#include "editor/state.h"

bool handle_exists(const Editor *editor, Handle handle);
bool handle_can_rise(Handle handle);
/* Of a grip or a plane it is only a place near the middle. It lasts until the scene is edited. */
Vector handle_position(Arena *arena, const Editor *editor, Handle handle);
/* The same, for the screen. */
hp_vec3 handle_nearest(const Editor *editor, Handle handle);
/* For P, Q, R and corners. */
EditResult handle_place(Editor *editor, Handle handle, Vector at);
EditResult handle_shift(Editor *editor, Handle handle, Vector by);

void selection_set(Editor *editor, Handle handle);
void selection_cycle(Editor *editor, bool forwards);
void selection_nudge(Editor *editor, hp_vec3 direction, bool fine);
/* What a command acts on: the selection, the handle under the pointer, or else the focus. */
Handle selection_target(const Editor *editor);

#endif
