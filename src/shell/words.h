/* What the window says, as plain text for a screen reader. */
#ifndef SHELL_WORDS_H
#define SHELL_WORDS_H

#include "shell/state.h"

/* Appends the notice, and then the open menu or dialog, or else the whole panel, scrolled or not.
 * Each line ends in a newline. `shown` is the frame of this shell and display. */
void shell_words(const Shell *shell, const Display *display, void *state, const Frame *shown,
                 Buffer *words);

#endif
