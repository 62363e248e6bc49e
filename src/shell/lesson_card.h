/* A lesson's words, its task and the goals met so far. */
#ifndef SHELL_LESSON_CARD_H
#define SHELL_LESSON_CARD_H

#include "shell/state.h"

/* Side by side in a wide column, where it is as tall solved as unsolved. */
void lesson_card_draw(const Shell *shell, const Drawing *drawing, Column *column);
/* The scene's title, cut short if it would cover the picture. */
Phrase title_to_show(const Display *display);

#endif
