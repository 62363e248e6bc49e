/* Tells the user the verdict: a line for each family, and for a failure its case, the right answer,
 * the reason and the likely mistake. The same can be written as JSON for an autograder, and the
 * case as a scene. */
#include "checker/write.h"

#include "checker/mistakes.h"
#include "explain/report.h"
#include "number/print.h"
#include "number/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { WIDTH = 80, LABEL_WIDTH = 14, FIRST_ERROR_LINES = 6, LAST_ERROR_LINES = 10 };
enum { FARTHEST_FRAMED = 30 };

/* ---- Wrapping lines ---- */

/* A point counts as one word. */
static size_t word_length(const char *words) {
    size_t length = strcspn(words, *words == '(' ? ")\n" : " \n");
    return length + strcspn(words + length, " \n");
}

static void write_wrapped(const char *words, int indent, Buffer *text) {
    size_t column = (size_t)indent;
    for (bool is_first = true; *words && *words != '\n'; is_first = false) {
        const size_t length = word_length(words);
        if (!is_first && column + 1 + length > WIDTH) {
            buffer_format(text, "\n%*s", indent, "");
            column = (size_t)indent;
        } else if (!is_first) {
            buffer_add(text, " ");
            column++;
        }
        buffer_append(text, words, length);
        column += length;
        words += length + strspn(words + length, " ");
    }
    buffer_add(text, "\n");
}

/* Each line is a paragraph, unless it is indented. */
static void write_paragraphs(const char *words, Buffer *text) {
    while (*words) {
        const size_t length = strcspn(words, "\n");
        if (*words == ' ')
            buffer_format(text, "%.*s\n", (int)length, words);
        else
            write_wrapped(words, 0, text);
        words += length + (words[length] == '\n');
    }
}

static void write_label(const char *label, Buffer *text) {
    buffer_format(text, "  %-*s", LABEL_WIDTH - 2, label);
}

/* ---- The verdict ---- */

static Phrase score_text(const Result *result) {
    return !result->asked      ? phrase_of("not run")
           : result->is_broken ? phrase_of("the run failed")
           : result->wrong     ? phrase_of("%zu of %zu wrong", result->wrong, result->asked)
                               : phrase_of("%zu right", result->asked);
}

/* A program that never answers usually has a typing error, which no lesson would help with. */
static void write_scores(const Verdict *verdict, Buffer *text) {
    const Problem *problem = verdict->check.problem;
    bool has_answers = false;
    for (int id = 0; id < problem->family_count; id++)
        has_answers |= verdict->results[id].asked && !verdict->results[id].is_broken;
    for (int id = 0; has_answers && id < problem->family_count; id++) {
        const Result *result = &verdict->results[id];
        const Family *family = &problem->families[id];
        if (result_is_right(result))
            buffer_format(text, "ok    %-26s  %9s\n", family->name, score_text(result).text);
        else
            buffer_format(text, "%s  %-26s  %16s  halfplane --lesson %s\n",
                          check_counts(&verdict->check, id) ? "FAIL" : "note", family->name,
                          score_text(result).text, family->lesson);
    }
    buffer_add(text, has_answers ? "\n" : "");
}

typedef void PointsWriter(const hp_vec2 *points, size_t count, Buffer *text);

/* As a program reads and prints them: 0.1. */
static void write_decimals(const hp_vec2 *points, size_t count, Buffer *text) {
    for (size_t i = 0; i < count; i++)
        buffer_format(text, " (%s, %s)", double_text(points[i].x).text,
                      double_text(points[i].y).text);
    buffer_add(text, "\n");
}

/* In a scene 0.1 is one tenth, so the double that the program read is 0.10000000000000001. */
static void write_doubles(const hp_vec2 *points, size_t count, Buffer *text) {
    Arena arena = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, " ");
        vector_write(vector_of_doubles(&arena, (hp_vec3){points[i].x, points[i].y, 0}), false,
                     text);
    }
    buffer_add(text, "\n");
    arena_free(&arena);
}

/* Writes the case as the statements of a scene. */
static void write_statements(const Case *test, PointsWriter *write_points, int indent,
                             Buffer *text) {
    const size_t others = test->total - test->count;
    buffer_add(text, others == 1 ? "triangle" : "polygon");
    write_points(test->points, test->count, text);
    buffer_format(text, "%*s%s", indent, "",
                  others == 1   ? "probe"
                  : others == 2 ? "line"
                                : "window");
    write_points(test->points + test->count, others, text);
}

static void write_case(const char *heading, const Case *test, Buffer *text) {
    buffer_format(text, "%s (%s):\n", heading, case_family(test)->name);
    write_label("The case", text);
    write_statements(test, write_decimals, LABEL_WIDTH, text);
    write_label("As input", text);
    case_write(test, text);
    buffer_add(text, "\n");
}

/* Without the end of the last line. */
static void write_answer(const Problem *problem, const CaseAnswer *answer, Buffer *text) {
    if (problem_is_yes_or_no(problem))
        buffer_add(text, answer->is_inside ? "1, inside" : "0, outside");
    for (size_t i = 0; i < problem->weight_count; i++)
        buffer_format(text, "%s%g", i ? ", " : "", answer->weights[i] + 0.0);
    for (size_t side = 0; side < problem->piece_count; side++) {
        const Piece *piece = &answer->pieces[side];
        if (problem->piece_count == 2)
            buffer_format(text, "%s%*s", side ? "\n" : "+ ", side ? LABEL_WIDTH + 2 : 0,
                          side ? "- " : "");
        for (size_t i = 0; i < piece->count; i++)
            buffer_format(text, "%s%s", i ? " " : "", plain_point_text(piece->points[i]).text);
        buffer_add(text, piece->count ? "" : "nothing");
    }
}

static void write_right_answer(const Case *test, Buffer *text) {
    CaseAnswer right = test->problem->solve(test);
    for (size_t side = 0; side < test->problem->piece_count; side++)
        right.pieces[side] = piece_corners(&right.pieces[side]);
    write_label("Right is", text);
    write_answer(test->problem, &right, text);
    buffer_add(text, "\n");
}

static void write_wrong_answer(const Result *result, Buffer *text) {
    const Problem *problem = result->failure.problem;
    write_case("The smallest failure found", &result->failure, text);
    write_label("It said", text);
    write_answer(problem, &result->said, text);
    buffer_add(text, "\n");
    write_right_answer(&result->failure, text);
    Buffer reason = {0};
    problem->explain(&result->failure, &result->said, &reason);
    write_label("Why", text);
    write_wrapped(buffer_text(&reason), LABEL_WIDTH, text);
    buffer_free(&reason);
}

static void write_mistakes(const Verdict *verdict, Buffer *text) {
    for (MistakeId id = 0; id < MISTAKE_COUNT; id++)
        if (verdict->mistakes & 1u << id) {
            buffer_format(text, "\nLikely mistake: %s.\n  ", MISTAKES[id].name);
            write_wrapped(MISTAKES[id].advice, 2, text);
        }
    if (verdict->other_rule)
        buffer_format(text, "\nThe program would pass under %s.\n", verdict->other_rule);
}

/* Long error output loses its middle, since some languages name the cause first and some last. */
static void write_errors(const Buffer *errors, Buffer *text) {
    size_t count = 0;
    for (size_t i = 0; i < errors->length; i++)
        count += errors->bytes[i] == '\n' || i + 1 == errors->length;
    buffer_add(text, count ? "\nIts error output:\n" : "");
    for (size_t number = 0, at = 0; number < count; number++) {
        const char *line = errors->bytes + at, *end = memchr(line, '\n', errors->length - at);
        const size_t length = end ? (size_t)(end - line) : errors->length - at;
        if (number < FIRST_ERROR_LINES || number + LAST_ERROR_LINES >= count) {
            buffer_add(text, "  | ");
            utf8_add_printable(text, line, length - (length && line[length - 1] == '\r'), 200);
            buffer_add(text, "\n");
        } else if (number == FIRST_ERROR_LINES) {
            buffer_add(text, "  …\n");
        }
        at += length + 1;
    }
}

static void write_fault(const Result *result, Buffer *text) {
    const Ending ending = result->reply.outcome.ending;
    Buffer words = {0};
    buffer_format(&words, "Your program %s\n", buffer_text(&result->reply.fault));
    if (result->blame == BLAME_MANY_CASES && ending == ENDED_LATE)
        buffer_format(
            &words,
            "\nThe %zu cases of a run share that time, and none was found that "
            "hangs alone. Make the program faster, or allow more with --timeout SECONDS.\n",
            result->asked);
    else if (result->blame == BLAME_MANY_CASES)
        buffer_add(&words, "\nNo case was found that does this alone. Does the program stop early, "
                           "or keep something from one case to the next?\n");
    else if (result->blame == BLAME_NO_CASE)
        buffer_format(&words, "\nIt does this even with no cases.%s%s\n",
                      ending == ENDED_LATE || ending == ENDED_FLOODING
                          ? " Does it stop when its input ends?"
                          : "",
                      ending == ENDED_LATE ? " If it is slow to start, build it first, or allow "
                                             "more time with --timeout SECONDS."
                                           : "");
    else if (result->blame == BLAME_ONE_CASE &&
             case_family(&result->failure)->fineness == IN_QUARTERS)
        buffer_add(&words,
                   "\nIt is right in whole numbers. Does it read decimals such as 2.25, and "
                   "keep them in doubles or floats?\n");
    write_paragraphs(words.bytes, text);
    buffer_free(&words);
    if (result_has_case(result)) {
        write_case(result->blame == BLAME_ONE_CASE ? "\nThis case does it alone"
                                                   : "\nThe very first case does it alone",
                   &result->failure, text);
        write_right_answer(&result->failure, text);
    }
}

static void write_failure(const Verdict *verdict, int family, Buffer *text) {
    const Result *result = &verdict->results[family];
    (result->is_broken ? write_fault : write_wrong_answer)(result, text);
    if (family == verdict->failed)
        write_mistakes(verdict, text);
    write_errors(&result->reply.outcome.errors, text);
}

void verdict_write(const Verdict *verdict, Buffer *text) {
    write_scores(verdict, text);
    if (verdict->failed != NO_FAMILY) {
        write_failure(verdict, verdict->failed, text);
        return;
    }
    bool has_note = false;
    for (int id = 0; id < verdict->check.problem->family_count; id++)
        has_note |= !result_is_right(&verdict->results[id]);
    buffer_add(text, has_note ? "Passed. A note counts only under --strict, which shows its case.\n"
                              : "Passed.\n");
}

/* ---- For an autograder ---- */

static void write_test(const Verdict *verdict, int id, Buffer *json) {
    const Result *result = &verdict->results[id];
    const bool counts = check_counts(&verdict->check, id);
    Buffer output = {0};
    buffer_format(&output, "%s%s\n", score_text(result).text, counts ? "" : " (only a note)");
    if (counts && (result->wrong || result->is_broken)) {
        buffer_add(&output, "\n");
        write_failure(verdict, id, &output);
    }
    buffer_format(json, "%s\n  {\"name\": \"%s\", \"score\": %d, \"max_score\": %d, \"output\": ",
                  id ? "," : "", verdict->check.problem->families[id].name,
                  counts && result_is_right(result), counts);
    json_write_string(output.bytes, json);
    buffer_add(json, "}");
    buffer_free(&output);
}

/* Without output_format, Gradescope would take what a program printed for HTML. */
void verdict_write_json(const Verdict *verdict, const char *output, Buffer *json) {
    int score = 0;
    buffer_add(json, "{\"tests\": [");
    for (int id = 0; id < verdict->check.problem->family_count; id++) {
        write_test(verdict, id, json);
        score += check_counts(&verdict->check, id) && result_is_right(&verdict->results[id]);
    }
    buffer_format(json, "],\n \"score\": %d, \"output_format\": \"text\", \"output\": ", score);
    json_write_string(output, json);
    buffer_add(json, "}\n");
}

/* ---- The failing case as a scene ---- */

/* A scene has claims only for a split, and for a triangle that contains its boundary. */
static bool has_claims(const Case *test) {
    return test->problem == &SPLIT_PROBLEM ||
           (test->problem == &TRIANGLE_PROBLEM && test->rule == RULE_INCLUSIVE);
}

static void write_claims(const Result *result, Buffer *text) {
    if (result->failure.problem == &TRIANGLE_PROBLEM) {
        buffer_format(text, "claimed %s\n",
                      CLAIM_WORDS[result->said.is_inside ? CLAIM_INSIDE : CLAIM_OUTSIDE]);
        return;
    }
    for (int side = POSITIVE_PIECE; side <= NEGATIVE_PIECE; side++) {
        const Piece *piece = &result->said.pieces[side];
        const char *word = CLAIM_WORDS[side == POSITIVE_PIECE ? CLAIM_POSITIVE : CLAIM_NEGATIVE];
        if (piece_is_finite(piece)) {
            buffer_format(text, "claimed %s", word);
            write_decimals(piece->points, piece->count, text);
        } else {
            buffer_format(text, "# The program's %s piece has a number that is not finite.\n",
                          word);
        }
    }
}

static void extend_frame(hp_vec2 p, hp_vec2 frame[2]) {
    if (!(fabs(p.x) <= FARTHEST_FRAMED && fabs(p.y) <= FARTHEST_FRAMED))
        return;
    frame[0] = (hp_vec2){fmin(frame[0].x, ceil(p.x) - 1), fmin(frame[0].y, ceil(p.y) - 1)};
    frame[1] = (hp_vec2){fmax(frame[1].x, floor(p.x) + 1), fmax(frame[1].y, floor(p.y) + 1)};
}

/* Wrong pieces often reach beyond the polygon. A wild point would shrink the rest to a dot. */
static void write_frame(const Case *test, const CaseAnswer *said, Buffer *text) {
    hp_vec2 frame[2] = {test->points[0], test->points[0]};
    for (size_t i = 0; i < test->total; i++)
        extend_frame(test->points[i], frame);
    for (int side = POSITIVE_PIECE; side <= NEGATIVE_PIECE; side++)
        for (size_t i = 0; i < said->pieces[side].count; i++)
            extend_frame(said->pieces[side].points[i], frame);
    buffer_add(text, "option frame");
    write_decimals(frame, 2, text);
}

static void write_title(const Verdict *verdict, const Result *result, Buffer *text) {
    buffer_add(text, result->is_broken ? "title Your program gave no answer"
                                       : "title Your program failed");
    const char *joint = ": ";
    for (MistakeId id = 0; id < MISTAKE_COUNT; id++)
        if (verdict->mistakes & 1u << id) {
            buffer_format(text, "%s%s", joint, MISTAKES[id].name);
            joint = ", and ";
        }
    if (result->is_broken) {
        buffer_format(text, ": %s", case_family(&result->failure)->name);
    } else if (!has_claims(&result->failure)) {
        buffer_add(text, ". It said ");
        write_answer(verdict->check.problem, &result->said, text);
    }
    buffer_add(text, "\n");
}

/* The last line of a failure's scene. Any edit, by hand or in the window, breaks it. */
static Phrase seal_of(const char *text, size_t length) {
    return phrase_of("# --check may replace this file, until it is edited: %016" PRIx64 "\n",
                     bytes_hash(text, length));
}

void verdict_write_scene(const Verdict *verdict, Buffer *text) {
    const Result *result = &verdict->results[verdict->failed];
    const Case *test = &result->failure;
    buffer_add(text, "halfplane 3\n");
    write_title(verdict, result, text);
    buffer_format(text, "option topic %s\n%s%s",
                  test->rule == RULE_INCLUSIVE ? test->problem->topic : "owners",
                  test->problem->piece_count ? "" : "option pinned\n",
                  test->y_down ? "option y-down\n" : "");
    if (test->rule != RULE_INCLUSIVE)
        buffer_format(text, "option rule %s\n", test->rule == RULE_STRICT ? "strict" : "top-left");
    write_frame(test, &result->said, text);
    write_statements(test, write_doubles, 0, text);
    if (result->wrong && has_claims(test))
        write_claims(result, text);
    buffer_add(text, seal_of(text->bytes, text->length).text);
}

bool is_written_failure(const Buffer *text) {
    const size_t seal = strlen(seal_of("", 0).text), length = text->length - seal;
    return text->length > seal &&
           strcmp(text->bytes + length, seal_of(text->bytes, length).text) == 0;
}
