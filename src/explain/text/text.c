/* The answer key for people: every number that a student would write down, in that order. */
#include "explain/report.h"

#include "base/utf8.h"
#include "report/probe.h"
#include "explain/text/parts.h"
#include "explain/text/prose.h"
#include "explain/working.h"

#include <string.h>

/* A list that grows with points times lines stops being for people. */
enum { MOST_LISTED = 10000 };

static bool is_brief(const Scene *scene) {
    return scene_point_count(scene) * (scene->line_count ? scene->line_count : 1) > MOST_LISTED;
}

static void write_triangle(const Scene *scene, const Shape *triangle, size_t ordinal, Buffer *out) {
    const bool spatial = scene_tests_in_space(scene, triangle);
    const hp_vec3 *at = triangle->points;
    buffer_format(out, "\nTriangle %zu: A = %s, B = %s, C = %s\n", ordinal,
                  prose_point(at[0], spatial).text, prose_point(at[1], spatial).text,
                  prose_point(at[2], spatial).text);
    if (spatial)
        text_triangle_in_space(triangle, probe_point(scene), out);
    else
        text_triangle(triangle, scene->probe, out);
}

static void write_probe(const Scene *scene, bool brief, Buffer *out) {
    buffer_format(out, "\nProbe P = %s\n",
                  prose_point(probe_point(scene), scene->probe_is_spatial).text);
    if (scene->shape_count == 0)
        prose_remark("There is no triangle or polygon to test it against.", out);
    for (size_t i = 0, count = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE)
            write_triangle(scene, scene->shapes[i], ++count, out);
    for (size_t i = 0, count = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->kind == SHAPE_POLYGON) {
            buffer_format(out, "\nP and polygon %zu\n", ++count);
            text_inside(scene->shapes[i], probe_point(scene), brief, out);
        }
    }
}

static void write_lines(const Scene *scene, Buffer *out) {
    const bool several = scene->line_count > 1;
    for (size_t k = 0; k < scene->line_count; k++)
        buffer_format(out, "Line %sfrom Q = %s to R = %s\n",
                      several ? phrase_of("L%zu ", k + 1).text : "",
                      prose_point(point_on_floor(scene->lines[k].q), false).text,
                      prose_point(point_on_floor(scene->lines[k].r), false).text);
    if (several)
        prose_remark("The split is by L1 alone. The clip and the cells use every line. For L1:",
                     out);
}

static void write_cutter(const Scene *scene, Buffer *out) {
    const hp_vec3 *points = scene->plane.points;
    buffer_add(out, "\n");
    if (!scene->has_plane)
        write_lines(scene, out);
    else if (scene->plane.form == HP_PLANE_POINTS)
        buffer_format(out, "Plane through P = %s, Q = %s, R = %s\n",
                      prose_point(points[0], true).text, prose_point(points[1], true).text,
                      prose_point(points[2], true).text);
    else
        buffer_add(out, "Plane N·X = c\n");
    prose_working("  ", working_normal(scene_cutter(scene), true), true, out);
    prose_working("  ", working_constant(scene_cutter(scene)), true, out);
    prose_remark("The height of a vertex V is h = N·V - c.", out);
}

static void write_polygons(const Scene *scene, bool brief, Buffer *out) {
    PolygonAnswer answer = {0};
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *polygon = scene->shapes[i];
        if (polygon->kind != SHAPE_POLYGON)
            continue;
        buffer_format(out, "\nPolygon %zu\n", ++count);
        polygon_answer(&answer, polygon, scene_cutter(scene));
        text_split(polygon, scene_cutter(scene), &answer, brief, out);
        if (scene->line_count > 1 && answer.check.defect == HP_DEFECT_NONE)
            text_clip(polygon, scene, brief, out);
    }
    polygon_answer_free(&answer);
    if (count == 0)
        prose_remark("There is no polygon to cut.", out);
}

void report_write_text(const Scene *scene, const char *name, Buffer *out) {
    utf8_add_path(out, name);
    buffer_format(out, "%s%s\n", *scene_title(scene) ? ": " : "", scene_title(scene));
    const size_t start = out->length;
    const bool brief = is_brief(scene), has_cutter = scene_cutter(scene).kind != CUTTER_NONE;
    const bool has_polygon = scene_first_of_kind(scene, SHAPE_POLYGON) > 0;
    if (scene->has_probe)
        write_probe(scene, brief, out);
    else if (scene_first_of_kind(scene, SHAPE_TRIANGLE) > 0)
        buffer_add(out, "\nThere is no probe, so no triangle is tested.\n");
    if (has_cutter) {
        write_cutter(scene, out);
        write_polygons(scene, brief, out);
    } else if (has_polygon) {
        buffer_format(out, "\nThere is no line or plane, so no polygon is cut%s.\n",
                      scene->has_probe ? "" : ", and no probe to test");
    }
    if (out->length == start)
        buffer_add(out,
                   "\nThere is nothing to answer. The scene needs a triangle and a probe, or a "
                   "polygon\nand a probe, line or plane.\n");
    if (brief && has_polygon && (scene->has_probe || has_cutter))
        buffer_format(out, "\nThe scene is large, so some working is left out.%s\n",
                      scene->line_count > 1 ? " --json lists every cell's corners." : "");
    if (strstr(buffer_text(out) + start, "≈"))
        buffer_add(out,
                   "\n≈ marks a rounded value. Every sign is exact for the stored doubles, and "
                   "a decimal\nsuch as 0.1 is stored as the double nearest to it.\n");
}
