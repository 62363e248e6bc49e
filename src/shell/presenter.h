/* What surrounds the picture in a presentation: a caption, and a thin row of controls. */
#ifndef SHELL_PRESENTER_H
#define SHELL_PRESENTER_H

#include "shell/state.h"

/* Pixels per point, chosen so that the type takes the same share of every screen. */
double presenter_scale(Point pixels);
/* Takes the room for the caption, the code and the panel from the layout's picture. */
void presenter_arrange(Layout *layout, const Display *display);
/* Whether the code takes the picture's place. */
bool presenter_covers_picture(const Layout *layout);
void presenter_draw(const Shell *shell, const Drawing *drawing);

#endif
