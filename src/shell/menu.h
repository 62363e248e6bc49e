#ifndef SHELL_MENU_H
#define SHELL_MENU_H

#include "shell/entries.h"

enum { TOUCHED_ROW_HEIGHT = 44 };

/* The empty box, outside which a click closes the menu. */
void menu_draw_ground(const Shell *shell, const Drawing *drawing, Box box);
void menu_draw(const Shell *shell, const Drawing *drawing, double left);
/* The open menu's rows, top to bottom. Returns how many. */
int menu_rows(const Shell *shell, const Display *display, Entry rows[ENTRY_LIMIT]);

#endif
