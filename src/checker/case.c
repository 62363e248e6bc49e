/* Writing a case, and reading and judging its answer. A case is in doubles, because those are what
 * the program reads, and the library gives its exact answer. */
#include "checker/case.h"

#include "base/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Cases ---- */

const Family *case_family(const Case *test) {
    return &test->problem->families[test->family];
}

hp_vec2 case_corner(const Case *test, size_t index) {
    return test->points[index % test->count];
}

hp_vec2 case_other(const Case *test, size_t index) {
    return test->points[test->count + index % (test->total - test->count)];
}

void case_exact(Arena *arena, const Case *test, Vector points[CASE_POINT_LIMIT]) {
    for (size_t i = 0; i < test->total; i++)
        points[i] = vector_of_doubles(arena, (hp_vec3){test->points[i].x, test->points[i].y, 0});
}

static bool is_whole(hp_vec2 p) {
    return p.x == floor(p.x) && p.y == floor(p.y);
}

bool case_is_whole(const Case *test) {
    for (size_t i = 0; i < test->total; i++)
        if (!is_whole(test->points[i]))
            return false;
    return true;
}

static double coordinate_size(double value) {
    return (value < 0 ? 1 - 2 * value : value) + (value == floor(value) ? 0 : 3);
}

double case_size(const Case *test) {
    double size = 1000 * (double)test->total;
    for (size_t i = 0; i < test->total; i++)
        size += coordinate_size(test->points[i].x) + coordinate_size(test->points[i].y);
    if (test->problem->piece_count) {
        const CaseAnswer right = test->problem->solve(test);
        for (size_t i = 0; i < right.pieces[0].count; i++)
            size += is_whole(right.pieces[0].points[i]) ? 0 : 6;
    }
    return size;
}

/* No coordinate needs more than 15 digits, or is small enough to get an exponent. */
static void write_point(const char *space, hp_vec2 p, Buffer *text) {
    if (is_whole(p))
        buffer_format(text, "%s%d %d", space, (int)p.x, (int)p.y);
    else
        buffer_format(text, "%s%.15g %.15g", space, p.x, p.y);
}

void case_write(const Case *test, Buffer *text) {
    const char *space = "";
    for (const char *part = test->problem->layout; *part; part++) {
        const bool is_corners = tolower(*part) == 'c';
        const size_t first = is_corners ? 0 : test->count;
        const size_t end = is_corners ? test->count : test->total;
        if (isupper(*part))
            buffer_format(text, "%s%zu", space, end - first);
        space = isupper(*part) ? " " : space;
        for (size_t i = first; i < end; i++, space = " ")
            write_point(space, test->points[i], text);
    }
}

void cases_add(Cases *cases, const Case *test) {
    cases->at = memory_reserve(cases->at, &cases->capacity, cases->count + 1, sizeof(Case));
    cases->at[cases->count] = *test;
    cases->at[cases->count++].size = case_size(test);
}

/* Only equal cases tie, so every qsort gives the same order. */
static int compare(const void *first, const void *second) {
    const Case *a = first, *b = second;
    double difference =
        a->size != b->size ? a->size - b->size : (double)a->count - (double)b->count;
    for (size_t i = 0; difference == 0 && i < a->total; i++) {
        const hp_vec2 p = a->points[i], q = b->points[i];
        difference = p.y != q.y ? p.y - q.y : p.x - q.x;
    }
    return (difference > 0) - (difference < 0);
}

void cases_sort(Cases *cases) {
    if (!cases->count)
        return;
    qsort(cases->at, cases->count, sizeof(Case), compare);
    size_t kept = 1;
    for (size_t i = 1; i < cases->count; i++)
        if (compare(&cases->at[kept - 1], &cases->at[i]) != 0)
            cases->at[kept++] = cases->at[i];
    cases->count = kept;
}

/* ---- Judging an answer ---- */

bool answers_match(const CaseAnswer *a, const CaseAnswer *b) {
    for (size_t i = 0; i < COUNT_OF(a->weights); i++)
        if (!(fabs(a->weights[i] - b->weights[i]) <= TOLERANCE))
            return false;
    for (size_t i = 0; i < COUNT_OF(a->pieces); i++)
        if ((a->pieces[i].count || b->pieces[i].count) &&
            !pieces_match(&a->pieces[i], &b->pieces[i]))
            return false;
    return a->is_inside == b->is_inside;
}

bool answer_is_right(const Case *test, const CaseAnswer *answer) {
    const CaseAnswer right = test->problem->solve(test);
    return answers_match(answer, &right);
}

/* ---- Reading an answer ---- */

typedef struct {
    const char *at, *end;
} Words;

/* Returns the length of the word that is now at the front, or 0 at the end. */
static size_t find_word(Words *words) {
    while (words->at < words->end && isspace((unsigned char)*words->at))
        words->at++;
    size_t length = 0;
    while (words->at + length < words->end && !isspace((unsigned char)words->at[length]))
        length++;
    return length;
}

static bool take_word(Words *words, const char *word) {
    const size_t length = find_word(words);
    const bool is_next = length == strlen(word) && strncasecmp(words->at, word, length) == 0;
    words->at += is_next ? length : 0;
    return is_next;
}

static bool take_number(Words *words, double *number) {
    const size_t length = find_word(words);
    if (!length)
        return false;
    char *end;
    *number = strtod(words->at, &end);
    const bool is_number = end == words->at + length;
    words->at += is_number ? length : 0;
    return is_number;
}

static const char TOO_MANY_POINTS[] = "A piece may have up to 32 points, and no right one needs so "
                                      "many. Does each cut start with an empty list?";

/* These two return what is wrong, or NULL. */
static const char *read_number(Words *words, double *number) {
    if (take_number(words, number))
        return NULL;
    return find_word(words) ? "It has something other than numbers and spaces. "
                            : "The line ends too soon. ";
}

static const char *read_piece(Words *words, Piece *piece) {
    double count;
    const char *fault = read_number(words, &count);
    if (fault)
        return fault;
    if (count < 0 || count != floor(count))
        return "A count is not a whole number from 0. ";
    if (count > PIECE_POINT_LIMIT)
        return (double)(words->end - words->at) < 4 * count ? "The line ends too soon. "
                                                            : TOO_MANY_POINTS;
    piece->count = (size_t)count;
    for (size_t i = 0; i < 2 * piece->count && !fault; i++)
        fault = read_number(words, i % 2 ? &piece->points[i / 2].y : &piece->points[i / 2].x);
    return fault;
}

bool answer_read(const Problem *problem, const char *line, size_t length, CaseAnswer *answer,
                 Buffer *cause) {
    Words words = {line, line + length};
    *answer = (CaseAnswer){0};
    const char *fault = NULL;
    if (problem_is_yes_or_no(problem)) {
        answer->is_inside = take_word(&words, "1") || take_word(&words, "true");
        if (!answer->is_inside && !take_word(&words, "0") && !take_word(&words, "false"))
            fault = "";
    }
    for (size_t i = 0; i < problem->weight_count && !fault; i++)
        fault = read_number(&words, &answer->weights[i]);
    for (size_t i = 0; i < problem->piece_count && !fault; i++)
        fault = read_piece(&words, &answer->pieces[i]);
    if (!fault && find_word(&words))
        fault = "The line goes on after the answer. ";
    if (fault == TOO_MANY_POINTS)
        buffer_add(cause, fault);
    else if (fault)
        buffer_format(cause, "%sAn answer is %s. Print anything else to standard error.", fault,
                      problem->answer_form);
    return !fault;
}
