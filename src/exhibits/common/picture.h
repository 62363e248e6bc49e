/* What every exhibit's picture is made of: the shapes, P, labels, handles and the grid. */
#ifndef EXHIBITS_COMMON_PICTURE_H
#define EXHIBITS_COMMON_PICTURE_H

#include "canvas/plot.h"
#include "exhibits/exhibit.h"
#include "explain/facts.h"
#include "number/print.h"
#include "ui/marks.h"

/* ---- Shapes and P ---- */

static inline Point on_screen(const Drawing *drawing, hp_vec3 p) {
    return camera_project(drawing->camera, p);
}

static inline Point vector_on_screen(const Drawing *drawing, Vector p) {
    return on_screen(drawing, vector_nearest(p));
}

static inline Paint resting_paint(const Drawing *drawing) {
    return (Paint){color_faded(drawing->theme->shape, 0.12), drawing->theme->shape, 1.25};
}

/* For the shape in focus. Among uncut polygons, such as kept pieces, it is much the strongest. */
static inline Paint focus_paint(const Drawing *drawing) {
    Paint paint = resting_paint(drawing);
    if (drawing->crowd->polygon_count && !drawing->cutter)
        paint.fill = color_faded(drawing->theme->shape, 0.32);
    return paint;
}

void shape_draw(const Drawing *drawing, const Shape *shape, Paint paint);
void probe_draw(const Drawing *drawing);

/* The sign that the edges share, for a triangle that contains P. It is 0 if there is no area. */
int shared_sign(const hp_location *location);
void triangle_light(const Drawing *drawing, const Shape *shape, int sign);
void triangles_draw_resting(const Drawing *drawing);
/* Lights a list of triangles that contain P. Without `fills` they are only outlined, and with
 * `marks` each shows its sign. */
void triangles_light(const Drawing *drawing, ShapeList triangles, bool fills, bool marks);
/* Finds and lights those that contain P, but for the one in focus. Returns whether it found any. */
bool triangles_draw_lit(const Drawing *drawing, bool fills);

Color piece_fill(const Theme *theme, int side);
/* Side 1 or -1 draws what is on that side of the plane, and 0 all the rest. */
void polygon_draw_side(const Drawing *drawing, size_t index, const SplitFacts *facts, int side);
void polygons_draw_side(const Drawing *drawing, int side);

/* ---- Outlines ----
 * An outline may be a scribble of 100,000 edges that each cross the picture. Filling that takes
 * seconds and shows nothing, so it goes unfilled, and only some of its edges are drawn. */

/* The paint with no fill and a thin edge. The frame notes a fill that is lost. */
Paint outline_only(const Drawing *drawing, Paint paint);
void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint);
/* From the first point to the last, and not back. */
void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color);

/* ---- Labels ---- */

/* Names a point that the scene gives. In a figure with coordinates, it gets those too. */
void label_point(const Drawing *drawing, Vector point, Point towards, const char *name);
/* The same for a point that is no shape's corner. Beside text, it has its name alone. */
void label_lesser_point(const Drawing *drawing, Vector point, Point towards, const char *name,
                        PrintStyle style);
/* Call this after all the marks. It places the coordinates, also of points that have no name. */
void labels_finish(const Drawing *drawing);

/* ---- Handles: the places that can be dragged ---- */

void handles_add_shapes(const Drawing *drawing);
/* Draws that line from Q to R alone, if it is a window's edge, and returns whether it is. */
bool window_draw_edge(const Drawing *drawing, size_t index);
void handles_draw_line_ends(const Drawing *drawing, size_t index);
void handles_draw_normal(const Drawing *drawing, Point from, Point tip);
/* Call this last. It adds the grip that moves a whole shape, and highlights the handle in use. */
void handles_finish(const Drawing *drawing);
void handles_highlight(const Drawing *drawing);

/* ---- The grid ---- */

void grid_draw(const Drawing *drawing);
/* Call this after the other labels, since the numbers give way to them. */
void grid_draw_numbers(const Drawing *drawing);

#endif
