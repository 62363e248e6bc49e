/* What surrounds the picture in a presentation: a caption, and a thin row of controls. */
#ifndef SHELL_LECTERN_H
#define SHELL_LECTERN_H

#include "shell/state.h"

/* Pixels to a point, so that the type is as large a share of every screen. */
double lectern_scale(Point pixels);
/* Takes its parts out of the layout's picture. */
void lectern_arrange(Layout *layout, const Display *display);
/* A page about the code may have that for its picture. */
bool lectern_covers_picture(const Layout *layout);
void lectern_draw(const Shell *shell, const Drawing *drawing);

#endif
