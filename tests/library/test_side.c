/* The signs of lines and planes, where a filter is most likely to be fooled. */
#include <math.h>

#include "oracle.h"
#include "shapes.h"
#include "support/check.h"

static int side(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    int sign = 2;
    assert_int_equal(hp_side(a, b, p, &sign), HP_OK);
    return sign;
}

TEST(left_is_positive) {
    assert_int_equal(side((hp_vec2){0, 0}, (hp_vec2){1, 0}, (hp_vec2){0, 1}), 1);
    assert_int_equal(side((hp_vec2){0, 0}, (hp_vec2){1, 0}, (hp_vec2){0, -1}), -1);
    assert_int_equal(side((hp_vec2){0, 0}, (hp_vec2){1, 0}, (hp_vec2){7, 0}), 0);
}

TEST(sides_match_the_oracle) {
    Source source = {.random = {1}};
    for (int trial = 0; trial < 40000; trial++) {
        source_vary(&source);
        const hp_vec2 a = hard_point(&source), b = hard_point(&source);
        const hp_vec2 p = one_in(&source, 4) ? hard_point(&source) : point_near(&source, a, b);
        const int expected = oracle_side(a, b, p);
        assert_int_equal(side(a, b, p), expected);
        assert_int_equal(side(p, a, b), expected);
        assert_int_equal(side(b, a, p), -expected);
    }
}

/* The example of Kettner et al. The line is y = x, so the truth is plain to see. */
TEST(neighbouring_doubles_fall_on_their_true_side) {
    const hp_vec2 q = {12, 12}, r = {24, 24};
    for (int row = 0; row < 256; row++)
        for (int column = 0; column < 256; column++) {
            const hp_vec2 p = {0.5 + column * 0x1p-53, 0.5 + row * 0x1p-53};
            assert_int_equal(side(p, q, r), (row > column) - (row < column));
        }
}

/* Cassini's identity: these products need up to 105 bits, and differ by 1. */
TEST(products_that_differ_in_their_last_bit) {
    for (int scale = -1074; scale <= 970; scale += 7) {
        double f0 = 1, f1 = 1;
        for (int sign = 1; f0 + f1 < 0x1p53; sign = -sign) {
            const double f2 = f0 + f1;
            const hp_vec2 b = {ldexp(f0, scale), ldexp(f1, scale)};
            const hp_vec2 p = {ldexp(f1, scale), ldexp(f2, scale)};
            assert_int_equal(side((hp_vec2){0, 0}, b, p), sign);
            f0 = f1;
            f1 = f2;
        }
    }
}

/* Dekker's product overflows on a factor above 2^997, and on a product just under 2^1024. */
TEST(products_that_round_alike_at_the_top_of_the_range) {
    const double under = 1 - 0x1p-53, further = 1 - 0x1p-52; /* under^2 = further + 2^-106 */
    for (int x = 960; x <= 1023; x++)
        for (int y = -1000; x + y <= 1024; y++) {
            const hp_vec2 b = {ldexp(under, x), ldexp(further, y)};
            const hp_vec2 p = {ldexp(1, x), ldexp(under, y)};
            assert_int_equal(side((hp_vec2){0, 0}, b, p), 1);
            assert_int_equal(side((hp_vec2){0, 0}, p, b), -1);
        }
}

TEST(plane_sides_match_the_oracle) {
    Source source = {.random = {2}};
    mpq_t height;
    mpq_init(height);
    for (int trial = 0; trial < 2000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        OraclePlane exact;
        oracle_plane_init(&exact, &plane);
        const bool has_normal =
            mpq_sgn(exact.normal[0]) || mpq_sgn(exact.normal[1]) || mpq_sgn(exact.normal[2]);
        for (size_t i = 0; i < polygon.count; i++) {
            int sign = 0;
            oracle_height(height, &exact, polygon.at[i]);
            assert_int_equal(hp_plane_side(&plane, polygon.at[i], &sign),
                             has_normal ? HP_OK : HP_ERROR_ZERO_NORMAL);
            assert_true(!has_normal || sign == mpq_sgn(height));
        }
        oracle_plane_clear(&exact);
    }
    mpq_clear(height);
}

/* The normal of so small a triangle underflows, and a far point magnifies the loss. */
TEST(a_tiny_plane_has_true_sides_far_away) {
    Source source = {.random = {4}, .style = STYLE_REAL};
    mpq_t height;
    mpq_init(height);
    for (int trial = 0; trial < 500; trial++) {
        hp_vec3 points[4];
        for (int i = 0; i < 4; i++) {
            source.scale = i < 3 ? -537 : 1000;
            points[i] = hard_point3(&source);
        }
        const hp_plane plane = hp_plane_from_points(points[0], points[1], points[2]);
        OraclePlane exact;
        oracle_plane_init(&exact, &plane);
        oracle_height(height, &exact, points[3]);
        oracle_plane_clear(&exact);
        int sign = 0;
        assert_int_equal(hp_plane_side(&plane, points[3], &sign), HP_OK);
        assert_int_equal(sign, mpq_sgn(height));
    }
    mpq_clear(height);
}

TEST(an_upright_plane_has_the_sides_of_its_line_at_any_z) {
    Source source = {.random = {3}};
    for (int trial = 0; trial < 10000; trial++) {
        source_vary(&source);
        const hp_vec2 q = hard_point(&source), r = hard_point(&source);
        const hp_vec2 p = point_near(&source, q, r);
        const hp_plane plane = hp_plane_from_line((hp_line){q, r});
        int sign = 0;
        const hp_status status =
            hp_plane_side(&plane, (hp_vec3){p.x, p.y, hard_number(&source)}, &sign);
        assert_int_equal(status, same_point(raised(q), raised(r)) ? HP_ERROR_ZERO_NORMAL : HP_OK);
        assert_int_equal(sign, side(q, r, p));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_is_positive),
        cmocka_unit_test(sides_match_the_oracle),
        cmocka_unit_test(neighbouring_doubles_fall_on_their_true_side),
        cmocka_unit_test(products_that_differ_in_their_last_bit),
        cmocka_unit_test(products_that_round_alike_at_the_top_of_the_range),
        cmocka_unit_test(plane_sides_match_the_oracle),
        cmocka_unit_test(a_tiny_plane_has_true_sides_far_away),
        cmocka_unit_test(an_upright_plane_has_the_sides_of_its_line_at_any_z),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
