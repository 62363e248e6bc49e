/* Doubles as text. */
#ifndef SCENE_FORMAT_DECIMAL_H
#define SCENE_FORMAT_DECIMAL_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* digits * 10^exponent, with no zero at the end of `digits`. */
typedef struct {
    bool negative;
    uint64_t digits;
    int exponent;
} Decimal;

typedef struct {
    char text[48];
} DecimalText;

/* These two take a finite number. `count` is from 1 to 17 significant digits. */
Decimal decimal_rounded(double number, int count);
/* The fewest digits that read back to `number`. */
Decimal decimal_shortest(double number);

int decimal_digit_count(Decimal decimal);
/* "100" and "-0.025" for ordinary magnitudes, and otherwise "1.5e300". */
DecimalText decimal_text(Decimal decimal);
/* Appends the shortest text that reads back to `number`. */
void decimal_write(double number, Buffer *text);

#endif
