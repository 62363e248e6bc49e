/* The triangle's results, put into words. */
#ifndef EXHIBITS_TRIANGLE_NARRATION_H
#define EXHIBITS_TRIANGLE_NARRATION_H

#include "exhibits/common/panel.h"
#include "exhibits/triangle/results.h"

void triangle_narrate(const Drawing *drawing, Narration *narration);
Working edge_working(const Drawing *drawing, const EdgeTest *edge);

/* "on edge AB" */
Phrase narrate_place(const hp_location *location);
/* "P is on edge AB", or "The shortcut says inside". */
Phrase narrate_verdict(const TriangleResults *results);
/* Why P is where it is, or how the shortcut fared. */
void narrate_location(const Drawing *drawing, Buffer *text);
/* "P has 2 owners". */
Phrase narrate_owners(const Drawing *drawing);
const char *narrate_rule(Rule rule);

#endif
