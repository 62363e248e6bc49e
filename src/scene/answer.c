/* A scene's coordinates are finite and its normal is not zero, so the library's statuses are all
 * HP_OK here. */
#include "explain/facts.h"

#include "base/memory.h"

#include <math.h>
#include <stdint.h>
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

hp_location3 triangle3_locate(const hp_triangle3 *triangle, hp_vec3 p) {
    hp_location3 location = {.place = HP_OUTSIDE};
    hp_triangle3_locate(triangle, p, &location);
    return location;
}

hp_triangle triangle_mirrored(hp_triangle triangle) {
    for (int i = 0; i < 3; i++)
        triangle.corners[i].y = -triangle.corners[i].y;
    return triangle;
}

static bool is_beyond(double x, double a, double b, double c) {
    return (x < a && x < b && x < c) || (x > a && x > b && x > c);
}

bool triangle_owns(const Shape *triangle, hp_vec2 p, Rule rule) {
    /* Most of a mesh is far from P. Only the classic test, by rounding, can accept such a point. */
    const hp_vec3 *v = triangle->points;
    if (rule != RULE_CLASSIC &&
        (is_beyond(p.x, v[0].x, v[1].x, v[2].x) || is_beyond(p.y, v[0].y, v[1].y, v[2].y)))
        return false;
    /* The library rescales vast or tiny numbers for each sign. Once for them all is quicker. */
    hp_vec2 points[] = {point_flat(v[0]), point_flat(v[1]), point_flat(v[2]), p};
    if (rule != RULE_CLASSIC)
        hp_bring_into_range(points, COUNT_OF(points));
    hp_triangle corners = {{points[0], points[1], points[2]}};
    p = points[3];
    /* One sign rules out a triangle with no area, whose zeros are slow to prove. */
    if (rule != RULE_CLASSIC && rule != RULE_INCLUSIVE &&
        side_of(corners.corners[0], corners.corners[1], corners.corners[2]) == 0)
        return false;
    hp_location location = {.place = HP_OUTSIDE};
    bool owns = false;
    switch (rule) {
    case RULE_CLASSIC: return hp_triangle_classic(&corners, p);
    case RULE_STRICT:
        hp_triangle_locate(&corners, p, &location);
        return location.place == HP_INSIDE;
    case RULE_INCLUSIVE: hp_triangle_contains(&corners, p, &owns); return owns;
    case RULE_TOP_LEFT_Y_DOWN:
        corners = triangle_mirrored(corners);
        p.y = -p.y;
        break;
    case RULE_TOP_LEFT: break;
    }
    hp_triangle_owns(&corners, p, &owns);
    return owns;
}

ShapeList shape_list_new(const Scene *scene) {
    return (ShapeList){memory_new(scene->shape_count, sizeof(size_t)), 0};
}

ShapeList scene_find_owners(const Scene *scene, Rule rule, hp_vec2 p) {
    ShapeList owners = shape_list_new(scene);
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene_tests_on_floor(scene, scene->shapes[i]) &&
            triangle_owns(scene->shapes[i], p, rule))
            owners.indices[owners.count++] = i;
    return owners;
}

size_t scene_count_owners(const Scene *scene, Rule rule, hp_vec2 p) {
    const ShapeList owners = scene_find_owners(scene, rule, p);
    free(owners.indices);
    return owners.count;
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

size_t defect_vertex(hp_check check) {
    const hp_defect defect = check.defect;
    return defect == HP_DEFECT_REFLEX_CORNER || defect == HP_DEFECT_DOUBLES_BACK ||
                   defect == HP_DEFECT_WINDS_AGAIN
               ? check.vertex
               : SIZE_MAX;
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

void polygon_answer(PolygonAnswer *answer, const Shape *polygon, Cutter cutter) {
    answer->check = polygon_check(polygon);
    polygon_answer_anew(answer, polygon, cutter);
}

void polygon_answer_anew(PolygonAnswer *answer, const Shape *polygon, Cutter cutter) {
    answer->split = (hp_split){.configuration = HP_INVALID_POLYGON};
    if (answer->check.defect != HP_DEFECT_NONE || cutter.kind == CUTTER_NONE)
        return;
    const size_t needed = polygon->count + 1;
    size_t twin_capacity = answer->point_capacity;
    answer->positive = memory_reserve(answer->positive, &twin_capacity, needed, sizeof(hp_vec3));
    answer->negative =
        memory_reserve(answer->negative, &answer->point_capacity, needed, sizeof(hp_vec3));
    const hp_plane plane = cutter_plane(cutter);
    hp_polygon3_split(polygon->points, polygon->count, &plane, answer->positive, answer->negative,
                      answer->point_capacity, &answer->split);
}

void polygon_answer_free(PolygonAnswer *answer) {
    free(answer->positive);
    free(answer->negative);
    *answer = (PolygonAnswer){0};
}
