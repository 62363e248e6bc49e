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

/* 22 / 80 is not a double, but counts as exact because its double prints as just that decimal. */
hp_value number_quotient(hp_value a, hp_value b) {
    const Ratio ratio = ratio_divide(ratio_of_value(a), ratio_of_value(b));
    hp_value quotient = ratio_value(ratio);
    quotient.exact |= ratio_equals(ratio, ratio_of_decimal(ratio_decimal(ratio, DBL_DIG)));
    return quotient;
}
