/* P's side, its foot's place, and the working. */
#ifndef EXHIBITS_FOOT_PANEL_H
#define EXHIBITS_FOOT_PANEL_H

#include "exhibits/exhibit.h"

void foot_panel(const Drawing *drawing, Blocks *out);

#endif
