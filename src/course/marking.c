/* Finds a question's key, and holds an answer against its right value and its slips, exactly. */
#include "course/marking.h"

#include "course/response.h"

void key_find(Arena *arena, const Page *page, const Scene *figure, AnswerKey *key) {
    const LessonQuestion *query = &page->question;
    *key = (AnswerKey){.arena = arena, .form = query->quantity ? FORM_NUMBER : FORM_CHOICE};
    if (query->quantity && !query->quantity->lacks(figure, query->values))
        query->quantity->work_out(figure, query->values, key);
    for (size_t i = 0; i < query->choice_count; i++) {
        const Choice *choice = &query->choices[i];
        key->labels[key->label_count++] = phrase_of("%s", choice->label.bytes);
        if (choice->is_right)
            key->right = value_of(number_whole((int32_t)i));
        else if (choice->reply.length)
            key_slip(key, value_of(number_whole((int32_t)i)), "", choice->reply.bytes);
    }
}

/* A decimal of `least_places` or more may have been rounded, so it can be out by half of its last
 * place. It may also be the nearest double, as a program prints that. */
static bool item_matches(const Response *response, size_t index, int least_places, Number wanted) {
    const Number typed = response->value.items[index];
    if (response->places[index] < least_places)
        return number_equal(typed, wanted);
    if (response->is_double[index] && typed.nearest == wanted.nearest)
        return true;
    Arena arena = {0};
    const Number error = number_abs(number_subtract(&arena, typed, wanted));
    const Number last_place = number_power(&arena, 10, -response->places[index]);
    const bool is_rounded = number_compare(number_add(&arena, error, error), last_place) <= 0;
    arena_free(&arena);
    return is_rounded;
}

static bool matches_from(const Response *response, const Value *wanted, size_t start, size_t stride,
                         int least_places) {
    for (size_t i = 0; i < wanted->count; i++)
        if (!item_matches(response, i, least_places,
                          wanted->items[(start + i * stride) % wanted->count]))
            return false;
    return true;
}

static bool matches(Form form, const Response *response, const Value *wanted, int least_places) {
    const size_t count = wanted->count;
    for (size_t start = 0;
         response->value.count == count && start < (form == FORM_RING ? count : 1); start++)
        if (matches_from(response, wanted, start, 1, least_places) ||
            (form == FORM_RING && matches_from(response, wanted, start, count - 1, least_places)))
            return true;
    return false;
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
    if (matches(key->form, response, &key->right, 2))
        return (Marking){MARK_RIGHT, {"Right."}, {""}};
    for (const Slip *slip = key->slips; slip < key->slips + key->slip_count; slip++)
        if (matches(key->form, response, &slip->value, 2))
            return (Marking){
                MARK_SLIP,
                *slip->what.text
                    ? phrase_of("Not yet: %s %s.",
                                is_numeric ? value_text(key, &slip->value).text : said.text,
                                slip->what.text)
                    : (Phrase){"Not yet."},
                slip->reply};
    if (matches(key->form, response, &key->right, 1))
        return (Marking){
            MARK_UNREADABLE, {"Close."}, {"Give it as a fraction, or to two decimal places."}};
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
