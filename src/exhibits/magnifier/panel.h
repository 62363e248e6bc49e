/* The Magnifier's panel: its controls, and the arithmetic of one cell. */
#ifndef EXHIBITS_MAGNIFIER_PANEL_H
#define EXHIBITS_MAGNIFIER_PANEL_H

#include "exhibits/exhibit.h"

void magnifier_panel(const Drawing *drawing, Blocks *out);
void add_epsilon_slider(const Drawing *drawing, Blocks *out);

#endif
