/* The renderer that paints blocks down a column of the window. */
#ifndef UI_RENDER_H
#define UI_RENDER_H

#include "ui/column.h"

void render_blocks(Column *column, const Blocks *blocks);

/* Shrinks to fit, and then wraps only between coordinates. */
void formula_draw(Column *column, Color color, const char *text);
/* No formula is broken: one that is too long is set smaller, or its numbers are left out. */
void working_draw(Column *column, const Working *working);

#endif
