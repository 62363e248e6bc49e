/* Draws one outline within the limits on edges in exhibits/crowd.h. */
#include "exhibits/common/outline.h"

/* Edges shorter than a point on the screen are joined. */
static void draw_all_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                           double width, Color color) {
    const Camera *camera = drawing->camera;
    for (size_t start = 0, end = 1; end < count; end++) {
        if (end + 1 < count && camera_merges(camera, points[start], points[end], 1))
            continue;
        plot_segment(drawing->canvas, camera, points[start], points[end], PATH_OPEN, width, color);
        start = end;
    }
}

static void draw_some_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                            size_t long_edges, Color color) {
    Share *edges = &drawing->frame->omissions.edges;
    const size_t stride = (long_edges + MOST_EDGES_DRAWN - 1) / MOST_EDGES_DRAWN;
    for (size_t i = 0; i + 1 < count; i += stride, edges->shown++)
        plot_segment(drawing->canvas, drawing->camera, points[i], points[i + 1], PATH_OPEN,
                     THIN_LINE, color);
    edges->total += count;
}

Paint outline_only(const Drawing *drawing, Paint paint) {
    drawing->frame->omissions.fills |= paint.fill.alpha > 0;
    return (Paint){.edge = paint.edge, .width = fmin(paint.width, THIN_LINE)};
}

void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint) {
    const size_t long_edges = count ? plot_count_edges(drawing->camera, points, count) : 0;
    if (long_edges > MOST_EDGES_FILLED)
        paint = outline_only(drawing, paint);
    if (long_edges <= MOST_EDGES_DRAWN)
        plot_polygon(drawing->canvas, drawing->camera, points, count, paint);
    else if (paint.width > 0)
        draw_some_edges(drawing, points, count, long_edges, paint.edge);
}

void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color) {
    const size_t long_edges = count ? plot_count_edges(drawing->camera, points, count) : 0;
    if (long_edges > MOST_EDGES_DRAWN)
        draw_some_edges(drawing, points, count, long_edges, color);
    else if (count > 1)
        draw_all_edges(drawing, points, count, long_edges > MOST_EDGES_FILLED ? THIN_LINE : width,
                       color);
}
