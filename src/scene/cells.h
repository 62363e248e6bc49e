/* What all the lines of a scene leave of one polygon, which must be convex and on the floor. */
#ifndef SCENE_CELLS_H
#define SCENE_CELLS_H

#include "library/exact/corner.h"
#include "library/tree.h"
#include "scene/edit.h"

/* Start from {0}. Finding again frees what was found before. */
typedef struct {
    hp_vec3 *points;
    hp_corner *corners; /* one for each point */
    size_t count;
} Clipped;

void clipped_find(Clipped *clipped, const hp_vec2 *vertices, size_t count, const Scene *scene);
void clipped_free(Clipped *clipped);

typedef struct {
    hp_figure figure;
    hp_tree tree;
    /* Cell i has the points and corners from starts[i] up to starts[i + 1]. */
    size_t starts[HP_MOST_CELLS + 1];
    hp_vec2 *points;
    hp_corner *corners;
    size_t clipped_count; /* the first so many are what is on the positive side of every line */
} Cells;

void cells_find(Cells *cells, const Shape *polygon, const Scene *scene);
void cells_free(Cells *cells);
/* All their points with a z of 0, for the caller to free. */
hp_vec3 *cells_on_floor(const Cells *cells);

static inline size_t cell_size(const Cells *cells, size_t cell) {
    return cells->starts[cell + 1] - cells->starts[cell];
}

/* Whether some vertex is on the negative side of some line. */
bool lines_cut_away(const Scene *scene, const Shape *polygon);

/* These replace the polygon, and the lines go, since they would shave the rounded pieces. */
EditResult scene_keep_clipped(Scene *scene, size_t shape);
EditResult scene_keep_cells(Scene *scene, size_t shape);

#endif
