/* A polygon under several lines: the clip, and then the cells. */
#include "explain/text/parts.h"

#include "base/memory.h"
#include "report/corners.h"
#include "explain/text/prose.h"
#include "explain/facts.h"

#include <stdlib.h>

static void write_corner(const char *before, const hp_figure *figure, hp_corner corner,
                         const Neighbours *set, Buffer *out) {
    buffer_format(out, "%s%s = %s", before, corner_name(figure, corner).text,
                  corner_text(figure, corner, set).text);
}

static const char MERGED[] = "and more that round to the same doubles as one of these";

/* The library merges corners that round alike, which leaves a gap in the chain of borders. */
static bool has_merged(const hp_corner *corners, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (corners[i].leaving != corners[(i + 1) % count].arriving)
            return true;
    return false;
}

static void write_corners(const hp_figure *figure, const hp_corner *corners, size_t count,
                          const Neighbours *set, Buffer *out) {
    for (size_t i = 0; i < count; i++)
        write_corner(i ? ", " : " ", figure, corners[i], set, out);
    if (has_merged(corners, count))
        buffer_format(out, ", %s", MERGED);
    buffer_add(out, count ? "\n" : " none\n");
}

/* The first line's heights are the split's, which came before. */
static void write_steps(const hp_figure *figure, Buffer *out) {
    const size_t room = figure->count + figure->line_count;
    hp_vec2 *points = memory_new(room, sizeof *points);
    hp_corner *corners = memory_new(room, sizeof *corners);
    prose_remark("Clipping keeps the positive side of each line in turn.", out);
    for (size_t k = 1, count = 1; k < figure->line_count && count > 0; k++) {
        hp_polygon2_clip(figure->vertices, figure->count, figure->lines, k, points, corners, room,
                         &count);
        if (count == 0)
            buffer_format(out, "  L%zu leaves no area.\n", k);
        else
            buffer_format(out, "  L%zu leaves these corners, with heights h = QR×QV over L%zu:\n",
                          k, k + 1);
        Neighbours set = neighbours_of_corners(figure, corners, count);
        Neighbours heights = neighbours_of_corner_sides(figure, corners, count, k);
        for (size_t i = 0; i < count; i++) {
            write_corner("    ", figure, corners[i], &set, out);
            prose_working(": ", working_corner_height(figure, corners[i], k, &heights), false, out);
        }
        if (has_merged(corners, count))
            buffer_format(out, "    %s\n", MERGED);
        neighbours_free(&heights);
        neighbours_free(&set);
    }
    free(points);
    free(corners);
}

static void write_cells(const Cells *cells, Buffer *out) {
    const hp_figure *figure = &cells->figure;
    const size_t count = cells->tree.cell_count, *starts = cells->starts;
    Neighbours set = neighbours_of_corners(figure, cells->corners, starts[count]);
    buffer_add(out, "  Clipped:");
    write_corners(figure, cells->corners, cells->clipped_count, &set, out);
    buffer_format(out, "  Cells: %zu, each with its side of every line\n", count);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, "   ");
        for (size_t k = 0; k < figure->line_count; k++)
            buffer_add(out, cells->tree.cells[i].signs[k] > 0 ? " +" : " -");
        buffer_add(out, " :");
        write_corners(figure, cells->corners + starts[i], starts[i + 1] - starts[i], &set, out);
    }
    neighbours_free(&set);
}

void text_clip(const Shape *polygon, const Scene *scene, bool brief, Buffer *out) {
    if (!shape_is_on_floor(polygon)) {
        prose_remark("It is not clipped, because it does not lie in the plane z = 0.", out);
        return;
    }
    Cells cells;
    cells_find(&cells, polygon, scene);
    if (brief) {
        buffer_format(out, "  Clipped: %s\n  Cells: %zu\n",
                      cells.clipped_count ? "an area is left" : "none", cells.tree.cell_count);
    } else {
        write_steps(&cells.figure, out);
        write_cells(&cells, out);
    }
    cells_free(&cells);
}
