/* Fingers, turned into what a mouse would do. A finger is blunt and cannot hover, so it is drawn to
 * what is near, and nothing is pressed until it is known to be a tap, a drag or one of two. */
#ifndef EDITOR_TOUCH_H
#define EDITOR_TOUCH_H

#include "editor/state.h"

void touch_handle(Editor *editor, const Event *event);
/* For a question that has just been opened: a finger asks for the keyboard by tapping the field. */
void touch_put_keyboard_away(Editor *editor);

#endif
