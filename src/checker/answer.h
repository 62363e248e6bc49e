/* An answer to a case: the program's, or the library's. */
#ifndef CHECKER_ANSWER_H
#define CHECKER_ANSWER_H

#include "checker/case.h"
#include "checker/piece.h"

enum { POSITIVE_PIECE, NEGATIVE_PIECE };

/* What belongs to the other problem is 0. */
typedef struct {
    bool is_inside;
    Piece pieces[2];
} CaseAnswer;

CaseAnswer answer_right(const Case *question);
bool answers_match(const CaseAnswer *a, const CaseAnswer *b);
bool answer_is_right(const Case *question, const CaseAnswer *answer);

/* Reads a line of output, which a line end or a NUL follows. If it is no answer, `cause` says why.
 */
bool answer_read(Problem problem, const char *line, size_t length, CaseAnswer *answer,
                 Buffer *cause);

#endif
