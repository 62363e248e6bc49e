#include "explain/line.h"

#include "base/memory.h"

#include <string.h>

static Phrase related(bool exact, Phrase phrase) {
    Phrase whole = {""};
    phrase_add(&whole, exact ? "= " : "≈ ");
    phrase_add(&whole, phrase.text);
    return whole;
}

static Phrase filled(const Formula *formula, const Figure *operands) {
    Phrase phrase = {""};
    for (const char *at = formula->pattern; *at; at++) {
        const bool capital = *at >= 'A' && *at <= 'Z';
        const int i = *at == 't' ? formula->operand_count - 1 : *at - (capital ? 'A' : 'a');
        const char *text =
            i >= 0 && i < formula->operand_count ? operands[i].phrase.text : (char[]){*at, 0};
        const bool bracketed = capital && (*text == '-' || strchr(text, '/'));
        phrase_add(&phrase, bracketed ? "(" : "");
        phrase_add(&phrase, text);
        phrase_add(&phrase, bracketed ? ")" : "");
    }
    return phrase;
}

/* Whether someone who gets this value from the printed operands would write that result. */
static bool gives(Ratio value, const Figure *result) {
    if (result->exact || result->digits > FIGURE_MOST_DIGITS)
        return ratio_equals(value, result->shown);
    return ratio_equals(ratio_of_decimal(ratio_decimal(value, result->digits)), result->shown);
}

/* The operands get more digits until the line adds up. */
static Phrase numbers_for(const Formula *formula, const Ratio *operands, const Figure *results,
                          bool is_own_value) {
    static const int DIGITS[] = {FIGURE_USUAL_DIGITS, 6, 9, 15};
    Figure figures[LINE_OPERANDS];
    Ratio shown[LINE_OPERANDS];
    for (size_t attempt = 0; attempt < COUNT_OF(DIGITS); attempt++) {
        bool exact = is_own_value;
        for (int i = 0; i < formula->operand_count; i++) {
            const bool share = i == formula->operand_count - 1 && strchr(formula->pattern, 't');
            if (attempt == 0 || (!figures[i].exact && figures[i].digits < DIGITS[attempt])) {
                figures[i] =
                    figure_of(operands[i], share ? FIGURE_SHARE : FIGURE_PLAIN, DIGITS[attempt]);
                shown[i] = figures[i].shown;
            }
            exact &= figures[i].exact;
        }
        bool adds_up = true;
        for (int axis = 0; !exact && adds_up && axis < formula->axis_count; axis++)
            adds_up = gives(formula->evaluate(shown, axis), &results[axis]);
        if (adds_up)
            return related(exact, filled(formula, figures));
    }
    return (Phrase){""};
}

void line_write(Working *working, Formula formula, const Ratio *operands, const Ratio *given,
                const Neighbours *set) {
    Figure results[3];
    Phrase texts[3];
    bool exact = true;
    for (int axis = 0; axis < formula.axis_count; axis++) {
        const Ratio value = given ? given[axis] : formula.evaluate(operands, axis);
        results[axis] = figure_of(value, formula.style, neighbours_digits(set, value));
        texts[axis] = results[axis].phrase;
        exact &= results[axis].exact;
    }
    working->numbers = numbers_for(&formula, operands, results, !given);
    working->result = related(
        exact, formula.axis_count == 1 ? texts[0] : phrase_tuple(texts, formula.axis_count));
}
