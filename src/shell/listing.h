/* The panel while stepping: the code that ran, its values, and the current line's working. */
#ifndef SHELL_LISTING_H
#define SHELL_LISTING_H

#include "exhibits/exhibit.h"

/* `bottom` is where the panel ends, above which the current line is kept. */
void listing_draw(const Drawing *drawing, Column *column, const Narration *narration,
                  double bottom);
/* All of it, at rest, with a gap wherever it has the words `hidden`. */
void listing_draw_whole(Column *column, const Listing *listing, const char *hidden);
/* For a presentation: the three lines about the current one, and all of it as large as fits. */
void listing_draw_current(const Drawing *drawing, Column *column, const Narration *narration,
                          double size);
void listing_draw_large(Frame *frame, Box box, const Listing *listing, const char *hidden);

#endif
