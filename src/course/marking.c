/* Finds a question's key, and holds an answer against its right value and its slips, exactly. */
#include "course/marking.h"

#include "course/response.h"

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

void key_find(Arena *arena, const Page *page, const Scene *figure, AnswerKey *key) {
    const LessonQuestion *query = &page->question;
    *key = (AnswerKey){.arena = arena, .form = query->quantity ? FORM_NUMBER : FORM_CHOICE};
    if (query->quantity && !query->quantity->lacks(figure, query->values))
        query->quantity->work_out(figure, query->values, key);
    const Shape *polygon = scene_subject(figure, KEYWORD_POLYGON);
    key->shape_size = size_of(arena, polygon ? polygon : scene_subject(figure, KEYWORD_TRIANGLE));
    for (size_t i = 0; i < query->choice_count; i++) {
        const Choice *choice = &query->choices[i];
        key->labels[key->label_count++] = phrase_of("%s", choice->label.bytes);
        if (choice->is_right)
            key->right = value_of(number_whole((int32_t)i));
        else if (choice->reply.length)
            key_slip(key, value_of(number_whole((int32_t)i)), "", choice->reply.bytes);
    }
}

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

static Phrase verdict_on_labels(const AnswerKey *key, const Value *said) {
    const Value *right = &key->right;
    if (key->form == FORM_CHOICE)
        return (Phrase){"Not yet."};
    if (said->count != right->count)
        return phrase_of("Not yet: that is too %s.", said->count < right->count ? "few" : "many");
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

static Marking mark_response(const AnswerKey *key, const Response *response) {
    const bool is_numeric = key->form == FORM_NUMBER || key->form == FORM_POINT;
    const Phrase said = is_numeric ? value_text(key, &response->value) : (Phrase){"that"};
    const Fit fit = fit_of(key, response, &key->right);
    if (fit == FIT_GOOD)
        return (Marking){MARK_RIGHT, {"Right."}, {""}};
    for (const Slip *slip = key->slips; slip < key->slips + key->slip_count; slip++)
        if (fit_of(key, response, &slip->value) == FIT_GOOD)
            return (Marking){
                MARK_SLIP,
                *slip->what.text
                    ? phrase_of("Not yet: %s %s.",
                                is_numeric ? value_text(key, &slip->value).text : said.text,
                                slip->what.text)
                    : (Phrase){"Not yet."},
                slip->reply};
    if (fit == FIT_TOO_COARSE)
        return (Marking){MARK_UNREADABLE,
                         {"Close."},
                         two_places_are_enough(key)
                             ? (Phrase){"Give it as a fraction, or to two decimal places."}
                             : (Phrase){"Give it as a fraction, or with more digits."}};
    return (Marking){MARK_WRONG,
                     is_numeric ? phrase_of("Not yet: it is not %s.", said.text)
                                : verdict_on_labels(key, &response->value),
                     {""}};
}

Marking mark_choice(const AnswerKey *key, size_t choice) {
    return mark_response(key, &(Response){.value = value_of(number_whole((int32_t)choice))});
}

Marking mark_text(const AnswerKey *key, const char *text) {
    Arena arena = {0};
    Response response;
    const char *expected = response_read(&arena, key, text, &response);
    const Marking marking =
        expected ? (Marking){MARK_UNREADABLE, {"That cannot be read."}, phrase_of("%s", expected)}
                 : mark_response(key, &response);
    arena_free(&arena);
    return marking;
}
