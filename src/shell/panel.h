/* The panel's frame: its lesson, its scrolling and the buttons that step. */
#ifndef SHELL_PANEL_H
#define SHELL_PANEL_H

#include "shell/state.h"

void panel_draw(const Shell *shell, const Drawing *drawing);

#endif
