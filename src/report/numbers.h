/* Numbers for people, which must be true: a rounded one carries ≈, and only zero prints as 0. */
#ifndef REPORT_NUMBERS_H
#define REPORT_NUMBERS_H

#include "geometry/explain.h"

/* Returned by value, so that `number(...).text` can be an argument of printf. */
typedef struct {
    char text[256];
} Phrase;

/* `digits` is the most significant digits to show, from 3 to 17. A value that is exact and reads
 * back from that many is shown in full, with no trailing zeros: "24", "-7.125", "1e-300". Any other
 * is rounded, to 4 digits unless `digits` is fewer or above 12: "≈37.26", "≈-1.5e600". A
 * rounded one never shows more digits than can be trusted: 15, or 12 beyond a double's range. */
Phrase number(hp_value value, int digits);
/* The same with a plus sign: "+24", "≈+37.26", "0". */
Phrase number_signed(hp_value value, int digits);
/* "(4, -4)" or "(4, ≈0.3333, 1)" */
Phrase number_tuple(const hp_value *values, size_t count, int digits);
Phrase number_point(hp_vec3 point, bool spatial, int digits);
/* In brackets unless it starts with a digit, so that it can follow an operator: "6", "(-4)". */
Phrase number_factor(hp_value value, int digits);
/* The arithmetic of (b - a) x (p - a), such as "(-5)·1 - 6·(-4)". */
Phrase number_cross_terms(hp_vec2 a, hp_vec2 b, hp_vec2 p, int digits);

/* a / b, which knows whether it is exact and cannot overflow. b must not be 0. */
hp_value number_quotient(hp_value a, hp_value b);

#endif
