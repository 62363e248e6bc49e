#include "checker/check.h"

#include "checker/mistakes.h"
#include "checker/shrink.h"

#include <stdlib.h>

/* The case to show is the smallest of the most basic family that has a wrong answer. */
static void mark(const Cases *cases, const CaseAnswer *said, bool counts, Verdict *verdict) {
    for (size_t i = 0; i < cases->count; i++) {
        const FamilyId family = family_of(&cases->at[i]);
        verdict->scores[family].asked++;
        if (answer_is_right(&cases->at[i], &said[i]))
            continue;
        verdict->scores[family].wrong++;
        if (counts && (verdict->kind == VERDICT_PASSED || family < family_of(&verdict->question))) {
            verdict->kind = VERDICT_WRONG;
            verdict->question = cases->at[i];
            verdict->said = said[i];
        }
    }
}

static void take_fault(const Runner *runner, const Cases *cases, Reply *reply, Verdict *verdict) {
    verdict->kind = VERDICT_BROKEN;
    verdict->blame = reply->outcome.ending == ENDED_UNSTARTED
                         ? BLAME_NO_CASE
                         : reply_blame(runner, cases, reply, &verdict->question);
    verdict->reply = *reply;
    *reply = (Reply){0};
}

static void check_basics(const Runner *runner, uint64_t seed, Verdict *verdict) {
    Cases cases = {0};
    for (FamilyId family = 0; family < FAMILY_COUNT; family++)
        if (FAMILIES[family].problem == verdict->problem && !FAMILIES[family].is_strict)
            family_add_cases(family, seed, &cases);
    cases_sort(&cases);
    Reply reply = reply_ask(runner, cases.at, cases.count, PATIENCE);
    if (reply.fault.length)
        take_fault(runner, &cases, &reply, verdict);
    else
        mark(&cases, reply.answers, true, verdict);
    if (verdict->kind == VERDICT_WRONG)
        verdict->mistakes = mistakes_find(&cases, reply.answers);
    reply_free(&reply);
    free(cases.at);
}

/* In a run of its own, so that a crash here spoils nothing that counts. */
static void check_strict_family(const Runner *runner, FamilyId family, uint64_t seed,
                                Verdict *verdict) {
    Cases cases = {0};
    family_add_cases(family, seed, &cases);
    cases_sort(&cases);
    Reply reply = reply_ask(runner, cases.at, cases.count, PATIENCE);
    verdict->scores[family].is_broken = reply.fault.length > 0;
    const bool counts = verdict->is_strict && verdict->kind == VERDICT_PASSED;
    if (!reply.fault.length)
        mark(&cases, reply.answers, counts, verdict);
    else if (counts)
        take_fault(runner, &cases, &reply, verdict);
    reply_free(&reply);
    free(cases.at);
}

Verdict check_program(const Runner *runner, Problem problem, uint64_t seed, bool is_strict) {
    Verdict verdict = {.problem = problem, .is_strict = is_strict};
    check_basics(runner, seed, &verdict);
    if (verdict.kind == VERDICT_BROKEN)
        return verdict;
    for (FamilyId family = 0; family < FAMILY_COUNT; family++)
        if (FAMILIES[family].problem == problem && FAMILIES[family].is_strict)
            check_strict_family(runner, family, seed, &verdict);
    if (verdict.kind == VERDICT_WRONG) {
        shrink(runner, &verdict.question, &verdict.said);
        /* Run alone, so that what the program prints for debugging is about this case. */
        verdict.reply = reply_ask(runner, &verdict.question, 1, PATIENCE);
    }
    return verdict;
}

bool verdict_has_case(const Verdict *verdict) {
    return verdict->kind == VERDICT_WRONG ||
           (verdict->kind == VERDICT_BROKEN &&
            (verdict->blame == BLAME_ONE_CASE || verdict->blame == BLAME_FIRST_CASE));
}

void verdict_free(Verdict *verdict) {
    reply_free(&verdict->reply);
}
