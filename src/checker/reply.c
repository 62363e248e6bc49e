#include "checker/reply.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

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

Reply reply_ask(const Runner *runner, const Case *cases, size_t count, int patience) {
    Buffer input = {0};
    for (size_t i = 0; i < count; i++) {
        case_write(&cases[i], &input);
        buffer_add(&input, "\n");
    }
    Reply reply = {.outcome = runner->run(runner->context, &input, patience),
                   .answers = memory_new(count, sizeof(CaseAnswer))};
    describe_ending(&reply.outcome, &reply.fault);
    if (!reply.fault.length)
        read_answers(cases->problem, count, &reply);
    buffer_free(&input);
    return reply;
}

void reply_free(Reply *reply) {
    buffer_free(&reply->outcome.output);
    buffer_free(&reply->outcome.errors);
    buffer_free(&reply->fault);
    free(reply->answers);
}

static bool is_answered(const Runner *runner, const Case *cases, size_t count, int patience) {
    Reply reply = reply_ask(runner, cases, count, patience);
    const bool answered = !reply.fault.length;
    reply_free(&reply);
    return answered;
}

/* A program need not flush, so its output does not tell how far it got. Groups double until one
 * has a fault, and that group is halved. Few runs then fail, and only those can be slow. */
static size_t find_suspect(const Runner *runner, const Cases *cases, int patience) {
    size_t first = 0, count = 1;
    for (; first + count < cases->count && is_answered(runner, cases->at + first, count, patience);
         count *= 2)
        first += count;
    count = first + count < cases->count ? count : cases->count - first;
    while (count > 1) {
        const size_t half = count / 2;
        const bool is_later = is_answered(runner, cases->at + first, half, patience);
        first += is_later ? half : 0;
        count = is_later ? count - half : half;
    }
    return first;
}

static void replace(Reply *reply, Reply *other) {
    const Reply old = *reply;
    *reply = *other;
    *other = old;
}

Blame reply_blame(const Runner *runner, const Cases *cases, Reply *reply, Case *culprit) {
    const bool is_late = reply->outcome.ending == ENDED_LATE;
    Reply idle = reply_ask(runner, cases->at, 0, is_late ? PATIENCE / 2 : PATIENCE);
    Blame blame = BLAME_NO_CASE;
    if (idle.outcome.ending != ENDED_LATE) {
        /* The run with no cases has shown how long the program takes to start. */
        const int patience = is_late ? 250 + 3 * idle.outcome.milliseconds : PATIENCE;
        const size_t suspect = find_suspect(runner, cases, patience);
        *culprit = cases->at[suspect];
        Reply alone = reply_ask(runner, culprit, 1, patience + 750);
        if (!alone.fault.length)
            blame = BLAME_MANY_CASES;
        else if (suspect || !idle.fault.length || idle.outcome.ending != alone.outcome.ending)
            blame = suspect ? BLAME_ONE_CASE : BLAME_FIRST_CASE;
        if (blame != BLAME_MANY_CASES)
            replace(reply, &alone);
        reply_free(&alone);
    }
    reply_free(&idle);
    return blame;
}
