/* The words and numbers of one line. Every function skips spaces first, and one that returns false
 * has either taken nothing (`accept`) or said why in `error` (`scan`). */
#ifndef SCENE_FORMAT_SCANNER_H
#define SCENE_FORMAT_SCANNER_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct {
    const char *at, *end; /* what is left of the line */
    Buffer *error;
} Scanner;

/* The next byte, or '\0' at the end of the line or at a comment. */
char scanner_peek(Scanner *scanner);
bool scanner_sees_number(Scanner *scanner);

/* A symbol, or a whole word in any letter case. */
bool scanner_accept(Scanner *scanner, const char *token);

/* One of `words`, which end with NULL. `what` names them: "view". */
bool scan_choice(Scanner *scanner, const char *what, const char *const *words, int *choice);
/* Finite, and not so small that it would turn into 0. */
bool scan_number(Scanner *scanner, double *number);
/* A number that stands outside brackets, where a comma can only be a decimal comma. */
bool scan_lone_number(Scanner *scanner, double *number);
bool scan_whole_number(Scanner *scanner, const char *what, int low, int high, int *number);
/* Adds the rest of the line to `words`, with single spaces. Here a # starts a comment only when it
 * stands alone, so that "Exercise #3" can be a title. */
void scan_words(Scanner *scanner, Buffer *words);
bool scan_end(Scanner *scanner);

/* These report a fault, and return false. */
PRINTF_LIKE(2) bool scanner_fail(Scanner *scanner, const char *format, ...);
/* Quotes what comes next, and says what should have. */
bool scanner_expected(Scanner *scanner, const char *expected);
/* Adds a piece of the line, shortened and in quotes, to the error. */
void scanner_quote(Scanner *scanner, const char *start, const char *end);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

#endif
