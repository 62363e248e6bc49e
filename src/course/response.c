/* Reads an answer in the ways that students write one: with spaces, decimal commas and brackets. */
#include "course/response.h"

#include "number/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { TEXT_LIMIT = 200 };

/* Without a leading "t =", and with plain hyphens for the minus signs of typeset text. */
static bool tidy(const char *text, char tidied[TEXT_LIMIT + 1]) {
    const char *equals = strrchr(text, '=');
    size_t length = 0;
    for (text = equals ? equals + 1 : text; *text && length < TEXT_LIMIT; length++) {
        const bool is_minus = !strncmp(text, "−", strlen("−")) || !strncmp(text, "–", strlen("–"));
        tidied[length] = (char)(is_minus ? '-' : *text);
        text += is_minus ? strlen("−") : 1;
    }
    tidied[length] = '\0';
    return !*text;
}

/* Each of these returns what follows, or NULL. This one appends the decimal, as a file has it. */
static char *read_decimal(char *at, bool comma_is_point, Phrase *text, int *places) {
    at += strspn(at, " ");
    phrase_add(text, *at == '-' ? "-" : "");
    at += *at == '-' || *at == '+';
    at += strspn(at, " ");
    const int whole = (int)strspn(at, "0123456789");
    char *point = at + whole;
    if (comma_is_point && *point == ',' && isdigit((unsigned char)point[1]))
        *point = '.';
    *places = *point == '.' ? (int)strspn(point + 1, "0123456789") : 0;
    const int length = whole + (*point == '.') + *places;
    phrase_add(text, phrase_of("%.*s", length, at).text);
    return whole + *places > 0 ? at + length : NULL;
}

/* A decimal is read as a fraction over 1, which keeps all its digits however many they are. */
static char *read_number(Arena *arena, char *at, bool comma_is_point, Response *response) {
    const size_t index = response->value.count++;
    int *places = &response->places[index];
    Phrase text = {""};
    at = read_decimal(at, comma_is_point, &text, places);
    if (!at)
        return NULL;
    if (at[strspn(at, " ")] == '/') {
        phrase_add(&text, "/");
        at = read_decimal(strchr(at, '/') + 1, comma_is_point, &text, places);
        *places = 0;
    } else {
        response->is_double[index] = number_text_is_double(text.text, strlen(text.text));
        phrase_add(&text, "/1");
    }
    const Reading reading =
        number_read(arena, text.text, strlen(text.text), &response->value.items[index]);
    return reading == READING_DONE ? at : NULL;
}

/* Commas part a point's numbers, unless semicolons or bars do. */
static char *read_numbers(Arena *arena, char *at, size_t count, Response *response) {
    const bool comma_is_point = count == 1 || strpbrk(at, ";|");
    at += strspn(at, " ([");
    for (size_t i = 0; at && i < count; i++) {
        at = read_number(arena, at, comma_is_point, response);
        if (at)
            at += strspn(at, i + 1 < count ? " ,;|" : " )]");
    }
    return at;
}

static char *read_labels(char *at, const AnswerKey *key, Response *response) {
    while (*(at += strspn(at, " ,;()")) && response->value.count < ITEM_LIMIT) {
        size_t label = 0;
        while (label < key->label_count &&
               strncasecmp(at, key->labels[label].text, strlen(key->labels[label].text)) != 0)
            label++;
        if (label == key->label_count)
            return NULL;
        value_add(&response->value, label);
        at += strlen(key->labels[label].text);
    }
    return at;
}

const char *response_read(Arena *arena, const AnswerKey *key, const char *text,
                          Response *response) {
    char tidied[TEXT_LIMIT + 1];
    const bool is_numeric = key->form == FORM_NUMBER || key->form == FORM_POINT;
    *response = (Response){0};
    const char *rest = !tidy(text, tidied) ? NULL
                       : is_numeric        ? read_numbers(arena, tidied, key->right.count, response)
                                           : read_labels(tidied, key, response);
    if (rest && !*rest)
        return NULL;
    if (key->form == FORM_POINT)
        return key->right.count == 2 ? "Type two numbers, such as (3, -1/2)."
                                     : "Type three numbers, such as (3, -1/2, 0).";
    return is_numeric ? "Type one number, such as -4, 0.25 or 3/7."
                      : "Use only what is on the buttons, with spaces between.";
}
