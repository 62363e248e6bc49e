/* The line that owns up to what the picture left out. */
#ifndef SHELL_OMISSIONS_H
#define SHELL_OMISSIONS_H

#include "exhibits/exhibit.h"

void omissions_draw(const Drawing *drawing);

#endif
