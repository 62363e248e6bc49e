#include "checker/answer.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

CaseAnswer answer_right(const Case *question) {
    CaseAnswer answer = {0};
    if (question->problem == PROBLEM_TRIANGLE) {
        answer.is_inside = case_locate(question).place != HP_OUTSIDE;
        return answer;
    }
    Piece *positive = &answer.pieces[POSITIVE_PIECE], *negative = &answer.pieces[NEGATIVE_PIECE];
    hp_split split;
    if (hp_polygon2_split(question->corners, question->count, &question->line, positive->points,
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

bool answer_is_right(const Case *question, const CaseAnswer *answer) {
    const CaseAnswer right = answer_right(question);
    return answers_match(answer, &right);
}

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
