/* Runs the user's program on every family of cases, and comes to a verdict. Start from
 * check_program, at the end.
 *
 * A failure is useful only if a student can work through it by hand. So after a wrong answer, the
 * case is shrunk, as in property-based testing: slightly simpler cases are tried for as long as one
 * of them fails too. After a crash, a hang or unreadable output, a search finds the one case that
 * causes it. No process is started here: the caller supplies a Runner. */
#include "checker/check.h"

#include "base/memory.h"
#include "checker/mistakes.h"

#include <stdlib.h>
#include <string.h>

enum { RUN_TIME_LIMIT = 4000 }; /* milliseconds */

/* ---- One run ---- */

static void describe_ending(const Outcome *outcome, Buffer *fault) {
    const int code = outcome->code;
    switch (outcome->ending) {
    case ENDED_WELL: break;
    case ENDED_UNSTARTED: buffer_format(fault, "could not be started: %s.", strerror(code)); break;
    case ENDED_WITH_STATUS: buffer_format(fault, "failed with exit status %d.", code); break;
    case ENDED_BY_SIGNAL: buffer_format(fault, "crashed: %s.", strsignal(code)); break;
    case ENDED_LATE:
        buffer_format(fault, "had not finished after %.2g seconds, and was stopped.",
                      code / 1000.0);
        break;
    case ENDED_FLOODING:
        buffer_format(fault, "printed more than %d MiB, and was stopped.", OUTPUT_LIMIT >> 20);
        break;
    }
}

static void describe_line(const char *line, size_t length, const Buffer *cause, Buffer *fault) {
    buffer_add(fault, "printed something that is not an answer:\n\n    ");
    utf8_add_printable(fault, line, length - (line[length - 1] == '\r'), 200);
    buffer_format(fault, "\n\n%s Print anything else to standard error.", buffer_text(cause));
}

/* Blank lines and a byte order mark are skipped. */
static void read_answers(Problem problem, size_t count, Reply *reply) {
    const char *line = buffer_text(&reply->outcome.output);
    const char *end = line + reply->outcome.output.length;
    line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t found = 0;
    Buffer cause = {0};
    while ((line += strspn(line, " \t\r\n")) < end && !cause.length) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((line_end ? line_end : end) - line);
        CaseAnswer answer;
        if (!answer_read(problem, line, length, &answer, &cause))
            describe_line(line, length, &cause, &reply->fault);
        else if (found++ < count)
            reply->answers[found - 1] = answer;
        line += length;
    }
    if (!cause.length && found != count)
        buffer_format(&reply->fault,
                      "printed %zu answer%s for %zu case%s. It must print one line for each line "
                      "that it reads, until the input ends.",
                      found, found == 1 ? "" : "s", count, count == 1 ? "" : "s");
    buffer_free(&cause);
}

static Reply run_cases(const Runner *runner, const Case *cases, size_t count, int time_limit) {
    Buffer input = {0};
    for (size_t i = 0; i < count; i++) {
        case_write(&cases[i], &input);
        buffer_add(&input, "\n");
    }
    Reply reply = {.outcome = runner->run(runner->context, &input, time_limit),
                   .answers = memory_new(count, sizeof(CaseAnswer))};
    describe_ending(&reply.outcome, &reply.fault);
    if (!reply.fault.length)
        read_answers(cases->problem, count, &reply);
    buffer_free(&input);
    return reply;
}

static void reply_free(Reply *reply) {
    buffer_free(&reply->outcome.output);
    buffer_free(&reply->outcome.errors);
    buffer_free(&reply->fault);
    free(reply->answers);
}

/* ---- Finding the case that breaks a run ---- */

static bool is_answered(const Runner *runner, const Case *cases, size_t count, int time_limit) {
    Reply reply = run_cases(runner, cases, count, time_limit);
    const bool answered = !reply.fault.length;
    reply_free(&reply);
    return answered;
}

/* A program need not flush, so its output does not tell how far it got. Instead it is given groups
 * of 1, 2, 4, ... cases until one fails, and that group is bisected. This way few runs fail, which
 * matters because a run that hangs takes its whole time limit. */
static size_t find_suspect(const Runner *runner, const Cases *cases, int time_limit) {
    size_t first = 0, count = 1;
    for (;
         first + count < cases->count && is_answered(runner, cases->at + first, count, time_limit);
         count *= 2)
        first += count;
    count = first + count < cases->count ? count : cases->count - first;
    while (count > 1) {
        const size_t half = count / 2;
        const bool is_later = is_answered(runner, cases->at + first, half, time_limit);
        first += is_later ? half : 0;
        count = is_later ? count - half : half;
    }
    return first;
}

static void swap_replies(Reply *reply, Reply *other) {
    const Reply old = *reply;
    *reply = *other;
    *other = old;
}

/* `reply` is the faulty reply to all of `cases`. If one case gives a fault alone, `culprit` is set
 * to the first such case, and `reply` becomes the reply to it. */
static Blame find_blame(const Runner *runner, const Cases *cases, Reply *reply, Case *culprit) {
    const bool is_late = reply->outcome.ending == ENDED_LATE;
    Reply idle = run_cases(runner, cases->at, 0, is_late ? RUN_TIME_LIMIT / 2 : RUN_TIME_LIMIT);
    Blame blame = BLAME_NO_CASE;
    if (idle.outcome.ending != ENDED_LATE) {
        /* The run with no cases has shown how long the program takes to start. */
        const int time_limit = is_late ? 250 + 3 * idle.outcome.milliseconds : RUN_TIME_LIMIT;
        const size_t suspect = find_suspect(runner, cases, time_limit);
        *culprit = cases->at[suspect];
        Reply alone = run_cases(runner, culprit, 1, time_limit + 750);
        if (!alone.fault.length)
            blame = BLAME_MANY_CASES;
        else if (suspect || !idle.fault.length || idle.outcome.ending != alone.outcome.ending)
            blame = suspect ? BLAME_ONE_CASE : BLAME_FIRST_CASE;
        if (blame != BLAME_MANY_CASES)
            swap_replies(reply, &alone);
        reply_free(&alone);
    }
    reply_free(&idle);
    return blame;
}

/* ---- Shrinking a wrong answer ---- */

enum { MOST_ROUNDS = 20, SHRINK_TIME_LIMIT = 1200, FARTHEST_MOVE = 3 };

static void add_if_smaller(const Case *original, const Case *changed, Cases *cases) {
    if (case_size(*changed) < case_size(*original) && family_of(changed) == family_of(original))
        cases_add(cases, changed);
}

/* Moves each range of consecutive points, from one alone to all of them. */
static void add_moves(const Case *test, hp_vec2 move, Cases *cases) {
    for (size_t first = 0; first < case_point_count(test); first++) {
        Case moved = *test;
        for (size_t i = first; i < case_point_count(test); i++) {
            hp_vec2 *p = case_point(&moved, i);
            *p = (hp_vec2){p->x + move.x, p->y + move.y};
            add_if_smaller(test, &moved, cases);
        }
    }
}

static Cases smaller_neighbours(const Case *test) {
    Cases cases = {0};
    for (size_t i = 0; test->count > 3 && i < test->count; i++) {
        Case fewer = *test;
        fewer.count--;
        memmove(&fewer.corners[i], &fewer.corners[i + 1], (fewer.count - i) * sizeof(hp_vec2));
        add_if_smaller(test, &fewer, &cases);
    }
    for (int x = -FARTHEST_MOVE; x <= FARTHEST_MOVE; x++)
        for (int y = -FARTHEST_MOVE; y <= FARTHEST_MOVE; y++)
            add_moves(test, (hp_vec2){x, y}, &cases);
    cases_sort(&cases);
    return cases;
}

/* Starting a program costs far more than a case, so one run tries every neighbour. Returns whether
 * one of them is answered wrongly too, and so has taken the place of the case. */
static bool shrink_once(const Runner *runner, Case *test, CaseAnswer *said, int *milliseconds) {
    const Cases cases = smaller_neighbours(test);
    if (!cases.count)
        return false;
    Reply reply = run_cases(runner, cases.at, cases.count, RUN_TIME_LIMIT);
    *milliseconds += reply.outcome.milliseconds;
    size_t wrong = reply.fault.length ? cases.count : 0;
    while (wrong < cases.count && answer_is_right(&cases.at[wrong], &reply.answers[wrong]))
        wrong++;
    if (wrong < cases.count) {
        *test = cases.at[wrong];
        *said = reply.answers[wrong];
    }
    reply_free(&reply);
    free(cases.at);
    return wrong < cases.count;
}

/* Replaces a case and its wrong answer by the smallest of the same family that can be found in
 * about a second. */
static void shrink(const Runner *runner, Case *test, CaseAnswer *said) {
    /* A move would take a point that is within rounding of an edge away from it. */
    bool goes_on = case_is_whole(*test);
    for (int round = 0, time = 0; goes_on && round < MOST_ROUNDS && time < SHRINK_TIME_LIMIT;
         round++)
        goes_on = shrink_once(runner, test, said, &time);
}

/* ---- The check ---- */

/* The case to show is the smallest of the most basic family that has a wrong answer. */
static void mark(const Cases *cases, const CaseAnswer *said, bool counts, Verdict *verdict) {
    for (size_t i = 0; i < cases->count; i++) {
        const FamilyId family = family_of(&cases->at[i]);
        verdict->scores[family].asked++;
        if (answer_is_right(&cases->at[i], &said[i]))
            continue;
        verdict->scores[family].wrong++;
        if (counts && (verdict->kind == VERDICT_PASSED || family < family_of(&verdict->failure))) {
            verdict->kind = VERDICT_WRONG;
            verdict->failure = cases->at[i];
            verdict->said = said[i];
        }
    }
}

static void take_fault(const Runner *runner, const Cases *cases, Reply *reply, Verdict *verdict) {
    verdict->kind = VERDICT_BROKEN;
    verdict->blame = reply->outcome.ending == ENDED_UNSTARTED
                         ? BLAME_NO_CASE
                         : find_blame(runner, cases, reply, &verdict->failure);
    verdict->reply = *reply;
    *reply = (Reply){0};
}

static void check_basics(const Runner *runner, uint64_t seed, Verdict *verdict) {
    Cases cases = {0};
    for (FamilyId family = 0; family < FAMILY_COUNT; family++)
        if (FAMILIES[family].problem == verdict->problem && !FAMILIES[family].is_strict)
            family_add_cases(family, seed, &cases);
    cases_sort(&cases);
    Reply reply = run_cases(runner, cases.at, cases.count, RUN_TIME_LIMIT);
    if (reply.fault.length)
        take_fault(runner, &cases, &reply, verdict);
    else
        mark(&cases, reply.answers, true, verdict);
    if (verdict->kind == VERDICT_WRONG)
        verdict->mistakes = mistakes_find(&cases, reply.answers);
    reply_free(&reply);
    free(cases.at);
}

/* A strict family gets its own run, so that a crash on it cannot fail those that count. */
static void check_strict_family(const Runner *runner, FamilyId family, uint64_t seed,
                                Verdict *verdict) {
    Cases cases = {0};
    family_add_cases(family, seed, &cases);
    cases_sort(&cases);
    Reply reply = run_cases(runner, cases.at, cases.count, RUN_TIME_LIMIT);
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
        shrink(runner, &verdict.failure, &verdict.said);
        /* Run alone, so that what the program prints for debugging is about this case. */
        verdict.reply = run_cases(runner, &verdict.failure, 1, RUN_TIME_LIMIT);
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
