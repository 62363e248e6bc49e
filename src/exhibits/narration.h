/* What an exhibit says about a step, and how working and lists of points are set. */
#ifndef EXHIBITS_NARRATION_H
#define EXHIBITS_NARRATION_H

#include "algorithms/trace.h"
#include "explain/working.h"
#include "ui/column.h"

enum { LISTING_ROW_LIMIT = 32, WORKING_LIMIT = 2 };

/* What a line of the listing holds. The sign colours it. */
typedef struct {
    Phrase phrase;
    int sign;
} LineValue;

typedef struct {
    Phrase title;    /* a few words on what happens */
    Phrase progress; /* in place of "Step 3 of 8" */
    LineValue values[LISTING_ROW_LIMIT];
    Working workings[WORKING_LIMIT]; /* those that have a name */
    Buffer remark;
    Table table;  /* in place of the workings, if it has rows */
    Blocks after; /* what is shown under all that, such as the pieces so far */
} Narration;

void narration_free(Narration *narration);

LineValue value_of_sign(int sign);
LineValue value_of_truth(bool truth);

#endif
