#include "course/marking.h"

#include "course/response.h"

#include <math.h>

void key_find(const Page *page, const Scene *figure, AnswerKey *key) {
    const Query *query = &page->query;
    *key = (AnswerKey){.form = query->quantity ? FORM_NUMBER : FORM_CHOICE};
    if (query->quantity && !query->quantity->lacks(figure, query->values))
        query->quantity->work_out(figure, query->values, key);
    for (size_t i = 0; i < query->choice_count; i++) {
        const Choice *choice = &query->choices[i];
        key->labels[key->label_count++] = phrase_of("%s", choice->label.bytes);
        if (choice->is_right)
            key->right = value_of((double)i);
        else if (choice->reply.length)
            key_slip(key, value_of((double)i), "", choice->reply.bytes);
    }
}

/* A decimal of `least_places` or more may have been rounded. The last term allows for 1/3 as a
 * double, and for slips, which are worked out roughly. */
static bool is_near(double typed, int places, int least_places, double wanted) {
    const double rounding = places >= least_places ? pow(10, -places) / 2 : 0;
    return fabs(typed - wanted) <= rounding + 1e-13 * fabs(typed);
}

static bool matches_from(const Response *response, const Value *wanted, size_t start, size_t stride,
                         int least_places) {
    for (size_t i = 0; i < wanted->count; i++)
        if (!is_near(response->value.items[i], response->places[i], least_places,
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
    if (key->form == FORM_SEQUENCE && response->value.count != key->right.count)
        return (Marking){MARK_WRONG,
                         phrase_of("Not yet: that is too %s.",
                                   response->value.count < key->right.count ? "few" : "many"),
                         {""}};
    return (Marking){MARK_WRONG,
                     is_numeric ? phrase_of("Not yet: it is not %s.", said.text)
                                : (Phrase){"Not yet."},
                     {""}};
}

Marking mark_choice(const AnswerKey *key, size_t choice) {
    return mark_response(key, &(Response){.value = value_of((double)choice)});
}

Marking mark_text(const AnswerKey *key, const char *text) {
    Response response;
    const char *expected = response_read(key, text, &response);
    return expected
               ? (Marking){MARK_UNREADABLE, {"That cannot be read."}, phrase_of("%s", expected)}
               : mark_response(key, &response);
}
