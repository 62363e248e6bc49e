/* Where a key goes: to a drag, an overlay, the selection or the command table. */
#ifndef EDITOR_KEYS_H
#define EDITOR_KEYS_H

#include "editor/state.h"

void keys_handle(Editor *editor, const Event *event);

#endif
