/* The answer key for programs. README.md lists the keys. */
#include "explain/report.h"

#include "report/cuts.h"
#include "explain/json_values.h"
#include "report/probe.h"
#include "explain/facts.h"
#include "explain/facts.h"

/* ---- Triangles ---- */

static void write_location(Buffer *out, hp_place place, hp_location location, bool owns) {
    buffer_format(out, "{\"location\": \"%s\", \"signs\": ", PLACE_WORDS[place]);
    json_signs(out, location.signs, 3);
    json_boolean(out, "degenerate", location.degenerate);
    json_boolean(out, "owns", owns);
}

static void write_three(Buffer *out, const char *key, const double numbers[3], hp_status status) {
    json_key(out, key, status == HP_OK ? "" : "null");
    if (status == HP_OK)
        json_numbers(out, numbers, 3);
}

static void write_triangle(Buffer *out, const Shape *triangle, hp_vec2 p) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_location location = triangle_locate(triangle, p);
    write_location(out, location.place, location, triangle_owns(triangle, p, RULE_TOP_LEFT));
    double crosses[3], weights[3];
    for (int i = 0; i < 3; i++) {
        hp_big cross;
        hp_exact_cross(&cross, corners.corners[i], corners.corners[(i + 1) % 3], p);
        crosses[i] = ratio_double(ratio_of_big(&cross));
    }
    write_three(out, "crosses", crosses, HP_OK);
    write_three(out, "weights", weights, hp_triangle_weights(&corners, p, weights));
    json_boolean(out, "classic", triangle_owns(triangle, p, RULE_CLASSIC));
}

static void write_triangle_in_space(Buffer *out, const Shape *triangle, hp_vec3 p) {
    const hp_triangle3 corners = shape_triangle3(triangle);
    hp_location3 location;
    hp_triangle3_locate(&corners, p, &location);
    write_location(out, location.place, location.foot, false);
    double weights[3];
    write_three(out, "weights", weights, hp_triangle3_weights(&corners, p, weights));
    buffer_format(out, ", \"side\": %d, \"foot\": \"%s\"", location.side,
                  PLACE_WORDS[location.foot.place]);
    hp_vec3 foot;
    const hp_status status = hp_triangle3_foot(&corners, p, &foot);
    write_three(out, "foot_point", (double[]){foot.x, foot.y, foot.z}, status);
}

static void write_triangles(Buffer *out, const Scene *scene) {
    for (size_t i = 0, written = 0; i < scene->shape_count; i++) {
        const Shape *triangle = scene->shapes[i];
        if (triangle->kind != SHAPE_TRIANGLE)
            continue;
        json_item(out, written++, "");
        if (scene_tests_in_space(scene, triangle))
            write_triangle_in_space(out, triangle, probe_point(scene));
        else
            write_triangle(out, triangle, scene->probe);
        buffer_add(out, "}");
    }
}

/* ---- Polygons ---- */

static void write_points(Buffer *out, const char *key, const hp_vec3 *points, size_t count,
                         bool spatial) {
    json_key(out, key, "[");
    for (size_t i = 0; i < count; i++) {
        json_item(out, i, "");
        json_point(out, points[i], spatial);
    }
    buffer_add(out, "]");
}

static void write_reason(Buffer *out, hp_check check) {
    Buffer reason = {0};
    polygon_describe_defect(check, &reason);
    json_key(out, "reason", "");
    json_string(out, buffer_text(&reason));
    buffer_free(&reason);
}

static void write_split(Buffer *out, const Shape *polygon, const hp_plane *plane,
                        const PolygonAnswer *answer) {
    const hp_split *split = &answer->split;
    const bool spatial = polygon->spatial;
    json_boolean(out, "irregular", split->irregular);
    json_key(out, "signs", "[");
    for (size_t i = 0; i < polygon->count; i++)
        buffer_format(out, "%s%d", i ? ", " : "", side_of_plane(plane, polygon->points[i]));
    buffer_add(out, "]");
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        write_points(out, "intersection", polygon->points, polygon->count, spatial);
    else
        write_points(out, "intersection", split->intersection, split->intersection_count, spatial);
    write_points(out, "positive", answer->positive, split->positive_count, spatial);
    write_points(out, "negative", answer->negative, split->negative_count, spatial);
}

static void write_heights_and_cuts(Buffer *out, const Shape *polygon, Cutter cutter) {
    const hp_plane plane = cutter_plane(cutter);
    json_key(out, "heights", "[");
    for (size_t i = 0; i < polygon->count; i++) {
        json_item(out, i, "");
        json_number(out, ratio_double(cut_height(cutter, polygon->points[i])));
    }
    buffer_add(out, "], \"cuts\": [");
    for (size_t i = 0, written = 0; i < polygon->count; i++) {
        if (cut_crosses(polygon, &plane, i)) {
            buffer_format(out, "%s{\"edge\": %zu, \"t\": ", written++ ? ", " : "", i);
            json_number(out, ratio_double(cut_t(polygon, cutter, i)));
            buffer_add(out, "}");
        }
    }
    buffer_add(out, "]");
}

static void write_flat_points(Buffer *out, const char *key, const hp_vec2 *points, size_t count,
                              bool spatial) {
    json_key(out, key, "[");
    for (size_t i = 0; i < count; i++) {
        json_item(out, i, "");
        json_point(out, point_on_floor(points[i]), spatial);
    }
    buffer_add(out, "]");
}

static void write_cells(Buffer *out, const Shape *polygon, const Scene *scene) {
    Cells cells;
    cells_find(&cells, polygon, scene);
    write_flat_points(out, "clipped", cells.points, cells.clipped_count, polygon->spatial);
    json_key(out, "cells", "[");
    for (size_t i = 0; i < cells.tree.cell_count; i++) {
        json_item(out, i, "{\"signs\": ");
        json_signs(out, cells.tree.cells[i].signs, scene->line_count);
        write_flat_points(out, "vertices", cells.points + cells.starts[i],
                          cells.starts[i + 1] - cells.starts[i], polygon->spatial);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
    cells_free(&cells);
}

static void write_polygons(Buffer *out, const Scene *scene) {
    const Cutter cutter = scene_cutter(scene);
    const hp_plane plane = cutter_plane(cutter);
    PolygonAnswer answer = {0};
    for (size_t i = 0, written = 0; i < scene->shape_count; i++) {
        const Shape *polygon = scene->shapes[i];
        if (polygon->kind != SHAPE_POLYGON)
            continue;
        polygon_answer(&answer, polygon, cutter);
        json_item(out, written++, "{\"configuration\": ");
        json_string(out, hp_configuration_name(answer.split.configuration));
        json_boolean(out, "intersects", answer.split.intersects);
        if (answer.split.configuration == HP_INVALID_POLYGON) {
            write_reason(out, answer.check);
        } else {
            write_split(out, polygon, &plane, &answer);
            write_heights_and_cuts(out, polygon, cutter);
            if (cutter.kind == CUTTER_LINE && shape_is_on_floor(polygon))
                write_cells(out, polygon, scene);
        }
        buffer_add(out, "}");
    }
    polygon_answer_free(&answer);
}

static void write_polygon_locations(Buffer *out, const Scene *scene) {
    json_key(out, "polygon_locations", "[");
    for (size_t i = 0, written = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->kind != SHAPE_POLYGON)
            continue;
        hp_place place;
        size_t index;
        const bool known = probe_locate(scene->shapes[i], probe_point(scene), &place, &index);
        json_item(out, written++, known ? "" : "null");
        if (known)
            json_string(out, PLACE_WORDS[place]);
    }
    buffer_add(out, "]");
}

void report_write_json(const Scene *scene, const char *name, Buffer *out) {
    buffer_add(out, "{\"file\": ");
    json_string(out, name);
    buffer_add(out, ", \"triangles\": [");
    if (scene->has_probe)
        write_triangles(out, scene);
    buffer_add(out, "], \"polygons\": [");
    if (scene_cutter(scene).kind != CUTTER_NONE)
        write_polygons(out, scene);
    buffer_add(out, "]");
    if (scene->has_probe)
        write_polygon_locations(out, scene);
    buffer_add(out, "}\n");
}
