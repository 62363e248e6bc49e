/* Tests a user's program against the library. */
#ifndef CHECKER_CHECK_H
#define CHECKER_CHECK_H

#include "checker/families.h"
#include "checker/reply.h"

typedef struct {
    size_t asked, wrong;
    bool is_broken; /* a run went wrong, so there are no answers to count */
} Score;

typedef enum { VERDICT_PASSED, VERDICT_WRONG, VERDICT_BROKEN } VerdictKind;

typedef struct {
    Problem problem;
    bool is_strict;
    VerdictKind kind;
    Score scores[FAMILY_COUNT];
    unsigned mistakes; /* a bit for each */
    Case question;     /* the smallest with a wrong answer, or the one to blame */
    CaseAnswer said;
    Blame blame; /* if the program is broken */
    Reply reply; /* of the run that broke, or of the wrong answer's case alone */
} Verdict;

Verdict check_program(const Runner *runner, Problem problem, uint64_t seed, bool is_strict);
bool verdict_has_case(const Verdict *verdict);
void verdict_free(Verdict *verdict);

#endif
