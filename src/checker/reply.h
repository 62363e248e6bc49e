/* One run of the program on some cases, and the search for the case that spoilt a run. */
#ifndef CHECKER_REPLY_H
#define CHECKER_REPLY_H

#include "checker/answer.h"
#include "checker/runner.h"

enum { PATIENCE = 4000 }; /* milliseconds */

typedef struct {
    Outcome outcome;
    CaseAnswer *answers; /* one for each case, if there is no fault */
    Buffer fault;        /* what went wrong, in sentences that follow "Your program " */
} Reply;

Reply reply_ask(const Runner *runner, const Case *cases, size_t count, int patience);
void reply_free(Reply *reply);

typedef enum { BLAME_ONE_CASE, BLAME_FIRST_CASE, BLAME_NO_CASE, BLAME_MANY_CASES } Blame;

/* Takes the faulty reply to all of `cases`. If one case alone gives a fault, `culprit` is the first
 * such, and `reply` becomes the reply to it. BLAME_NO_CASE means that empty input does as well. */
Blame reply_blame(const Runner *runner, const Cases *cases, Reply *reply, Case *culprit);

#endif
