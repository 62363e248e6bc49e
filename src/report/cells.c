#include "report/cells.h"

#include "base/memory.h"

#include <stdlib.h>

void cells_find(Cells *cells, const Shape *polygon, const Scene *scene) {
    const hp_vec2 *vertices = shape_flat_points(polygon);
    hp_tree *tree = &cells->tree;
    cells->figure = (hp_figure){vertices, polygon->count, scene->lines, scene->line_count};
    hp_tree_build(tree, vertices, polygon->count, scene->lines, scene->line_count);
    const size_t room = polygon->count + 4 * tree->cell_count;
    cells->points = memory_new(room, sizeof(hp_vec2));
    cells->corners = memory_new(room, sizeof(hp_corner));
    cells->starts[0] = 0;
    for (size_t i = 0, at = 0; i < tree->cell_count; i++)
        cells->starts[i + 1] = at += hp_tree_cell(tree, i, cells->points + at, cells->corners + at);
    cells->clipped_count = cells->starts[1]; /* positive sides come first */
    for (size_t k = 0; k < scene->line_count; k++)
        if (tree->cells[0].signs[k] < 0)
            cells->clipped_count = 0;
}

void cells_free(Cells *cells) {
    free((void *)cells->figure.vertices);
    free(cells->points);
    free(cells->corners);
}
