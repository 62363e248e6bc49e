/* The numbers that were meant, as integers. Scaling changes no sign, so the typed numbers are put
 * over a common denominator, and the library can be asked again about the tops. For typed.c. */
#ifndef REPORT_MEANT_H
#define REPORT_MEANT_H

#include "report/figure.h"

#define EXACT_LIMIT 0x1p53

typedef struct {
    double scale;
    Fraction culprit; /* the first that is not a double */
} Meant;

/* Replaces each number by its top. False if nothing can differ, or if it cannot be told. */
bool meant_scale(double *numbers, size_t count, Meant *meant);
/* "As typed, SUBJECT TYPED. 2.6 is not a double, and with the nearest doubles SUBJECT FOUND." */
Phrase meant_remark(const Meant *meant, const char *subject, const char *typed, const char *found);

#endif
