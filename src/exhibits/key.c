/* Builds an answer key line by line, and prints its values. */
#include "exhibits/key.h"

Phrase value_text(const AnswerKey *key, const Value *value) {
    const Number *items = value->items;
    const PrintStyle style = key->is_given ? PRINT_GIVEN : PRINT_SHARE;
    if (key->form == FORM_NUMBER)
        return number_text(items[0], style, NULL);
    if (key->form == FORM_POINT)
        return vector_text((Vector){items[0], items[1], items[2]}, value->count == 3, style,
                           &key->corners);
    Phrase text = {""};
    for (size_t i = 0; i < value->count; i++) {
        phrase_add(&text, i ? " " : "");
        phrase_add(&text, key->labels[value_place(value, i)].text);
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

size_t sign_item(int sign) {
    return sign > 0 ? 0 : sign < 0 ? 1 : 2;
}

void key_give(AnswerKey *key, Phrase line) {
    if (key->given_count < KEY_LINE_LIMIT)
        key->given[key->given_count++] = line;
}

void key_give_point(AnswerKey *key, const char *name, Vector point, bool spatial) {
    key_give(key, phrase_of("%s = %s", name, vector_text(point, spatial, PRINT_PLAIN, NULL).text));
}

void key_work(AnswerKey *key, Working working) {
    if (key->working_count < KEY_LINE_LIMIT)
        key->workings[key->working_count++] = working;
}

void key_slip(AnswerKey *key, Value value, const char *what, const char *reply) {
    if (key->slip_count < SLIP_LIMIT)
        key->slips[key->slip_count++] =
            (Slip){value, phrase_of("%s", what), phrase_of("%s", reply)};
}
