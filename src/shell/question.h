/* The card that asks a page's question, and takes the answer. */
#ifndef SHELL_QUESTION_H
#define SHELL_QUESTION_H

#include "shell/state.h"

void question_draw(const Shell *shell, const Drawing *drawing, Column *column);
/* The words of the right choice, which a listing must not show yet, or "". */
const char *question_spoiler(const Shell *shell);

#endif
