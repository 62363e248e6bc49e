#include "support/scenes.h"

#include "report/numbers.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static hp_value product(double a, double b) {
    return hp_cross_value((hp_vec2){0, 0}, (hp_vec2){a, 0}, (hp_vec2){0, b});
}

TEST(exact_short_values_are_shown_in_full) {
    assert_string_equal(number(hp_value_of(24), 6).text, "24");
    assert_string_equal(number(hp_value_of(-7.125), 6).text, "-7.125");
    assert_string_equal(number(hp_value_of(1e-300), 3).text, "1e-300");
    assert_string_equal(number(hp_value_of(0.1 + 0.2), 17).text, "0.30000000000000004");
    assert_string_equal(number_signed(hp_value_of(2400), 6).text, "+2400");
    assert_string_equal(number_signed(hp_value_of(-0.0), 6).text, "0");
}

TEST(rounded_values_are_marked) {
    assert_string_equal(number_signed(hp_value_of(37.2612345), 6).text, "≈+37.26");
    assert_string_equal(number(hp_value_of(-7.125), 3).text, "≈-7.13");
    assert_string_equal(number(hp_value_of(nextafter(1, 0)), 12).text, "≈1");
    assert_string_equal(number(hp_difference_value(1, 1e-30), 17).text, "≈1");
    assert_string_equal(number(hp_value_of(2 / 3.0), 13).text, "≈0.6666666666667");
}

TEST(values_beyond_a_double_are_true) {
    assert_string_equal(number(product(-1.5e300, 1e300), 6).text, "≈-1.5e600");
    assert_string_equal(number(product(1e-200, 1e-200), 17).text, "≈1e-400");
    assert_string_equal(number(product(0x1p-1074, 0.5), 6).text, "≈2.47e-324");
    assert_string_equal(number(product(0x1p1023, 2), 6).text, "≈1.798e308");
    assert_string_equal(number((hp_value){-INFINITY, 0, false}, 6).text, "-∞");
    assert_string_equal(number_signed((hp_value){NAN, 0, false}, 6).text, "NaN");
}

TEST(tuples) {
    assert_string_equal(number_point((hp_vec3){4, -4, 1}, false, 6).text, "(4, -4)");
    assert_string_equal(number_point((hp_vec3){4, 1 / 3.0, 1}, true, 6).text, "(4, ≈0.3333, 1)");
}

/* |text / (a b) - 1| */
static double relative_error(const char *text, double a, double b) {
    mpf_t shown, factor;
    mpf_init2(shown, 256);
    mpf_init2(factor, 256);
    assert_int_equal(mpf_set_str(shown, text, 10), 0);
    mpf_set_d(factor, a);
    mpf_div(shown, shown, factor);
    mpf_set_d(factor, b);
    mpf_div(shown, shown, factor);
    mpf_sub_ui(shown, shown, 1);
    const double error = fabs(mpf_get_d(shown));
    mpf_clears(shown, factor, NULL);
    return error;
}

TEST(every_product_is_shown_truly) {
    Random random = {6};
    for (int round = 0; round < 20000; round++) {
        const double a = random_double(&random), b = random_double(&random);
        const int digits = random_int(&random, 3, 17);
        const hp_value value = product(a, b);
        const Phrase phrase = number(value, digits);
        if (a == 0 || b == 0) {
            assert_string_equal(phrase.text, "0");
        } else if (strncmp(phrase.text, "≈", strlen("≈")) == 0) {
            const double allowed = digits == 3 ? 5.01e-3 : digits <= 12 ? 5.01e-4 : 5.01e-12;
            assert_true(relative_error(phrase.text + strlen("≈"), a, b) <= allowed);
        } else {
            const hp_value shown = hp_value_of(strtod(phrase.text, NULL));
            assert_true(value.exact);
            assert_true(shown.fraction == value.fraction && shown.exponent == value.exponent);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_short_values_are_shown_in_full),
        cmocka_unit_test(rounded_values_are_marked),
        cmocka_unit_test(values_beyond_a_double_are_true),
        cmocka_unit_test(tuples),
        cmocka_unit_test(every_product_is_shown_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
