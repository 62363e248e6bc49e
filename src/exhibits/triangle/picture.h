/* The triangle in focus, with its directed edges and their signs. */
#ifndef EXHIBITS_TRIANGLE_PICTURE_H
#define EXHIBITS_TRIANGLE_PICTURE_H

#include "exhibits/triangle/results.h"

void triangle_picture(const Drawing *drawing);
/* The triangle alone: the first goes under the grid. */
void triangle_draw_tint(const Drawing *drawing);
void triangle_draw_test(const Drawing *drawing);
/* An arrow with its sign, which keeps clear of `p`. */
void triangle_draw_edge(const Drawing *drawing, hp_vec3 from, hp_vec3 to, int sign, hp_vec3 p);
void triangle_draw_corners(const Drawing *drawing, const Shape *shape);

#endif
