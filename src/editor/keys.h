/* The keyboard. */
#ifndef EDITOR_KEYS_H
#define EDITOR_KEYS_H

#include "editor/state.h"

/* Takes an EVENT_KEY or an EVENT_TEXT. */
void keys_handle(Editor *editor, const Event *event);

#endif
