/* The panel while stepping: the code that ran, its values, and the current line's working. */
#ifndef SHELL_LISTING_H
#define SHELL_LISTING_H

#include "exhibits/exhibit.h"

/* `bottom` is where the panel ends, above which the current line is kept. */
void listing_draw(const Drawing *drawing, Column *column, const Narration *narration,
                  double bottom);

#endif
