/* The library's answers for the shapes of a scene. */
#ifndef SCENE_ANSWER_H
#define SCENE_ANSWER_H

#include "base/buffer.h"
#include "geometry/explain.h"
#include "scene/scene.h"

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

/* Checks, then splits. The cutter must not be CUTTER_NONE. */
void polygon_answer(PolygonAnswer *answer, const Shape *polygon, const Cutter *cutter);
void polygon_answer_traced(PolygonAnswer *answer, const Shape *polygon, const Cutter *cutter);
void polygon_answer_free(PolygonAnswer *answer);

/* They do, but for rounding, unless the polygon is not flat. */
bool areas_add_up(hp_value whole, hp_value positive, hp_value negative);

#endif
