/* The library's answers for the shapes of a scene. */
#ifndef SCENE_ANSWER_H
#define SCENE_ANSWER_H

#include "base/buffer.h"
#include "geometry/explain.h"
#include "scene/scene.h"

/* Who owns a point on a boundary. */
typedef enum { RULE_CLASSIC, RULE_STRICT, RULE_INCLUSIVE, RULE_TOP_LEFT, RULE_COUNT } Rule;

/* What files and reports call each hp_place. */
extern const char *const PLACE_WORDS[];

hp_location triangle_locate(const Shape *triangle, hp_vec2 p);
bool triangle_owns(const Shape *triangle, hp_vec2 p, Rule rule);
/* hp_side, for the finite points of a scene. */
int side_of(hp_vec2 a, hp_vec2 b, hp_vec2 p);
int side_of_plane(const hp_plane *plane, hp_vec3 p);

hp_check polygon_check(const Shape *polygon);
/* Such as "the corner at V3 is reflex". */
void polygon_describe_defect(hp_check check, Buffer *text);

/* Start from {0}. One answer can serve many polygons in turn, and keeps its buffers. */
typedef struct {
    hp_check check;
    hp_split split; /* HP_INVALID_POLYGON when the check failed */
    hp_vec3 *positive, *negative;
    hp_trace trace; /* empty unless asked for, and for an invalid polygon */
    size_t point_capacity, step_capacity;
} PolygonAnswer;

/* Checks, then splits. With CUTTER_NONE only the check means anything, and there are no pieces. */
void polygon_answer(PolygonAnswer *answer, const Shape *polygon, Cutter cutter);
void polygon_answer_traced(PolygonAnswer *answer, const Shape *polygon, Cutter cutter);
void polygon_answer_free(PolygonAnswer *answer);

typedef struct {
    hp_value whole, positive, negative;
    bool add_up; /* false only for the halves of a polygon that is not flat */
} Areas;

Areas polygon_areas(const Shape *polygon, const PolygonAnswer *answer);

#endif
