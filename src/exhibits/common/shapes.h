/* Shapes and P as every picture draws them, whichever is in focus. */
#ifndef EXHIBITS_COMMON_SHAPES_H
#define EXHIBITS_COMMON_SHAPES_H

#include "canvas/plot.h"
#include "exhibits/exhibit.h"
#include "explain/facts.h"
#include "ui/marks.h"

static inline Point on_screen(const Drawing *drawing, hp_vec3 p) {
    return camera_project(drawing->camera, p);
}

static inline Point vector_on_screen(const Drawing *drawing, Vector p) {
    return on_screen(drawing, vector_nearest(p));
}

static inline Paint resting_paint(const Drawing *drawing) {
    return (Paint){color_faded(drawing->theme->shape, 0.12), drawing->theme->shape, 1.25};
}

void shape_draw(const Drawing *drawing, const Shape *shape, Paint paint);
void probe_draw(const Drawing *drawing);

/* The sign that a containing triangle's edges share; 0 if it has no area. */
int shared_sign(const hp_location *location);
void triangle_light(const Drawing *drawing, const Shape *shape, int sign);
void triangles_draw_resting(const Drawing *drawing);
/* Unless `fills`, these two only outline. The second takes those shown that contain P and are out
 * of focus, and returns whether there were any. */
void triangles_light(const Drawing *drawing, ShapeList triangles, bool fills, bool marks);
bool triangles_draw_lit(const Drawing *drawing, bool fills);

Color piece_fill(const Theme *theme, int side);
/* Side 1 or -1 draws what is on that side of the plane, and 0 all the rest. */
void polygon_draw_side(const Drawing *drawing, size_t index, const SplitFacts *facts, int side);
void polygons_draw_side(const Drawing *drawing, int side);

#endif
