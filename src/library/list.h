/* Points that remember where they came from, so that the demo can call them V3 or X1. */
#ifndef LIBRARY_LIST_H
#define LIBRARY_LIST_H

#include "library/halfplane.h"

/* In a split, `from` and `to` are a vertex's index twice, or the ends of a crossing's edge, with
 * t = 0 at `from`. In a clip they are the arriving and leaving borders of an hp_corner. */
typedef struct hp_point {
    hp_vec3 at;
    size_t from, to;
} hp_point;

typedef struct hp_list {
    hp_point *points; /* the caller's, with room for HP_LIST_ROOM */
    size_t count;
} hp_list;

/* Each edge can add its first vertex and a crossing. */
#define HP_LIST_ROOM(vertex_count) (2 * (vertex_count))

#endif
