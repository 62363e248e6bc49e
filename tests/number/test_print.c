/* Numbers for people: in full or marked, true to their last digit, and never two alike. */
#include "number/print.h"
#include "number/text.h"
#include "rational.h"
#include "support/check.h"

#include <string.h>

/* Exactly what a text says, at any length and past the range of doubles. */
static Number said(Arena *arena, const char *text) {
    const size_t length = strcspn(text, "e");
    const Phrase digits = phrase_of("%.*s%s", (int)length, text, strchr(text, '/') ? "" : "/1");
    Number number = {0}, exponent = {0};
    assert_int_equal(number_read(arena, digits.text, strlen(digits.text), &number), READING_DONE);
    if (text[length])
        number_read(arena, text + length + 1, strlen(text + length + 1), &exponent);
    return number_multiply(arena, number, number_power(arena, 10, (int)exponent.nearest));
}

static void assert_printed(const char *number, PrintStyle style, const char *expected) {
    Arena arena = {0};
    assert_string_equal(number_text(said(&arena, number), style, NULL).text, expected);
    arena_free(&arena);
}

TEST(a_short_decimal_or_a_small_fraction_is_printed_in_full) {
    assert_printed("24", PRINT_PLAIN, "24");
    assert_printed("-7.125", PRINT_PLAIN, "-7.125");
    assert_printed("0.22", PRINT_PLAIN, "0.22");
    assert_printed("5400000.25", PRINT_PLAIN, "5400000.25");
    assert_printed("1234567890123", PRINT_PLAIN, "1234567890123");
    assert_printed("1e-300", PRINT_PLAIN, "1e-300");
    assert_printed("-50/26", PRINT_PLAIN, "-25/13");
    assert_printed("2400", PRINT_SIGNED, "+2400");
    assert_printed("1/3", PRINT_SIGNED, "+1/3");
    assert_printed("-0", PRINT_SIGNED, "0");
    assert_printed("3.5", PRINT_SHARE, "7/2");
    assert_printed("1", PRINT_SHARE, "1");
    assert_printed("0", PRINT_SHARE, "0");
}

TEST(anything_else_is_rounded_and_marked) {
    assert_printed("37.26123456789", PRINT_SIGNED, "≈+37.26");
    assert_printed("-100001/70000", PRINT_PLAIN, "≈-1.429");
    assert_printed("0.999999999999999999", PRINT_PLAIN, "≈1");
    assert_printed("12.3450000000000006", PRINT_PLAIN, "≈12.345");
    assert_printed("5400000.123456", PRINT_PLAIN, "≈5400000.12");
}

TEST(given_numbers_are_repeated_as_a_file_has_them) {
    assert_printed("5400000.123456", PRINT_GIVEN, "5400000.123456");
    assert_printed("100001/70000", PRINT_GIVEN, "100001/70000");
    assert_printed("1.0000000000000000000000000001", PRINT_GIVEN, "≈1");
}

TEST(values_beyond_a_double_are_true) {
    assert_printed("-1.5e600", PRINT_PLAIN, "-1.5e600");
    assert_printed("1e-400", PRINT_SIGNED, "+1e-400");
    assert_printed("1/3e600", PRINT_PLAIN, "≈3.333e599");
    Arena arena = {0};
    assert_string_equal(number_text(number_power(&arena, 2, -1075), PRINT_PLAIN, NULL).text,
                        "≈2.47e-324");
    assert_string_equal(number_text(number_power(&arena, 2, 1024), PRINT_PLAIN, NULL).text,
                        "≈1.798e308");
    arena_free(&arena);
}

TEST(a_point_has_its_z_only_in_space) {
    const Vector p = {number_fraction(1, 10), number_fraction(100000, 70711), number_whole(-4)};
    assert_string_equal(vector_text(p, false, PRINT_PLAIN, NULL).text, "(0.1, ≈1.414)");
    assert_string_equal(vector_text(p, true, PRINT_PLAIN, NULL).text, "(0.1, ≈1.414, -4)");
}

TEST(every_number_is_printed_truly) {
    Source source = {.random = {240}};
    mpq_t a, b;
    mpq_inits(a, b, NULL);
    for (int trial = 0; trial < 6000; trial++) {
        Arena arena = {0};
        hard_rational(a, &source);
        hard_rational(b, &source);
        if (trial % 3 == 0)
            mpq_mul(a, a, b);
        const Number number = number_from(&arena, a);
        const int digits = random_int(&source.random, 1, 17);
        const Printed printed = number_printed(&arena, number, (PrintStyle)(trial % 3), digits);
        assert_true(number_equal(said(&arena, printed.phrase.text), printed.shown));
        assert_int_equal(printed.is_exact, number_equal(printed.shown, number));
        if (!printed.is_exact) {
            assert_true(printed.digits >= digits && printed.digits >= USUAL_DIGITS);
            assert_true(
                number_equal(printed.shown, number_rounded(&arena, number, printed.digits)));
        }
        arena_free(&arena);
    }
    mpq_clears(a, b, NULL);
}

enum { CLUSTER = 6 };

/* Numbers that agree to many digits, often astride a half or a power of ten. */
static void make_cluster(Arena *arena, Source *source, Number cluster[CLUSTER]) {
    static const char *const centres[] = {"1",      "-0.1",      "1/3",    "1.2345",
                                          "999.95", "5400000.5", "-1e300", "2/3e-300"};
    const Number centre = said(arena, centres[random_int(&source->random, 0, 7)]);
    for (int i = 0; i < CLUSTER; i++) {
        const int depth = random_int(&source->random, 2, 20);
        const Number unit = number_power(arena, 10, number_magnitude(centre) - depth);
        const int top = random_int(&source->random, -20, 20);
        const Number steps = number_fraction(top, random_int(&source->random, 1, 3));
        cluster[i] = number_add(arena, i && one_in(source, 2) ? cluster[i - 1] : centre,
                                number_multiply(arena, steps, unit));
    }
}

static const char *unmarked(const Phrase *phrase) {
    return phrase->text + (strncmp(phrase->text, "≈", strlen("≈")) ? 0 : strlen("≈"));
}

TEST(two_different_numbers_in_one_list_never_look_alike) {
    Source source = {.random = {241}};
    for (int trial = 0; trial < 3000; trial++) {
        Arena arena = {0};
        Number cluster[CLUSTER];
        Neighbours set = {0};
        Phrase texts[CLUSTER];
        make_cluster(&arena, &source, cluster);
        for (int i = 0; i < CLUSTER; i++)
            neighbours_add(&arena, &set, cluster[i]);
        neighbours_sort(&set);
        for (int i = 0; i < CLUSTER; i++) {
            texts[i] = number_text(cluster[i], (PrintStyle)(trial % 4), &set);
            for (int j = 0; j < i; j++)
                if (number_equal(cluster[i], cluster[j]) !=
                    !strcmp(unmarked(&texts[i]), unmarked(&texts[j])))
                    fail_msg("%s and %s", texts[i].text, texts[j].text);
        }
        arena_free(&arena);
    }
}

TEST(a_very_long_number_says_how_much_of_its_middle_is_left_out) {
    Arena arena = {0};
    const Number one = number_whole(1);
    const Vector p = {one, number_add(&arena, one, number_power(&arena, 10, -40)),
                      number_add(&arena, one, number_power(&arena, 10, -50))};
    Neighbours set = {0};
    neighbours_add_vector(&arena, &set, p);
    neighbours_sort(&set);
    assert_string_equal(vector_text(p, true, PRINT_PLAIN, &set).text,
                        "(1, 1.0000000…(29)…0001, 1.0000000…(39)…0001)");
    arena_free(&arena);
}

TEST(numbers_far_apart_get_no_more_digits_for_their_neighbours) {
    Arena arena = {0};
    Neighbours set = {0};
    const Vector p = {said(&arena, "1.41421356237"), said(&arena, "1.41421356237"),
                      said(&arena, "1.73205080757")};
    neighbours_add_vector(&arena, &set, p);
    neighbours_sort(&set);
    assert_string_equal(vector_text(p, true, PRINT_PLAIN, &set).text, "(≈1.414, ≈1.414, ≈1.732)");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_decimal_or_a_small_fraction_is_printed_in_full),
        cmocka_unit_test(anything_else_is_rounded_and_marked),
        cmocka_unit_test(given_numbers_are_repeated_as_a_file_has_them),
        cmocka_unit_test(values_beyond_a_double_are_true),
        cmocka_unit_test(a_point_has_its_z_only_in_space),
        cmocka_unit_test(every_number_is_printed_truly),
        cmocka_unit_test(two_different_numbers_in_one_list_never_look_alike),
        cmocka_unit_test(a_very_long_number_says_how_much_of_its_middle_is_left_out),
        cmocka_unit_test(numbers_far_apart_get_no_more_digits_for_their_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
