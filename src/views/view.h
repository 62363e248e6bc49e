/* From state to frame. */
#ifndef VIEWS_VIEW_H
#define VIEWS_VIEW_H

#include "views/memo.h"

/* Works out the layout, and gives each camera its box. */
void view_arrange(ViewState *state, TextMeasurer measurer);

/* The state must have been arranged. */
void view_draw(const ViewState *state, Memo *memo, TextMeasurer measurer, Frame *frame);

#endif
