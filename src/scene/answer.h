/* The library's answers for the shapes of a scene. */
#ifndef SCENE_ANSWER_H
#define SCENE_ANSWER_H

#include "base/buffer.h"
#include "library/explain.h"
#include "scene/scene.h"

/* Who owns a point on a boundary. */
typedef enum {
    RULE_CLASSIC,
    RULE_STRICT,
    RULE_INCLUSIVE,
    RULE_TOP_LEFT,
    RULE_TOP_LEFT_Y_DOWN
} Rule;

/* What files and reports call each hp_place. */
extern const char *const PLACE_WORDS[];

hp_location triangle_locate(const Shape *triangle, hp_vec2 p);
hp_location3 triangle3_locate(const hp_triangle3 *triangle, hp_vec3 p);
/* With every y negated. */
hp_triangle triangle_mirrored(hp_triangle triangle);
bool triangle_owns(const Shape *triangle, hp_vec2 p, Rule rule);

/* Some of a scene's shapes, in its order. The caller frees `indices`. */
typedef struct {
    size_t *indices, count;
} ShapeList;

/* Empty, with room for them all. */
ShapeList shape_list_new(const Scene *scene);
ShapeList scene_find_owners(const Scene *scene, Rule rule, hp_vec2 p);
size_t scene_count_owners(const Scene *scene, Rule rule, hp_vec2 p);

/* hp_side, for the finite points of a scene. */
int side_of(hp_vec2 a, hp_vec2 b, hp_vec2 p);
int side_of_plane(const hp_plane *plane, hp_vec3 p);

hp_check polygon_check(const Shape *polygon);
/* The vertex at fault, or SIZE_MAX if the fault is not one vertex's. */
size_t defect_vertex(hp_check check);
/* Such as "the corner at V3 is reflex". */
void polygon_describe_defect(hp_check check, Buffer *text);

/* Start from {0}. One answer can serve many polygons in turn, and keeps its buffers. */
typedef struct {
    hp_check check;
    hp_split split; /* HP_INVALID_POLYGON when the check failed */
    hp_vec3 *positive, *negative;
    size_t point_capacity;
} PolygonAnswer;

/* Checks, then splits. With CUTTER_NONE only the check means anything, and there are no pieces. */
void polygon_answer(PolygonAnswer *answer, const Shape *polygon, Cutter cutter);
/* Splits the same polygon again, without checking it again. */
void polygon_answer_anew(PolygonAnswer *answer, const Shape *polygon, Cutter cutter);
void polygon_answer_free(PolygonAnswer *answer);

#endif
