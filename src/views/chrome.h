/* What surrounds the picture and the panel, and what floats over them. */
#ifndef VIEWS_CHROME_H
#define VIEWS_CHROME_H

#include "views/study.h"

/* top_bar.c. Returns the left edge of the open menu's button. */
double top_bar_draw(const View *view);

/* bottom_line.c */
void bottom_line_draw(const View *view);

/* menu.c */
enum { MENU_ROW_LIMIT = COMMAND_COUNT + LESSON_LIMIT };
/* The open menu's rows, top to bottom. Returns how many. */
int menu_rows(const ViewState *state, Action rows[MENU_ROW_LIMIT]);
void menu_draw(const View *view, double left);

/* help.c */
void help_draw(const View *view);

/* dialog.c */
void dialog_draw(const View *view);
void notice_draw(const View *view);
/* Dims the window. A click there cancels the overlay. */
void overlay_draw_veil(const View *view);

#endif
