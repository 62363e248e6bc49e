#include "report/meant.h"

static double common_factor(double a, double b) {
    uint64_t x = (uint64_t)fabs(a), y = (uint64_t)b;
    while (y != 0) {
        const uint64_t rest = x % y;
        x = y;
        y = rest;
    }
    return (double)x;
}

/* The small fraction, or else the decimal of up to 15 digits, that rounds to the number. */
static Fraction as_typed(double number) {
    if (number != 0 && !(fabs(number) > 1e-16 && fabs(number) < 0x1p53))
        return (Fraction){0, 0};
    Fraction typed = figure_fraction(number);
    double power = 1;
    for (int places = 0; typed.bottom == 0 && places <= DBL_DIG; places++) {
        const double top = round(number * power);
        if (fabs(top) < 1e15 && top / power == number) {
            const double factor = common_factor(top, power);
            typed = (Fraction){top / factor, power / factor};
        }
        power *= 10;
    }
    return typed;
}

bool meant_scale(double *numbers, size_t count, Meant *meant) {
    *meant = (Meant){.scale = 1};
    for (size_t i = 0; i < count; i++) {
        const Fraction typed = as_typed(numbers[i]);
        meant->scale *= typed.bottom / common_factor(meant->scale, typed.bottom);
        if (typed.bottom == 0 || meant->scale >= EXACT_LIMIT)
            return false;
        if (meant->culprit.bottom == 0 && fabs(hp_value_of(typed.bottom).fraction) != 0.5)
            meant->culprit = typed;
    }
    for (size_t i = 0; meant->culprit.bottom != 0 && i < count; i++) {
        const Fraction typed = as_typed(numbers[i]);
        numbers[i] = typed.top * (meant->scale / typed.bottom);
        if (fabs(numbers[i]) >= EXACT_LIMIT)
            return false;
    }
    return meant->culprit.bottom != 0;
}

Phrase meant_remark(const Meant *meant, const char *subject, const char *typed, const char *found) {
    const Fraction culprit = meant->culprit;
    const bool is_decimal = fmod(1e15, culprit.bottom) == 0;
    const Phrase text =
        is_decimal
            ? phrase_of("%s", decimal_text(decimal_shortest(culprit.top / culprit.bottom)).text)
            : phrase_of("%ld/%ld", (long)culprit.top, (long)culprit.bottom);
    return phrase_of("As typed, %s %s. %s is not a double, and with the nearest doubles %s %s.",
                     subject, typed, text.text, subject, found);
}
