/* Puts numbers into a formula, and checks that the line adds up as printed. */
#ifndef REPORT_LINE_H
#define REPORT_LINE_H

#include "report/figure.h"

typedef struct {
    Phrase name;    /* "t" */
    Phrase formula; /* "ha / (ha - hb)", or "" for what was given */
    Phrase numbers; /* "= -2 / (-2 - 11)" or "≈ 0.1 / (0.1 - (-0.7))"; "" if they cannot add up */
    Phrase result;  /* "= 2/13" or "≈ 0.125" */
} Working;

enum { LINE_OPERANDS = 7 };

typedef struct {
    /* In the pattern each letter from 'a' is an operand. A capital is the same operand in brackets
     * if it is negative or a fraction, and 't' is the last operand written as a share. */
    const char *pattern;
    Ratio (*evaluate)(const Ratio *operands, int axis);
    int operand_count;
    int axis_count; /* of the result: 1 for a plain number */
    FigureStyle style;
} Formula;

/* Sets the working's numbers and result. Unless NULL, `given` stands in for the formula's value on
 * each axis. */
void line_write(Working *working, Formula formula, const Ratio *operands, const Ratio *given,
                const Neighbours *set);

#endif
