/* A triangle or a polygon, which scenes share until one of them edits it. */
#ifndef SCENE_SHAPE_H
#define SCENE_SHAPE_H

#include "geometry/halfplane.h"

typedef enum { SHAPE_TRIANGLE, SHAPE_POLYGON } ShapeKind;

typedef struct Shape {
    size_t references;
    ShapeKind kind;
    bool spatial; /* written as (x, y, z); otherwise every z is 0 */
    size_t line;  /* where it, or the polygon it was cut from, stood in the file; otherwise 0 */
    size_t count; /* at least 1 */
    hp_vec3 points[];
} Shape;

hp_triangle shape_triangle(const Shape *shape);
hp_triangle3 shape_triangle3(const Shape *shape);
/* Its points without z, for the caller to free. */
hp_vec2 *shape_flat_points(const Shape *shape);
/* The mean of its points, without overflow. */
hp_vec3 shape_centre(const Shape *shape);

bool shapes_equal(const Shape *a, const Shape *b);
bool point_is_finite(hp_vec3 p);
bool points_equal(const hp_vec3 *a, const hp_vec3 *b, size_t count);

static inline hp_vec2 point_flat(hp_vec3 p) {
    return (hp_vec2){p.x, p.y};
}

static inline hp_vec3 point_on_floor(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

/* With one reference, and every point at the origin. */
Shape *shape_new(ShapeKind kind, size_t count);
/* A shape like `model` with other points. */
Shape *shape_like(const Shape *model, const hp_vec3 *points, size_t count);
/* These two also take NULL. */
Shape *shape_share(Shape *shape);
void shape_release(Shape *shape);

/* With what the allocator adds. */
static inline size_t shape_bytes(const Shape *shape) {
    return sizeof *shape + shape->count * sizeof(hp_vec3) + 16;
}

bool shape_is_on_floor(const Shape *shape);

#endif
