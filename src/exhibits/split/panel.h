#ifndef EXHIBITS_SPLIT_PANEL_H
#define EXHIBITS_SPLIT_PANEL_H

#include "exhibits/exhibit.h"

void split_panel(const Drawing *drawing, Blocks *out);
size_t split_buttons(const Drawing *drawing, Button *buttons);

#endif
