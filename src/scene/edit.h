/* Changes to a scene. One that is declined changes nothing. */
#ifndef SCENE_EDIT_H
#define SCENE_EDIT_H

#include "scene/scene.h"

typedef enum {
    EDIT_DONE,
    EDIT_NOTHING_TO_CUT,
    EDIT_WOULD_COLLAPSE,
    EDIT_TOO_MANY_POINTS,
    EDIT_TOO_MANY_LINES,
    EDIT_OUT_OF_RANGE /* a coordinate would not be finite */
} EditResult;

/* Appends it. A shape with a point off the floor is spatial. */
EditResult scene_add_shape(Scene *scene, ShapeKind kind, const hp_vec3 *points, size_t count);
void scene_delete_shape(Scene *scene, size_t shape);
/* Keeps the first point first. */
void scene_reverse_shape(Scene *scene, size_t shape);
/* A valid polygon is tidied afterwards, so that rounding cannot dent it. */
EditResult scene_move_shape(Scene *scene, size_t shape, hp_vec3 by);

/* A z other than 0 makes the shape spatial. */
EditResult scene_set_vertex(Scene *scene, size_t shape, size_t vertex, hp_vec3 point);
/* Adds a polygon vertex halfway along the edge that starts at `after`, rounding it outwards
 * by up to 1e-9 of the polygon's size. EDIT_WOULD_COLLAPSE means that this would still dent it. */
EditResult scene_split_edge(Scene *scene, size_t shape, size_t after);
/* Leaves alone a triangle, and a polygon's only point. */
void scene_delete_vertex(Scene *scene, size_t shape, size_t vertex);

/* An index of `line_count` adds it. A plane gives way. */
EditResult scene_put_line(Scene *scene, size_t index, hp_line line);
/* That line, or the plane. */
void scene_delete_cutter(Scene *scene, size_t index);

/* To replace shapes by pieces, gather the new list in an empty scene. Each piece is a tidied
 * polygon. */
EditResult scene_add_piece(Scene *pieces, const Shape *whole, const hp_vec3 *points, size_t count);
/* Takes the list if `result` is EDIT_DONE and it is within the limit, and frees `pieces` anyway. */
EditResult scene_take_shapes(Scene *scene, Scene *pieces, EditResult result);

/* Replaces each polygon that `cutter` splits, and `triangle` unless that is NULL, by its positive
 * piece and then its negative one, each tidied. No vertex moves. The first line or the plane goes,
 * since it would shave the rounded pieces. */
EditResult scene_keep_cut(Scene *scene, Cutter cutter, const Shape *triangle);

#endif
