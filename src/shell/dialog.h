/* What opens in the middle of the dimmed window. */
#ifndef SHELL_DIALOG_H
#define SHELL_DIALOG_H

#include "shell/state.h"

/* What the program is asking, with a field or a list of files if it has them. */
void dialog_draw(const Shell *shell, const Drawing *drawing);
/* Every command's keys, and what the pointer and the arrows do. */
void help_draw(const Shell *shell, const Drawing *drawing);

#endif
