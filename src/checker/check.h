/* Tests a user's program against the library. */
#ifndef CHECKER_CHECK_H
#define CHECKER_CHECK_H

#include "checker/families.h"

/* ---- Running the program ---- */

enum { OUTPUT_LIMIT = 4 << 20 };

typedef enum {
    ENDED_WELL,
    ENDED_UNSTARTED, /* `code` is an errno */
    ENDED_WITH_STATUS,
    ENDED_BY_SIGNAL,
    ENDED_LATE,    /* `code` is the milliseconds that it was given */
    ENDED_FLOODING /* its output passed OUTPUT_LIMIT */
} Ending;

typedef struct {
    Ending ending;
    int code;
    int milliseconds;
    Buffer output, errors; /* only the end of very long errors is kept */
} Outcome;

/* All that the checker needs from the machine: a way to run the program once. */
typedef struct {
    const void *context;
    /* Stops the program after `time_limit` milliseconds. The caller frees the buffers. */
    Outcome (*run)(const void *context, const Buffer *input, int time_limit);
} Runner;

/* One run of the program on some cases. */
typedef struct {
    Outcome outcome;
    CaseAnswer *answers; /* one for each case, if there is no fault */
    Buffer fault;        /* what went wrong, in sentences that follow "Your program " */
} Reply;

/* What made a run go wrong. */
typedef enum {
    BLAME_ONE_CASE,   /* one case does it alone */
    BLAME_FIRST_CASE, /* and that is the very first */
    BLAME_NO_CASE,    /* it goes wrong even with no input */
    BLAME_MANY_CASES  /* no case was found that does it alone */
} Blame;

/* ---- The verdict ---- */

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
    Case failure;      /* the smallest case with a wrong answer, or the one to blame */
    CaseAnswer said;
    Blame blame; /* if the program is broken */
    Reply reply; /* of the run that broke, or of the wrong answer's case alone */
} Verdict;

Verdict check_program(const Runner *runner, Problem problem, uint64_t seed, bool is_strict);
bool verdict_has_case(const Verdict *verdict);
void verdict_free(Verdict *verdict);

#endif
