/* Tests a user's program against the library. */
#ifndef CHECKER_CHECK_H
#define CHECKER_CHECK_H

#include "checker/families.h"

/* ---- Running the program ---- */

enum { OUTPUT_LIMIT = 4 << 20, MEMORY_LIMIT = 1 << 30, USUAL_TIME_LIMIT = 4000 };

typedef enum {
    ENDED_WELL,
    ENDED_UNSTARTED, /* `code` is an errno */
    ENDED_WITH_STATUS,
    ENDED_BY_SIGNAL,
    ENDED_LATE,     /* `code` is the milliseconds that it was given */
    ENDED_FLOODING, /* its output passed OUTPUT_LIMIT */
    ENDED_SWOLLEN   /* the memory that it used passed MEMORY_LIMIT */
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
    BLAME_UNSOUGHT,
    BLAME_ONE_CASE,   /* one case does it alone */
    BLAME_FIRST_CASE, /* and that is the very first */
    BLAME_NO_CASE,    /* it goes wrong even with no input */
    BLAME_MANY_CASES  /* no case was found that does it alone */
} Blame;

/* ---- The verdict ---- */

/* What to check. */
typedef struct {
    const Problem *problem;
    Rule rule;
    bool y_down, is_strict;
    int time_limit;            /* of one run, in milliseconds */
    Cases cases[FAMILY_LIMIT]; /* which any number of programs may be checked on */
} Check;

void check_draw_cases(Check *check, uint64_t seed);
void check_free_cases(Check *check);

/* How the program did on one family. */
typedef struct {
    size_t asked, wrong; /* both 0 if it was not run */
    Case failure;        /* the smallest case with a wrong answer, or the one to blame */
    CaseAnswer said;
    Reply reply;    /* of the run that broke, or of the wrong answer's case alone */
    bool is_broken; /* the run went wrong, so there are no answers to count */
    Blame blame;
} Result;

typedef struct {
    Check check;
    Result results[FAMILY_LIMIT];
    int failed;             /* the first family that counts and fails, or NO_FAMILY */
    unsigned mistakes;      /* a bit for each */
    const char *other_rule; /* the flags for another rule that the answers fit, or NULL */
} Verdict;

Verdict check_program(const Runner *runner, Check check);
bool check_counts(const Check *check, int family);
bool result_is_right(const Result *result);
bool result_has_case(const Result *result);
void verdict_free(Verdict *verdict);

#endif
