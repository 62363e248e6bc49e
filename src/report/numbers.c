#include "report/numbers.h"

#include "scene/format/decimal.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_DIGITS = 4, SCALED_DIGITS = 12 };

static void phrase_add(Phrase *phrase, const char *text) {
    strncat(phrase->text, text, sizeof phrase->text - 1 - strlen(phrase->text));
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* A value beyond the normal doubles is brought among them by powers of ten, which go into the
 * decimal's exponent. That rounds a little each time, so fewer digits can be trusted. */
static Decimal rounded(hp_value value, int digits) {
    int tens = 0;
    while (value.exponent > DBL_MAX_EXP || value.exponent < DBL_MIN_EXP) {
        const bool huge = value.exponent > 0;
        int twos;
        value.fraction = frexp(huge ? value.fraction / 1e22 : value.fraction * 1e22, &twos);
        value.exponent += twos;
        tens += huge ? 22 : -22;
    }
    Decimal decimal = decimal_rounded(ldexp(value.fraction, value.exponent),
                                      smaller(digits, tens ? SCALED_DIGITS : DBL_DIG));
    decimal.exponent += tens;
    return decimal;
}

/* Whether the value is exactly a double, and one that reads back from so many digits. */
static bool is_short(hp_value value, int digits, Decimal *decimal) {
    const double plain = ldexp(value.fraction, value.exponent);
    if (!value.exact || ldexp(plain, -value.exponent) != value.fraction)
        return false;
    *decimal = decimal_shortest(plain);
    return decimal_digit_count(*decimal) <= digits;
}

static Phrase number_with_plus(hp_value value, int digits, const char *plus) {
    if (value.fraction == 0)
        return (Phrase){"0"};
    if (isnan(value.fraction))
        return (Phrase){"NaN"};
    Phrase phrase = {""};
    Decimal decimal = {0};
    if (isfinite(value.fraction) && !is_short(value, digits, &decimal)) {
        decimal = rounded(value, digits > SCALED_DIGITS ? digits : smaller(digits, USUAL_DIGITS));
        phrase_add(&phrase, "≈");
    }
    decimal.negative = false;
    phrase_add(&phrase, value.fraction < 0 ? "-" : plus);
    phrase_add(&phrase, isinf(value.fraction) ? "∞" : decimal_text(decimal).text);
    return phrase;
}

Phrase number(hp_value value, int digits) {
    return number_with_plus(value, digits, "");
}

Phrase number_signed(hp_value value, int digits) {
    return number_with_plus(value, digits, "+");
}

Phrase number_tuple(const hp_value *values, size_t count, int digits) {
    Phrase phrase = {"("};
    for (size_t i = 0; i < count; i++) {
        phrase_add(&phrase, i ? ", " : "");
        phrase_add(&phrase, number(values[i], digits).text);
    }
    phrase_add(&phrase, ")");
    return phrase;
}

Phrase number_point(hp_vec3 point, bool spatial, int digits) {
    const hp_value values[] = {hp_value_of(point.x), hp_value_of(point.y), hp_value_of(point.z)};
    return number_tuple(values, spatial ? 3 : 2, digits);
}

Phrase number_factor(hp_value value, int digits) {
    const Phrase bare = number(value, digits);
    const bool starts_with_digit = bare.text[0] >= '0' && bare.text[0] <= '9';
    return starts_with_digit ? bare : number_tuple(&value, 1, digits);
}

Phrase number_cross_terms(hp_vec2 a, hp_vec2 b, hp_vec2 p, int digits) {
    Phrase phrase = number_factor(hp_difference_value(b.x, a.x), digits);
    phrase_add(&phrase, "·");
    phrase_add(&phrase, number_factor(hp_difference_value(p.y, a.y), digits).text);
    phrase_add(&phrase, " - ");
    phrase_add(&phrase, number_factor(hp_difference_value(b.y, a.y), digits).text);
    phrase_add(&phrase, "·");
    phrase_add(&phrase, number_factor(hp_difference_value(p.x, a.x), digits).text);
    return phrase;
}

/* Such a quotient, 22 / 80 say, is not a double, but its double prints as just that decimal. */
static bool has_six_places(hp_value a, hp_value b) {
    const int twos = a.exponent - b.exponent;
    const double top = ldexp(a.fraction, twos), millionths = top * 1e6;
    return abs(twos) < 20 && fma(top, 1e6, -millionths) == 0 &&
           fma(round(millionths / b.fraction), b.fraction, -millionths) == 0;
}

hp_value number_quotient(hp_value a, hp_value b) {
    if (a.fraction == 0)
        return hp_value_of(0);
    const double ratio = a.fraction / b.fraction;
    hp_value quotient = hp_value_of(ratio);
    quotient.exponent += a.exponent - b.exponent;
    quotient.exact =
        a.exact && b.exact && (fma(ratio, b.fraction, -a.fraction) == 0 || has_six_places(a, b));
    return quotient;
}
