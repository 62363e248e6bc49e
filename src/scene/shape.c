#include "scene/shape.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Shape *shape_new(ShapeKind kind, size_t count) {
    Shape *shape = memory_new(1, sizeof(Shape) + count * sizeof(hp_vec3));
    shape->references = 1;
    shape->kind = kind;
    shape->count = count;
    return shape;
}

Shape *shape_like(const Shape *model, const hp_vec3 *points, size_t count) {
    Shape *shape = shape_new(model->kind, count);
    shape->spatial = model->spatial;
    shape->line = model->line;
    memcpy(shape->points, points, count * sizeof *points);
    return shape;
}

Shape *shape_share(Shape *shape) {
    if (shape)
        shape->references++;
    return shape;
}

void shape_release(Shape *shape) {
    if (shape && --shape->references == 0)
        free(shape);
}

bool shape_is_on_floor(const Shape *shape) {
    for (size_t i = 0; i < shape->count; i++)
        if (shape->points[i].z != 0)
            return false;
    return true;
}

hp_triangle shape_triangle(const Shape *shape) {
    const hp_vec3 *points = shape->points;
    return (hp_triangle){{point_flat(points[0]), point_flat(points[1]), point_flat(points[2])}};
}

hp_triangle3 shape_triangle3(const Shape *shape) {
    return (hp_triangle3){{shape->points[0], shape->points[1], shape->points[2]}};
}

hp_vec2 *shape_flat_points(const Shape *shape) {
    hp_vec2 *points = memory_new(shape->count, sizeof *points);
    for (size_t i = 0; i < shape->count; i++)
        points[i] = point_flat(shape->points[i]);
    return points;
}

static hp_vec3 mean_at_scale(const Shape *shape, double scale) {
    hp_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < shape->count; i++) {
        const hp_vec3 p = shape->points[i];
        sum = (hp_vec3){sum.x + p.x * scale, sum.y + p.y * scale, sum.z + p.z * scale};
    }
    const double divisor = (double)shape->count * scale;
    return (hp_vec3){sum.x / divisor, sum.y / divisor, sum.z / divisor};
}

hp_vec3 shape_centre(const Shape *shape) {
    const hp_vec3 mean = mean_at_scale(shape, 1);
    return point_is_finite(mean) ? mean : mean_at_scale(shape, 0x1p-32);
}

bool point_is_finite(hp_vec3 p) {
    return isfinite(p.x) && isfinite(p.y) && isfinite(p.z);
}

bool points_equal(const hp_vec3 *a, const hp_vec3 *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i].x != b[i].x || a[i].y != b[i].y || a[i].z != b[i].z)
            return false;
    return true;
}

bool shapes_equal(const Shape *a, const Shape *b) {
    return a == b || (a->kind == b->kind && a->spatial == b->spatial && a->count == b->count &&
                      points_equal(a->points, b->points, a->count));
}
