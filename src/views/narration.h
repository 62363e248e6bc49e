/* Results and trace records, put into words. */
#ifndef VIEWS_NARRATION_H
#define VIEWS_NARRATION_H

#include "report/numbers.h"
#include "views/study.h"

/* Enough for eighths and their products. Longer numbers are rounded, and marked so. */
enum { DIGITS = 8 };

typedef struct {
    const char *const *lines;
    int count, current;
} Listing;

Listing narrate_listing(const View *view);
/* One sentence on the current step. */
void narrate_step(const View *view, Buffer *text);

/* "inside", "on edge AB" and so on. */
Phrase narrate_place(const hp_location *location);
/* Why P is where it is, or how the shortcut fared. */
void narrate_location(const View *view, Buffer *text);
/* "left of", "right of" or "on", as the screen shows it. */
const char *narrate_side(const View *view, int sign);
const char *narrate_configuration(hp_configuration configuration);
/* "= 24", or "≈ 0.3333". */
Phrase narrate_equals(Phrase value);

#endif
