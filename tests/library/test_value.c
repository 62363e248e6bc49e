#include <float.h>
#include <math.h>

#include "oracle.h"
#include "shapes.h"
#include "support/check.h"

TEST(doubles_and_their_differences) {
    Source source = {.random = {50}};
    mpq_t first, second;
    mpq_inits(first, second, NULL);
    for (int trial = 0; trial < 20000; trial++) {
        source_vary(&source);
        const hp_vec2 pair = hard_point(&source);
        mpq_set_d(first, pair.x);
        mpq_set_d(second, pair.y);
        assert_value(hp_value_of(pair.x), first);
        mpq_sub(first, first, second);
        assert_value(hp_difference_value(pair.x, pair.y), first);
    }
    mpq_clears(first, second, NULL);
}

TEST(ratios_survive_values_that_no_double_holds) {
    const hp_vec2 origin = {0, 0}, right = {DBL_MAX, 0};
    const hp_value huge = hp_cross_value(origin, right, (hp_vec2){0, 0x1p1000});
    const hp_value quarter = hp_cross_value(origin, right, (hp_vec2){0, -0x1p998});
    assert_true(hp_value_ratio(quarter, huge) == -0.25);
    assert_true(isinf(hp_value_ratio(huge, hp_value_of(1))));
    assert_true(hp_value_ratio(hp_value_of(1), huge) == 0);
    assert_true(hp_value_ratio(huge, hp_value_of(0)) == 0);
}

TEST(planes_and_heights) {
    Source source = {.random = {51}};
    mpq_t height;
    mpq_init(height);
    for (int trial = 0; trial < 2000; trial++) {
        const Polygon points = scribble(&source, false);
        const hp_plane plane = hard_plane(&source, &points);
        OraclePlane exact;
        oracle_plane_init(&exact, &plane);
        hp_value normal[3], constant;
        hp_plane_values(&plane, normal, &constant);
        for (int axis = 0; axis < 3; axis++)
            assert_value(normal[axis], exact.normal[axis]);
        assert_value(constant, exact.constant);
        oracle_height(height, &exact, points.at[0]);
        assert_value(hp_height_value(&plane, points.at[0]), height);
        oracle_plane_clear(&exact);
    }
    mpq_clear(height);
}

TEST(an_upright_plane_has_the_documented_normal) {
    const hp_plane plane = hp_plane_from_line((hp_line){{1, 2}, {4, 9}});
    hp_value normal[3], constant;
    hp_plane_values(&plane, normal, &constant);
    const hp_value one = hp_value_of(1);
    assert_true(hp_value_ratio(normal[0], one) == -7 && hp_value_ratio(normal[1], one) == 3);
    assert_true(hp_value_sign(normal[2]) == 0 && hp_value_ratio(constant, one) == -1);
}

TEST(flat_areas_are_correctly_rounded) {
    Source source = {.random = {52}};
    mpq_t area;
    mpq_init(area);
    for (int trial = 0; trial < 2000; trial++) {
        Polygon polygon = scribble(&source, true);
        const double z = hard_number(&source);
        for (size_t i = 0; i < polygon.count; i++)
            polygon.at[i].z = z;
        polygon.count = (size_t)trial % (polygon.count + 1);
        oracle_shadow(area, polygon.at, polygon.count, 2);
        mpq_abs(area, area);
        mpq_div_2exp(area, area, 1);
        assert_value(hp_area_value(polygon.at, polygon.count), area);
    }
    mpq_clear(area);
}

TEST(tilted_areas_are_close_and_say_so) {
    for (int scale = -1074; scale < 1020; scale++) {
        const double unit = ldexp(1, scale);
        const hp_vec3 triangle[] = {{unit, 0, 0}, {0, unit, 0}, {0, 0, unit}};
        const hp_value area = hp_area_value(triangle, 3);
        assert_false(area.exact);
        assert_int_equal(area.exponent, 2 * scale);
        assert_true(fabs(area.fraction - sqrt(3) / 2) <= DBL_EPSILON);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doubles_and_their_differences),
        cmocka_unit_test(ratios_survive_values_that_no_double_holds),
        cmocka_unit_test(planes_and_heights),
        cmocka_unit_test(an_upright_plane_has_the_documented_normal),
        cmocka_unit_test(flat_areas_are_correctly_rounded),
        cmocka_unit_test(tilted_areas_are_close_and_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
