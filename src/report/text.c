/* The answer key for people: every number that a student would write down, in that order. */
#include "report/report.h"

#include "base/utf8.h"
#include "report/numbers.h"
#include "scene/answer.h"

#include <string.h>

/* What was typed is shown in full. What follows from it is rounded unless it is short. */
enum { GIVEN_DIGITS = 17, DIGITS = 12 };

static const char CORNERS[] = "ABCA";

static Phrase given(hp_vec3 point, bool spatial) {
    return number_point(point, spatial, GIVEN_DIGITS);
}

static Phrase factor(hp_value value) {
    return number_factor(value, DIGITS);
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

/* Each edge's cross product, as a share of their sum, is the weight of the opposite corner. */
static void write_weights(const hp_vec2 corner[3], const hp_value crosses[3], Buffer *out) {
    const hp_value sum = hp_cross_value(corner[0], corner[1], corner[2]);
    buffer_format(out, "  The three add up to AB×AC = %s.\n", number_signed(sum, DIGITS).text);
    for (int i = 0; i < 3; i++) {
        const int edge = (i + 1) % 3;
        buffer_format(out, "  weight of %c = (%.2s×%cP) / (AB×AC) = %s / %s = %s\n", CORNERS[i],
                      CORNERS + edge, CORNERS[edge], factor(crosses[edge]).text, factor(sum).text,
                      number(number_quotient(crosses[edge], sum), DIGITS).text);
    }
}

static void write_triangle(const Shape *triangle, size_t ordinal, hp_vec2 p, Buffer *out) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_vec2 *corner = corners.corners;
    buffer_format(out, "\nTriangle %zu: A = %s, B = %s, C = %s\n", ordinal,
                  given(triangle->points[0], false).text, given(triangle->points[1], false).text,
                  given(triangle->points[2], false).text);
    hp_value crosses[3];
    for (int i = 0; i < 3; i++) {
        const hp_vec2 a = corner[i], b = corner[(i + 1) % 3];
        crosses[i] = hp_cross_value(a, b, p);
        buffer_format(out, "  %.2s×%cP = %s = %s\n", CORNERS + i, CORNERS[i],
                      number_cross_terms(a, b, p, DIGITS).text,
                      number_signed(crosses[i], DIGITS).text);
    }
    const hp_location location = triangle_locate(triangle, p);
    write_verdict(location, out);
    if (!location.degenerate)
        write_weights(corner, crosses, out);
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

/* N and c, and their texts, which every height repeats. */
typedef struct {
    hp_value normal[3], constant;
    Phrase normal_factors[3], constant_factor;
} Equation;

static Equation equation_of(Cutter cutter) {
    const hp_plane plane = cutter_plane(cutter);
    Equation equation;
    hp_plane_values(&plane, equation.normal, &equation.constant);
    for (int axis = 0; axis < 3; axis++)
        equation.normal_factors[axis] = factor(equation.normal[axis]);
    equation.constant_factor = factor(equation.constant);
    return equation;
}

static void write_dot_product(const Equation *equation, hp_vec3 p, bool spatial, Buffer *out) {
    const double coordinates[] = {p.x, p.y, p.z};
    for (int axis = 0; axis < (spatial ? 3 : 2); axis++)
        buffer_format(out, "%s%s·%s", axis ? " + " : "", equation->normal_factors[axis].text,
                      factor(hp_value_of(coordinates[axis])).text);
}

static void write_cutter(Cutter cutter, const Equation *equation, Buffer *out) {
    const hp_vec3 *points = cutter.plane.points;
    if (cutter.kind == CUTTER_LINE) {
        const hp_vec3 q = point_on_floor(cutter.line.q), r = point_on_floor(cutter.line.r);
        buffer_format(out, "\nLine from Q = %s to R = %s\n", given(q, false).text,
                      given(r, false).text);
        buffer_format(out, "  N = (Q.y - R.y, R.x - Q.x, 0) = %s\n  c = N·Q = ",
                      number_tuple(equation->normal, 3, DIGITS).text);
        write_dot_product(equation, q, false, out);
        buffer_format(out, " = %s\n", number(equation->constant, DIGITS).text);
    } else if (cutter.plane.form == HP_PLANE_POINTS) {
        buffer_format(out, "\nPlane through P = %s, Q = %s, R = %s\n", given(points[0], true).text,
                      given(points[1], true).text, given(points[2], true).text);
        buffer_format(out, "  N = (Q - P)×(R - P) = %s\n  c = N·P = ",
                      number_tuple(equation->normal, 3, DIGITS).text);
        write_dot_product(equation, points[0], true, out);
        buffer_format(out, " = %s\n", number(equation->constant, DIGITS).text);
    } else {
        buffer_format(out, "\nPlane N·X = c\n  N = %s\n  c = %s\n",
                      given(cutter.plane.normal, true).text,
                      number(equation->constant, GIVEN_DIGITS).text);
    }
    buffer_add(out, "  The height of a vertex V is h = N·V - c.\n");
}

/* The trace begins with one step for each vertex's height. */
static hp_value height_of(const PolygonAnswer *answer, size_t vertex) {
    return answer->trace.steps[vertex].value;
}

static void write_cut_points(const Shape *polygon, const PolygonAnswer *answer, Buffer *out) {
    for (size_t i = 0; i < answer->trace.count; i++) {
        const hp_step *step = &answer->trace.steps[i];
        if (step->kind == HP_STEP_SHARE)
            buffer_format(out, "  V%zu has height 0, and joins both pieces.\n", step->from);
        if (step->kind != HP_STEP_CUT)
            continue;
        const Phrase from = factor(height_of(answer, step->from));
        buffer_format(out, "  Edge V%zu→V%zu is cut at t = h%zu / (h%zu - h%zu)", step->from,
                      step->to, step->from, step->from, step->to);
        buffer_format(out, " = %s / (%s - %s) = %s\n", from.text, from.text,
                      factor(height_of(answer, step->to)).text, number(step->value, DIGITS).text);
        buffer_format(out, "    V%zu + t·(V%zu - V%zu) = %s\n", step->from, step->to, step->from,
                      number_point(step->point, polygon->spatial, DIGITS).text);
    }
}

static void write_points(const char *label, const hp_vec3 *points, size_t count, bool spatial,
                         Buffer *out) {
    buffer_format(out, "  %s:%s", label, count ? "" : " none");
    for (size_t i = 0; i < count; i++)
        buffer_format(out, " %s", number_point(points[i], spatial, DIGITS).text);
    buffer_add(out, "\n");
}

static void write_pieces(const Shape *polygon, const PolygonAnswer *answer, Buffer *out) {
    const hp_split *split = &answer->split;
    const bool spatial = polygon->spatial;
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        buffer_add(out, "  Intersection: the whole polygon\n");
    else
        write_points("Intersection", split->intersection, split->intersection_count, spatial, out);
    write_points("Positive piece", answer->positive, split->positive_count, spatial, out);
    write_points("Negative piece", answer->negative, split->negative_count, spatial, out);
    const Areas areas = polygon_areas(polygon, answer);
    if (!areas.add_up) {
        buffer_add(out, "  The polygon is not flat, so it has no one area to share out.\n");
        return;
    }
    buffer_format(out, "  Area: %s", number(areas.whole, DIGITS).text);
    if (split->configuration == HP_SPLIT_BY_PLANE)
        buffer_format(out, ", of which %s is positive and %s negative",
                      number(areas.positive, DIGITS).text, number(areas.negative, DIGITS).text);
    buffer_add(out, "\n");
}

static void write_polygon(const Shape *polygon, const PolygonAnswer *answer,
                          const Equation *equation, Buffer *out) {
    const bool valid = answer->split.configuration != HP_INVALID_POLYGON;
    for (size_t i = 0; i < polygon->count; i++) {
        buffer_format(out, "  V%zu = %s", i, given(polygon->points[i], polygon->spatial).text);
        if (valid) {
            buffer_format(out, ": h%zu = ", i);
            write_dot_product(equation, polygon->points[i], polygon->spatial, out);
            buffer_format(out, " - %s = %s", equation->constant_factor.text,
                          number_signed(height_of(answer, i), DIGITS).text);
        }
        buffer_add(out, "\n");
    }
    buffer_format(out, "  Configuration: %s\n", hp_configuration_name(answer->split.configuration));
    if (!valid) {
        buffer_add(out, "  It is not cut, because ");
        polygon_describe_defect(answer->check, out);
        buffer_add(out, ".\n");
        return;
    }
    if (answer->split.irregular)
        buffer_add(out, "  The signs are irregular: no flat convex polygon has this pattern.\n");
    write_cut_points(polygon, answer, out);
    write_pieces(polygon, answer, out);
}

static void write_polygons(const Scene *scene, Buffer *out) {
    if (scene_cutter(scene).kind == CUTTER_NONE) {
        buffer_add(out, "\nThere is no line or plane, so no polygon is cut.\n");
        return;
    }
    const Equation equation = equation_of(scene_cutter(scene));
    write_cutter(scene_cutter(scene), &equation, out);
    PolygonAnswer answer = {0};
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i]->kind == SHAPE_POLYGON) {
            buffer_format(out, "\nPolygon %zu\n", ++count);
            polygon_answer_traced(&answer, scene->shapes[i], scene_cutter(scene));
            write_polygon(scene->shapes[i], &answer, &equation, out);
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
