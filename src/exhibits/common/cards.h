/* What the exhibits' panels are made of. */
#ifndef EXHIBITS_COMMON_CARDS_H
#define EXHIBITS_COMMON_CARDS_H

#include "exhibits/exhibit.h"
#include "number/print.h"
#include "ui/marks.h"

/* "left of", "right of" or "on", as the screen shows it. */
const char *narrate_side(const Drawing *drawing, int sign);

/* The headline that gives the answer, in the colour of `sign`. While the answers are hidden, a
 * question takes its place. The sentence has room for `lines` lines. */
void add_answer(const Drawing *drawing, Blocks *out, int sign, const char *title,
                const char *sentence, int lines);
/* A quiet line that says where doubles would put P, and opens the Magnifier. "" adds nothing. */
void add_doubles_remark(const Drawing *drawing, Blocks *out, const char *remark);
void add_probe(const Drawing *drawing, Blocks *out);
/* A list with blank rows, for only those of its `total` that are in view. Until the user scrolls,
 * row `wanted` is among them. */
Table list_in_view(const Drawing *drawing, size_t total, size_t wanted);

/* These stand in for a panel that has nothing to explain yet. */
void explain_no_probe(Blocks *out);
void explain_in_space(const Drawing *drawing, Blocks *out, const char *title);
void explain_no_shape(const Drawing *drawing, Blocks *out, const char *title, const char *sentence);

#endif
