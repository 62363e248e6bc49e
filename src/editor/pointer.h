/* The mouse and fingers: presses, moves and releases become hovers, clicks and drags. */
#ifndef EDITOR_POINTER_H
#define EDITOR_POINTER_H

#include "editor/state.h"

/* In points: how far a notch of the wheel, or an arrow key, scrolls. */
enum { SCROLL_DISTANCE = 56 };

void pointer_handle(Editor *editor, const Event *event);
void touch_handle(Editor *editor, const Event *event);
/* Puts everything back as it was at the press, if a gesture is under way. */
void gesture_cancel(Gesture *gesture, Document *document);
void scroll_by(Editor *editor, Scroller scroller, double distance);

#endif
