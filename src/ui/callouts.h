/* Labels that give a point's coordinates. They are long, and a figure for print needs every one, so
 * they wait until all else is drawn and then take the best room that is left. */
#ifndef UI_CALLOUTS_H
#define UI_CALLOUTS_H

#include "ui/frame.h"

/* More than this would hide a figure, and are only counted. */
enum { CALLOUT_LIMIT = 60 };

static inline bool callouts_are_full(const Frame *frame) {
    return frame->callout_count == CALLOUT_LIMIT;
}

/* The name may be empty, and then it is not added where the same coordinates stand already. */
void callout_add(Frame *frame, Point at, Point towards, const char *name, const char *coordinates);
/* Those that find no room are counted among the frame's omissions. */
void callouts_draw(Frame *frame);

#endif
