/* Changes to a scene. One that is declined changes nothing. */
#ifndef SCENE_EDIT_H
#define SCENE_EDIT_H

#include "scene/scene.h"

typedef enum {
    EDIT_DONE,
    EDIT_NOTHING_TO_CUT,
    EDIT_WOULD_COLLAPSE,
    EDIT_TOO_MANY_POINTS,
    EDIT_OUT_OF_RANGE /* a coordinate would not be finite */
} EditResult;

/* Appends it. A polygon with a point off the floor is spatial. */
EditResult scene_add_shape(Scene *scene, ShapeKind kind, const hp_vec3 *points, size_t count);
void scene_delete_shape(Scene *scene, size_t shape);
/* Keeps the first point first. */
void scene_reverse_shape(Scene *scene, size_t shape);
/* A valid polygon is tidied afterwards, so that rounding cannot dent it. */
EditResult scene_move_shape(Scene *scene, size_t shape, hp_vec3 by);

/* A z other than 0 makes a polygon spatial; a triangle ignores z. */
EditResult scene_set_vertex(Scene *scene, size_t shape, size_t vertex, hp_vec3 point);
/* Adds a polygon vertex halfway along the edge that starts at `after`, rounding it outwards
 * by up to 1e-9 of the polygon's size. EDIT_WOULD_COLLAPSE means that this would still dent it. */
EditResult scene_split_edge(Scene *scene, size_t shape, size_t after);
/* Leaves alone a triangle, and a polygon's only point. */
void scene_delete_vertex(Scene *scene, size_t shape, size_t vertex);

/* Replaces each polygon that `cutter` splits by its positive piece and then its negative one, each
 * tidied. No vertex moves. The line or plane goes, since it would shave the rounded pieces. */
EditResult scene_keep_cut(Scene *scene, Cutter cutter);

#endif
