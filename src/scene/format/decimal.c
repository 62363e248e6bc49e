#include "scene/format/decimal.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* With exactly `count` digits. */
static Decimal printed(double number, int count) {
    char text[48];
    snprintf(text, sizeof text, "%.*e", count - 1, number);
    Decimal decimal = {.negative = signbit(number) != 0};
    const char *at = text;
    for (; *at != 'e'; at++)
        if (*at >= '0' && *at <= '9')
            decimal.digits = decimal.digits * 10 + (uint64_t)(*at - '0');
    decimal.exponent = (int)strtol(at + 1, NULL, 10) - (count - 1);
    return decimal;
}

static Decimal trimmed(Decimal decimal) {
    if (decimal.digits == 0)
        return (Decimal){.negative = decimal.negative};
    for (; decimal.digits % 10 == 0; decimal.digits /= 10)
        decimal.exponent++;
    return decimal;
}

static bool reads_back(Decimal decimal, double number) {
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64 "e%d", decimal.digits, decimal.exponent);
    return strtod(text, NULL) == fabs(number);
}

Decimal decimal_rounded(double number, int count) {
    return trimmed(printed(number, count));
}

/* Most numbers on the screen are short. Whole numbers under 1e15 are doubles, and their quotient is
 * rounded as strtod would round it, so such a number needs no printing. */
static bool is_short(double number, Decimal *decimal) {
    double power = 1;
    for (int places = 0; places <= DBL_DIG && fabs(number) * power < 1e15; places++) {
        const uint64_t digits = (uint64_t)(fabs(number) * power + 0.5);
        *decimal =
            (Decimal){.negative = signbit(number) != 0, .digits = digits, .exponent = -places};
        if ((double)digits / power == fabs(number))
            return true;
        power *= 10;
    }
    return false;
}

Decimal decimal_shortest(double number) {
    Decimal found;
    if (is_short(number, &found))
        return trimmed(found);
    int exponent;
    const bool power_of_two = fabs(frexp(number, &exponent)) == 0.5;
    /* A normal double that needs fewer than DBL_DIG digits shows them, and then zeros. */
    for (int count = isnormal(number) ? DBL_DIG : 1; count < DBL_DECIMAL_DIG; count++) {
        Decimal decimal = printed(number, count);
        if (reads_back(decimal, number))
            return trimmed(decimal);
        /* Doubles are twice as far apart above a power of two as below it, so the next decimal up
         * may read back though the nearest does not. */
        decimal.digits++;
        if (power_of_two && reads_back(decimal, number))
            return trimmed(decimal);
    }
    return decimal_rounded(number, DBL_DECIMAL_DIG);
}

int decimal_digit_count(Decimal decimal) {
    int count = 1;
    for (; decimal.digits >= 10; decimal.digits /= 10)
        count++;
    return count;
}

DecimalText decimal_text(Decimal decimal) {
    static const char ZEROS[] = "000000000";
    const char *sign = decimal.negative ? "-" : "";
    char digits[21];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, decimal.digits);
    const int whole = count + decimal.exponent; /* how many digits stand before the point */
    DecimalText out;
    if (whole > 16 || whole < -3 || decimal.exponent > 9)
        snprintf(out.text, sizeof out.text, "%s%c%s%se%d", sign, digits[0], count > 1 ? "." : "",
                 digits + 1, whole - 1);
    else if (whole <= 0)
        snprintf(out.text, sizeof out.text, "%s0.%.*s%s", sign, -whole, ZEROS, digits);
    else if (whole < count)
        snprintf(out.text, sizeof out.text, "%s%.*s.%s", sign, whole, digits, digits + whole);
    else
        snprintf(out.text, sizeof out.text, "%s%s%.*s", sign, digits, decimal.exponent, ZEROS);
    return out;
}

void decimal_write(double number, Buffer *text) {
    buffer_add(text, decimal_text(decimal_shortest(number)).text);
}
