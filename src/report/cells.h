/* A polygon's cells under the scene's lines, for both reports. */
#ifndef REPORT_CELLS_H
#define REPORT_CELLS_H

#include "geometry/exact/corner.h"
#include "geometry/tree.h"
#include "scene/scene.h"

typedef struct {
    hp_figure figure;
    hp_tree tree;
    /* Cell i has the points and corners from starts[i] up to starts[i + 1]. */
    size_t starts[HP_MOST_CELLS + 1];
    hp_vec2 *points;
    hp_corner *corners;
    size_t clipped_count; /* the first so many are what is on the positive side of every line */
} Cells;

/* The polygon must be convex and on the floor. */
void cells_find(Cells *cells, const Shape *polygon, const Scene *scene);
void cells_free(Cells *cells);

#endif
