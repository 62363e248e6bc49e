/* Copying from the scene, and adding to it whatever a file could hold. */
#ifndef EDITOR_CLIPBOARD_H
#define EDITOR_CLIPBOARD_H

#include "editor/state.h"

/* The selected shape, or else the scene. */
void clipboard_copy(Editor *editor);
/* Takes an EVENT_PASTE, for the open prompt or else for the scene. */
void clipboard_receive(Editor *editor, const Event *event);
void clipboard_ask_and_paste(Editor *editor);

#endif
