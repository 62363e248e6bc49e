/* The renderer that paints blocks down a column of the window. */
#ifndef UI_RENDER_H
#define UI_RENDER_H

#include "ui/column.h"

void render_blocks(Column *column, const Blocks *blocks);

#endif
