/* Changes to a scene. Every one is exact, and one that is declined changes nothing. The scene makes
 * its own copies of the numbers that it is given. */
#ifndef SCENE_EDIT_H
#define SCENE_EDIT_H

#include "scene/scene.h"

typedef enum {
    EDIT_DONE,
    EDIT_NOTHING_TO_CUT,
    EDIT_TOO_MANY_POINTS,
    EDIT_TOO_MANY_LINES,
    EDIT_NO_DIRECTION,  /* a line through one point, or a plane with no normal */
    EDIT_SPOILS_WINDOW, /* which would have a dent, or no inside */
    EDIT_OUT_OF_RANGE,  /* a number would be past the range of doubles */
    EDIT_TOO_LONG       /* or longer than a file allows */
} EditResult;

/* Whether a file could hold them. */
EditResult points_check(const Vector *points, size_t count);

/* Appends the shape. There must be at least one point. */
EditResult scene_add_shape(Scene *scene, ShapeKeyword keyword, const Vector *points, size_t count);
void scene_delete_shape(Scene *scene, size_t shape);
/* Keeps the first point first. */
void scene_reverse_shape(Scene *scene, size_t shape);
EditResult scene_move_shape(Scene *scene, size_t shape, Vector by);

EditResult scene_set_vertex(Scene *scene, size_t shape, size_t vertex, Vector point);
/* A flat polygon stays flat: it tilts, and the vertex that is farthest off stays where it is. */
EditResult scene_raise_vertex(Scene *scene, size_t shape, size_t vertex, Number by);
/* If all its points are on the floor, it is written without z from now on. */
void scene_drop_z(Scene *scene, size_t shape);
/* Adds a vertex halfway along the edge that starts at `after`. */
EditResult scene_split_edge(Scene *scene, size_t shape, size_t after);
/* Does nothing to a shape that is written as a triangle, or that has only one point. */
void scene_delete_vertex(Scene *scene, size_t shape, size_t vertex);

/* WKT and GeoJSON end a polygon with its first point again, which is no vertex to drag or to list.
 * This drops it, unless the text was a lesson or had a version, and so means what it says. */
void scene_open_rings(Scene *scene);

/* It is written with z if `has_z`, or if it is off the floor. */
EditResult scene_set_probe(Scene *scene, Vector point, bool has_z);

/* Replaces the half-space at `index`, or adds one if that is past the last. */
EditResult scene_put_half_space(Scene *scene, size_t index, const HalfSpace *half_space);
void scene_delete_half_space(Scene *scene, size_t index);

/* Whether it is convex, and has a vertex on each side. */
bool shape_is_split(const Shape *shape, const Plane *plane);
/* Replaces each shape that `cutter` splits by its positive piece and then its negative one. Of the
 * shapes that are written as triangles, only `triangle` is cut, which may be NULL. The first
 * half-space is removed, since it has done its work. */
EditResult scene_keep_cut(Scene *scene, const HalfSpace *cutter, const Shape *triangle);
/* These replace one shape by its clipped part, or by its cells, and remove every line and plane. */
EditResult scene_keep_clipped(Scene *scene, size_t shape);
EditResult scene_keep_cells(Scene *scene, size_t shape);

#endif
