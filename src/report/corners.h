/* The corners of a clipped polygon or a cell, from the input's own numbers. */
#ifndef REPORT_CORNERS_H
#define REPORT_CORNERS_H

#include "library/exact/corner.h"
#include "explain/line.h"

/* "V2", "V1V2∩L3" or "L1∩L3". Lines count from 1. A line through an edge's end gives that vertex.
 */
Phrase corner_name(const hp_figure *figure, hp_corner corner);
/* A sorted set that the caller frees. */
Neighbours neighbours_of_corners(const hp_figure *figure, const hp_corner *corners, size_t count);
/* "(4/3, 4/3)". The set may be NULL. */
Phrase corner_text(const hp_figure *figure, hp_corner corner, const Neighbours *set);
/* The corner's height QR×QV over a line, which counts from 0. */
Working working_corner_side(const hp_figure *figure, hp_corner corner, size_t line);
/* The same for a list, in which different heights must look different. */
Neighbours neighbours_of_corner_sides(const hp_figure *figure, const hp_corner *corners,
                                      size_t count, size_t line);
Working working_corner_height(const hp_figure *figure, hp_corner corner, size_t line,
                              const Neighbours *heights);

#endif
