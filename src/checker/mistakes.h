/* The well-known mistakes, recognised from a program's answers alone. */
#ifndef CHECKER_MISTAKES_H
#define CHECKER_MISTAKES_H

#include "checker/case.h"

typedef enum {
    MISTAKE_ONE_ANSWER,
    MISTAKE_ONE_WINDING,
    MISTAKE_BOUNDARY_LEFT_OUT,
    MISTAKE_ZERO_IS_ENOUGH,
    MISTAKE_CLOSING_EDGE,
    MISTAKE_VERTEX_DROPPED,
    MISTAKE_WRONG_END,
    MISTAKE_HEIGHTS_ADDED,
    MISTAKE_SWAPPED,
    MISTAKE_COUNT
} MistakeId;

typedef struct {
    const char *name, *advice;
} Mistake;

extern const Mistake MISTAKES[MISTAKE_COUNT];

/* Returns a bit for each mistake found. `said` has the program's answer to each case, and the cases
 * are from the families that count without --strict. */
unsigned mistakes_find(const Cases *cases, const CaseAnswer *said);

#endif
