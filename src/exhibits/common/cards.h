/* What the exhibits' panels are made of. */
#ifndef EXHIBITS_COMMON_CARDS_H
#define EXHIBITS_COMMON_CARDS_H

#include "exhibits/exhibit.h"
#include "report/numbers.h"
#include "ui/marks.h"

/* Enough for eighths and their products. Longer numbers are rounded, and marked so. */
enum { DIGITS = 8 };

typedef struct {
    const char *const *lines;
    int count, current;
} Listing;

/* "left of", "right of" or "on", as the screen shows it. */
const char *narrate_side(const Drawing *drawing, int sign);
/* "= 24", or "≈ 0.3333". */
Phrase narrate_equals(Phrase value);

/* The title and its sentence. While stepping or hiding, that takes their place. They always take
 * `lines` lines, so that what follows stands still. */
void card_headline(const Drawing *drawing, Column *column, Color color, const char *title,
                   const char *sentence, int lines);
void card_listing(const Drawing *drawing, Column *column, Listing listing);
void card_tabs(const Drawing *drawing, Column *column);
void card_probe(const Drawing *drawing, Column *column);
void card_value(const Drawing *drawing, Column *column, const char *name, int sign,
                const char *value, const char *terms, bool lit);
/* These stand in for a panel that has nothing to explain yet. */
void card_no_probe(const Drawing *drawing, Column *column);
void card_empty(const Drawing *drawing, Column *column, const char *title, const char *sentence);

#endif
