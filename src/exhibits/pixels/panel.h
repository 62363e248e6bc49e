/* The test of the pixel that is pointed at, what each tab adds to it, and the controls. */
#ifndef EXHIBITS_PIXELS_PANEL_H
#define EXHIBITS_PIXELS_PANEL_H

#include "exhibits/exhibit.h"

void pixels_panel(const Drawing *drawing, Blocks *out);

#endif
