/* The triangle's results, put into words. */
#ifndef EXHIBITS_TRIANGLE_NARRATION_H
#define EXHIBITS_TRIANGLE_NARRATION_H

#include "exhibits/common/cards.h"

Listing triangle_listing(const Drawing *drawing);
void triangle_narrate(const Drawing *drawing, Buffer *text);
/* "inside", "on edge AB" and so on. */
Phrase narrate_place(const hp_location *location);
/* Why P is where it is, or how the shortcut fared. */
void narrate_location(const Drawing *drawing, Buffer *text);

#endif
