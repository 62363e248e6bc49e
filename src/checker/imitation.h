/* The edge-by-edge split, with each of the usual mistakes as a choice. Mistakes in a split hide one
 * another, so they are found together: as the choices that give the program's own answers. */
#ifndef CHECKER_IMITATION_H
#define CHECKER_IMITATION_H

#include "checker/answer.h"

/* The first of each is right. */
typedef struct {
    enum { CLOSING_RIGHT, CLOSING_UNCUT, CLOSING_LOSES_LAST, CLOSING_LOSES_FIRST } closing;
    enum {
        ZERO_IN_BOTH,
        ZERO_IS_POSITIVE, /* these two are right too: the vertex comes back as a cut point */
        ZERO_IS_NEGATIVE,
        ZERO_IN_NEITHER,
        ZERO_IN_POSITIVE_ONLY,
        ZERO_IN_NEGATIVE_ONLY
    } zero;
    enum { CUT_RIGHT, CUT_FROM_FAR_END, CUT_BACKWARDS, CUT_BACKWARDS_FROM_FAR_END } cut;
    bool swaps;
} Habits;

/* Returns false if no habits account for most of the wrong answers. */
bool imitation_find(const Cases *cases, const CaseAnswer *said, Habits *habits);

#endif
