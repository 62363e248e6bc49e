#include "truth.h"

#include <string.h>

static struct {
    mpq_t items[4000];
    size_t count;
} pool;

static mpq_ptr fresh(void) {
    assert_true(pool.count < COUNT_OF(pool.items));
    mpq_init(pool.items[pool.count]);
    return pool.items[pool.count++];
}

void end_round(void) {
    while (pool.count > 0)
        mpq_clear(pool.items[--pool.count]);
}

Q q(double number) {
    mpq_ptr result = fresh();
    mpq_set_d(result, number);
    return result;
}

Q apply(void (*operation)(mpq_ptr, Q, Q), Q a, Q b) {
    mpq_ptr result = fresh();
    operation(result, a, b);
    return result;
}

Q size_of(Q a) {
    return mpq_sgn(a) < 0 ? SUB(q(0), a) : a;
}

Vector vector(hp_vec3 p) {
    return (Vector){{q(p.x), q(p.y), q(p.z)}};
}

Vector cross(Vector a, Vector b, Vector p) {
    Vector result;
    for (int axis = 0; axis < 3; axis++) {
        const int i = (axis + 1) % 3, j = (axis + 2) % 3;
        result.at[axis] = SUB(MUL(SUB(b.at[i], a.at[i]), SUB(p.at[j], a.at[j])),
                              MUL(SUB(b.at[j], a.at[j]), SUB(p.at[i], a.at[i])));
    }
    return result;
}

Q dot(Vector a, Vector b) {
    return ADD(ADD(MUL(a.at[0], b.at[0]), MUL(a.at[1], b.at[1])), MUL(a.at[2], b.at[2]));
}

/* To half of the last printed digit, and to four digits at least. */
static bool rounds_to(Q value, const Reading *shown, int i) {
    const Q error = size_of(SUB(value, shown->value[i]));
    return mpq_cmp(error, MUL(shown->unit[i], q(0.5000001))) <= 0 &&
           mpq_cmp(error, MUL(size_of(value), q(5.01e-4))) <= 0;
}

void assert_shows(const char *text, const Q *truth, bool strict) {
    Reading shown = reading_of(text);
    bool exact = true;
    for (int i = 0; i < shown.count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the text says how many there are */
        const bool equal = mpq_equal(shown.value[i], truth[i]);
        if (!equal && !(strstr(text, "≈") && rounds_to(truth[i], &shown, i)))
            fail_msg("%s is false: item %d is %.17g", text, i, mpq_get_d(truth[i]));
        exact &= equal;
    }
    if (strict && exact && strstr(text, "≈"))
        fail_msg("%s is exact", text);
    reading_clear(&shown);
}

void assert_adds_up(Working working) {
    if (!*working.numbers.text)
        return;
    Reading value = reading_of(working.numbers.text);
    assert_shows(working.result.text, (Q[]){value.value[0], value.value[1], value.value[2]}, false);
    reading_clear(&value);
}

void assert_working(Working working, const Q *truth) {
    assert_shows(working.result.text, truth, true);
    assert_adds_up(working);
    if (*working.numbers.text == '=')
        assert_shows(working.numbers.text, truth, true);
}

void assert_apart(const Phrase *texts, const Q *truths, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            Reading a = reading_of(texts[i].text), b = reading_of(texts[j].text);
            if (mpq_equal(a.value[0], b.value[0]) && !mpq_equal(truths[i], truths[j]))
                fail_msg("%s and %s are different numbers", texts[i].text, texts[j].text);
            reading_clear(&a);
            reading_clear(&b);
        }
}

static double coordinate(Random *random, int kind) {
    switch (kind) {
    case WHOLE: return random_int(random, -9, 9);
    case TENTHS: return random_int(random, -12, 12) / 10.0;
    case MAP: return (44950000 + random_int(random, 0, 2000)) / 10.0;
    case CROWDED: return 1e15 + random_int(random, 0, 40) / 8.0;
    case DRAGGED: return random_real(random, -9, 9);
    default: return random_double(random);
    }
}

hp_vec3 point(Random *random, int kind, bool spatial) {
    const double x = coordinate(random, kind), y = coordinate(random, kind);
    return (hp_vec3){x, y, spatial ? coordinate(random, kind) : 0};
}
