/* Making and sharing shapes, for the files that read and edit scenes. */
#ifndef SCENE_SHAPE_H
#define SCENE_SHAPE_H

#include "scene/scene.h"

/* With one reference, and every point at the origin. */
Shape *shape_new(ShapeKind kind, size_t count);
/* A shape like `model` with other points. */
Shape *shape_like(const Shape *model, const hp_vec3 *points, size_t count);
Shape *shape_share(Shape *shape);
void shape_release(Shape *shape);

bool shape_is_on_floor(const Shape *shape);

/* The scene takes over the reference. */
void scene_append(Scene *scene, Shape *shape);

#endif
