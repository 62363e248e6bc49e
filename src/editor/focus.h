/* Which shape the panel explains, and where a free P is.
 *
 * Both follow the pointer at once. But the way to the panel or a menu leads over other shapes, so
 * when the pointer leaves the picture both go back to where it last paused. */
#ifndef EDITOR_FOCUS_H
#define EDITOR_FOCUS_H

#include "editor/state.h"

/* The shape that a scene opens on, from 1, or 0. */
size_t focus_default(const Display *display);
/* Makes the focus one that exists and that the view shows. */
void focus_mend(Editor *editor);
void focus_stop_stepping(Editor *editor);
void focus_set(Editor *editor, size_t shape);
void focus_on_keyword(Editor *editor, ShapeKeyword keyword);
/* P or a line is being moved: a shape that they matter to, unless the one in focus is. */
void focus_for_probe(Editor *editor);
void focus_for_lines(Editor *editor);
/* Takes the shape under the pointer, if there is one. */
void focus_on_pointer(Editor *editor);
/* In a shape that P is tested against, or anywhere if there is nothing to cut. */
bool pointer_is_where_probe_matters(const Editor *editor);

/* Until there is a P the middle of the shape in focus stands in for it, and this makes that P. */
void probe_ensure(Display *display);
/* Puts P there in the scene, and pins it. */
EditResult probe_place(Display *display, Vector at, bool has_z);

void hover_move(Editor *editor, Point from, bool snaps);
void hover_pause(Editor *editor);
void hover_leave(Editor *editor);
/* Makes the present focus and P the ones to go back to. */
void hover_keep(Editor *editor);

/* P must not wander under a menu or a dialog. */
void overlay_open(Editor *editor, Overlay overlay);

#endif
