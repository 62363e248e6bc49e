/* Says what the pointer can do where it is. Tabs part a hint's sentences, most useful first. */
#ifndef SHELL_BOTTOM_LINE_H
#define SHELL_BOTTOM_LINE_H

#include "shell/state.h"

void bottom_line_draw(const Shell *shell, const Drawing *drawing);

#endif
