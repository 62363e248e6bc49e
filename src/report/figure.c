#include "report/figure.h"

enum { SHORT_DIGITS = 9, STEADY_DIGITS = 12, MOST_TERMS = 3 };
enum { SMALL_TOP = 99999, SMALL_BOTTOM = 9999 };

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* A fraction that near is one of the convergents of the number's continued fraction. */
Fraction figure_fraction(double number) {
    Fraction before = {0, 1}, last = {1, 0};
    for (double rest = fabs(number);;) {
        const Fraction next = {floor(rest) * last.top + before.top,
                               floor(rest) * last.bottom + before.bottom};
        if (!(next.top <= SMALL_TOP && next.bottom <= SMALL_BOTTOM))
            return (Fraction){0, 0};
        if (next.top / next.bottom == fabs(number))
            return (Fraction){copysign(next.top, number), next.bottom};
        before = last;
        last = next;
        rest = 1 / (rest - floor(rest));
    }
}

/* The double only proposes the fraction. Big numbers prove it. */
static void write_fraction(Figure *figure, Ratio number) {
    const Fraction fraction = figure_fraction(ratio_double(number));
    if (fraction.bottom < 2 ||
        !ratio_equals(ratio_multiply(number, ratio_of(fraction.bottom)), ratio_of(fraction.top)))
        return;
    figure->phrase = phrase_of("%ld/%ld", (long)fraction.top, (long)fraction.bottom);
    figure->shown = number;
    figure->exact = true;
}

static void write_decimal(Figure *figure, Ratio number, int digits) {
    /* Rounding 12.345 further would be a pity, even if it is really 12.3450000000000006. */
    Decimal decimal = ratio_decimal(number, larger(digits, STEADY_DIGITS));
    const int whole_digits = decimal_digit_count(decimal) + decimal.exponent;
    if (whole_digits <= FIGURE_MOST_DIGITS)
        digits = larger(digits, whole_digits);
    if (decimal_digit_count(decimal) > SHORT_DIGITS || digits > STEADY_DIGITS)
        decimal = ratio_decimal(number, digits);
    figure->phrase = (Phrase){""};
    phrase_add(&figure->phrase, decimal_text(decimal).text);
    figure->digits = larger(digits, decimal_digit_count(decimal));
    figure->shown = ratio_of_decimal(decimal);
    figure->exact = ratio_equals(figure->shown, number);
}

/* "20 - 1.2e-32" is easier to read than 33 nines. */
static void write_with_remainder(Figure *figure, Ratio number, int digits) {
    write_decimal(figure, number, STEADY_DIGITS);
    figure->digits = digits;
    for (int terms = 2; terms <= MOST_TERMS; terms++) {
        const Ratio rest = ratio_subtract(number, figure->shown);
        if (rest.top.sign == 0)
            return;
        const int needed = digits + 1 - (ratio_magnitude(number) - ratio_magnitude(rest));
        const bool last = needed <= FIGURE_MOST_DIGITS;
        Figure term;
        write_decimal(&term, rest, last ? larger(needed, FIGURE_USUAL_DIGITS) : STEADY_DIGITS);
        phrase_add(&figure->phrase, rest.top.sign < 0 ? " - " : " + ");
        phrase_add(&figure->phrase, term.phrase.text + (rest.top.sign < 0));
        figure->shown = ratio_add(figure->shown, term.shown);
        figure->exact = term.exact;
        if (last)
            return;
    }
}

Figure figure_of(Ratio number, FigureStyle style, int digits) {
    Figure figure;
    if (digits > FIGURE_MOST_DIGITS)
        write_with_remainder(&figure, number, digits);
    else
        write_decimal(&figure, number, larger(digits, FIGURE_USUAL_DIGITS));
    if (!figure.exact || style == FIGURE_SHARE)
        write_fraction(&figure, number);
    if (style == FIGURE_SIGNED && number.top.sign > 0)
        figure.phrase = phrase_of("+%s", figure.phrase.text);
    return figure;
}

Phrase figure_text(Ratio number, FigureStyle style, const Neighbours *set) {
    const Figure figure = figure_of(number, style, neighbours_digits(set, number));
    return figure.exact ? figure.phrase : phrase_of("≈%s", figure.phrase.text);
}

/* An input goes by the decimal that the scene's file has for it, if that is short or needed. */
static Phrase input_text(double number, const Neighbours *set) {
    const Decimal decimal = decimal_shortest(number + 0); /* which turns -0 into 0 */
    const int count = decimal_digit_count(decimal);
    if (count <= SHORT_DIGITS || count <= neighbours_digits(set, ratio_of(number)))
        return phrase_of("%s", decimal_text(decimal).text);
    return figure_text(ratio_of(number), FIGURE_PLAIN, set);
}

Phrase figure_point(hp_vec3 point, bool spatial, const Neighbours *set) {
    Phrase items[3];
    for (int axis = 0; axis < 2 + spatial; axis++)
        items[axis] = input_text(hp_coordinate(point, axis), set);
    return phrase_tuple(items, 2 + spatial);
}
