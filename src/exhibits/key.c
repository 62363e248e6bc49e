#include "exhibits/key.h"

#include "report/numbers.h"

#include <math.h>

static Phrase number_text(double value) {
    if (!isfinite(value))
        return (Phrase){"more than a double holds"};
    const Fraction fraction = figure_fraction(value);
    return fraction.bottom > 1 ? phrase_of("%.0f/%.0f", fraction.top, fraction.bottom)
                               : number(hp_value_of(value + 0.0), 8);
}

Phrase value_text(const AnswerKey *key, const Value *value) {
    if (key->form == FORM_NUMBER)
        return number_text(value->items[0]);
    Phrase text = {""};
    for (size_t i = 0; i < value->count; i++) {
        if (key->form == FORM_POINT) {
            phrase_add(&text, i ? ", " : "(");
            phrase_add(&text, number_text(value->items[i]).text);
            phrase_add(&text, i + 1 == value->count ? ")" : "");
        } else {
            phrase_add(&text, i ? " " : "");
            phrase_add(&text, key->labels[(size_t)value->items[i]].text);
        }
    }
    return text;
}

void key_offer(AnswerKey *key, Form form, const char *const *labels) {
    key->form = form;
    for (; *labels; labels++)
        key->labels[key->label_count++] = phrase_of("%s", *labels);
}

void key_offer_signs(AnswerKey *key) {
    key_offer(key, FORM_SEQUENCE, (const char *const[]){"+", "-", "0", NULL});
}

double sign_item(int sign) {
    return sign > 0 ? 0 : sign < 0 ? 1 : 2;
}

void key_give(AnswerKey *key, Phrase line) {
    if (key->given_count < KEY_LINE_LIMIT)
        key->given[key->given_count++] = line;
}

void key_give_point(AnswerKey *key, const char *name, hp_vec3 point, bool spatial) {
    key_give(key, phrase_of("%s = %s", name, number_point(point, spatial, 8).text));
}

void key_work(AnswerKey *key, Working working) {
    if (key->working_count < KEY_LINE_LIMIT)
        key->workings[key->working_count++] = working;
}

void key_slip(AnswerKey *key, Value value, const char *what, const char *reply) {
    if (key->slip_count < KEY_LINE_LIMIT)
        key->slips[key->slip_count++] =
            (Slip){value, phrase_of("%s", what), phrase_of("%s", reply)};
}
