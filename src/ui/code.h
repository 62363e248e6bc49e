/* Paints a block of code, at the three sizes in which one is shown. */
#ifndef UI_CODE_H
#define UI_CODE_H

#include "ui/column.h"

/* On a card. Running code shows only as many lines as leave `room_below` free in the panel. */
void code_draw_in_panel(Column *column, const Block *code, double room_below);
/* The three lines around the current one, in type of up to that size. */
void code_draw_in_caption(Column *column, const Block *code, double size);
/* All of it, as large as fits the box. */
void code_draw_large(Frame *frame, Box box, const Block *code);

#endif
