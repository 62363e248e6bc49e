#ifndef SHELL_TOP_BAR_H
#define SHELL_TOP_BAR_H

#include "shell/state.h"

/* Returns the left edge of the open menu's button. */
double top_bar_draw(const Shell *shell, const Drawing *drawing);

#endif
