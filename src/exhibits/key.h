/* The key to one question, worked out from its figure: the right answer, the working, and the
 * answers that common slips lead to. */
#ifndef EXHIBITS_KEY_H
#define EXHIBITS_KEY_H

#include "explain/working.h"
#include "scene/scene.h"

typedef enum {
    FORM_NUMBER,
    FORM_POINT,
    FORM_CHOICE,   /* one of the labels */
    FORM_SEQUENCE, /* several, in order */
    FORM_RING      /* the same, from any start and either way round */
} Form;

enum { ITEM_LIMIT = 24, LABEL_LIMIT = 12, KEY_LINE_LIMIT = 8, SLIP_LIMIT = 8 + CHOICE_LIMIT };

/* Numbers, or places among the labels. */
typedef struct {
    Number items[ITEM_LIMIT];
    size_t count;
} Value;

typedef struct {
    Value value;
    Phrase what; /* "is measured from V1", to follow the answer; may be "" */
    Phrase reply;
} Slip;

/* Start from {0} and an arena, which holds whatever the key works out. A quantity that is a number
 * sets `name`, `right` and `hint`, and may add working and slips with the functions below. */
typedef struct AnswerKey {
    Arena *arena;
    Form form;
    Phrase name; /* beside the field */
    Phrase labels[LABEL_LIMIT];
    Value right;
    bool is_given; /* by the author, and so printed as they would type it */
    bool is_y_down;
    Number shape_size;  /* which says how finely a point must be given; 0 if there is no shape */
    Neighbours corners; /* that shape's coordinates, beside which a point is printed */
    Phrase given[KEY_LINE_LIMIT]; /* what the student needs, and could misread from the picture */
    Phrase hint;
    Working workings[KEY_LINE_LIMIT];
    Slip slips[SLIP_LIMIT]; /* the author's own come first */
    size_t label_count, given_count, working_count, slip_count, own_slip_count;
} AnswerKey;

static inline bool key_is_numeric(const AnswerKey *key) {
    return key->form == FORM_NUMBER || key->form == FORM_POINT;
}

static inline Value value_of(Number number) {
    return (Value){{number}, 1};
}

static inline Value value_of_point(Vector p, bool spatial) {
    return (Value){{p.x, p.y, p.z}, spatial ? 3 : 2};
}

/* Adds a place among the labels. */
static inline void value_add(Value *value, size_t place) {
    value->items[value->count++] = number_whole((int32_t)place);
}

static inline size_t value_place(const Value *value, size_t index) {
    return (size_t)value->items[index].nearest;
}

/* "2/5", "(1, -3/2)" or "V0 X0 X1". */
Phrase value_text(const AnswerKey *key, const Value *value);

/* `labels` end with NULL. */
void key_offer(AnswerKey *key, Form form, const char *const *labels);
/* A sequence of signs, and a sign's place among its labels. */
void key_offer_signs(AnswerKey *key);
size_t sign_item(int sign);
void key_give(AnswerKey *key, Phrase line);
void key_give_point(AnswerKey *key, const char *name, Vector point, bool spatial);
void key_work(AnswerKey *key, Working working);
void key_slip(AnswerKey *key, Value value, const char *what, const char *reply);

#endif
