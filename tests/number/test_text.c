/* What a typed number means, and that what is written reads back as the same number. */
#include "number/text.h"
#include "rational.h"
#include "support/check.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static Number read_number(Arena *arena, const char *text) {
    Number number = {0};
    if (number_read(arena, text, strlen(text), &number) != READING_DONE)
        fail_msg("\"%s\" was refused", text);
    return number;
}

static void assert_means(const char *text, const char *fraction) {
    Arena arena = {0};
    mpq_t expected;
    mpq_init(expected);
    assert_int_equal(mpq_set_str(expected, fraction, 10), 0);
    mpq_canonicalize(expected);
    assert_number(read_number(&arena, text), expected);
    assert_false(number_text_is_double(text, strlen(text)));
    mpq_clear(expected);
    arena_free(&arena);
}

static void assert_means_double(const char *text) {
    Arena arena = {0};
    mpq_t expected;
    mpq_init(expected);
    mpq_set_d(expected, strtod(text, NULL));
    assert_number(read_number(&arena, text), expected);
    assert_true(number_text_is_double(text, strlen(text)));
    mpq_clear(expected);
    arena_free(&arena);
}

static void assert_refused(const char *text, Reading cause) {
    Arena arena = {0};
    Number number;
    const Reading reading = number_read(&arena, text, strlen(text), &number);
    if (reading != cause)
        fail_msg("\"%s\" gave %d, not %d", text, reading, cause);
    arena_free(&arena);
}

TEST(a_decimal_or_fraction_means_what_it_says) {
    assert_means("0.1", "1/10");
    assert_means("-.25", "-1/4");
    assert_means("+7.", "7");
    assert_means("-0", "0");
    assert_means("0e999999999999", "0");
    assert_means("1.5E-3", "3/2000");
    assert_means("1e23", "100000000000000000000000");
    assert_means("0.123456789012345", "123456789012345/1000000000000000");
    assert_means("0.00000000000000000001", "1/100000000000000000000");
    assert_means("00000000000000000000.1", "1/10");
    assert_means("1/3", "1/3");
    assert_means("6/-4", "-3/2");
    assert_means("0.1/0.3", "1/3");
}

TEST(the_parts_of_a_fraction_are_exact_however_long) {
    assert_means("0.10000000000000000000/1", "1/10");
    assert_means("9007199254740993/2", "9007199254740993/2");
    assert_means("0x1.8p1/9", "1/3");
    assert_means("1e400/3e400", "1/3");
}

TEST(sixteen_digits_or_a_hex_float_mean_the_nearest_double) {
    const char *const texts[] = {"0.1000000000000000",
                                 "0.30000000000000004",
                                 "9007199254740993",
                                 "100000000000000000000000",
                                 "-0x1.999999999999ap-4",
                                 "0x1.00000000000008p0",
                                 "0X1P-1074",
                                 "4.9406564584124654e-324",
                                 "1.7976931348623157e+308",
                                 "2.2250738585072011e-308"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_means_double(texts[i]);
    Source source = {.random = {230}};
    for (int trial = 0; trial < 3000; trial++) {
        source_vary(&source);
        const double value = hard_number(&source);
        assert_means_double(phrase_of("%a", value).text);
        if (value != 0 && fabs(value) < DBL_MAX)
            assert_means_double(phrase_of("%.*e", 15 + trial % 9, value).text);
    }
}

TEST(a_refusal_has_its_cause) {
    const char *const malformed[] = {"",     "-",   ".",  "e5", "1e",    "1e+",
                                     "1..2", "--1", "1/", "/2", "1/2/3", "0x",
                                     "inf",  "nan", " 1", "1 ", "1,5",   "0x1p"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
        assert_refused(malformed[i], READING_MALFORMED);
    assert_refused("1/0", READING_DIVIDES_BY_ZERO);
    assert_refused("0/0.0", READING_DIVIDES_BY_ZERO);
    assert_refused("1.8e308", READING_TOO_LARGE);
    assert_refused("-1e99999999999999999999", READING_TOO_LARGE);
    assert_refused("0x1p1024", READING_TOO_LARGE);
    assert_refused("1e300/1e-300", READING_TOO_LARGE);
    assert_refused("2e-324", READING_TOO_SMALL);
    assert_refused("1e-99999999999999999999", READING_TOO_SMALL);
    assert_refused("1.0000000000000000e-400", READING_TOO_SMALL);
    assert_refused("3e-324", READING_DONE);

    char text[NUMBER_LENGTH_LIMIT + 2] = "0.";
    memset(text + 2, '3', NUMBER_LENGTH_LIMIT - 2);
    assert_means_double(text);
    text[NUMBER_LENGTH_LIMIT] = '3';
    assert_refused(text, READING_TOO_LONG);
}

TEST(only_the_given_length_is_read) {
    Arena arena = {0};
    Number number;
    assert_int_equal(number_read(&arena, "1/25e3", 3, &number), READING_DONE);
    assert_true(number_equal(number, number_fraction(1, 2)));
    arena_free(&arena);
}

static void assert_written(const char *typed, const char *expected) {
    Arena arena = {0};
    Buffer text = {0};
    number_write(read_number(&arena, typed), &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    arena_free(&arena);
}

TEST(a_file_has_a_short_decimal_or_a_double_or_a_fraction) {
    assert_written("-0.0", "0");
    assert_written("1/10", "0.1");
    assert_written("-2400.50", "-2400.5");
    assert_written("1.5e+300", "1.5e300");
    assert_written("0.1000000000000000", "0.10000000000000001");
    assert_written("1.0000000000000002", "1.0000000000000002");
    assert_written("9007199254740992", "9007199254740992.0");
    assert_written("-2/6", "-1/3");
    assert_written("9007199254740993/1", "9007199254740993/1");
}

TEST(what_can_be_saved_reads_back_as_the_same_number) {
    Source source = {.random = {231}};
    Buffer text = {0};
    mpq_t value, factor;
    mpq_inits(value, factor, NULL);
    int unsaved = 0;
    for (int trial = 0; trial < 8000; trial++) {
        Arena arena = {0};
        hard_rational(value, &source);
        while (one_in(&source, 3)) {
            hard_rational(factor, &source);
            (trial % 2 ? mpq_mul : mpq_add)(value, value, factor);
        }
        const Number number = number_from(&arena, value);
        buffer_clear(&text);
        number_write(number, &text);
        const bool fits = isfinite(number.nearest) && (number.nearest != 0 || !mpq_sgn(value)) &&
                          text.length <= NUMBER_LENGTH_LIMIT;
        assert_int_equal(number_can_be_saved(number), fits);
        if (fits)
            assert_number(read_number(&arena, buffer_text(&text)), value);
        unsaved += !fits;
        arena_free(&arena);
    }
    assert_in_range(unsaved, 20, 800);
    mpq_clears(value, factor, NULL);
    buffer_free(&text);
}

TEST(simple_numbers_are_those_that_a_person_might_type) {
    Arena arena = {0};
    assert_true(number_is_small_fraction(number_fraction(-99998, 9999)));
    assert_false(number_is_small_fraction(number_fraction(100000, 3)));
    assert_false(number_is_simple(number_fraction(1, 10001)));
    assert_true(number_is_simple(read_number(&arena, "5400000.12345678")));
    assert_true(number_is_simple(read_number(&arena, "1e-300")));
    assert_false(number_is_simple(number_of_double(&arena, 0.1)));
    arena_free(&arena);
}

static size_t significant_digits(const char *text) {
    size_t count = 0, zeros = 0;
    for (text += strspn(text, "-0."); *text && *text != 'e'; text++) {
        count += *text != '.';
        zeros = *text == '0' ? zeros + 1 : *text == '.' ? zeros : 0;
    }
    return count - zeros;
}

TEST(a_double_has_its_shortest_text) {
    assert_string_equal(double_text(0.1).text, "0.1");
    assert_string_equal(double_text(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(double_text(-100).text, "-100");
    Source source = {.random = {232}};
    for (int trial = 0; trial < 3000; trial++) {
        source_vary(&source);
        const double value = hard_number(&source);
        const Phrase text = double_text(value);
        assert_true(strtod(text.text, NULL) == value);
        const int digits = (int)significant_digits(text.text);
        assert_true(digits < 2 || strtod(phrase_of("%.*e", digits - 2, value).text, NULL) != value);
    }
}

TEST(rounding_to_digits_is_within_half_of_the_last) {
    Source source = {.random = {233}};
    mpq_t value;
    mpq_init(value);
    for (int trial = 0; trial < 4000; trial++) {
        Arena arena = {0};
        hard_rational(value, &source);
        if (mpq_sgn(value) == 0)
            continue;
        const Number number = number_from(&arena, value);
        const int first = number_magnitude(number), digits = 1 + trial % 20;
        assert_true(number_compare(number_abs(number), number_power(&arena, 10, first)) >= 0);
        assert_true(number_compare(number_abs(number), number_power(&arena, 10, first + 1)) < 0);
        const Number rounded = number_rounded(&arena, number, digits);
        const Number unit = number_power(&arena, 10, first + 1 - digits);
        assert_true(number_equal(rounded, number_round(&arena, number, unit)));
        const DecimalForm form = number_rounded_form(&arena, number, digits);
        assert_int_equal(form.magnitude, number_magnitude(rounded));
        assert_true(number_equal(rounded, number_rounded(&arena, rounded, form.digit_count)));
        if (form.digit_count > 1)
            assert_false(
                number_equal(rounded, number_rounded(&arena, rounded, form.digit_count - 1)));
        /* As the top of a fraction, a text of any length is read exactly. */
        const Phrase text = phrase_of("%s/1", number_rounded_text(&arena, number, digits));
        if (isfinite(rounded.nearest))
            assert_true(number_equal(read_number(&arena, text.text), rounded));
        arena_free(&arena);
    }
    mpq_clear(value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_or_fraction_means_what_it_says),
        cmocka_unit_test(the_parts_of_a_fraction_are_exact_however_long),
        cmocka_unit_test(sixteen_digits_or_a_hex_float_mean_the_nearest_double),
        cmocka_unit_test(a_refusal_has_its_cause),
        cmocka_unit_test(only_the_given_length_is_read),
        cmocka_unit_test(a_file_has_a_short_decimal_or_a_double_or_a_fraction),
        cmocka_unit_test(what_can_be_saved_reads_back_as_the_same_number),
        cmocka_unit_test(simple_numbers_are_those_that_a_person_might_type),
        cmocka_unit_test(a_double_has_its_shortest_text),
        cmocka_unit_test(rounding_to_digits_is_within_half_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
