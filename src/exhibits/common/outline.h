/* A shape's boundary, which may be a scribble of 100,000 edges that each cross the picture. Filling
 * that takes seconds and shows nothing, so it goes unfilled, and then only some edges are drawn. */
#ifndef EXHIBITS_COMMON_OUTLINE_H
#define EXHIBITS_COMMON_OUTLINE_H

#include "canvas/plot.h"
#include "exhibits/exhibit.h"

/* The paint with no fill and a thin edge. The frame notes a fill that is lost. */
Paint outline_only(const Drawing *drawing, Paint paint);
void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint);
/* From the first point to the last, and not back. */
void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color);

#endif
