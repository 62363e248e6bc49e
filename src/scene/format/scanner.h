/* The reader's first stage: the tokens of a statement.
 *
 * A Scanner is only a range of text, so looking ahead is done on a copy, which is assigned back if
 * what it found is wanted. Every function skips spaces first. Throughout the reader, the verb in a
 * function's name says what a result of false means:
 *
 *   sees                 it is not there. It looks at a copy
 *   accept, take         it is not there, and nothing was taken
 *   scan, read, check    the text is faulty, and the cause has been added to `error`
 *
 * `choices` are symbols or words with bars between them, as in "*|\\cdot", in any letter case. */
#ifndef SCENE_FORMAT_SCANNER_H
#define SCENE_FORMAT_SCANNER_H

#include "base/text.h"
#include "number/number.h"

#include <stdbool.h>

enum { BRACKET_LIMIT = 8 }; /* how deep they may nest */
#define LINE_BREAKS "\n|\r|\r\n"

/* A piece of the text. {0} is none. */
typedef struct {
    const char *start, *end;
} Span;

/* How the numbers of one text are read, and what has been seen of them. */
typedef struct {
    Arena *arena;    /* for the digits of long numbers */
    bool as_doubles; /* each is read as its nearest double */
    size_t rounded;  /* how many that has changed */
    bool has_double; /* one was written as a program prints a double */
} Numerals;

typedef struct {
    const char *at, *end; /* what is left of the statement */
    Buffer *error;
    Numerals *numerals;
    Buffer *comments; /* collects those inside a statement of several lines, unless it is NULL */
} Scanner;

/* The same scanner, on another stretch of its text. */
static inline Scanner scanner_between(const Scanner *scanner, const char *at, const char *end) {
    return (Scanner){at, end, scanner->error, scanner->numerals, scanner->comments};
}

/* One that is only for looking at a piece of text, and cannot fail. */
static inline Scanner scanner_on(Span span) {
    return (Scanner){.at = span.start, .end = span.end};
}

/* Takes what a copy has looked ahead at, and returns true. */
static inline bool scanner_go_to(Scanner *scanner, Scanner ahead) {
    scanner->at = ahead.at;
    return true;
}

/* A message names the line on which the scanner stopped, so a fault first goes back to its place.
 */
static inline Scanner *back_to(Scanner *scanner, const char *at) {
    scanner->at = at;
    return scanner;
}

/* The next byte, or '\0' at the end of the statement or at a comment. */
char scanner_peek(Scanner *scanner);
/* The next byte, even if it is a space, or '\0' at the end. */
char next_byte(const Scanner *scanner);
const char *scanner_line_end(const Scanner *scanner);
/* Whether only spaces and a comment are left of the line. */
bool scanner_at_line_end(Scanner *scanner);
/* In a statement of several lines, passes line breaks and the comments before them. Returns whether
 * there were any. */
bool scanner_skip_lines(Scanner *scanner);
/* Goes on to `end`, and adds the comments that it passes to `comments`. */
void keep_comments(Scanner *scanner, const char *end);
bool scanner_sees(Scanner scanner, const char *choices);
bool scanner_sees_number(Scanner scanner);
/* A comma just here, and then a digit. */
bool scanner_sees_decimal_comma(Scanner scanner);

/* A symbol, or a whole word. */
bool scanner_accept(Scanner *scanner, const char *choices);
/* These skip no spaces, and may split a word: the longest choice, and a run of those characters. */
bool take(Scanner *scanner, const char *choices);
bool take_all(Scanner *scanner, const char *characters);
/* Returns 1 for a plus, -1 for a minus, and 0 if there is neither. */
int scanner_take_sign(Scanner *scanner);
/* Returns 1 for > or ≥, -1 for < or ≤, and otherwise 0. */
int scanner_take_inequality(Scanner *scanner);

/* One of `words`, which end with NULL. `what` names them: "view". */
bool scan_choice(Scanner *scanner, const char *what, const char *const *words, int *choice);
/* A decimal, a hex float or a fraction, with C's optional f, within the range of doubles. */
typedef enum { DECIMAL_POINTS, DECIMAL_COMMAS /* or points */, NO_FRACTION } NumberForm;
bool scan_number(Scanner *scanner, NumberForm form, Number *number);
/* A number that stands outside brackets, where a comma can only be a decimal comma. */
bool scan_lone_number(Scanner *scanner, Number *number);
bool scan_whole_number(Scanner *scanner, const char *what, int low, int high, int *number);
/* The number itself, or its nearest double if the text is read that way. */
Number scanner_round_if_asked(Scanner *scanner, Number number);
/* Adds the rest of the line to `words`, with single spaces. Here a # starts a comment only when it
 * stands alone, so that "Exercise #3" can be a title. */
void scan_words(Scanner *scanner, Buffer *words);
bool scan_end(Scanner *scanner);
/* Checks that the statement is plain text in UTF-8. Takes nothing unless it fails. */
bool check_characters(Scanner *scanner);

typedef enum {
    TOKEN_END, /* of the line, where the scanner stays */
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_QUOTED,
    TOKEN_OPEN_QUOTE, /* which is never closed */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_MARK,       /* a comma, a semicolon or a bar */
    TOKEN_ASSIGNMENT, /* an equals sign or a colon */
    TOKEN_INEQUALITY,
    TOKEN_SYMBOL
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text;
} Token;

/* A number is only found, and not yet read, since a comma after it may turn out to belong to it. */
Token take_token(Scanner *scanner);
bool span_is(Span span, const char *choices);

static inline size_t span_length(Span span) {
    return span.start ? (size_t)(span.end - span.start) : 0;
}

/* A word, or what is between quotes. Any other token has none. */
static inline Span word_of(Token token) {
    if (token.kind == TOKEN_QUOTED)
        return (Span){token.text.start + 1, token.text.end - 1};
    return token.kind == TOKEN_WORD ? token.text : (Span){0};
}

/* These report a fault, and return false. */
PRINTF_LIKE(2) bool scanner_fail(Scanner *scanner, const char *format, ...);
/* Quotes what comes next, and says what should have. */
bool scanner_expected(Scanner *scanner, const char *expected);
/* The same, but if a word comes next, calls it unknown. */
bool fail_unknown(Scanner *scanner, const char *expected);
/* Says why what comes next is no number. */
bool fail_not_number(Scanner *scanner);
/* Goes back to a piece of the statement, quotes it, and adds the fault. */
bool scanner_fail_at(Scanner *scanner, Span span, const char *fault);
/* Adds a piece of the line, shortened and in quotes, to the error. */
void scanner_quote(Scanner *scanner, Span span);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline char lower_case(char c) {
    return (char)(is_letter(c) ? c | ' ' : c);
}

static inline bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

static inline bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

/* 0, 1 or 2 for x, y or z in either case, and otherwise NO_AXIS. */
enum { NO_AXIS = -1 };
static inline int axis_of(char c) {
    return c >= 'x' && c <= 'z' ? c - 'x' : c >= 'X' && c <= 'Z' ? c - 'X' : NO_AXIS;
}

#endif
