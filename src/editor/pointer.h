/* Presses, moves and releases become gestures. A drag stays outside the history until it ends. */
#ifndef EDITOR_POINTER_H
#define EDITOR_POINTER_H

#include "editor/state.h"

void pointer_handle(Editor *editor, const Event *event);
void gesture_cancel(Editor *editor);
void scroll_by(Editor *editor, Scroller scroller, double distance);
/* Scrolls whatever lies at that place. */
void scroll_at(Editor *editor, Point at, double distance);

#endif
