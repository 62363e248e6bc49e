/* Cases, their right answers, and when a program's answer counts as right.
 *
 * A case is in doubles, because those are what the program reads, and the library gives its exact
 * answer. A program may round its output, start a piece at any corner, and repeat points. So two
 * pieces are compared by reducing each to its true corners, and matching those to within a
 * small tolerance. */
#include "checker/case.h"

#include "base/memory.h"
#include "number/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Cases ---- */

size_t case_point_count(const Case *test) {
    return test->count + (test->problem == PROBLEM_TRIANGLE ? 1 : 2);
}

hp_vec2 *case_point(Case *test, size_t index) {
    if (index < test->count)
        return &test->corners[index];
    if (test->problem == PROBLEM_TRIANGLE)
        return &test->probe;
    return index == test->count ? &test->line.q : &test->line.r;
}

double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

hp_vec2 case_corner(const Case *test, size_t index) {
    return test->corners[index % test->count];
}

double case_height(const Case *test, size_t index) {
    return plain_cross(test->line.q, test->line.r, case_corner(test, index));
}

Vector case_exact(Arena *arena, hp_vec2 point) {
    return vector_of_doubles(arena, (hp_vec3){point.x, point.y, 0});
}

int case_winding(const Case *test) {
    int sign = 0;
    hp_side(test->corners[0], test->corners[1], test->corners[2], &sign);
    return sign;
}

hp_location case_locate(const Case *test) {
    const hp_vec2 *at = test->corners;
    hp_location location;
    hp_triangle_locate(&(hp_triangle){{at[0], at[1], at[2]}}, test->probe, &location);
    return location;
}

static bool is_whole(hp_vec2 p) {
    return p.x == floor(p.x) && p.y == floor(p.y);
}

bool case_is_whole(Case test) {
    for (size_t i = 0; i < case_point_count(&test); i++)
        if (!is_whole(*case_point(&test, i)))
            return false;
    return true;
}

static double coordinate_size(double value) {
    return value < 0 ? 1 - 2 * value : value;
}

/* The coordinates must be whole. Dividing last then gives a whole number whenever it should. */
static bool is_cut_at_fraction(const Case *test, size_t edge) {
    const hp_vec2 a = case_corner(test, edge), b = case_corner(test, edge + 1);
    const double ha = case_height(test, edge), hb = case_height(test, edge + 1);
    return ha * hb < 0 &&
           !is_whole((hp_vec2){ha * (b.x - a.x) / (ha - hb), ha * (b.y - a.y) / (ha - hb)});
}

double case_size(Case test) {
    double size = 1000 * (double)test.count;
    for (size_t i = 0; i < case_point_count(&test); i++) {
        const hp_vec2 p = *case_point(&test, i);
        size += coordinate_size(p.x) + coordinate_size(p.y);
    }
    if (test.problem == PROBLEM_SPLIT && case_is_whole(test))
        for (size_t i = 0; i < test.count; i++)
            size += is_cut_at_fraction(&test, i) ? 6 : 0;
    return size;
}

static void write_point(hp_vec2 p, const char *before, Buffer *text) {
    buffer_format(text, "%s%s %s", before, double_text(p.x).text, double_text(p.y).text);
}

void case_write(const Case *test, Buffer *text) {
    const bool is_split = test->problem == PROBLEM_SPLIT;
    if (is_split) {
        write_point(test->line.q, "", text);
        write_point(test->line.r, " ", text);
        buffer_format(text, " %zu", test->count);
    }
    for (size_t i = 0; i < test->count; i++)
        write_point(test->corners[i], is_split || i ? " " : "", text);
    if (!is_split)
        write_point(test->probe, " ", text);
}

void cases_add(Cases *cases, const Case *test) {
    cases->at = memory_reserve(cases->at, &cases->capacity, cases->count + 1, sizeof(Case));
    cases->at[cases->count++] = *test;
}

/* Only equal cases tie, so every qsort gives the same order. */
static int compare(const void *first, const void *second) {
    Case a = *(const Case *)first, b = *(const Case *)second;
    double difference = case_size(a) - case_size(b);
    for (size_t i = 0; difference == 0 && i < case_point_count(&a); i++) {
        const hp_vec2 p = *case_point(&a, i), q = *case_point(&b, i);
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

/* ---- Comparing pieces ---- */

/* A point may be off by TOLERANCE, which lets %g and %.3f pass. A case is used only if each corner
 * of its right answer is CLEARANCE from the line through its neighbours, far more than that. */
static const double TOLERANCE = 0.002, CLEARANCE = 0.2;

static double distance(hp_vec2 a, hp_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static bool is_near_line(hp_vec2 a, hp_vec2 b, hp_vec2 p, double margin) {
    const double length = distance(a, b);
    return isfinite(length) && fabs(plain_cross(a, b, p)) <= margin * length;
}

static bool is_near_segment(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return is_near_line(a, b, p, TOLERANCE) &&
           fmax(distance(a, p), distance(b, p)) <= distance(a, b) + TOLERANCE;
}

static hp_vec2 point(const Piece *piece, size_t index) {
    return piece->points[index % piece->count];
}

bool piece_is_finite(const Piece *piece) {
    for (size_t i = 0; i < piece->count; i++)
        if (!isfinite(piece->points[i].x) || !isfinite(piece->points[i].y))
            return false;
    return true;
}

bool piece_has_point(const Piece *piece, hp_vec2 p) {
    for (size_t i = 0; i < piece->count; i++)
        if (distance(piece->points[i], p) <= TOLERANCE)
            return true;
    return false;
}

/* Whether all its points are on one line. Its signed area cannot tell: a bow tie may have 0. */
static bool is_degenerate(const Piece *piece) {
    hp_vec2 farthest = piece->points[0];
    for (size_t i = 0; i < piece->count; i++)
        if (distance(piece->points[0], piece->points[i]) > distance(piece->points[0], farthest))
            farthest = piece->points[i];
    for (size_t i = 0; i < piece->count; i++)
        if (!is_near_line(piece->points[0], farthest, piece->points[i], TOLERANCE))
            return false;
    return true;
}

Piece piece_corners(const Piece *piece) {
    Piece corners = *piece;
    if (!corners.count || is_degenerate(&corners))
        corners.count = 0;
    for (size_t i = 0; i < corners.count;)
        if (is_near_segment(point(&corners, i + corners.count - 1), point(&corners, i + 1),
                            corners.points[i])) {
            corners.count--;
            memmove(&corners.points[i], &corners.points[i + 1],
                    (corners.count - i) * sizeof(hp_vec2));
        } else {
            i++;
        }
    return corners;
}

static bool match_from(const Piece *a, const Piece *b, size_t start, size_t step) {
    size_t same = 0;
    while (same < a->count && distance(a->points[same], point(b, start + same * step)) <= TOLERANCE)
        same++;
    return same == a->count;
}

bool pieces_match(const Piece *a, const Piece *b) {
    if (!piece_is_finite(a) || !piece_is_finite(b))
        return false;
    const Piece first = piece_corners(a), second = piece_corners(b);
    if (first.count != second.count)
        return false;
    for (size_t start = 0; start < second.count; start++)
        if (match_from(&first, &second, start, 1) ||
            match_from(&first, &second, start, second.count - 1))
            return true;
    return first.count == 0;
}

bool piece_is_clear(const Piece *piece) {
    for (size_t i = 0; i < piece->count; i++)
        if (is_near_line(point(piece, i), point(piece, i + 2), point(piece, i + 1), CLEARANCE))
            return false;
    return true;
}

/* ---- Judging an answer ---- */

CaseAnswer right_answer(const Case *test) {
    CaseAnswer answer = {0};
    if (test->problem == PROBLEM_TRIANGLE) {
        answer.is_inside = case_locate(test).place != HP_OUTSIDE;
        return answer;
    }
    Piece *positive = &answer.pieces[POSITIVE_PIECE], *negative = &answer.pieces[NEGATIVE_PIECE];
    hp_split split;
    if (hp_polygon2_split(test->corners, test->count, &test->line, positive->points,
                          negative->points, PIECE_POINT_LIMIT, &split) == HP_OK) {
        positive->count = split.positive_count;
        negative->count = split.negative_count;
    }
    return answer;
}

bool answers_match(const CaseAnswer *a, const CaseAnswer *b) {
    return a->is_inside == b->is_inside && pieces_match(&a->pieces[0], &b->pieces[0]) &&
           pieces_match(&a->pieces[1], &b->pieces[1]);
}

bool answer_is_right(const Case *test, const CaseAnswer *answer) {
    const CaseAnswer right = right_answer(test);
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

static bool read_place(Words *words, bool *is_inside, Buffer *cause) {
    *is_inside = take_word(words, "1") || take_word(words, "true");
    if ((*is_inside || take_word(words, "0") || take_word(words, "false")) && !find_word(words))
        return true;
    buffer_add(cause, "An answer is 1 or 0, or true or false, alone on its line.");
    return false;
}

static bool fail_in_pieces(const char *fault, Buffer *cause) {
    buffer_format(cause,
                  "%s An answer is one line: the positive piece's count and each x and y, then the "
                  "same for the negative piece, as in \"3 0 0 4 0 0 4 0\".",
                  fault);
    return false;
}

static bool fail_for_number(Words *words, Buffer *cause) {
    return fail_in_pieces(find_word(words) ? "It has something other than numbers and spaces."
                                           : "The line ends too soon.",
                          cause);
}

static bool read_piece(Words *words, Piece *piece, Buffer *cause) {
    double count;
    if (!take_number(words, &count))
        return fail_for_number(words, cause);
    if (count < 0 || count != floor(count))
        return fail_in_pieces("A count is not a whole number from 0.", cause);
    if (count > PIECE_POINT_LIMIT) {
        buffer_format(cause, "A piece may have up to %d points.", PIECE_POINT_LIMIT);
        return false;
    }
    piece->count = (size_t)count;
    for (size_t i = 0; i < piece->count; i++)
        if (!take_number(words, &piece->points[i].x) || !take_number(words, &piece->points[i].y))
            return fail_for_number(words, cause);
    return true;
}

bool answer_read(Problem problem, const char *line, size_t length, CaseAnswer *answer,
                 Buffer *cause) {
    Words words = {line, line + length};
    *answer = (CaseAnswer){0};
    if (problem == PROBLEM_TRIANGLE)
        return read_place(&words, &answer->is_inside, cause);
    return read_piece(&words, &answer->pieces[POSITIVE_PIECE], cause) &&
           read_piece(&words, &answer->pieces[NEGATIVE_PIECE], cause) &&
           (!find_word(&words) || fail_in_pieces("The line goes on after both pieces.", cause));
}
