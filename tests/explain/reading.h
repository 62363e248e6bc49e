/* Reads printed arithmetic back into GMP's rationals, as a careful student would. */
#ifndef TESTS_REPORT_READING_H
#define TESTS_REPORT_READING_H

#include <gmp.h>

/* A number or a tuple. Release with reading_clear. */
typedef struct {
    int count;
    mpq_t value[3];
    mpq_t unit[3]; /* of the last digit that was read */
} Reading;

/* Such as "(3, 4) + 2/13·(-7, -1)". It skips every = and ≈. */
Reading reading_of(const char *text);
void reading_clear(Reading *reading);

#endif
