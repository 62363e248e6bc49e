/* How one true number is written. README.md has the rules. */
#ifndef REPORT_FIGURE_H
#define REPORT_FIGURE_H

#include "report/neighbours.h"
#include "base/phrase.h"

enum { FIGURE_USUAL_DIGITS = 4, FIGURE_MOST_DIGITS = 16 };

typedef enum {
    FIGURE_PLAIN,  /* 3.5, 25/13 */
    FIGURE_SIGNED, /* +3.5 */
    FIGURE_SHARE   /* 7/2, for t and weights */
} FigureStyle;

typedef struct {
    Phrase phrase; /* without the ≈ */
    bool exact;
    int digits;  /* to which it is rounded, if it is */
    Ratio shown; /* what the text says */
} Figure;

/* With at least so many digits, if it has to be rounded. */
Figure figure_of(Ratio number, FigureStyle style, int digits);
/* "25/13" or "≈1.923". The set may be NULL. */
Phrase figure_text(Ratio number, FigureStyle style, const Neighbours *set);
/* A point of the scene: "(0.1, ≈1.414)". */
Phrase figure_point(hp_vec3 point, bool spatial, const Neighbours *set);

typedef struct {
    double top, bottom; /* integers */
} Fraction;

/* The small fraction, in lowest terms, that rounds to the double. A bottom of 0 means none. */
Fraction figure_fraction(double number);

#endif
