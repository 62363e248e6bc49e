/* The menus that hang from the top bar. */
#ifndef SHELL_MENU_H
#define SHELL_MENU_H

#include "shell/state.h"

/* The open menu's rows, top to bottom. Returns how many. */
int menu_rows(const Shell *shell, const Display *display, Entry rows[ENTRY_LIMIT]);

/* With its left edge at `left`, if there is room. */
void menu_draw(const Shell *shell, const Drawing *drawing, double left);
/* The Course menu: the chapters side by side, with a tick for each finished lesson. */
void course_map_draw(const Shell *shell, const Drawing *drawing);

#endif
