#include "report/numbers.h"

#include "report/figure.h"

enum { MANY_DIGITS = 12 };

static int smaller(int a, int b) {
    return a < b ? a : b;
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
        decimal =
            ratio_decimal(ratio_of_value(value),
                          smaller(digits, digits > MANY_DIGITS ? DBL_DIG : FIGURE_USUAL_DIGITS));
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
