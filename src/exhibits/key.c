/* Builds an answer key line by line, and prints its values. */
#include "exhibits/key.h"

/* A student works from these numbers, so one that is rounded needs more digits than usual. */
enum { KEY_DIGITS = 8 };

static Phrase item_text(Number number, PrintStyle style) {
    Arena arena = {0};
    const Printed printed = number_printed(&arena, number, style, KEY_DIGITS);
    arena_free(&arena);
    return phrase_of("%s%s", printed.is_exact ? "" : "≈", printed.phrase.text);
}

static Phrase point_text(const Value *point, PrintStyle style) {
    Phrase items[3];
    for (size_t i = 0; i < point->count; i++)
        items[i] = item_text(point->items[i], style);
    return phrase_tuple(items, (int)point->count);
}

Phrase value_text(const AnswerKey *key, const Value *value) {
    if (key->form == FORM_NUMBER)
        return item_text(value->items[0], PRINT_SHARE);
    if (key->form == FORM_POINT)
        return point_text(value, PRINT_SHARE);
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
    const Value value = value_of_point(point, spatial);
    key_give(key, phrase_of("%s = %s", name, point_text(&value, PRINT_PLAIN).text));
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
