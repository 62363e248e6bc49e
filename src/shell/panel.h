/* The panel beside the picture: a lesson's page, the exhibit's explanation or a step, over a
 * footer.
 *
 * Its own blocks have these ids, with what is inside a card in brackets:
 *   tabs, too-many-vertices, step, code, step-table, step-working (working, remark),
 *   and in the footer invitation or stepping (progress). */
#ifndef SHELL_PANEL_H
#define SHELL_PANEL_H

#include "course/page.h"
#include "shell/state.h"

void panel_draw(const Shell *shell, const Drawing *drawing);

/* The presenter takes its captions from these two. */
OpenPage panel_page(const Shell *shell, const Drawing *drawing);
/* Returns how far the run has got, such as "Step 3 of 8". */
Phrase panel_explain_step(const Drawing *drawing, Blocks *out);

#endif
