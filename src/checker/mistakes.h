/* The well-known mistakes, recognised from a program's answers alone. */
#ifndef CHECKER_MISTAKES_H
#define CHECKER_MISTAKES_H

#include "checker/answer.h"

typedef enum {
    MISTAKE_ONE_ANSWER,
    MISTAKE_ONE_WINDING,
    MISTAKE_BOUNDARY_LEFT_OUT,
    MISTAKE_ZERO_IS_ENOUGH,
    MISTAKE_CLOSING_EDGE,
    MISTAKE_VERTEX_DROPPED,
    MISTAKE_WRONG_END,
    MISTAKE_SWAPPED,
    MISTAKE_COUNT
} MistakeId;

typedef struct {
    const char *name, *advice;
} Mistake;

extern const Mistake MISTAKES[MISTAKE_COUNT];

/* A bit for each mistake. The cases are those of a problem's families that always count. */
unsigned mistakes_find(const Cases *cases, const CaseAnswer *said);

#endif
