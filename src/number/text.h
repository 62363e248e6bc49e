/* Numbers as files have them: what a text means, and the text that means a number.
 * ../scene/README.md gives the rules for users. */
#ifndef NUMBER_TEXT_H
#define NUMBER_TEXT_H

#include "base/text.h"
#include "number/vector.h"

enum {
    NUMBER_LENGTH_LIMIT = 1000, /* characters */
    MOST_TYPED_DIGITS = 15      /* a decimal with more is how a program prints a double */
};

typedef enum {
    READING_DONE,
    READING_MALFORMED,
    READING_TOO_LONG,  /* as typed, or as it would be saved */
    READING_TOO_LARGE, /* for a double */
    READING_TOO_SMALL, /* its nearest double is 0, though it is not */
    READING_DIVIDES_BY_ZERO
} Reading;

/* Reads all of the text: a decimal, a C hex float, or a fraction of two of those, each with an
 * optional sign. It is plain ASCII with a decimal point and no spaces. A number that
 * number_text_is_double means the nearest double, and any other means exactly what it says. */
Reading number_read(Arena *arena, const char *text, size_t length, Number *number);
/* Whether it is a hex float, or a decimal of more than MOST_TYPED_DIGITS significant digits.
 * Trailing zeros count. A fraction never is. */
bool number_text_is_double(const char *text, size_t length);

/* Appends a text that reads back as the same number: a short decimal if there is one, or a double
 * with 17 digits, or else a fraction. */
void number_write(Number number, Buffer *text);
/* "(x, y)", or if `spatial` "(x, y, z)". */
void vector_write(Vector point, bool spatial, Buffer *text);
/* Whether a file can hold it: it is within the range of doubles, and its text within the limit. */
bool number_can_be_saved(Number number);
bool vector_can_be_saved(Vector point);

/* Up to five digits in the numerator and four in the denominator. */
bool number_is_small_fraction(Number number);
/* That, or a decimal of up to MOST_TYPED_DIGITS digits: what a person might have typed. */
bool number_is_simple(Number number);

/* The shortest decimal that a program reads back as this finite double, for JSON and options. */
Phrase double_text(double value);

/* ---- For printing ---- */

/* The power of ten of its first digit. The number must not be 0. */
int number_magnitude(Number number);
/* To so many significant digits, with halves away from 0. */
Number number_rounded(Arena *arena, Number number, int digits);
/* The same as a text: "100" and "-0.025" at ordinary sizes, and otherwise "1.5e300". */
const char *number_rounded_text(Arena *arena, Number number, int digits);

/* The same number's magnitude and length, which cost less than its value. */
typedef struct {
    int magnitude;
    int digit_count; /* without the zeros at the end */
} DecimalForm;
DecimalForm number_rounded_form(Arena *arena, Number number, int digits);

#endif
