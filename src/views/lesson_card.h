/* A lesson's words, its task and the goals met so far. */
#ifndef VIEWS_LESSON_CARD_H
#define VIEWS_LESSON_CARD_H

#include "ui/column.h"
#include "views/state.h"

bool lesson_is_solved(const ViewState *state);

/* Side by side in a wide column, where it is as tall solved as unsolved. */
void lesson_card_draw(const ViewState *state, Column *column);

#endif
