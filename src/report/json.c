#include "report/report.h"

#include "base/utf8.h"
#include "scene/answer.h"
#include "scene/format/decimal.h"

#include <string.h>

/* A file's name may be any bytes, but JSON must be UTF-8. */
static void write_string(const char *text, Buffer *out) {
    buffer_add(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        const size_t length = utf8_length(text, (size_t)(end - text));
        if (length == 0)
            buffer_add(out, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_format(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_format(out, "\\u%04x", (unsigned)*text);
        else
            buffer_append(out, text, length);
        text += length ? length : 1;
    }
    buffer_add(out, "\"");
}

static const char *boolean(bool value) {
    return value ? "true" : "false";
}

static void write_points(const char *key, const hp_vec3 *points, size_t count, bool spatial,
                         Buffer *out) {
    buffer_format(out, ", \"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i ? ", [" : "[");
        decimal_write(points[i].x, out);
        buffer_add(out, ", ");
        decimal_write(points[i].y, out);
        if (spatial) {
            buffer_add(out, ", ");
            decimal_write(points[i].z, out);
        }
        buffer_add(out, "]");
    }
    buffer_add(out, "]");
}

static void write_triangle(const Shape *triangle, hp_vec2 p, Buffer *out) {
    const hp_location location = triangle_locate(triangle, p);
    buffer_format(
        out, "{\"location\": \"%s\", \"signs\": [%d, %d, %d], \"degenerate\": %s, \"owns\": %s}",
        PLACE_WORDS[location.place], location.signs[0], location.signs[1], location.signs[2],
        boolean(location.degenerate), boolean(triangle_owns(triangle, p, RULE_TOP_LEFT)));
}

static void write_reason(hp_check check, Buffer *out) {
    Buffer reason = {0};
    polygon_describe_defect(check, &reason);
    buffer_add(out, ", \"reason\": ");
    write_string(buffer_text(&reason), out);
    buffer_free(&reason);
}

static void write_cut(const Shape *polygon, const hp_plane *plane, const PolygonAnswer *answer,
                      Buffer *out) {
    const hp_split *split = &answer->split;
    const bool spatial = polygon->spatial;
    buffer_format(out, ", \"irregular\": %s, \"signs\": [", boolean(split->irregular));
    for (size_t i = 0; i < polygon->count; i++)
        buffer_format(out, "%s%d", i ? ", " : "", side_of_plane(plane, polygon->points[i]));
    buffer_add(out, "]");
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        write_points("intersection", polygon->points, polygon->count, spatial, out);
    else
        write_points("intersection", split->intersection, split->intersection_count, spatial, out);
    write_points("positive", answer->positive, split->positive_count, spatial, out);
    write_points("negative", answer->negative, split->negative_count, spatial, out);
}

static void write_polygons(const Scene *scene, Buffer *out) {
    const hp_plane plane = cutter_plane(scene_cutter(scene));
    PolygonAnswer answer = {0};
    for (size_t i = 0, written = 0; i < scene->shape_count; i++) {
        const Shape *polygon = scene->shapes[i];
        if (polygon->kind != SHAPE_POLYGON)
            continue;
        polygon_answer(&answer, polygon, scene_cutter(scene));
        buffer_format(out, "%s{\"configuration\": \"%s\", \"intersects\": %s",
                      written++ ? ", " : "", hp_configuration_name(answer.split.configuration),
                      boolean(answer.split.intersects));
        if (answer.split.configuration == HP_INVALID_POLYGON)
            write_reason(answer.check, out);
        else
            write_cut(polygon, &plane, &answer, out);
        buffer_add(out, "}");
    }
    polygon_answer_free(&answer);
}

void report_write_json(const Scene *scene, const char *name, Buffer *out) {
    buffer_add(out, "{\"file\": ");
    write_string(name, out);
    buffer_add(out, ", \"triangles\": [");
    for (size_t i = 0, written = 0; scene->has_probe && i < scene->shape_count; i++) {
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE) {
            buffer_add(out, written++ ? ", " : "");
            write_triangle(scene->shapes[i], scene->probe, out);
        }
    }
    buffer_add(out, "], \"polygons\": [");
    if (scene_cutter(scene).kind != CUTTER_NONE)
        write_polygons(scene, out);
    buffer_add(out, "]}\n");
}
