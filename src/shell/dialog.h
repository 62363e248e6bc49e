/* A question or a one-line prompt, and the notices that need no answer. */
#ifndef SHELL_DIALOG_H
#define SHELL_DIALOG_H

#include "shell/state.h"

void dialog_draw(const Shell *shell, const Drawing *drawing);
void notice_draw(const Shell *shell, const Drawing *drawing);
/* Dims the window. A click there cancels the overlay. */
void overlay_draw_veil(const Shell *shell, const Drawing *drawing);

#endif
