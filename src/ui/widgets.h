/* The few controls. Each draws itself and declares where it can be clicked. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/column.h"

enum { BUTTON_HEIGHT = 32 };

double button_width(const Frame *frame, const char *label);
void widget_button(Frame *frame, Box box, Button button);
/* Side by side, on more rows if they need them. */
void widget_buttons(Column *column, const Button *buttons, size_t count);

/* Across the whole column, with the chosen one raised. */
void widget_tabs(Column *column, const Button *tabs, size_t count);

/* Picks a whole number from 0 to `steps`. */
void widget_slider(Frame *frame, Box box, Action action, int steps, double value, const char *hint);

/* A box that floats above the rest, with a thin border. */
void widget_popup(Frame *frame, Box box);

#endif
