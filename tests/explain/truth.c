/* Seeded points in GMP's rationals, typed out as scenes and compared with what is reported. */
#include "truth.h"

#include "explain/report.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct {
    mpq_t items[100000];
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

Q q_of(Number number) {
    Arena arena = {0};
    const Natural top = number_numerator(&arena, number),
                  bottom = number_denominator(&arena, number);
    mpq_ptr result = fresh();
    mpz_import(mpq_numref(result), top.count, -1, sizeof *top.limbs, 0, 0, top.limbs);
    mpz_import(mpq_denref(result), bottom.count, -1, sizeof *bottom.limbs, 0, 0, bottom.limbs);
    if (number_sign(number) < 0)
        mpq_neg(result, result);
    arena_free(&arena);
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

double nearest(Q a) {
    if (mpq_cmp(size_of(a), ADD(q(DBL_MAX), q(0x1p970))) >= 0)
        return copysign(INFINITY, mpq_sgn(a));
    const double below = mpq_get_d(size_of(a)), above = nextafter(below, DBL_MAX);
    const int order = mpq_cmp(SUB(size_of(a), q(below)), SUB(q(above), size_of(a)));
    uint64_t bits;
    memcpy(&bits, &below, sizeof bits);
    return mpq_sgn(a) * (order < 0 || (order == 0 && bits % 2 == 0) ? below : above);
}

Triple point_of(Vector vector) {
    return (Triple){{q_of(vector.x), q_of(vector.y), q_of(vector.z)}};
}

bool same_point(Triple a, Triple b) {
    return mpq_equal(a.at[0], b.at[0]) && mpq_equal(a.at[1], b.at[1]) &&
           mpq_equal(a.at[2], b.at[2]);
}

Triple difference(Triple a, Triple b) {
    return (Triple){{SUB(a.at[0], b.at[0]), SUB(a.at[1], b.at[1]), SUB(a.at[2], b.at[2])}};
}

Triple moved(Triple from, Q times, Triple by) {
    for (int axis = 0; axis < 3; axis++)
        from.at[axis] = ADD(from.at[axis], MUL(times, by.at[axis]));
    return from;
}

Triple cross(Triple a, Triple b, Triple p) {
    const Triple u = difference(b, a), v = difference(p, a);
    Triple result;
    for (int axis = 0; axis < 3; axis++) {
        const int i = (axis + 1) % 3, j = (axis + 2) % 3;
        result.at[axis] = SUB(MUL(u.at[i], v.at[j]), MUL(u.at[j], v.at[i]));
    }
    return result;
}

Q dot(Triple a, Triple b) {
    return ADD(ADD(MUL(a.at[0], b.at[0]), MUL(a.at[1], b.at[1])), MUL(a.at[2], b.at[2]));
}

/* ---- Scenes ---- */

int kind_of_round(int round) {
    return round % 10 ? TENTHS + round % 3 : (int[]){WHOLE, CROWDED, DRAGGED, WILD}[round / 10 % 4];
}

static Q coordinate(Random *random, int kind, int axis) {
    const double map_origin = (double[]){4656210, 44950000, 3000}[axis];
    switch (kind) {
    case WHOLE: return q(random_int(random, -9, 9));
    case TENTHS: return DIV(q(random_int(random, -12, 12)), q(10));
    case THIRDS: return DIV(q(random_int(random, -12, 12)), q(3));
    case MAP: return DIV(q(map_origin + random_int(random, 0, 2000)), q(10));
    case CROWDED: return q(1e15 + random_int(random, 0, 40) / 8.0);
    case DRAGGED: return q(random_real(random, -9, 9));
    default: return q(random_double(random));
    }
}

Triple random_point(Random *random, int kind, bool spatial) {
    const Q x = coordinate(random, kind, 0), y = coordinate(random, kind, 1);
    return (Triple){{x, y, spatial ? coordinate(random, kind, 2) : q(0)}};
}

Triple random_point_along(Random *random, Triple a, Triple b) {
    const int parts = (int[]){3, 5, 10}[random_int(random, 0, 2)];
    return moved(a, DIV(q(random_int(random, -1, parts + 1)), q(parts)), difference(b, a));
}

void type_number(Q number, Buffer *text) {
    const Q scaled = MUL(number, q(10000));
    if (mpz_cmp_ui(mpq_denref(scaled), 1) == 0 && mpq_cmp(size_of(scaled), q(1e15)) < 0) {
        buffer_format(text, " %.15g", nearest(number));
    } else if (mpq_equal(q(nearest(number)), number)) {
        buffer_format(text, " %a", nearest(number));
    } else {
        char *fraction = mpq_get_str(NULL, 10, number);
        buffer_format(text, " %s%s", fraction, strchr(fraction, '/') ? "" : "/1");
        free(fraction);
    }
}

void type_statement(const char *keyword, const Triple *points, size_t count, bool spatial,
                    Buffer *text) {
    buffer_format(text, "\n%s", keyword);
    for (size_t i = 0; i < count; i++) {
        for (int axis = 0; axis < 2 + spatial; axis++) {
            buffer_add(text, axis ? "," : " (");
            type_number(points[i].at[axis], text);
        }
        buffer_add(text, ")");
    }
}

Answered answered(Buffer *typed) {
    Answered answer = {.scene = parsed(buffer_text(typed))};
    report_write_text(&answer.scene, "a", &answer.text);
    report_write_json(&answer.scene, "a", &answer.json);
    answer.at = answer.text.bytes;
    buffer_free(typed);
    return answer;
}

void answered_free(Answered *answer) {
    scene_free(&answer->scene);
    buffer_free(&answer->text);
    buffer_free(&answer->json);
    arena_free(&answer->arena);
}

/* ---- Checks ---- */

void assert_number(Number number, Q truth) {
    if (!mpq_equal(q_of(number), truth))
        fail_msg("%.17g should be %.17g", number.nearest, nearest(truth));
}

void assert_nearest(const char *value, Q truth) {
    if (isinf(nearest(truth)) ? *value != 'n' : strtod(value, NULL) != nearest(truth))
        fail_msg("%.30s should be %.17g", value, nearest(truth));
}

/* To half of the last printed digit, and to four digits at least. */
static bool rounds_to(Q value, const Readback *shown, int i) {
    const Q error = size_of(SUB(value, shown->value[i]));
    return mpq_cmp(error, MUL(shown->unit[i], q(0.5))) <= 0 &&
           mpq_cmp(error, MUL(size_of(value), q(5.01e-4))) <= 0;
}

void assert_shows(const char *text, const Q *truth, bool strict) {
    Readback shown = reading_of(text);
    bool exact = true;
    for (int i = 0; i < shown.count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the text says how many there are */
        const bool equal = mpq_equal(shown.value[i], truth[i]);
        if (!equal && !(strstr(text, "≈") && rounds_to(truth[i], &shown, i)))
            fail_msg("%s is false: item %d is %.17g", text, i, nearest(truth[i]));
        exact &= equal;
    }
    if (strict && exact && strstr(text, "≈"))
        fail_msg("%s is exact", text);
    reading_clear(&shown);
}

void assert_adds_up(Working working) {
    if (!*working.numbers.text)
        return;
    Readback value = reading_of(working.numbers.text);
    assert_shows(working.result.text, (Q[]){value.value[0], value.value[1], value.value[2]}, false);
    reading_clear(&value);
}

void assert_working(Working working, const Q *truth) {
    assert_null(strstr(working.result.text, " - ")); /* a result is never a sum */
    assert_null(strstr(working.result.text, " + "));
    assert_shows(working.result.text, truth, true);
    assert_adds_up(working);
    if (*working.numbers.text == '=')
        assert_shows(working.numbers.text, truth, true);
}

static const char *unmarked(const Phrase *phrase) {
    return phrase->text + strcspn(phrase->text, "+-0123456789");
}

void assert_apart(const Phrase *texts, const Q *truths, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(unmarked(&texts[i]), unmarked(&texts[j])) == 0 &&
                !mpq_equal(truths[i], truths[j]))
                fail_msg("%s and %s are different numbers", texts[i].text, texts[j].text);
}

void read_past(Answered *answer, const char *words) {
    const char *found = strstr(answer->at, words);
    if (!found)
        fail_msg("\"%s\" should come after \"%.40s\" in\n%s", words, answer->at,
                 answer->text.bytes);
    answer->at = found + strlen(words);
}

Phrase read_between(Answered *answer, const char *words, const char *end) {
    read_past(answer, words);
    const char *start = answer->at;
    read_past(answer, end);
    answer->at -= strlen(end);
    return phrase_of("%.*s", (int)(answer->at - start), start);
}

Working read_working(Answered *answer, const char *words, const Q *truth) {
    read_past(answer, words);
    const char *start = answer->at + 1, *end = strchr(start, '\n'), *result = end;
    while (*result != '=' && strncmp(result, "≈ ", strlen("≈ ")) != 0)
        result--;
    const Working working = {
        .numbers = phrase_of("%.*s", result > start ? (int)(result - start) - 1 : 0, start),
        .result = phrase_of("%.*s", (int)(end - result) - (end[-1] == '.'), result)};
    assert_working(working, truth);
    answer->at = end;
    return working;
}
