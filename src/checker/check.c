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

/* ---- One run ---- */

static void describe_ending(const Outcome *outcome, Buffer *fault) {
    const int code = outcome->code;
    switch (outcome->ending) {
    case ENDED_WELL: break;
    case ENDED_UNSTARTED: buffer_format(fault, "could not be started: %s.", strerror(code)); break;
    case ENDED_WITH_STATUS: buffer_format(fault, "failed with exit status %d.", code); break;
    case ENDED_BY_SIGNAL: buffer_format(fault, "crashed: %s.", strsignal(code)); break;
    case ENDED_LATE:
        buffer_format(fault, "had not finished after %g second%s, and was stopped.", code / 1000.0,
                      code == 1000 ? "" : "s");
        break;
    case ENDED_FLOODING:
        buffer_format(fault, "printed more than %d MiB, and was stopped.", OUTPUT_LIMIT >> 20);
        break;
    case ENDED_SWOLLEN:
        buffer_format(fault,
                      "used more than %d GiB of memory, and was stopped. Does a list grow "
                      "in a loop that never ends?",
                      MEMORY_LIMIT >> 30);
        break;
    }
}

static void describe_line(const char *line, size_t length, const Buffer *cause, Buffer *fault) {
    buffer_add(fault, "printed something that is not an answer:\n\n    ");
    utf8_add_printable(fault, line, length - (line[length - 1] == '\r'), 200);
    buffer_format(fault, "\n\n%s", buffer_text(cause));
}

/* Blank lines and a byte order mark are skipped. */
static void read_answers(const Problem *problem, size_t count, Reply *reply) {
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

/* The result holds the faulty reply to all of `cases`. If one case gives a fault alone, the first
 * such case and the reply to it take its place. */
static void find_blame(const Runner *runner, const Cases *cases, int time_limit, Result *result) {
    const bool is_late = result->reply.outcome.ending == ENDED_LATE;
    const bool is_first_run = cases->at->family == 0;
    Reply idle = run_cases(runner, cases->at, 0, time_limit);
    result->blame = BLAME_NO_CASE;
    if (!is_first_run || idle.outcome.ending != ENDED_LATE) {
        /* The run with no cases has shown how long the program takes to start. */
        const size_t suspect =
            find_suspect(runner, cases, is_late ? 250 + 3 * idle.outcome.milliseconds : time_limit);
        result->failure = cases->at[suspect];
        Reply alone = run_cases(runner, &result->failure, 1, time_limit);
        if (!alone.fault.length)
            result->blame = BLAME_MANY_CASES;
        else if (suspect || !is_first_run)
            result->blame = BLAME_ONE_CASE;
        else if (!idle.fault.length || idle.outcome.ending != alone.outcome.ending)
            result->blame = BLAME_FIRST_CASE;
        reply_free(alone.fault.length ? &result->reply : &alone);
        if (result->blame != BLAME_MANY_CASES)
            result->reply = alone;
    }
    reply_free(&idle);
}

/* ---- Shrinking a wrong answer ---- */

enum { MOST_ROUNDS = 20, SHRINK_TIME_LIMIT = 1200, FARTHEST_MOVE = 3 };

static void add_if_smaller(const Case *original, const Case *changed, Cases *cases) {
    if (family_holds(changed) && case_size(changed) < original->size)
        cases_add(cases, changed);
}

/* Moves each range of consecutive points, from one alone to all of them. */
static void add_moves(const Case *test, hp_vec2 move, Cases *cases) {
    for (size_t first = 0; first < test->total; first++) {
        Case moved = *test;
        for (hp_vec2 *p = moved.points + first; p < moved.points + moved.total; p++) {
            *p = (hp_vec2){p->x + move.x, p->y + move.y};
            add_if_smaller(test, &moved, cases);
        }
    }
}

static Cases smaller_neighbours(const Case *test) {
    Cases cases = {0};
    for (size_t i = 0; i < test->total; i++) {
        if ((i < test->count ? test->count : test->total - test->count) <= 3)
            continue;
        Case fewer = *test;
        fewer.count -= i < test->count;
        fewer.total--;
        memmove(&fewer.points[i], &fewer.points[i + 1], (fewer.total - i) * sizeof(hp_vec2));
        add_if_smaller(test, &fewer, &cases);
    }
    const double step = case_family(test)->fineness == IN_QUARTERS ? 0.25 : 1;
    for (int x = -FARTHEST_MOVE; x <= FARTHEST_MOVE; x++)
        for (int y = -FARTHEST_MOVE; y <= FARTHEST_MOVE; y++)
            add_moves(test, (hp_vec2){x * step, y * step}, &cases);
    cases_sort(&cases);
    return cases;
}

/* Starting a program costs far more than a case, so one run tries every neighbour. Returns whether
 * one of them is answered wrongly too, and so has taken the place of the failure. */
static bool shrink_once(const Runner *runner, int time_limit, Result *result, int *milliseconds) {
    const Cases cases = smaller_neighbours(&result->failure);
    if (!cases.count)
        return false;
    Reply reply = run_cases(runner, cases.at, cases.count, time_limit);
    *milliseconds += reply.outcome.milliseconds;
    size_t wrong = reply.fault.length ? cases.count : 0;
    while (wrong < cases.count && answer_is_right(&cases.at[wrong], &reply.answers[wrong]))
        wrong++;
    if (wrong < cases.count) {
        result->failure = cases.at[wrong];
        result->said = reply.answers[wrong];
    }
    reply_free(&reply);
    free(cases.at);
    return wrong < cases.count;
}

/* Replaces a failure by the smallest of the same family that can be found in about a second. */
static void shrink(const Runner *runner, int time_limit, Result *result) {
    /* A move would take a point that is very near an edge away from it. */
    bool goes_on = case_family(&result->failure)->fineness < NUDGED;
    for (int round = 0, time = 0; goes_on && round < MOST_ROUNDS && time < SHRINK_TIME_LIMIT;
         round++)
        goes_on = shrink_once(runner, time_limit, result, &time);
    /* Run alone, so that what the program prints for debugging is about this case. */
    result->reply = run_cases(runner, &result->failure, 1, time_limit);
}

/* ---- The check ---- */

void check_draw_cases(Check *check, uint64_t seed) {
    Case blank = {.problem = check->problem, .rule = check->rule, .y_down = check->y_down};
    for (; blank.family < check->problem->family_count; blank.family++)
        check->cases[blank.family] = family_cases(blank, seed);
}

void check_free_cases(Check *check) {
    for (int family = 0; family < check->problem->family_count; family++)
        free(check->cases[family].at);
}

bool check_counts(const Check *check, int family) {
    return check->is_strict || !check->problem->families[family].is_strict;
}

bool result_is_right(const Result *result) {
    return result->asked && !result->wrong && !result->is_broken;
}

bool result_has_case(const Result *result) {
    return result->wrong || result->blame == BLAME_ONE_CASE || result->blame == BLAME_FIRST_CASE;
}

/* Each family gets its own run, so that a crash on it costs the marks of no other. */
static Result run_family(const Runner *runner, const Cases *cases, int time_limit, Trials *trials) {
    Reply reply = run_cases(runner, cases->at, cases->count, time_limit);
    Result result = {.asked = cases->count, .is_broken = reply.fault.length > 0};
    if (result.is_broken) {
        result.reply = reply;
        return result;
    }
    for (size_t i = 0; i < cases->count; i++) {
        const Trial trial = {cases->at[i], reply.answers[i],
                             !answer_is_right(&cases->at[i], &reply.answers[i])};
        if (trial.is_wrong && !result.wrong++) {
            result.failure = trial.test;
            result.said = trial.said;
        }
        if (!case_family(&trial.test)->is_strict)
            trials->at[trials->count++] = trial;
    }
    reply_free(&reply);
    return result;
}

static void name_mistakes(const Trials *trials, Verdict *verdict) {
    const Problem *problem = verdict->check.problem;
    if (problem->families[verdict->failed].fineness == IN_TENTHS)
        verdict->mistakes = 1u << MISTAKE_ROUNDING;
    if (problem->families[verdict->failed].is_strict)
        return;
    verdict->mistakes = mistakes_find(trials);
    for (int family = 0; family < problem->family_count; family++)
        if (verdict->results[family].is_broken && !problem->families[family].is_strict)
            return;
    verdict->other_rule = problem_is_yes_or_no(problem) ? rule_that_fits(trials) : NULL;
}

Verdict check_program(const Runner *runner, Check check) {
    Verdict verdict = {.check = check, .failed = NO_FAMILY};
    Trials trials = {
        .at = memory_new((size_t)check.problem->family_count * CASES_PER_FAMILY, sizeof(Trial))};
    for (int family = 0, time_limit = check.time_limit; family < check.problem->family_count;
         family++) {
        Result *result = &verdict.results[family];
        *result = run_family(runner, &check.cases[family], time_limit, &trials);
        if (verdict.failed == NO_FAMILY && !result_is_right(result) &&
            check_counts(&check, family)) {
            verdict.failed = family;
            if (result->is_broken)
                find_blame(runner, &check.cases[family], time_limit, result);
            else
                shrink(runner, time_limit, result);
        }
        if (result->blame == BLAME_NO_CASE)
            break;
        /* A program that hangs on one case is likely to hang on other families too. */
        if (result->reply.outcome.ending == ENDED_LATE && result_has_case(result))
            time_limit /= 2;
    }
    if (verdict.failed != NO_FAMILY && verdict.results[verdict.failed].wrong)
        name_mistakes(&trials, &verdict);
    free(trials.at);
    return verdict;
}

void verdict_free(Verdict *verdict) {
    for (int family = 0; family < FAMILY_LIMIT; family++)
        reply_free(&verdict->results[family].reply);
}
