/* The answer key for people: every number that a student would write down, in that order. */
#include "report/report.h"

#include "base/utf8.h"
#include "report/areas.h"
#include "report/numbers.h"
#include "report/typed.h"
#include "report/working.h"
#include "scene/answer.h"

#include <string.h>

static const char CORNERS[] = "ABCA";

/* In full, as the file has it. */
static Phrase given(hp_vec3 point, bool spatial) {
    return number_point(point, spatial, DBL_DECIMAL_DIG);
}

static void write_remark(const char *remark, Buffer *out) {
    if (*remark)
        buffer_format(out, "  %s\n", remark);
}

static void write_working(const char *before, Working working, bool with_formula, Buffer *out) {
    buffer_format(out, "%s%s", before, working.name.text);
    if (with_formula && *working.formula.text)
        buffer_format(out, " = %s", working.formula.text);
    buffer_format(out, " %s%s%s\n", working.numbers.text, *working.numbers.text ? " " : "",
                  working.result.text);
}

static void write_verdict(hp_location location, Buffer *out) {
    const int i = location.index;
    if (location.degenerate)
        buffer_add(out, "  The triangle has no area, so it counts as its segment or point.\n");
    if (location.place == HP_INSIDE)
        buffer_add(out, "  P is inside: the three signs agree.\n");
    else if (location.place == HP_ON_EDGE)
        buffer_format(out, "  P is on edge %.2s.\n", CORNERS + i);
    else if (location.place == HP_ON_VERTEX)
        buffer_format(out, "  P is on vertex %c.\n", CORNERS[i]);
    else
        buffer_format(out, "  P is outside%s.\n", location.degenerate ? "" : ": two signs differ");
}

static void write_triangle(const Shape *triangle, size_t ordinal, hp_vec2 p, Buffer *out) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_vec2 *corner = corners.corners;
    buffer_format(out, "\nTriangle %zu: A = %s, B = %s, C = %s\n", ordinal,
                  given(triangle->points[0], false).text, given(triangle->points[1], false).text,
                  given(triangle->points[2], false).text);
    write_remark(typed_triangle(&corners, p).text, out);
    Neighbours crosses = neighbours_of_crosses(&corners, p);
    for (int i = 0; i < 3; i++)
        write_working("  ", working_cross(CORNERS + i, corner[i], corner[(i + 1) % 3], p, &crosses),
                      false, out);
    const hp_location location = triangle_locate(triangle, p);
    write_verdict(location, out);
    if (!location.degenerate) {
        buffer_format(out, "  The three add up to AB×AC %s.\n",
                      working_cross("AB", corner[0], corner[1], corner[2], &crosses).result.text);
        for (int i = 0; i < 3; i++)
            write_working("  ", working_weight(&corners, i, p), true, out);
    }
    neighbours_free(&crosses);
    buffer_format(out, "  By the top-left rule this triangle %s P.\n",
                  triangle_owns(triangle, p, RULE_TOP_LEFT) ? "owns" : "does not own");
}

static void write_triangles(const Scene *scene, Buffer *out) {
    if (!scene->has_probe) {
        buffer_add(out, "\nThere is no probe, so no triangle is tested.\n");
        return;
    }
    buffer_format(out, "\nProbe P = %s\n", given(point_on_floor(scene->probe), false).text);
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE)
            write_triangle(scene->shapes[i], ++count, scene->probe, out);
    if (count == 0)
        buffer_add(out, "  There is no triangle to test it against.\n");
}

static void write_cutter(Cutter cutter, Buffer *out) {
    const hp_plane plane = cutter_plane(cutter);
    const hp_vec3 *points = plane.points;
    if (cutter.kind == CUTTER_LINE)
        buffer_format(out, "\nLine from Q = %s to R = %s\n", given(points[0], false).text,
                      given(points[1], false).text);
    else if (plane.form == HP_PLANE_POINTS)
        buffer_format(out, "\nPlane through P = %s, Q = %s, R = %s\n", given(points[0], true).text,
                      given(points[1], true).text, given(points[2], true).text);
    else
        buffer_add(out, "\nPlane N·X = c\n");
    write_working("  ", working_normal(cutter, true), true, out);
    write_working("  ", working_constant(cutter), true, out);
    buffer_add(out, "  The height of a vertex V is h = N·V - c.\n");
}

static void write_vertices(const Shape *polygon, Cutter cutter, bool valid, Buffer *out) {
    Neighbours heights = neighbours_of_heights(polygon, 0, valid ? polygon->count : 0, cutter);
    for (size_t i = 0; i < polygon->count; i++) {
        buffer_format(out, "  V%zu = %s", i, given(polygon->points[i], polygon->spatial).text);
        if (valid)
            write_working(": ", working_height(polygon, cutter, i, &heights), false, out);
        else
            buffer_add(out, "\n");
    }
    neighbours_free(&heights);
}

static void write_points(const char *label, const hp_vec3 *points, size_t count, bool spatial,
                         Buffer *out) {
    buffer_format(out, "  %s:%s", label, count ? "" : " none");
    for (size_t i = 0; i < count; i++)
        buffer_format(out, " %s", given(points[i], spatial).text);
    buffer_add(out, "\n");
}

static void write_uncut(const Shape *polygon, const PolygonAnswer *answer, Buffer *out) {
    const hp_split *split = &answer->split;
    const bool spatial = polygon->spatial;
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        buffer_add(out, "  Intersection: the whole polygon\n");
    else
        write_points("Intersection", split->intersection, split->intersection_count, spatial, out);
    write_points("Positive piece", answer->positive, split->positive_count, spatial, out);
    write_points("Negative piece", answer->negative, split->negative_count, spatial, out);
}

/* From cut `entry` round to the other. The library's own piece will not do: its cut points are
 * rounded, and may have merged with a vertex. */
static void write_piece(const Shape *polygon, const Cuts *cuts, const Phrase texts[2], int entry,
                        Buffer *out) {
    const hp_vec3 *v = polygon->points;
    const Cut in = cuts->at[entry], away = cuts->at[!entry];
    buffer_format(out, "  %s piece: %s", entry ? "Positive" : "Negative", texts[entry].text);
    for (size_t i = in.to, last = in.from; last != away.from;
         last = i, i = (i + 1) % polygon->count) {
        const bool repeats = hp_same3(v[i], v[last]) ||
                             (in.at_vertex && hp_same3(v[i], v[in.vertex])) ||
                             (away.at_vertex && hp_same3(v[i], v[away.vertex]));
        if (!repeats)
            buffer_format(out, " %s", given(v[i], polygon->spatial).text);
    }
    buffer_format(out, " %s\n", texts[!entry].text);
}

static void write_cuts(const Shape *polygon, Cutter cutter, const Cuts *cuts, Buffer *out) {
    Neighbours points = neighbours_of_points(polygon, 0, polygon->count, cutter, cuts);
    Phrase texts[2];
    for (int i = 0; i < 2; i++) {
        const Cut cut = cuts->at[i];
        if (cut.at_vertex) {
            buffer_format(out, "  X%d is V%zu, which has height 0 and joins both pieces.\n", i,
                          cut.vertex);
            texts[i] = given(polygon->points[cut.vertex], polygon->spatial);
        } else {
            buffer_format(out, "  The edge from a = V%zu to b = V%zu is cut:\n", cut.from, cut.to);
            write_working("    ", working_t(polygon, cutter, cut.from, &points), true, out);
            write_working("    ", working_cut(polygon, cutter, cut.from, &points), true, out);
            texts[i] = cut_text(polygon, cutter, cut.from, &points);
        }
    }
    neighbours_free(&points);
    buffer_format(out, "  Intersection: %s %s\n", texts[0].text, texts[1].text);
    write_piece(polygon, cuts, texts, 1, out);
    write_piece(polygon, cuts, texts, 0, out);
}

static void write_areas(AreaTexts areas, bool split, Buffer *out) {
    write_remark(areas.remark, out);
    if (areas.known && split)
        buffer_format(out, "  Area: %s, of which %s is positive and %s negative\n",
                      areas.whole.text, areas.positive.text, areas.negative.text);
    else if (areas.known)
        buffer_format(out, "  Area: %s\n", areas.whole.text);
}

static void write_polygon(const Shape *polygon, Cutter cutter, const PolygonAnswer *answer,
                          Buffer *out) {
    const bool valid = answer->split.configuration != HP_INVALID_POLYGON;
    if (valid)
        write_remark(typed_polygon(polygon, cutter).text, out);
    write_vertices(polygon, cutter, valid, out);
    buffer_format(out, "  Configuration: %s\n", hp_configuration_name(answer->split.configuration));
    if (!valid) {
        buffer_add(out, "  It is not cut, because ");
        polygon_describe_defect(answer->check, out);
        buffer_add(out, ".\n");
        return;
    }
    if (answer->split.irregular)
        buffer_add(out, "  The signs are irregular: no flat convex polygon has this pattern.\n");
    const Cuts cuts = cuts_of(polygon, cutter, &answer->split);
    if (cuts.count)
        write_cuts(polygon, cutter, &cuts, out);
    else
        write_uncut(polygon, answer, out);
    write_areas(areas_of(polygon, cutter, &answer->split), cuts.count > 0, out);
}

static void write_polygons(const Scene *scene, Buffer *out) {
    if (scene_cutter(scene).kind == CUTTER_NONE) {
        buffer_add(out, "\nThere is no line or plane, so no polygon is cut.\n");
        return;
    }
    write_cutter(scene_cutter(scene), out);
    PolygonAnswer answer = {0};
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->kind == SHAPE_POLYGON) {
            buffer_format(out, "\nPolygon %zu\n", ++count);
            polygon_answer(&answer, scene->shapes[i], scene_cutter(scene));
            write_polygon(scene->shapes[i], scene_cutter(scene), &answer, out);
        }
    }
    polygon_answer_free(&answer);
    if (count == 0)
        buffer_add(out, "  There is no polygon to cut.\n");
}

void report_write_text(const Scene *scene, const char *name, Buffer *out) {
    utf8_add_path(out, name);
    buffer_format(out, "%s%s\n", *scene_title(scene) ? ": " : "", scene_title(scene));
    const size_t start = out->length;
    write_triangles(scene, out);
    write_polygons(scene, out);
    if (strstr(buffer_text(out) + start, "≈"))
        buffer_add(out,
                   "\n≈ marks a rounded value. Every sign is exact for the stored doubles, and "
                   "a decimal\nsuch as 0.1 is stored as the double nearest to it.\n");
}
