/* Moving a handle, such as P, a corner or a line: by a drag, by the arrow keys, or to coordinates
 * that were typed. These change the display's scene, and the caller commits it. */
#ifndef EDITOR_HANDLES_H
#define EDITOR_HANDLES_H

#include "editor/document.h"

/* Whether the scene has it, the view shows it, and a lesson lets it be moved. */
bool handle_exists(const Display *display, const Frame *frame, Handle handle);
/* Whether it may leave the floor. */
bool handle_can_rise(const Display *display, Handle handle);
/* Of a grip or a plane it is only a place near the middle. It lasts until the scene is edited. */
Vector handle_position(Arena *arena, const Display *display, Handle handle);
/* The same in doubles, for the screen. */
hp_vec3 handle_nearest(const Display *display, Handle handle);

/* Where a drag began. */
typedef struct {
    Handle handle; /* for a new line, only its index counts */
    bool raises;   /* it was the handle's height that was pressed */
    Point start;   /* on the screen */
    hp_vec3 at;    /* in the world */
    size_t focus;  /* for a line to go back to, once it has swept past other shapes */
} Grab;

/* These follow the display's pointer. */
EditResult drag_handle(Document *document, const Grab *grab, bool snaps);
EditResult drag_new_line(Document *document, const Grab *grab, bool snaps);

/* Selects the next handle or the one before, for a `by` of 1 or -1, and brings it into view. */
void selection_cycle(Display *display, const Frame *frame, int by);
/* Moves the selected handle by a step of the grid, or by a fine one. */
EditResult selection_nudge(Document *document, hp_vec3 direction, bool fine);
/* Puts the selected handle where the text says. Fails with the cause in `error`. */
bool selection_place_typed(Display *display, const char *text, Buffer *error);

#endif
