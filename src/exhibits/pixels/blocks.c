#include "exhibits/pixels/blocks.h"

#include "exhibits/pixels/settings.h"

static const hp_rule GRID_RULES[] = {[RULE_CLASSIC] = HP_RULE_CLASSIC,
                                     [RULE_STRICT] = HP_RULE_STRICT,
                                     [RULE_INCLUSIVE] = HP_RULE_INCLUSIVE,
                                     [RULE_TOP_LEFT] = HP_RULE_TOP_LEFT};

hp_vec2 pixel_holding(hp_vec2 p, double side) {
    return (hp_vec2){floor(p.x / side) + 0, floor(p.y / side) + 0}; /* which turns -0 into 0 */
}

hp_vec2 pixel_centre(hp_vec2 pixel, double side) {
    return (hp_vec2){(pixel.x + 0.5) * side, (pixel.y + 0.5) * side};
}

hp_grid grid_in_view(const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    const double side = pixel_side(display);
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    low = pixel_holding(low, side);
    high = pixel_holding(high, side);
    hp_grid grid = {pixel_centre((hp_vec2){low.x, camera->y_down ? low.y : high.y}, side),
                    side,
                    (size_t)(high.x - low.x) + 1,
                    (size_t)(high.y - low.y) + 1,
                    camera->y_down,
                    GRID_RULES[pixel_rule(&display->setup)]};
    if (!hp_grid_is_usable(&grid))
        grid.columns = grid.rows = 0;
    return grid;
}

/* The least and the greatest (i, j) of the pixels that the bounding box reaches into. */
static void find_box(const hp_triangle *triangle, double side, hp_vec2 *low, hp_vec2 *high) {
    const hp_vec2 a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    *low = pixel_holding((hp_vec2){lesser(a.x, lesser(b.x, c.x)), lesser(a.y, lesser(b.y, c.y))},
                         side);
    *high = (hp_vec2){greater(low->x, ceil(greater(a.x, greater(b.x, c.x)) / side) - 1),
                      greater(low->y, ceil(greater(a.y, greater(b.y, c.y)) / side) - 1)};
}

static hp_span span_within(double first, double last, size_t count) {
    return (hp_span){(size_t)clamp(first, 0, (double)count),
                     (size_t)clamp(last + 1, 0, (double)count)};
}

Block block_around(const hp_grid *view, const hp_triangle *triangle) {
    hp_vec2 low, high;
    find_box(triangle, view->side, &low, &high);
    const hp_vec2 first = pixel_holding(view->first, view->side);
    const hp_span columns = span_within(low.x - first.x, high.x - first.x, view->columns);
    const hp_span rows = view->y_down ? span_within(low.y - first.y, high.y - first.y, view->rows)
                                      : span_within(first.y - high.y, first.y - low.y, view->rows);
    Block block = {*view, columns.first, rows.first};
    block.grid.first = hp_grid_centre(view, columns.first, rows.first);
    block.grid.columns = columns.end - columns.first;
    block.grid.rows = block.grid.columns ? rows.end - rows.first : 0;
    return block;
}

bool box_has_pixel(const hp_triangle *triangle, double side, hp_vec2 centre) {
    hp_vec2 low, high;
    find_box(triangle, side, &low, &high);
    const hp_vec2 pixel = pixel_holding(centre, side);
    return low.x <= pixel.x && pixel.x <= high.x && low.y <= pixel.y && pixel.y <= high.y;
}
