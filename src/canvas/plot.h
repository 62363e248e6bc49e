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

/* Whether the polygon's bounding box on the screen is near the camera's box. */
bool plot_is_in_view(const Camera *camera, const hp_vec3 *points, size_t count);
/* The polygon's edges that are near the camera's box and more than 16 points long. However many
 * vertices a convex outline has, few of its edges are that long, but nearly all of a scribble's
 * are. */
size_t plot_count_edges(const Camera *camera, const hp_vec3 *points, size_t count);

/* The part of a->b near the camera's box, on the screen and in the same direction. */
bool plot_visible_segment(const Camera *camera, hp_vec3 a, hp_vec3 b, Point ends[2]);

/* These two are for a camera that looks down. */
bool plot_visible_line(const Camera *camera, hp_line line, Point ends[2]);
void plot_half_plane(Canvas *canvas, const Camera *camera, hp_line line, int sign, Color color);

#endif
