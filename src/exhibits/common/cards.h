/* What the exhibits' panels are made of. */
#ifndef EXHIBITS_COMMON_CARDS_H
#define EXHIBITS_COMMON_CARDS_H

#include "exhibits/exhibit.h"
#include "number/print.h"
#include "ui/marks.h"

/* "left of", "right of" or "on", as the screen shows it. */
const char *narrate_side(const Drawing *drawing, int sign);

/* The title and its sentence. While the answers are hidden, a question takes their place. They
 * always take `lines` lines, so that what follows stands still. */
void card_headline(const Drawing *drawing, Column *column, Color color, const char *title,
                   const char *sentence, int lines);
/* A quiet line that says where doubles would put P, and opens the Magnifier. "" draws nothing. */
void card_doubles(const Drawing *drawing, Column *column, const char *remark);
void card_probe(const Drawing *drawing, Column *column);
void card_value(const Drawing *drawing, Column *column, const char *name, int sign,
                const char *value, const char *terms);
/* These stand in for a panel that has nothing to explain yet. */
void card_no_probe(const Drawing *drawing, Column *column);
void card_in_space(const Drawing *drawing, Column *column, const char *title);
void card_empty(const Drawing *drawing, Column *column, const char *title, const char *sentence);

#endif
