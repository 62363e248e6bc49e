/* Reads printed arithmetic back into GMP's rationals, as a careful student would. */
#ifndef TESTS_EXPLAIN_READING_H
#define TESTS_EXPLAIN_READING_H

#include <gmp.h>

/* A number or a tuple. Release with reading_clear. */
typedef struct {
    int count;
    mpq_t value[3];
    mpq_t unit[3]; /* of the last digit that was read */
} Readback;

/* Such as "(3, 4) + 2/13·(-7, -1)". It skips every = and ≈. */
Readback reading_of(const char *text);
void reading_clear(Readback *reading);

#endif
