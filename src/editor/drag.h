/* What a drag does to the scene: worked out afresh each time, from the scene as it was at the press
 * and the pointer's whole movement, so that no rounding piles up. */
#ifndef EDITOR_DRAG_H
#define EDITOR_DRAG_H

#include "editor/state.h"

void drag_handle(Editor *editor, bool snaps);
void drag_new_line(Editor *editor, bool snaps);

#endif
