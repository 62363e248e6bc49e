/* A scene's coordinates are finite and its normal is not zero, so the library's statuses are all
 * HP_OK here. */
#include "scene/answer.h"

#include "base/memory.h"

#include <stdlib.h>

const char *const PLACE_WORDS[] = {[HP_OUTSIDE] = "outside",
                                   [HP_INSIDE] = "inside",
                                   [HP_ON_EDGE] = "edge",
                                   [HP_ON_VERTEX] = "vertex",
                                   NULL};

hp_location triangle_locate(const Shape *triangle, hp_vec2 p) {
    const hp_triangle corners = shape_triangle(triangle);
    hp_location location = {.place = HP_OUTSIDE, .index = -1};
    hp_triangle_locate(&corners, p, &location);
    return location;
}

bool triangle_owns(const Shape *triangle, hp_vec2 p, Rule rule) {
    const hp_triangle corners = shape_triangle(triangle);
    bool owns = false;
    switch (rule) {
    case RULE_CLASSIC: return hp_triangle_classic(&corners, p);
    case RULE_STRICT: return triangle_locate(triangle, p).place == HP_INSIDE;
    case RULE_INCLUSIVE: hp_triangle_contains(&corners, p, &owns); return owns;
    default: hp_triangle_owns(&corners, p, &owns); return owns;
    }
}

int side_of(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    int sign = 0;
    hp_side(a, b, p, &sign);
    return sign;
}

int side_of_plane(const hp_plane *plane, hp_vec3 p) {
    int sign = 0;
    hp_plane_side(plane, p, &sign);
    return sign;
}

hp_check polygon_check(const Shape *polygon) {
    hp_check check = {HP_DEFECT_NONE, 0};
    hp_polygon3_check(polygon->points, polygon->count, &check);
    return check;
}

void polygon_describe_defect(hp_check check, Buffer *text) {
    switch (check.defect) {
    case HP_DEFECT_NONE: buffer_add(text, "it is convex"); break;
    case HP_DEFECT_TOO_FEW_POINTS: buffer_add(text, "it has under 3 distinct points"); break;
    case HP_DEFECT_NO_AREA: buffer_add(text, "it has no area"); break;
    case HP_DEFECT_REFLEX_CORNER:
        buffer_format(text, "the corner at V%zu is reflex", check.vertex);
        break;
    case HP_DEFECT_DOUBLES_BACK:
        buffer_format(text, "the boundary doubles back at V%zu", check.vertex);
        break;
    case HP_DEFECT_WINDS_AGAIN:
        buffer_format(text, "the boundary winds round again at V%zu", check.vertex);
        break;
    }
}

/* Checks the polygon and, if it can be cut, makes room for its pieces. */
static bool prepare(PolygonAnswer *answer, const Shape *polygon, Cutter cutter) {
    answer->check = polygon_check(polygon);
    answer->split = (hp_split){.configuration = HP_INVALID_POLYGON};
    answer->trace.count = 0;
    if (answer->check.defect != HP_DEFECT_NONE || cutter.kind == CUTTER_NONE)
        return false;
    const size_t needed = polygon->count + 1;
    size_t twin_capacity = answer->point_capacity;
    answer->positive = memory_reserve(answer->positive, &twin_capacity, needed, sizeof(hp_vec3));
    answer->negative =
        memory_reserve(answer->negative, &answer->point_capacity, needed, sizeof(hp_vec3));
    return true;
}

void polygon_answer(PolygonAnswer *answer, const Shape *polygon, Cutter cutter) {
    if (!prepare(answer, polygon, cutter))
        return;
    const hp_plane plane = cutter_plane(cutter);
    hp_polygon3_split(polygon->points, polygon->count, &plane, answer->positive, answer->negative,
                      answer->point_capacity, &answer->split);
}

void polygon_answer_traced(PolygonAnswer *answer, const Shape *polygon, Cutter cutter) {
    if (!prepare(answer, polygon, cutter))
        return;
    answer->trace.steps = memory_reserve(answer->trace.steps, &answer->step_capacity,
                                         HP_SPLIT_STEPS(polygon->count), sizeof(hp_step));
    const hp_plane plane = cutter_plane(cutter);
    hp_polygon3_split_traced(polygon->points, polygon->count, &plane, answer->positive,
                             answer->negative, answer->point_capacity, &answer->split,
                             &answer->trace);
}

void polygon_answer_free(PolygonAnswer *answer) {
    free(answer->positive);
    free(answer->negative);
    free(answer->trace.steps);
    *answer = (PolygonAnswer){0};
}

Areas polygon_areas(const Shape *polygon, const PolygonAnswer *answer) {
    Areas areas = {.whole = hp_area_value(polygon->points, polygon->count),
                   .positive = hp_area_value(answer->positive, answer->split.positive_count),
                   .negative = hp_area_value(answer->negative, answer->split.negative_count)};
    const double sum =
        hp_value_ratio(areas.positive, areas.whole) + hp_value_ratio(areas.negative, areas.whole);
    /* As far as the four digits that are printed can tell. */
    areas.add_up = !polygon->spatial || answer->split.configuration != HP_SPLIT_BY_PLANE ||
                   (sum > 0.9999 && sum < 1.0001);
    return areas;
}
