/* The cross products that round must keep their faults, because the lessons are about them. */
#include "algorithms/triangle.h"
#include "support/check.h"

#include <math.h>

TEST(an_epsilon_takes_small_values_as_zero) {
    assert_int_equal(epsilon_sign(-2, 1), -1);
    assert_int_equal(epsilon_sign(1, 1), 0);
    assert_int_equal(epsilon_sign(INFINITY, 1), 1);
    assert_int_equal(epsilon_sign(NAN, 1), 0);
}

TEST(plain_cross_products_round_at_every_step) {
    const hp_vec2 a = {1, 2}, b = {4098, 4098}, p = {4099, 4099};
    const PlainCross wide = cross_in_doubles(a, b, p), narrow = cross_in_floats(a, b, p);
    assert_true(wide.edge.x == 4097 && wide.edge.y == 4096);
    assert_true(narrow.offset.x == 4098 && narrow.offset.y == 4097);
    assert_true(wide.left == 16785409 && wide.right == 16785408 && wide.value == 1);
    assert_true(narrow.left == 16785408 && narrow.right == 16785408 && narrow.value == 0);

    /* A fused multiply-add would leave the rounding error of one product here. */
    const hp_vec2 corner = {0.1, 0.7};
    assert_true(cross_in_doubles((hp_vec2){0, 0}, corner, corner).value == 0);
}

static const char *fault_at(double size, bool in_floats) {
    const hp_vec2 a = {0, 0}, b = {size, 0}, p = {0, size};
    const char *fault =
        range_fault(in_floats ? cross_in_floats(a, b, p) : cross_in_doubles(a, b, p), in_floats);
    return fault ? fault : "none";
}

TEST(a_product_out_of_range_is_named) {
    assert_string_equal(fault_at(1e200, false), "overflow");
    assert_string_equal(fault_at(1e-200, false), "underflow");
    assert_string_equal(fault_at(0x1p100, false), "none");
    assert_string_equal(fault_at(0x1p100, true), "overflow");
    assert_string_equal(fault_at(0x1p-100, true), "underflow");
    assert_string_equal(fault_at(0, false), "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_epsilon_takes_small_values_as_zero),
        cmocka_unit_test(plain_cross_products_round_at_every_step),
        cmocka_unit_test(a_product_out_of_range_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
