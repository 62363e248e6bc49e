/* The Open dialog: a field for a path, over the recent files and one folder. */
#ifndef SHELL_FILE_LIST_H
#define SHELL_FILE_LIST_H

#include "shell/state.h"

void file_list_draw(const Shell *shell, const Drawing *drawing);

#endif
