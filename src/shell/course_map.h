/* The Course button's menu: the chapters side by side, with a tick for each finished lesson. */
#ifndef SHELL_COURSE_MAP_H
#define SHELL_COURSE_MAP_H

#include "shell/state.h"

void course_map_draw(const Shell *shell, const Drawing *drawing);

#endif
