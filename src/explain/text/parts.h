/* The parts of the text report. `brief` leaves out the longest lists. */
#ifndef REPORT_TEXT_PARTS_H
#define REPORT_TEXT_PARTS_H

#include "base/buffer.h"
#include "explain/facts.h"

/* triangle.c */
void text_triangle(const Shape *triangle, hp_vec2 p, Buffer *out);
void text_triangle_in_space(const Shape *triangle, hp_vec3 p, Buffer *out);
/* inside.c */
void text_inside(const Shape *polygon, hp_vec3 p, bool brief, Buffer *out);
/* split.c */
void text_split(const Shape *polygon, Cutter cutter, const PolygonAnswer *answer, bool brief,
                Buffer *out);
/* clip.c, for a valid polygon */
void text_clip(const Shape *polygon, const Scene *scene, bool brief, Buffer *out);

#endif
