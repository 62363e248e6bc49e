/* Numbers for people to read: in full if that is short, and otherwise rounded and marked with ≈.
 * The panel, the picture and the text report all print through here. ../explain/README.md has the
 * rules. */
#ifndef NUMBER_PRINT_H
#define NUMBER_PRINT_H

#include "base/text.h"
#include "number/vector.h"

enum { USUAL_DIGITS = 4 };

typedef enum {
    PRINT_PLAIN,  /* 3.5, 25/13 */
    PRINT_SIGNED, /* +3.5 */
    PRINT_SHARE,  /* 7/2, for t and weights */
    PRINT_GIVEN   /* as a file would have it, unless that is very long, for repeating the input */
} PrintStyle;

/* The numbers of one picture or list, so that each gets the digits that tell it from the others.
 * Start from {0}, add them, and then sort. */
typedef struct {
    Number *items;
    size_t count, capacity;
} Neighbours;

void neighbours_add(Arena *arena, Neighbours *set, Number number);
void neighbours_add_vector(Arena *arena, Neighbours *set, Vector point);
void neighbours_sort(Neighbours *set);
/* Enough significant digits that rounding moves the number less than half way to any other in the
 * set.
 * Here and below, the set may be NULL. */
int neighbours_digits(const Neighbours *set, Number number);

/* "25/13" or "≈1.923". */
Phrase number_text(Number number, PrintStyle style, const Neighbours *set);
/* " ≈ 19.24", to follow a result that is printed as a long fraction. Otherwise "". */
Phrase decimal_aside(Number number);
/* "(0.1, ≈1.414)", with z if `spatial`. */
Phrase vector_text(Vector point, bool spatial, PrintStyle style, const Neighbours *set);

/* For a line of working, which has to know what its printed numbers say. */
typedef struct {
    Phrase phrase; /* without the ≈ */
    bool is_exact;
    int digits;   /* to which it is rounded, if it is */
    Number shown; /* what the text says */
} Printed;

/* With at least so many digits, if it has to be rounded. */
Printed number_printed(Arena *arena, Number number, PrintStyle style, int digits);

#endif
