#include "scene/cells.h"

#include "base/memory.h"
#include "scene/answer.h"

#include <stdlib.h>

static hp_vec3 *lifted(const hp_vec2 *flat, size_t count) {
    hp_vec3 *points = memory_new(count, sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = point_on_floor(flat[i]);
    return points;
}

void clipped_find(Clipped *clipped, const hp_vec2 *vertices, size_t count, const Scene *scene) {
    const size_t room = count + scene->line_count;
    hp_vec2 *flat = memory_new(room, sizeof *flat);
    clipped_free(clipped);
    clipped->corners = memory_new(room, sizeof *clipped->corners);
    hp_polygon2_clip(vertices, count, scene->lines, scene->line_count, flat, clipped->corners, room,
                     &clipped->count);
    clipped->points = lifted(flat, clipped->count);
    free(flat);
}

void clipped_free(Clipped *clipped) {
    free(clipped->points);
    free(clipped->corners);
    *clipped = (Clipped){0};
}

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

hp_vec3 *cells_on_floor(const Cells *cells) {
    return lifted(cells->points, cells->starts[cells->tree.cell_count]);
}

bool lines_cut_away(const Scene *scene, const Shape *polygon) {
    for (const hp_line *line = scene->lines; line < scene->lines + scene->line_count; line++)
        for (size_t i = 0; i < polygon->count; i++)
            if (side_of(line->q, line->r, point_flat(polygon->points[i])) < 0)
                return true;
    return false;
}

static bool can_be_clipped(const Shape *polygon) {
    return shape_is_on_floor(polygon) && polygon_check(polygon).defect == HP_DEFECT_NONE;
}

/* Piece i has the points from starts[i] up to starts[i + 1]. */
static EditResult replace_by_pieces(Scene *scene, size_t shape, const hp_vec3 *points,
                                    const size_t *starts, size_t piece_count) {
    Scene pieces = {0};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (i != shape)
            scene_append(&pieces, shape_share(scene->shapes[i]));
        for (size_t j = 0; i == shape && j < piece_count && result == EDIT_DONE; j++)
            result = starts[j + 1] - starts[j] < 3
                         ? EDIT_WOULD_COLLAPSE
                         : scene_add_piece(&pieces, scene->shapes[i], points + starts[j],
                                           starts[j + 1] - starts[j]);
    }
    result = scene_take_shapes(scene, &pieces, result);
    if (result == EDIT_DONE)
        scene->line_count = 0;
    return result;
}

EditResult scene_keep_clipped(Scene *scene, size_t shape) {
    const Shape *polygon = scene->shapes[shape];
    if (!can_be_clipped(polygon) || !lines_cut_away(scene, polygon))
        return EDIT_NOTHING_TO_CUT;
    hp_vec2 *vertices = shape_flat_points(polygon);
    Clipped clipped = {0};
    clipped_find(&clipped, vertices, polygon->count, scene);
    const EditResult result = clipped.count ? replace_by_pieces(scene, shape, clipped.points,
                                                                (size_t[]){0, clipped.count}, 1)
                                            : EDIT_NOTHING_TO_CUT;
    clipped_free(&clipped);
    free(vertices);
    return result;
}

EditResult scene_keep_cells(Scene *scene, size_t shape) {
    if (!can_be_clipped(scene->shapes[shape]))
        return EDIT_NOTHING_TO_CUT;
    Cells cells;
    cells_find(&cells, scene->shapes[shape], scene);
    hp_vec3 *points = cells_on_floor(&cells);
    const size_t count = cells.tree.cell_count;
    const EditResult result = count > 1
                                  ? replace_by_pieces(scene, shape, points, cells.starts, count)
                                  : EDIT_NOTHING_TO_CUT;
    free(points);
    cells_free(&cells);
    return result;
}
