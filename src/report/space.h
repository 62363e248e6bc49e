/* Lines of working for P against a triangle in space, which must have an area. */
#ifndef REPORT_SPACE_H
#define REPORT_SPACE_H

#include "explain/line.h"
#include "report/typed.h" /* for typed_triangle3 */

/* N = AB×AC */
Working working_space_normal(const hp_triangle3 *triangle);
/* N·AP. This and the next have no formula but their name. */
Working working_space_side(const hp_triangle3 *triangle, hp_vec3 p);
/* (AB×AP)·N, (BC×BP)·N or (CA×CP)·N for edge 0, 1 or 2. */
Working working_space_edge(const hp_triangle3 *triangle, int edge, hp_vec3 p);
/* The foot's, for corner 0, 1 or 2. */
Working working_space_weight(const hp_triangle3 *triangle, int corner, hp_vec3 p);
/* F = P - (N·AP / N·N)·N */
Working working_space_foot(const hp_triangle3 *triangle, hp_vec3 p);

#endif
