/* A recursive-descent reader for the arithmetic that a line of working prints. */
/* NOLINTBEGIN(misc-no-recursion): brackets nest */
#include "reading.h"

#include "support/check.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **at, const char *word) {
    const bool found = strncmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

static Readback zero(int count) {
    Readback reading = {.count = count};
    for (int i = 0; i < 3; i++)
        mpq_inits(reading.value[i], reading.unit[i], NULL);
    return reading;
}

void reading_clear(Readback *reading) {
    for (int i = 0; i < 3; i++)
        mpq_clears(reading->value[i], reading->unit[i], NULL);
}

static Readback decimal(const char **at) {
    Readback reading = zero(1);
    const bool negative = take(at, "-");
    take(at, "+");
    assert_in_range(**at, '0', '9');
    long exponent = 0;
    mpz_ptr digits = mpq_numref(reading.value[0]);
    for (bool point = false; (point |= take(at, ".")), **at >= '0' && **at <= '9'; ++*at) {
        mpz_mul_ui(digits, digits, 10);
        mpz_add_ui(digits, digits, (unsigned long)(**at - '0'));
        exponent -= point;
    }
    /* Of a number whose middle is left out, only the head can be read, and it is not rounded. */
    const bool is_elided = take(at, "…");
    if (is_elided)
        *at = strstr(*at, "…") + strlen("…");
    *at += strspn(*at, "0123456789");
    if (take(at, "e"))
        exponent += strtol(*at, (char **)at, 10);
    mpq_set_ui(reading.unit[0], 1, 1);
    mpz_ui_pow_ui(exponent < 0 ? mpq_denref(reading.unit[0]) : mpq_numref(reading.unit[0]), 10,
                  (unsigned long)labs(exponent));
    mpq_mul(reading.value[0], reading.value[0], reading.unit[0]);
    if (negative)
        mpq_neg(reading.value[0], reading.value[0]);
    mpq_mul_2exp(reading.unit[0], reading.unit[0], is_elided);
    return reading;
}

static Readback sum(const char **at);

static Readback factor(const char **at) {
    while (take(at, "=") || take(at, "≈") || take(at, " "))
        continue;
    if (!take(at, "("))
        return decimal(at);
    Readback tuple = zero(0);
    do {
        Readback item = sum(at);
        mpq_set(tuple.value[tuple.count], item.value[0]);
        mpq_set(tuple.unit[tuple.count++], item.unit[0]);
        reading_clear(&item);
    } while (take(at, ","));
    assert_true(take(at, ")"));
    return tuple;
}

static Readback product(const char **at) {
    for (Readback a = factor(at);;) {
        const bool over = take(at, "/") || take(at, " / "), cross = take(at, "×");
        if (!over && !cross && !take(at, "·"))
            return a;
        Readback b = factor(at), result = zero(a.count == 3 && !cross ? 1 : b.count);
        for (int i = 0; i < b.count; i++) {
            if (cross) {
                mpq_mul(result.value[i], a.value[(i + 1) % 3], b.value[(i + 2) % 3]);
                mpq_mul(a.unit[0], a.value[(i + 2) % 3], b.value[(i + 1) % 3]);
                mpq_sub(result.value[i], result.value[i], a.unit[0]);
            } else if (a.count == 3) {
                mpq_mul(a.unit[0], a.value[i], b.value[i]);
                mpq_add(result.value[0], result.value[0], a.unit[0]);
            } else {
                (over ? mpq_div : mpq_mul)(result.value[i], a.value[0], b.value[i]);
            }
        }
        reading_clear(&a);
        reading_clear(&b);
        a = result;
    }
}

static Readback sum(const char **at) {
    for (Readback a = product(at);;) {
        const bool minus = take(at, " - ");
        if (!minus && !take(at, " + "))
            return a;
        Readback b = product(at);
        assert_int_equal(a.count, b.count);
        for (int i = 0; i < a.count; i++) {
            (minus ? mpq_sub : mpq_add)(a.value[i], a.value[i], b.value[i]);
            mpq_set(a.unit[i], b.unit[i]);
        }
        reading_clear(&b);
    }
}

Readback reading_of(const char *text) {
    const Readback reading = sum(&text);
    assert_string_equal(text, "");
    return reading;
}
/* NOLINTEND(misc-no-recursion) */
