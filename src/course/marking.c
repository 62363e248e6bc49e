/* Marks an answer. It is read in any of the ways that students write one, with spaces, decimal
 * commas or brackets, and compared in exact fractions: first with the right value, and then with
 * the values that common slips lead to. */
#include "course/marking.h"

#include "number/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- The key ---- */

/* The longest side of the box round the shape, or 0 for NULL. */
static Number size_of(Arena *arena, const Shape *shape) {
    Number size = {0};
    for (int axis = 0; shape && axis < 3; axis++) {
        Number low = vector_at(shape->points[0], axis), high = low;
        for (size_t i = 1; i < shape->count; i++) {
            const Number at = vector_at(shape->points[i], axis);
            low = number_compare(at, low) < 0 ? at : low;
            high = number_compare(at, high) > 0 ? at : high;
        }
        const Number side = number_subtract(arena, high, low);
        size = number_compare(side, size) > 0 ? side : size;
    }
    return size;
}

static Value value_of_answer(const GivenAnswer *answer) {
    return (Value){{answer->items[0], answer->items[1], answer->items[2]}, answer->count};
}

void key_find(Arena *arena, const Page *page, const Scene *scene, AnswerKey *key) {
    const LessonQuestion *question = &page->question;
    *key = (AnswerKey){.arena = arena,
                       .form = question->answer.count > 1         ? FORM_POINT
                               : question_is_worked_out(question) ? FORM_NUMBER
                                                                  : FORM_CHOICE,
                       .right = value_of_answer(&question->answer),
                       .own_slip_count = question->wrong_count};
    for (size_t i = 0; i < question->wrong_count; i++)
        key_slip(key, value_of_answer(&question->wrongs[i].answer), "",
                 question->wrongs[i].reply.text);
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    const Shape *shape = polygon ? polygon : scene_subject(scene, KEYWORD_TRIANGLE);
    key->is_given = question->answer.count > 0;
    key->is_y_down = scene->setup.y_down;
    key->shape_size = size_of(arena, shape);
    for (size_t i = 0; question->quantity && shape && i < shape->count; i++)
        neighbours_add_vector(arena, &key->corners, shape->points[i]);
    neighbours_sort(&key->corners);
    if (question->quantity && !question->quantity->lacks(scene, question->values))
        question->quantity->work_out(scene, question->values, key);
    for (size_t i = 0; i < question->choice_count; i++) {
        const Choice *choice = &question->choices[i];
        key->labels[key->label_count++] = phrase_of("%s", choice->label.bytes);
        if (choice->is_right)
            key->right = value_of(number_whole((int32_t)i));
        else if (choice->reply.length)
            key_slip(key, value_of(number_whole((int32_t)i)), "", choice->reply.bytes);
    }
}

/* ---- Reading an answer ---- */

enum { TEXT_LIMIT = 200, MOST_PLACES = 1000 };

/* An answer as it was typed. */
typedef struct {
    Value value;
    int places[ITEM_LIMIT];     /* after each item's decimal point; 0 for a fraction */
    bool is_double[ITEM_LIMIT]; /* it has as many digits as a program prints for a double */
} Response;

static bool is_at_word(const char *text, const char *at, const char *word) {
    const size_t length = strlen(word);
    return !strncasecmp(at, word, length) &&
           (!isalpha((unsigned char)*word) ||
            !(isalpha((unsigned char)at[length]) || (at > text && isalpha((unsigned char)at[-1]))));
}

/* Makes minus signs and brackets plain, and spaces of what only joins one item to the next. Returns
 * false if the text is too long. */
static bool tidy(const char *text, char tidied[TEXT_LIMIT + 1]) {
    static const char *const plain[][2] = {{"−", "-"},   {"–", "-"},    {"->", " "}, {"→", " "},
                                           {"and", " "}, {"then", " "}, {"to", " "}, {"the", " "},
                                           {"[", "("},   {"]", ")"},    {"{", "("},  {"}", ")"},
                                           {"<", "("},   {">", ")"},    {"⟨", "("},  {"⟩", ")"}};
    const char *at = text;
    size_t length = 0;
    for (; *at && length < TEXT_LIMIT; length++) {
        size_t i = 0;
        while (i < COUNT_OF(plain) && !is_at_word(text, at, plain[i][0]))
            i++;
        tidied[length] = *(i < COUNT_OF(plain) ? plain[i][1] : at);
        at += i < COUNT_OF(plain) ? strlen(plain[i][0]) : 1;
    }
    tidied[length] = '\0';
    return !*at;
}

/* Each of these readers returns the text that is left, or NULL if it finds nothing to read. This
 * one adds the decimal to `text`, written as a scene file would have it. */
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
    if (whole + *places == 0)
        return NULL;
    char *end = point + (*point == '.') + *places;
    /* The working prints small numbers as 5.72e-6, which has eight places. */
    if (tolower((unsigned char)*end) == 'e' &&
        isdigit((unsigned char)end[1 + (end[1] == '-' || end[1] == '+')])) {
        const double exponent = (double)strtol(end + 1, &end, 10);
        *places = (int)fmin(fmax(*places - exponent, 0), MOST_PLACES);
    }
    phrase_add(text, phrase_of("%.*s", (int)(end - at), at).text);
    return end;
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
    } else if (at[strspn(at, " ")] == '%') {
        phrase_add(&text, "/100");
        at = strchr(at, '%') + 1;
        *places += 2;
    } else {
        response->is_double[index] = number_text_is_double(text.text, strlen(text.text));
        phrase_add(&text, "/1");
    }
    const Reading reading =
        number_read(arena, text.text, strlen(text.text), &response->value.items[index]);
    return reading == READING_DONE ? at : NULL;
}

/* The same, or a mixed number such as -1 4/5. */
static char *read_mixed_number(Arena *arena, char *at, bool comma_is_point, Response *response) {
    const size_t index = response->value.count;
    char *end = read_number(arena, at, comma_is_point, response);
    char *slash = at + strspn(at, " +-0123456789");
    if (!end || slash <= end || *slash != '/' || !isdigit((unsigned char)end[strspn(end, " ")]))
        return end;
    Response part = {0};
    end = read_number(arena, end, false, &part);
    Number *whole = &response->value.items[index];
    *whole = (at[strspn(at, " ")] == '-' ? number_subtract : number_add)(arena, *whole,
                                                                         part.value.items[0]);
    return end;
}

/* Commas part a point's numbers, unless semicolons or bars do. Where only spaces do, "1 4/5" is two
 * numbers. */
static char *read_numbers(Arena *arena, char *at, size_t count, Response *response) {
    const bool comma_is_point = count == 1 || strpbrk(at, ";|");
    const bool may_mix = comma_is_point || strchr(at, ',');
    at += strspn(at, " (");
    for (size_t i = 0; at && i < count; i++) {
        at = (may_mix ? read_mixed_number : read_number)(arena, at, comma_is_point, response);
        if (at)
            at += strspn(at, i + 1 < count ? " ,;|" : " )");
    }
    return at;
}

typedef struct {
    const char *word;
    size_t axis;
    bool is_backwards;
} Direction;

/* Takes the word if it is there, and any = after it. */
static const Direction *take_direction(char **at) {
    static const Direction directions[] = {
        {"x", 0, false},     {"y", 1, false},   {"z", 2, false},  {"across", 0, false},
        {"right", 0, false}, {"left", 0, true}, {"up", 1, false}, {"down", 1, true}};
    *at += strspn(*at, " ");
    for (const Direction *way = directions; way < directions + COUNT_OF(directions); way++)
        if (is_at_word(*at, *at, way->word)) {
            *at += strlen(way->word);
            *at += strspn(*at, " =:");
            return way;
        }
    return NULL;
}

/* "x = 5, y = 1" or "5 across, 1 up", in any order. Each axis must be named once. */
static bool read_named_numbers(Arena *arena, char *at, const AnswerKey *key, Response *response) {
    const size_t count = key->right.count;
    unsigned named = 0;
    for (at += strspn(at, " ("); *at; at += strspn(at, " ,;|)")) {
        Response one = {0};
        const Direction *way = take_direction(&at);
        at = read_mixed_number(arena, at, true, &one);
        way = way || !at ? way : take_direction(&at);
        if (!at || !way || way->axis >= count || named >> way->axis & 1)
            return false;
        named |= 1u << way->axis;
        /* Up and down are as the picture shows them. */
        const bool is_flipped = key->is_y_down && way->axis == 1 && *way->word != 'y';
        const Number number = one.value.items[0];
        response->value.items[way->axis] =
            way->is_backwards != is_flipped ? number_negate(number) : number;
        response->places[way->axis] = one.places[0];
        response->is_double[way->axis] = one.is_double[0];
    }
    response->value.count = count;
    return named == (1u << count) - 1;
}

static char *read_labels(char *at, const AnswerKey *key, Response *response) {
    Value *value = &response->value;
    /* In a ring, no label has a sign. */
    while (*(at += strspn(at, key->form == FORM_RING ? " ,;.()-" : " ,;.()")) &&
           value->count < ITEM_LIMIT) {
        size_t label = 0;
        while (label < key->label_count &&
               strncasecmp(at, key->labels[label].text, strlen(key->labels[label].text)) != 0)
            label++;
        if (label == key->label_count)
            return NULL;
        value_add(value, label);
        at += strlen(key->labels[label].text);
    }
    /* A ring may end where it began. */
    if (key->form == FORM_RING && value->count > 2 &&
        value_place(value, 0) == value_place(value, value->count - 1))
        value->count--;
    return at;
}

/* Returns NULL, or else a sentence that says what was expected. */
static const char *read_response(Arena *arena, const AnswerKey *key, const char *text,
                                 Response *response) {
    char tidied[TEXT_LIMIT + 1];
    const bool is_numeric = key_is_numeric(key);
    const bool fits = tidy(text, tidied);
    *response = (Response){0};
    if (fits && key->form == FORM_POINT && read_named_numbers(arena, tidied, key, response))
        return NULL;
    /* Reading may have changed commas. Whatever leads up to the answer, such as "t =", is dropped.
     */
    tidy(text, tidied);
    *response = (Response){0};
    char *equals = strrchr(tidied, '='), *answer = equals ? equals + 1 : tidied;
    const char *rest = !fits        ? NULL
                       : is_numeric ? read_numbers(arena, answer, key->right.count, response)
                                    : read_labels(answer, key, response);
    if (rest && !*rest)
        return NULL;
    const char *digit = strpbrk(answer, "0123456789");
    if (is_numeric && digit &&
        (strpbrk(digit, key->form == FORM_POINT ? "+*(" : "+*(-") || strstr(digit, "×") ||
         strstr(digit, "·")))
        return key->form == FORM_POINT ? "Work each coordinate out to one number first."
                                       : "Work it out to one number first, such as 3/7.";
    if (key->form == FORM_POINT)
        return key->right.count == 2 ? "Type two numbers, such as (3, -1/2)."
                                     : "Type three numbers, such as (3, -1/2, 0).";
    return is_numeric ? "Type one number, such as -4, 0.25 or 3/7."
                      : "Use only what is on the buttons, with spaces between.";
}

/* ---- Comparing it ---- */

/* How well an answer fits a value, from worst to best. */
typedef enum { FIT_NONE, FIT_TOO_COARSE, FIT_GOOD } Fit;

/* A rounded number must say something. It needs two decimal places and two significant digits, so
 * it is never 0, and a point must be placed to within a hundredth of its shape's size. */
static bool is_fine_enough(Arena *arena, const AnswerKey *key, Number rounded, int places) {
    const Number least_with_two_digits = number_power(arena, 10, 1 - places);
    const Number least_size = number_power(arena, 10, 2 - places);
    const bool has_scale = key->form == FORM_POINT && number_sign(key->shape_size);
    return places >= 2 && number_compare(number_abs(rounded), least_with_two_digits) >= 0 &&
           (!has_scale || number_compare(key->shape_size, least_size) >= 0);
}

/* A decimal may have been rounded, so it can be out by half of its last place. It may also be the
 * nearest double, as a program prints that. */
static Fit fit_of_item(const AnswerKey *key, const Response *response, size_t index,
                       Number wanted) {
    const Number typed = response->value.items[index];
    const int places = response->places[index];
    if (number_equal(typed, wanted))
        return FIT_GOOD;
    if (places == 0)
        return FIT_NONE;
    Arena arena = {0};
    const Number error = number_abs(number_subtract(&arena, typed, wanted));
    const Number last_place = number_power(&arena, 10, -places);
    const bool is_rounded = number_compare(number_add(&arena, error, error), last_place) <= 0 ||
                            (response->is_double[index] && typed.nearest == wanted.nearest);
    const Fit fit = !is_rounded                                  ? FIT_NONE
                    : is_fine_enough(&arena, key, typed, places) ? FIT_GOOD
                                                                 : FIT_TOO_COARSE;
    arena_free(&arena);
    return fit;
}

/* The worst fit of any item, taking the wanted ones from `start` in steps of `stride`. */
static Fit fit_from(const AnswerKey *key, const Response *response, const Value *wanted,
                    size_t start, size_t stride) {
    Fit worst = FIT_GOOD;
    for (size_t i = 0; i < wanted->count; i++) {
        const Fit fit =
            fit_of_item(key, response, i, wanted->items[(start + i * stride) % wanted->count]);
        worst = fit < worst ? fit : worst;
    }
    return worst;
}

static Fit fit_of(const AnswerKey *key, const Response *response, const Value *wanted) {
    const size_t count = wanted->count;
    if (response->value.count != count)
        return FIT_NONE;
    if (key->form != FORM_RING)
        return fit_from(key, response, wanted, 0, 1);
    /* A stride of count - 1 goes round the ring backwards. */
    for (size_t start = 0; start < count; start++)
        if (fit_from(key, response, wanted, start, 1) == FIT_GOOD ||
            fit_from(key, response, wanted, start, count - 1) == FIT_GOOD)
            return FIT_GOOD;
    return FIT_NONE;
}

/* Whether the right answer, rounded to two decimal places, would be accepted. */
static bool two_places_are_enough(const AnswerKey *key) {
    Arena arena = {0};
    Response rounded = {.value = key->right};
    for (size_t i = 0; i < key->right.count; i++) {
        rounded.value.items[i] = number_round(&arena, key->right.items[i], number_fraction(1, 100));
        rounded.places[i] = 2;
    }
    const bool are_enough = fit_of(key, &rounded, &key->right) == FIT_GOOD;
    arena_free(&arena);
    return are_enough;
}

/* ---- What the student is told ---- */

static Phrase verdict_on_labels(const AnswerKey *key, const Value *said) {
    const Value *right = &key->right;
    if (key->form == FORM_CHOICE)
        return (Phrase){"Not yet."};
    if (said->count != right->count)
        return said->count < right->count ? (Phrase){"Not yet: that is too few."}
                                          : (Phrase){"Not yet: that is too many."};
    size_t agreeing = 0;
    while (agreeing < right->count && value_place(said, agreeing) == value_place(right, agreeing))
        agreeing++;
    if (key->form == FORM_SEQUENCE)
        return phrase_of("Not yet: look again at number %zu.", agreeing + 1);
    unsigned given = 0, wanted = 0;
    for (size_t i = 0; i < right->count; i++) {
        given |= 1u << value_place(said, i);
        wanted |= 1u << value_place(right, i);
    }
    return given == wanted ? (Phrase){"Not yet: the right points, in the wrong order."}
                           : (Phrase){"Not yet."};
}

static Phrase verdict_on_slip(const AnswerKey *key, const Slip *slip) {
    if (!*slip->what.text)
        return (Phrase){"Not yet."};
    const Phrase subject = key_is_numeric(key) ? value_text(key, &slip->value) : (Phrase){"that"};
    return phrase_of("Not yet: %s %s.", subject.text, slip->what.text);
}

/* With all its digits, since rounded it might look like the right answer. */
static Phrase verdict_on_numbers(const Value *said) {
    const Number *items = said->items;
    const Phrase text = said->count == 1 ? number_text(items[0], PRINT_GIVEN, NULL)
                                         : vector_text((Vector){items[0], items[1], items[2]},
                                                       said->count == 3, PRINT_GIVEN, NULL);
    return phrase_of("Not yet: it is not %s.", text.text);
}

static Marking mark_response(const AnswerKey *key, const Response *response) {
    const Fit fit = fit_of(key, response, &key->right);
    /* An author may call wrong what would pass as the right answer rounded. */
    const Response unrounded = {.value = response->value};
    for (const Slip *slip = key->slips; slip < key->slips + key->own_slip_count; slip++)
        if (fit_of(key, &unrounded, &slip->value) == FIT_GOOD)
            return (Marking){MARK_SLIP, verdict_on_slip(key, slip), slip->reply};
    if (fit == FIT_GOOD)
        return (Marking){MARK_RIGHT, {"Right."}, {""}};
    for (const Slip *slip = key->slips; slip < key->slips + key->slip_count; slip++)
        if (fit_of(key, response, &slip->value) == FIT_GOOD)
            return (Marking){MARK_SLIP, verdict_on_slip(key, slip), slip->reply};
    if (fit == FIT_TOO_COARSE)
        return (Marking){MARK_UNREADABLE,
                         {"Close."},
                         two_places_are_enough(key)
                             ? (Phrase){"Give it as a fraction, or to two decimal places."}
                             : (Phrase){"Give it as a fraction, or with more digits."}};
    return (Marking){MARK_WRONG,
                     key_is_numeric(key) ? verdict_on_numbers(&response->value)
                                         : verdict_on_labels(key, &response->value),
                     {""}};
}

Marking mark_choice(const AnswerKey *key, size_t choice) {
    return mark_response(key, &(Response){.value = value_of(number_whole((int32_t)choice))});
}

static Marking mark_as_typed(const AnswerKey *key, const char *text) {
    Arena arena = {0};
    Response response;
    const char *expected = read_response(&arena, key, text, &response);
    const Marking marking =
        expected ? (Marking){MARK_UNREADABLE, {"That cannot be read."}, phrase_of("%s", expected)}
                 : mark_response(key, &response);
    arena_free(&arena);
    return marking;
}

/* Drops each comma that may part thousands, as in 2,073,600 but not in 0,125. */
static Phrase without_grouping(const char *text) {
    Phrase plain = {""};
    for (size_t i = 0, digits = 0, length = 0; text[i]; i++) {
        if (text[i] != ',' || digits == 0 || digits > 3 ||
            strspn(text + i + 1, "0123456789") != 3 || (digits < 3 && text[i - digits] == '0'))
            plain.text[length++] = text[i];
        digits = isdigit((unsigned char)text[i]) ? digits + 1 : 0;
    }
    return plain;
}

/* 1,500 is one and a half in some countries, so the student gets the better of both readings. */
Marking mark_text(const AnswerKey *key, const char *text) {
    const Marking typed = mark_as_typed(key, text);
    if (key->form != FORM_NUMBER || typed.mark == MARK_RIGHT || strlen(text) > TEXT_LIMIT)
        return typed;
    const Phrase plain = without_grouping(text);
    const Marking grouped = mark_as_typed(key, plain.text);
    const bool is_certain = strlen(text) - strlen(plain.text) > 1;
    return is_certain || grouped.mark == MARK_RIGHT || grouped.mark == MARK_SLIP ? grouped : typed;
}
