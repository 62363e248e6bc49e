#include "exhibits/common/outline.h"

/* With no more vertices than this, any outline is quick to paint. */
enum { FEW_POINTS = 16 };

/* Edges shorter than a point on the screen are joined. */
static void draw_all_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                           double width, Color color) {
    const Camera *camera = drawing->camera;
    for (size_t start = 0, end = 1; end < count; end++) {
        if (count > FEW_POINTS && end + 1 < count &&
            camera_merges(camera, points[start], points[end], 1))
            continue;
        plot_segment(drawing->canvas, camera, points[start], points[end], PATH_OPEN, width, color);
        start = end;
    }
}

static void draw_some_edges(const Drawing *drawing, const hp_vec3 *points, size_t count,
                            double length, Color color) {
    Share *edges = &drawing->frame->omissions.edges;
    const size_t stride = 1 + (size_t)(length / LONGEST_THIN_OUTLINE);
    for (size_t i = 0; i + 1 < count; i += stride, edges->shown++)
        plot_segment(drawing->canvas, drawing->camera, points[i], points[i + 1], PATH_OPEN,
                     THIN_LINE, color);
    edges->total += count;
}

static double length_in_view(const Drawing *drawing, const hp_vec3 *points, size_t count) {
    return count > FEW_POINTS ? plot_cost(drawing->camera, points, count).length : 0;
}

void outline_draw(const Drawing *drawing, const hp_vec3 *points, size_t count, Paint paint) {
    const double length = length_in_view(drawing, points, count);
    if (length > LONGEST_FILLED_OUTLINE || drawing->crowd->is_plain) {
        drawing->frame->omissions.fills |= paint.fill.alpha > 0;
        paint = (Paint){.edge = paint.edge, .width = fmin(paint.width, THIN_LINE)};
    }
    if (length <= LONGEST_THIN_OUTLINE)
        plot_polygon(drawing->canvas, drawing->camera, points, count, paint);
    else if (paint.width > 0)
        draw_some_edges(drawing, points, count, length, paint.edge);
}

void outline_draw_open(const Drawing *drawing, const hp_vec3 *points, size_t count, double width,
                       Color color) {
    const double length = length_in_view(drawing, points, count);
    if (length > LONGEST_THIN_OUTLINE)
        draw_some_edges(drawing, points, count, length, color);
    else if (count > 1)
        draw_all_edges(drawing, points, count, length > LONGEST_FILLED_OUTLINE ? THIN_LINE : width,
                       color);
}
