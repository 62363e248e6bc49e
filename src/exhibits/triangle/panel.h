#ifndef EXHIBITS_TRIANGLE_PANEL_H
#define EXHIBITS_TRIANGLE_PANEL_H

#include "exhibits/exhibit.h"

void triangle_panel(const Drawing *drawing, Blocks *out);

#endif
