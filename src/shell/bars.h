/* The strips along the top and the bottom of the window, and notices that need no answer. */
#ifndef SHELL_BARS_H
#define SHELL_BARS_H

#include "shell/state.h"

/* Returns the left edge of the button from which the open menu hangs. */
double top_bar_draw(const Shell *shell, const Drawing *drawing);
/* Call this after the rest, since its hint is about whatever the pointer is on. */
void bottom_line_draw(const Shell *shell, const Drawing *drawing);
void notice_draw(const Shell *shell, const Drawing *drawing);

#endif
