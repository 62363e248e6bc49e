/* Every key, from the command table, and what the pointer and the arrows do. */
#ifndef SHELL_HELP_H
#define SHELL_HELP_H

#include "shell/state.h"

void help_draw(const Shell *shell, const Drawing *drawing);

#endif
