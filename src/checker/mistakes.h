/* The well-known mistakes, recognised from a program's answers alone. */
#ifndef CHECKER_MISTAKES_H
#define CHECKER_MISTAKES_H

#include "checker/case.h"

typedef enum {
    MISTAKE_ONE_ANSWER,
    MISTAKE_WHOLE_COORDINATES,
    MISTAKE_WHOLE_CROSSES,
    MISTAKE_X_AND_Y,
    MISTAKE_FEW_DIGITS,
    MISTAKE_TOLERANCE,
    MISTAKE_ROUNDING,
    MISTAKE_REFUSES,
    MISTAKE_INVERTED,
    MISTAKE_BOX,
    MISTAKE_ONE_WINDING,
    MISTAKE_BOUNDARY_LEFT_OUT,
    MISTAKE_BOUNDARY_COUNTED,
    MISTAKE_OTHER_RULE,
    MISTAKE_ZERO_IS_ENOUGH,
    MISTAKE_EDGE_UNTESTED,
    MISTAKE_WRONG_ORDER,
    MISTAKE_UNSIGNED,
    MISTAKE_NEGATED,
    MISTAKE_UNDIVIDED,
    MISTAKE_HALF,
    MISTAKE_CLOSING_EDGE,
    MISTAKE_VERTEX_DROPPED,
    MISTAKE_CUT_DROPPED,
    MISTAKE_CUT_MISPLACED,
    MISTAKE_WRONG_END,
    MISTAKE_HEIGHTS_ADDED,
    MISTAKE_T_IS_ZERO,
    MISTAKE_SWAPPED,
    MISTAKE_WINDOW_EDGE,
    MISTAKE_NOT_PASSED_ON,
    MISTAKE_COUNT,
    NO_MISTAKE = MISTAKE_COUNT /* a way of writing it that is right, but changes what a slip does */
} MistakeId;

_Static_assert(NO_MISTAKE < 32, "A set of mistakes is the bits of an unsigned.");

typedef struct {
    const char *name, *advice;
} Mistake;

extern const Mistake MISTAKES[MISTAKE_COUNT];

/* A case, with what the program said. */
typedef struct {
    Case test;
    CaseAnswer said;
    bool is_wrong;
} Trial;

/* Those of the families that always count, in the families' order. */
typedef struct {
    Trial *at;
    size_t count;
} Trials;

/* Returns a bit for each mistake found. Some answer must be wrong. */
unsigned mistakes_find(const Trials *trials);
/* The flags that ask for a boundary rule under which every answer is right, or NULL. */
const char *rule_that_fits(const Trials *trials);

#endif
