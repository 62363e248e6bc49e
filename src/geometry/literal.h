/* The algorithms as a textbook would print them, for the demo to step through. This header is not
 * installed. Every coordinate must be finite, and `trace` may be NULL. */
#ifndef GEOMETRY_LITERAL_H
#define GEOMETRY_LITERAL_H

#include "geometry/trace.h"

/* The place that hp_triangle_locate gives. */
hp_place hp_literal_locate(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);
/* The code behind hp_triangle_classic. */
bool hp_literal_shortcut(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);
/* The code behind hp_triangle_weights. False if the triangle has no area. */
bool hp_literal_weights(const hp_triangle *triangle, hp_vec2 p, double w[3], hp_tracer *trace);
/* The answer that hp_triangle_owns gives, with y up. If y points down, negate every y first: the
 * traced signs and values are then the opposites of those for the numbers as they were. */
bool hp_literal_owns(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace);

/* Vertex i must have from = to = i. In 2D, z is 0 and the plane is hp_plane_from_line's. A plane
 * without a normal, or under three vertices, gives false, empty lists and no steps. */

/* Edge by edge. A list may repeat a point, and one without area counts as empty. */
bool hp_literal_cut(const hp_point *vertices, size_t count, const hp_plane *plane,
                    hp_list *positive, hp_list *negative, hp_tracer *trace);
/* The pieces that hp_polygon3_split gives, bit for bit. */
bool hp_literal_walk(const hp_point *vertices, size_t count, const hp_plane *plane,
                     hp_list *positive, hp_list *negative, hp_tracer *trace);

#endif
