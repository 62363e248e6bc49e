/* The library's tests of a point against a triangle in the plane, against the oracle. */
#include <math.h>

#include "oracle.h"
#include "shapes.h"
#include "support/check.h"

static hp_location expected_location(const hp_triangle *triangle, hp_vec2 p) {
    const hp_vec2 *corners = triangle->corners;
    const int winding = oracle_side(corners[0], corners[1], corners[2]);
    hp_location location = {winding != 0 ? HP_INSIDE : HP_OUTSIDE, -1, {0}, winding == 0};
    for (int i = 0; i < 3; i++) {
        location.signs[i] = oracle_side(corners[i], corners[(i + 1) % 3], p);
        if (location.signs[i] != winding)
            location.place = HP_OUTSIDE;
    }
    for (int i = 2; i >= 0; i--)
        if (oracle_on_segment(corners[i], corners[(i + 1) % 3], p)) {
            location.place = HP_ON_EDGE;
            location.index = i;
        }
    for (int i = 2; i >= 0; i--)
        if (same_point(raised(corners[i]), raised(p))) {
            location.place = HP_ON_VERTEX;
            location.index = i;
        }
    return location;
}

static void assert_location(hp_location actual, hp_location expected) {
    assert_int_equal(actual.place, expected.place);
    assert_int_equal(actual.index, expected.index);
    assert_int_equal(actual.degenerate, expected.degenerate);
    assert_memory_equal(actual.signs, expected.signs, sizeof actual.signs);
}

static bool owns(const hp_triangle *triangle, hp_vec2 p) {
    bool result = false;
    assert_int_equal(hp_triangle_owns(triangle, p, &result), HP_OK);
    return result;
}

TEST(locate_and_contains_match_the_oracle) {
    Source source = {.random = {10}};
    int seen[2][4] = {{0}};
    for (int trial = 0; trial < 15000; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        const hp_location expected = expected_location(&triangle, p);
        hp_location location;
        bool contains = false;
        assert_int_equal(hp_triangle_locate(&triangle, p, &location), HP_OK);
        assert_location(location, expected);
        assert_int_equal(hp_triangle_contains(&triangle, p, &contains), HP_OK);
        assert_int_equal(contains, expected.place != HP_OUTSIDE);
        if (expected.degenerate || expected.place == HP_OUTSIDE || expected.place == HP_INSIDE)
            assert_int_equal(owns(&triangle, p), expected.place == HP_INSIDE);
        seen[expected.degenerate][expected.place]++;
    }
    for (int place = HP_OUTSIDE; place <= HP_ON_VERTEX; place++)
        assert_true(seen[false][place] > 20 && (place == HP_INSIDE || seen[true][place] > 20));
}

/* PA x PB is (n^2 - 1) - n^2, and from n = 2^27 on, doubles make that 0. */
TEST(a_grid_is_trusted_only_while_nothing_rounds) {
    for (int scale = -1074; scale < 990; scale += 43)
        for (int bits = 20; bits < 31; bits++) {
            const double unit = ldexp(1, scale), n = ldexp(unit, bits);
            const hp_triangle triangle = {{{n, n + unit}, {unit - n, -n}, {unit, -unit}}};
            hp_location location;
            assert_int_equal(hp_triangle_locate(&triangle, (hp_vec2){0, 0}, &location), HP_OK);
            assert_int_equal(location.signs[0], -1);
            assert_int_equal(location.place, HP_OUTSIDE);
        }
}

TEST(weights_are_correctly_rounded) {
    Source source = {.random = {12}};
    mpq_t whole, part;
    mpq_inits(whole, part, NULL);
    for (int trial = 0; trial < 4000; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        double weights[3];
        oracle_cross(whole, triangle.corners[0], triangle.corners[1], triangle.corners[2]);
        assert_int_equal(hp_triangle_weights(&triangle, p, weights),
                         mpq_sgn(whole) != 0 ? HP_OK : HP_ERROR_NO_AREA);
        for (int i = 0; i < 3 && mpq_sgn(whole) != 0; i++) {
            hp_triangle moved = triangle;
            moved.corners[i] = p;
            oracle_cross(part, moved.corners[0], moved.corners[1], moved.corners[2]);
            mpq_div(part, part, whole);
            assert_int_equal(bits_of(weights[i]), bits_of(oracle_nearest(part)));
        }
    }
    mpq_clears(whole, part, NULL);
}

/* On a small grid, the two infinitesimal moves can be made for real. */
TEST(owning_is_being_inside_after_a_move_right_then_down) {
    Source source = {.random = {13}, .style = STYLE_GRID};
    for (int trial = 0; trial < 10000; trial++) {
        hp_triangle triangle;
        for (int i = 0; i < 3; i++)
            triangle.corners[i] = hard_point(&source);
        const hp_vec2 p = hard_point(&source), moved = {p.x + 0x1p-16, p.y - 0x1p-32};
        assert_int_equal(owns(&triangle, p),
                         expected_location(&triangle, moved).place == HP_INSIDE);
    }
}

enum { MESH_ROOM = 64 };

/* Cuts every triangle that p lies in or on into three. On an edge, one of them has no area. */
static size_t refine(hp_triangle *mesh, size_t count, hp_vec2 p) {
    const size_t old_count = count;
    for (size_t i = 0; i < old_count; i++) {
        const hp_location location = expected_location(&mesh[i], p);
        if (location.place == HP_OUTSIDE || location.degenerate || count + 2 > MESH_ROOM)
            continue;
        const hp_vec2 a = mesh[i].corners[0], b = mesh[i].corners[1], c = mesh[i].corners[2];
        mesh[i] = (hp_triangle){{a, b, p}};
        mesh[count++] = (hp_triangle){{c, b, p}};
        mesh[count++] = (hp_triangle){{p, c, a}};
    }
    return count;
}

TEST(in_a_mesh_each_point_has_one_owner) {
    Source source = {.random = {14}};
    int shared = 0;
    for (int trial = 0; trial < 80; trial++) {
        source_vary(&source);
        source.style = (Style)(trial % STYLE_MIXED);
        const double far = ldexp(16, source.scale);
        const hp_triangle whole = {{{-far, -far}, {far, -far}, {0, far}}};
        hp_triangle mesh[MESH_ROOM] = {whole};
        size_t count = 1;
        for (int i = 0; i < 12; i++)
            count = refine(mesh, count, hard_point(&source));

        for (size_t probe = 0; probe < 4 * count; probe++) {
            const hp_vec2 *corners = mesh[probe / 4].corners;
            const hp_vec2 p = point_near(&source, corners[probe % 2], corners[2]);
            int owners = 0, containers = 0;
            for (size_t i = 0; i < count; i++) {
                bool contains = false;
                assert_int_equal(hp_triangle_contains(&mesh[i], p, &contains), HP_OK);
                containers += contains;
                owners += owns(&mesh[i], p);
            }
            assert_int_equal(owners, owns(&whole, p));
            shared += containers > 1;
        }
    }
    assert_true(shared > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locate_and_contains_match_the_oracle),
        cmocka_unit_test(a_grid_is_trusted_only_while_nothing_rounds),
        cmocka_unit_test(weights_are_correctly_rounded),
        cmocka_unit_test(owning_is_being_inside_after_a_move_right_then_down),
        cmocka_unit_test(in_a_mesh_each_point_has_one_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
