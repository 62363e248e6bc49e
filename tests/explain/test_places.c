/* Clipped corners, triangles in space and the JSON's numbers, against GMP. */
#include "json_reading.h"
#include "report/corners.h"
#include "explain/report.h"
#include "report/space.h"
#include "explain/facts.h"
#include "explain/facts.h"
#include "truth.h"

#include <stdlib.h>
#include <string.h>

/* No double is nearer, or it is null and too large for one. */
static void assert_nearest(const char *value, Q truth) {
    const Q limit = ADD(q(DBL_MAX), q(0x1p970));
    assert_int_equal(*value == 'n', mpq_cmp(size_of(truth), limit) >= 0);
    const double number = strtod(value, NULL);
    for (int way = -1; way <= 1 && *value != 'n'; way += 2)
        assert_true(mpq_cmp(size_of(SUB(truth, q(number))),
                            size_of(SUB(truth, q(nextafter(number, way * DBL_MAX))))) <= 0);
}

static Scene random_scene(Random *random, int kind, ShapeKind shape_kind, bool spatial) {
    Scene scene = {.has_probe = true, .probe_is_spatial = spatial};
    Shape *shape = shape_new(shape_kind, 3);
    shape->spatial = spatial;
    for (int i = 0; i < 3; i++)
        shape->points[i] = point(random, kind, spatial);
    scene_append(&scene, shape);
    const hp_vec3 p = point(random, kind, spatial);
    scene.probe = point_flat(p);
    scene.probe_z = p.z;
    return scene;
}

static const char *first_shape(const Scene *scene, const char *key, Buffer *report) {
    buffer_clear(report);
    report_write_json(scene, "a", report);
    return item(member(buffer_text(report), key), 0);
}

static Vector moved(Vector from, Q times, Vector by) {
    for (int axis = 0; axis < 3; axis++)
        from.at[axis] = ADD(from.at[axis], MUL(times, by.at[axis]));
    return from;
}

static void check_triangle(const Shape *shape, hp_vec3 p, const char *json) {
    const hp_triangle3 triangle = shape_triangle3(shape);
    const Vector v[] = {vector(shape->points[0]), vector(shape->points[1]),
                        vector(shape->points[2])};
    const Vector normal = cross(v[0], v[1], v[2]);
    const Q whole = dot(normal, normal), side = dot(normal, moved(vector(p), q(-1), v[0]));
    const char *weights = member(json, "\"weights\":");
    assert_int_equal(*weights == 'n', mpq_sgn(whole) == 0);
    if (mpq_sgn(whole) == 0)
        return;
    const Vector foot = moved(vector(p), DIV(side, MUL(q(-1), whole)), normal);
    assert_working(working_space_normal(&triangle), normal.at);
    assert_working(working_space_side(&triangle, p), &side);
    assert_working(working_space_foot(&triangle, p), foot.at);
    if (shape->spatial)
        assert_int_equal(strtol(member(json, "\"side\":"), NULL, 10), mpq_sgn(side));
    for (size_t i = 0; i < 3; i++) {
        const Vector crossed = cross(v[i], v[(i + 1) % 3], vector(p));
        const Q edge = dot(crossed, normal), weight = DIV(edge, whole);
        assert_working(working_space_edge(&triangle, (int)i, p), &edge);
        assert_working(working_space_weight(&triangle, (int)(i + 2) % 3, p), &weight);
        assert_nearest(item(weights, (i + 2) % 3), weight);
        if (shape->spatial)
            assert_nearest(item(member(json, "\"foot_point\":"), i), foot.at[i]);
        else
            assert_nearest(item(member(json, "\"crosses\":"), i), crossed.at[2]);
    }
}

TEST(triangles_are_true_in_the_plane_and_in_space) {
    Random random = {4};
    Buffer report = {0};
    for (int round = 0; round < 900; round++, end_round()) {
        Scene scene = random_scene(&random, round % KINDS, SHAPE_TRIANGLE, round % 5 > 0);
        check_triangle(scene.shapes[0], (hp_vec3){scene.probe.x, scene.probe.y, scene.probe_z},
                       first_shape(&scene, "\"triangles\":", &report));
        scene_free(&scene);
    }
    buffer_free(&report);
}

static Q height(hp_line line, Vector p) {
    return cross(vector(hp_lift(line.q)), vector(hp_lift(line.r)), p).at[2];
}

static Vector meeting(const hp_figure *figure, hp_corner corner) {
    const hp_line a = hp_figure_border(figure, corner.leaving),
                  b = hp_figure_border(figure, corner.arriving);
    const Vector from = vector(hp_lift(a.q)), to = vector(hp_lift(a.r));
    if (hp_corner_is_vertex(figure, corner))
        return from;
    return moved(from, DIV(height(b, from), SUB(height(b, from), height(b, to))),
                 moved(to, q(-1), from));
}

static void check_heights_and_cuts(const Shape *polygon, hp_line line, const char *json) {
    const char *cuts = member(json, "\"cuts\":");
    size_t count = 0;
    for (size_t i = 0; i < 3; i++) {
        const Q a = height(line, vector(polygon->points[i])),
                b = height(line, vector(polygon->points[(i + 1) % 3]));
        assert_nearest(item(member(json, "\"heights\":"), i), a);
        if (mpq_sgn(a) * mpq_sgn(b) < 0) {
            assert_int_equal(strtol(member(item(cuts, count), "\"edge\":"), NULL, 10), i);
            assert_nearest(member(item(cuts, count++), "\"t\":"), DIV(a, SUB(a, b)));
        }
    }
    assert_int_equal(length_of(cuts), count);
}

static void check_cell(const Cells *cells, size_t cell, const Neighbours *set, const char *json) {
    const hp_figure *figure = &cells->figure;
    const char *vertices = member(json, "\"vertices\":");
    assert_int_equal(length_of(vertices), cells->starts[cell + 1] - cells->starts[cell]);
    for (size_t i = 0; i < length_of(vertices); i++, end_round()) {
        const hp_corner corner = cells->corners[cells->starts[cell] + i];
        const Vector at = meeting(figure, corner);
        for (size_t axis = 0; axis < 2; axis++)
            assert_nearest(item(item(vertices, i), axis), at.at[axis]);
        if (strstr(corner_name(figure, corner).text, "∩")) /* an input goes by its file's decimal */
            assert_shows(corner_text(figure, corner, set).text, at.at, true);
        for (size_t k = 0; k < figure->line_count; k++) {
            const Q h = height(figure->lines[k], at);
            assert_working(working_corner_side(figure, corner, k), &h);
            assert_true(mpq_sgn(h) * strtol(item(member(json, "\"signs\":"), k), NULL, 10) >= 0);
        }
    }
}

TEST(heights_cuts_and_cells_are_true) {
    Random random = {5};
    Buffer report = {0};
    for (int round = 0; round < 360; round++, end_round()) {
        const int kind = round % KINDS;
        Scene scene = random_scene(&random, kind, SHAPE_POLYGON, false);
        while (scene.line_count < 3) {
            const hp_vec2 from = point_flat(point(&random, kind, false));
            scene.lines[scene.line_count] =
                (hp_line){from, point_flat(point(&random, kind, false))};
            scene.line_count += cutter_is_valid(cutter_of_line(scene.lines[scene.line_count]));
        }
        if (polygon_check(scene.shapes[0]).defect == HP_DEFECT_NONE) {
            const char *json = first_shape(&scene, "\"polygons\":", &report);
            check_heights_and_cuts(scene.shapes[0], scene.lines[0], json);
            Cells cells;
            cells_find(&cells, scene.shapes[0], &scene);
            Neighbours set = neighbours_of_corners(&cells.figure, cells.corners,
                                                   cells.starts[cells.tree.cell_count]);
            const char *listed = member(json, "\"cells\":"), *first = item(listed, 0);
            for (size_t i = 0; i < cells.tree.cell_count; i++)
                check_cell(&cells, i, &set, item(listed, i));
            const bool kept = same_value(member(first, "\"signs\":"), "[1, 1, 1]");
            assert_true(same_value(member(json, "\"clipped\":"),
                                   kept ? member(first, "\"vertices\":") : "[]"));
            neighbours_free(&set);
            cells_free(&cells);
        }
        scene_free(&scene);
    }
    buffer_free(&report);
}

TEST(a_remark_on_a_polygon_is_made_just_when_the_tenths_disagree) {
    static const hp_vec2 TENFOLD[] = {{1, 1}, {13, 5}, {16, 14}, {4, 19}};
    Shape *polygon = shape_new(SHAPE_POLYGON, 4);
    for (int i = 0; i < 4; i++)
        polygon->points[i] = (hp_vec3){TENFOLD[i].x / 10, TENFOLD[i].y / 10, 0};
    hp_vec2 *vertices = shape_flat_points(polygon);
    int remarks = 0;
    for (int x = 0; x < 20; x++)
        for (int y = 0; y < 20; y++) {
            const hp_vec2 p = {x / 10.0, y / 10.0};
            hp_place meant, found;
            size_t index;
            hp_polygon2_locate(TENFOLD, 4, (hp_vec2){x, y}, &meant, &index);
            hp_polygon2_locate(vertices, 4, p, &found, &index);
            assert_int_equal(*typed_inside(polygon, p).text != 0, meant != found);
            remarks += meant != found;
        }
    assert_true(remarks > 2);
    free(vertices);
    shape_release(polygon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_are_true_in_the_plane_and_in_space),
        cmocka_unit_test(heights_cuts_and_cells_are_true),
        cmocka_unit_test(a_remark_on_a_polygon_is_made_just_when_the_tenths_disagree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
