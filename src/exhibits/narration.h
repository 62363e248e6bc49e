/* What an exhibit says about a step, and how working and lists of points are set. */
#ifndef EXHIBITS_NARRATION_H
#define EXHIBITS_NARRATION_H

#include "algorithms/trace.h"
#include "explain/working.h"
#include "ui/column.h"

enum { LISTING_ROW_LIMIT = 32, WORKING_LIMIT = 2, TABLE_SIZE = 3 };

/* What a line of the listing holds. The sign colours it. */
typedef struct {
    Phrase phrase;
    int sign;
} LineValue;

/* Named rows of numbers. The last column is the result, whose sign the row shows. */
typedef struct {
    const char *headings[TABLE_SIZE];
    struct {
        const char *name;
        int sign;
        Phrase cells[TABLE_SIZE];
    } rows[TABLE_SIZE];
} NumberTable;

typedef struct {
    Phrase title;    /* a few words on what happens */
    Phrase progress; /* in place of "Step 3 of 8" */
    LineValue values[LISTING_ROW_LIMIT];
    Working workings[WORKING_LIMIT]; /* those that have a name */
    Buffer remark;
    bool has_table; /* in place of the workings */
    NumberTable table;
    bool has_pieces;
    Buffer pieces[2]; /* the positive list, and the negative */
} Narration;

void narration_free(Narration *narration);

LineValue value_of_sign(int sign);
LineValue value_of_truth(bool truth);

/* No formula is broken: one that is too long is set smaller, or its numbers are left out. */
void working_draw(Column *column, const Working *working);
/* Shrinks to fit, and then wraps only between coordinates. */
void formula_draw(Column *column, Color color, const char *text);
/* No number is cut short: where they do not fit, the first columns are left out. */
void number_table_draw(Column *column, const NumberTable *table, double row_height);
void pieces_draw(Column *column, const Buffer pieces[2]);

#endif
