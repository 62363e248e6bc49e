/* Draws shapes given in the world, clipping them first: rasterisers go wrong far off the screen. */
#ifndef CANVAS_PLOT_H
#define CANVAS_PLOT_H

#include "canvas/camera.h"
#include "canvas/canvas.h"

/* A part with no opacity or no width is left out. */
typedef struct {
    Color fill, edge;
    double width;
} Paint;

void plot_polygon(Canvas *canvas, const Camera *camera, const hp_vec3 *points, size_t count,
                  Paint paint);
void plot_segment(Canvas *canvas, const Camera *camera, hp_vec3 a, hp_vec3 b, PathStyle path,
                  double width, Color color);

/* In points on the screen. Longer outlines are too slow to fill, or to draw whole at all. */
enum { LONGEST_FILLED_OUTLINE = 20000, LONGEST_THIN_OUTLINE = 200000 };

/* A rough measure of the part of a polygon that is in view. */
typedef struct {
    bool is_in_view;
    double length;
    /* Nanoseconds to paint, within those limits. */
    double thin_outline, thick_outline, fill, line_across;
} PlotCost;

PlotCost plot_cost(const Camera *camera, const hp_vec3 *points, size_t count);

/* The part of a->b near the camera's box, on the screen and in the same direction. */
bool plot_visible_segment(const Camera *camera, hp_vec3 a, hp_vec3 b, Point ends[2]);

/* These two are for a camera that looks down. */
bool plot_visible_line(const Camera *camera, hp_line line, Point ends[2]);
void plot_half_plane(Canvas *canvas, const Camera *camera, hp_line line, int sign, Color color);

#endif
