#include "course/response.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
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

/* Each of these returns what follows, or NULL. */
static char *read_decimal(char *at, bool comma_is_point, double *number, int *places) {
    at += strspn(at, " ");
    const double sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    at += strspn(at, " ");
    char *point = at + strspn(at, "0123456789"), *end;
    if (comma_is_point && *point == ',' && isdigit((unsigned char)point[1]))
        *point = '.';
    *places = *point == '.' ? (int)strspn(point + 1, "0123456789") : 0;
    *number = sign * strtod(at, &end);
    return end > at && end == point + (*point == '.') + *places ? end : NULL;
}

static char *read_number(char *at, bool comma_is_point, Response *response) {
    double top = 0, bottom = 1;
    int *places = &response->places[response->value.count];
    at = read_decimal(at, comma_is_point, &top, places);
    if (at && at[strspn(at, " ")] == '/') {
        at = read_decimal(strchr(at, '/') + 1, comma_is_point, &bottom, places);
        *places = 0;
    }
    value_add(&response->value, bottom != 0 ? top / bottom : 0);
    return bottom != 0 && isfinite(top / bottom) ? at : NULL;
}

/* Commas part a point's numbers, unless semicolons or bars do. */
static char *read_numbers(char *at, size_t count, Response *response) {
    const bool comma_is_point = count == 1 || strpbrk(at, ";|");
    at += strspn(at, " ([");
    for (size_t i = 0; at && i < count; i++) {
        at = read_number(at, comma_is_point, response);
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
        value_add(&response->value, (double)label);
        at += strlen(key->labels[label].text);
    }
    return at;
}

const char *response_read(const AnswerKey *key, const char *text, Response *response) {
    char tidied[TEXT_LIMIT + 1];
    const bool is_numeric = key->form == FORM_NUMBER || key->form == FORM_POINT;
    *response = (Response){0};
    const char *rest = !tidy(text, tidied) ? NULL
                       : is_numeric        ? read_numbers(tidied, key->right.count, response)
                                           : read_labels(tidied, key, response);
    if (rest && !*rest)
        return NULL;
    if (key->form == FORM_POINT)
        return key->right.count == 2 ? "Type two numbers, such as (3, -1/2)."
                                     : "Type three numbers, such as (3, -1/2, 0).";
    return is_numeric ? "Type one number, such as -4, 0.25 or 3/7."
                      : "Use only what is on the buttons, with spaces between.";
}
