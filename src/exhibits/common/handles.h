/* What can be dragged, and how the one under the pointer or selected is shown. */
#ifndef EXHIBITS_COMMON_HANDLES_H
#define EXHIBITS_COMMON_HANDLES_H

#include "exhibits/common/shapes.h"

void handles_add_shapes(const Drawing *drawing);
void handles_draw_line_ends(const Drawing *drawing, size_t index);
void handles_draw_normal(const Drawing *drawing, Point from, Point tip);
/* Last: the grip, if there is room for it, and the highlights. */
void handles_finish(const Drawing *drawing);
void handles_highlight(const Drawing *drawing);

#endif
