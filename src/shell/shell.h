/* Lays the window out, and draws a whole frame. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "shell/state.h"

/* Works out the layout, and gives each camera its box and the zoom that fits it. */
void shell_arrange(Shell *shell, Display *display);
/* `state` is that of the display's exhibit. */
void shell_draw(const Shell *shell, const Display *display, void *state, TextMeasurer measurer,
                Frame *frame);

#endif
