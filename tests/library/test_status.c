/* Bad input gets a status of its own, wherever in the input it is. */
#include <math.h>

#include "outcome.h"
#include "support/check.h"

static const struct {
    double number;
    hp_status status;
} faults[] = {{NAN, HP_ERROR_NAN}, {INFINITY, HP_ERROR_INFINITY}, {-INFINITY, HP_ERROR_INFINITY}};

static const Polygon square = {4, {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}}};

static void spoil(hp_vec3 *p, int axis, double number) {
    double *const coordinates[] = {&p->x, &p->y, &p->z};
    *coordinates[axis] = number;
}

TEST(in_a_triangle_or_its_point) {
    for (int i = 0; i < 3 * 4 * 2; i++) {
        hp_vec3 points[] = {{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {1, 1, 0}};
        const int point = i / 3 % 4;
        spoil(&points[point], i / 12, faults[i % 3].number);
        const hp_status status = faults[i % 3].status;
        const hp_triangle triangle = {{lowered(points[0]), lowered(points[1]), lowered(points[2])}};
        const hp_vec2 p = lowered(points[3]);
        hp_location location;
        bool answer = false;
        double weights[3];
        int sign = 0;
        assert_int_equal(hp_triangle_locate(&triangle, p, &location), status);
        assert_int_equal(hp_triangle_contains(&triangle, p, &answer), status);
        assert_int_equal(hp_triangle_owns(&triangle, p, &answer), status);
        assert_int_equal(hp_triangle_weights(&triangle, p, weights), status);
        assert_int_equal(hp_side(triangle.corners[0], triangle.corners[1], p, &sign),
                         point == 2 ? HP_OK : status);
    }
}

TEST(in_a_polygon) {
    const hp_line line = {{1, 0}, {1, 1}};
    const hp_plane plane = hp_plane_from_line(line);
    for (int i = 0; i < 3 * 4 * 3; i++) {
        Polygon polygon = square;
        const int vertex = i / 3 % 4, axis = i / 12;
        spoil(&polygon.at[vertex], axis, faults[i % 3].number);
        const hp_status status = faults[i % 3].status, flat_status = axis < 2 ? status : HP_OK;
        hp_vec2 flat[4];
        flatten(&polygon, flat);
        hp_check check;
        size_t count = 4;
        int sign = 0;
        assert_int_equal(split_in_3d(&polygon, &plane).status, status);
        assert_int_equal(hp_plane_side(&plane, polygon.at[vertex], &sign), status);
        assert_int_equal(hp_polygon3_check(polygon.at, 4, &check), status);
        assert_int_equal(hp_polygon3_tidy(polygon.at, &count), status);
        assert_int_equal(split_in_2d(&polygon, line).status, flat_status);
        assert_int_equal(hp_polygon2_check(flat, 4, &check), flat_status);
        assert_int_equal(hp_polygon2_tidy(flat, &count), flat_status);
    }
}

TEST(in_a_line_or_plane) {
    for (int i = 0; i < 3 * 3 * 3; i++) {
        hp_vec3 points[] = {{1, 0, 0}, {1, 1, 0}, {1, 0, 1}};
        const int point = i / 3 % 3, axis = i / 9;
        spoil(&points[point], axis, faults[i % 3].number);
        const hp_status status = faults[i % 3].status;
        const hp_plane planes[] = {hp_plane_from_points(points[0], points[1], points[2]),
                                   hp_plane_from_normal(points[point], 1),
                                   hp_plane_from_normal((hp_vec3){1, 0, 0}, faults[i % 3].number)};
        for (int form = 0; form < 3; form++)
            assert_int_equal(split_in_3d(&square, &planes[form]).status, status);
        const hp_line line = {lowered(points[0]), lowered(points[1])};
        assert_int_equal(split_in_2d(&square, line).status, point < 2 && axis < 2 ? status : HP_OK);
    }
}

TEST(a_plane_needs_a_normal) {
    const hp_plane planes[] = {
        hp_plane_from_normal((hp_vec3){0, -0.0, 0}, 1),
        hp_plane_from_points((hp_vec3){0, 0, 0}, (hp_vec3){0.1, 0.3, 0.7},
                             (hp_vec3){0.2, 0.6, 1.4}),
    };
    for (int i = 0; i < 2; i++)
        assert_int_equal(split_in_3d(&square, &planes[i]).status, HP_ERROR_ZERO_NORMAL);
    assert_int_equal(split_in_2d(&square, (hp_line){{1, 1}, {1, 1}}).status, HP_ERROR_ZERO_NORMAL);
}

TEST(a_small_buffer_is_never_touched) {
    const hp_line line = {{1, 0}, {0, 1}};
    const hp_plane plane = hp_plane_from_line(line);
    hp_vec2 flat[4];
    flatten(&square, flat);
    hp_vec2 flat_pieces[2][4] = {0};
    hp_vec3 pieces[2][4] = {0};
    hp_split split;
    for (size_t room = 0; room <= 4; room++) {
        assert_int_equal(
            hp_polygon2_split(flat, 4, &line, flat_pieces[0], flat_pieces[1], room, &split),
            HP_ERROR_BUFFER_TOO_SMALL);
        assert_int_equal(
            hp_polygon3_split(square.at, 4, &plane, pieces[0], pieces[1], room, &split),
            HP_ERROR_BUFFER_TOO_SMALL);
    }
    static const char zeros[sizeof pieces];
    assert_memory_equal(flat_pieces, zeros, sizeof flat_pieces);
    assert_memory_equal(pieces, zeros, sizeof pieces);
    assert_int_equal(hp_polygon2_split(flat, 4, &line, NULL, NULL, 5, &split),
                     HP_ERROR_BUFFER_TOO_SMALL);
    assert_int_equal(split_in_2d(&square, line).negative.count, 5);
}

TEST(under_three_vertices_is_a_configuration_and_not_an_error) {
    const hp_line line = {{1, 0}, {1, 1}};
    const hp_plane plane = hp_plane_from_line(line);
    const Outcome expected = {.configuration = HP_INVALID_POLYGON};
    Polygon polygon = square;
    for (polygon.count = 0; polygon.count < 3; polygon.count++) {
        const Outcome flat = split_in_2d(&polygon, line), solid = split_in_3d(&polygon, &plane);
        assert_identical(&flat, &expected);
        assert_identical(&solid, &expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_triangle_or_its_point),
        cmocka_unit_test(in_a_polygon),
        cmocka_unit_test(in_a_line_or_plane),
        cmocka_unit_test(a_plane_needs_a_normal),
        cmocka_unit_test(a_small_buffer_is_never_touched),
        cmocka_unit_test(under_three_vertices_is_a_configuration_and_not_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
