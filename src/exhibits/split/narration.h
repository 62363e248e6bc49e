/* The split's results, put into words. */
#ifndef EXHIBITS_SPLIT_NARRATION_H
#define EXHIBITS_SPLIT_NARRATION_H

#include "exhibits/common/panel.h"

void split_narrate(const Drawing *drawing, Narration *narration);

/* N, and then c. */
void split_line_working(const Drawing *drawing, Working workings[2]);

/* "Split in two", with its sign and the reason. */
typedef struct {
    const char *title;
    int sign;
} Outcome;

Outcome narrate_outcome(const Drawing *drawing, Buffer *reason);

#endif
