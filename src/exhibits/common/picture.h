#ifndef EXHIBITS_COMMON_PICTURE_H
#define EXHIBITS_COMMON_PICTURE_H

#include "canvas/plot.h"
#include "exhibits/exhibit.h"
#include "explain/facts.h"
#include "ui/callouts.h"
#include "ui/marks.h"

/* Shapes and P as every picture draws them, whichever is in focus. */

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

/* A shape's boundary, which may be a scribble of 100,000 edges that each cross the picture. Filling
 * that takes seconds and shows nothing, so it goes unfilled, and then only some edges are drawn. */

/* The paint with no fill and a thin edge. The frame notes a fill that is lost. */
Paint outline_only(const Drawing *drawing, Paint paint);
void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint);
/* From the first point to the last, and not back. */
void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color);

/* The names of points, with their coordinates if the figure is to have them. */

/* For a point that the scene gives. One that is worked out has its own exact text for a callout. */
void label_point(const Drawing *drawing, Vector point, Point towards, const char *name);
/* After all the marks. It also gives coordinates to the points that have no name. */
void labels_finish(const Drawing *drawing);

/* What can be dragged, and how the one under the pointer or selected is shown. */

void handles_add_shapes(const Drawing *drawing);
void handles_draw_line_ends(const Drawing *drawing, size_t index);
void handles_draw_normal(const Drawing *drawing, Point from, Point tip);
/* Last: the grip, if there is room for it, and the highlights. */
void handles_finish(const Drawing *drawing);
void handles_highlight(const Drawing *drawing);

/* The grid of a view from above. Its numbers come last, and give way to other labels. */

void grid_draw(const Drawing *drawing);
void grid_draw_numbers(const Drawing *drawing);

#endif
