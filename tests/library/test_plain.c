/* The plain-double tests must keep their faults, because the lessons are about them. */
#include "shapes.h"
#include "support/check.h"

/* One letter for each of A, AB, B, BC, C and CA: y if the shortcut accepts it. */
static void assert_boundary(hp_triangle triangle, const char *expected) {
    for (size_t i = 0; i < 6; i++) {
        const hp_vec2 a = triangle.corners[i / 2], b = triangle.corners[(i + 1) / 2 % 3];
        const hp_vec2 p = {(a.x + b.x) / 2, (a.y + b.y) / 2};
        assert_int_equal(hp_triangle_classic(&triangle, p), expected[i] == 'y');
    }
}

TEST(the_shortcut_accepts_a_different_boundary_in_each_winding) {
    assert_boundary((hp_triangle){{{0, 0}, {4, 0}, {0, 4}}}, "-----y");
    assert_boundary((hp_triangle){{{0, 0}, {0, 4}, {4, 0}}}, "-yyy--");
}

static hp_triangle in_order(hp_triangle triangle, int order) {
    const int step = 1 + order / 3;
    const hp_vec2 *corners = triangle.corners;
    return (hp_triangle){
        {corners[order % 3], corners[(order + step) % 3], corners[(order + 2 * step) % 3]}};
}

TEST(the_shortcut_gives_a_shared_edge_to_neither_or_both_in_half_of_all_orders) {
    int orders_by_owners[3] = {0};
    for (int order = 0; order < 36; order++) {
        const hp_triangle lower = in_order((hp_triangle){{{0, 0}, {2, 0}, {2, 2}}}, order / 6);
        const hp_triangle upper = in_order((hp_triangle){{{0, 0}, {2, 2}, {0, 2}}}, order % 6);
        const hp_vec2 p = {1, 1};
        orders_by_owners[hp_triangle_classic(&lower, p) + hp_triangle_classic(&upper, p)]++;
    }
    assert_int_equal(orders_by_owners[0], 9);
    assert_int_equal(orders_by_owners[2], 9);
}

TEST(rounding_overflow_and_underflow_each_fool_the_shortcut) {
    const struct {
        hp_triangle triangle;
        hp_vec2 p;
    } cases[] = {
        {{{{0.3, 0.4}, {0, 0.1}, {0, 0}}}, {0.1, 0.2}},
        {{{{0.1, 0.3}, {0, 0}, {0.2, 0.6}}}, {-0.2, -0.6}},
        {{{{0, 0}, {4e200, 1e200}, {1e200, 4e200}}}, {1e200, 1e200}},
        {{{{0, 0}, {4e-200, 1e-200}, {1e-200, 4e-200}}}, {1e-200, 1e-200}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bool truth = false;
        assert_int_equal(hp_triangle_contains(&cases[i].triangle, cases[i].p, &truth), HP_OK);
        assert_int_not_equal(hp_triangle_classic(&cases[i].triangle, cases[i].p), truth);
    }
}

/* Edge AB lies along y = x, and the triangle contains what is on or above it. */
TEST(the_shortcut_is_often_wrong_among_neighbouring_doubles) {
    const hp_triangle triangle = {{{-12, -12}, {24, 24}, {-12, 24}}};
    int wrong = 0;
    for (int row = 0; row < 256; row++)
        for (int column = 0; column < 256; column++) {
            const hp_vec2 p = {0.5 + column * 0x1p-53, 0.5 + row * 0x1p-53};
            wrong += hp_triangle_classic(&triangle, p) != (row >= column);
        }
    assert_in_range(wrong, 256 * 256 * 3 / 100, 256 * 256 * 6 / 100);
}

TEST(both_are_right_away_from_the_boundary) {
    Source source = {.random = {20}, .style = STYLE_REAL};
    for (int trial = 0; trial < 10000; trial++) {
        hp_triangle triangle;
        for (int i = 0; i < 3; i++)
            triangle.corners[i] = hard_point(&source);
        const hp_vec2 p = hard_point(&source);
        bool truth = false;
        assert_int_equal(hp_triangle_contains(&triangle, p, &truth), HP_OK);
        assert_int_equal(hp_triangle_classic(&triangle, p), truth);
        assert_int_equal(hp_triangle_epsilon(&triangle, p, 1e-12), truth);
    }
}

TEST(an_epsilon_widens_the_boundary_and_swallows_small_triangles) {
    const hp_triangle unit = {{{0, 0}, {1, 0}, {0, 1}}}, small = {{{0, 0}, {1e-6, 0}, {0, 1e-6}}};
    assert_true(hp_triangle_epsilon(&unit, (hp_vec2){0.5, 0}, 0));
    assert_true(hp_triangle_epsilon(&unit, (hp_vec2){0.5, -1e-9}, 1e-9));
    assert_false(hp_triangle_epsilon(&unit, (hp_vec2){0.5, -2e-9}, 1e-9));
    assert_true(hp_triangle_epsilon(&small, (hp_vec2){1e-4, 1e-4}, 1e-9));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortcut_accepts_a_different_boundary_in_each_winding),
        cmocka_unit_test(the_shortcut_gives_a_shared_edge_to_neither_or_both_in_half_of_all_orders),
        cmocka_unit_test(rounding_overflow_and_underflow_each_fool_the_shortcut),
        cmocka_unit_test(the_shortcut_is_often_wrong_among_neighbouring_doubles),
        cmocka_unit_test(both_are_right_away_from_the_boundary),
        cmocka_unit_test(an_epsilon_widens_the_boundary_and_swallows_small_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
