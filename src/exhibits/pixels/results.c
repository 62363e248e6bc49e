/* Works out the coverage and the one pixel that is explained, afresh for each frame. */
#include "exhibits/pixels/results.h"

static size_t count_owners(const Scene *scene, const PixelResults *results) {
    const Grid *view = &results->request.view;
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        count += scene_tests_on_floor(scene, shape) &&
                 grid_covers(view, shape->points, results->facts.p) &&
                 box_has_pixel(shape->points, view->side, results->pixel);
    }
    return count;
}

/* The fill's sums are exact, so they do not depend on where it began, and it need only run on the
 * pixel that holds p. That pixel is `results->column` steps into its row. */
static void test_pixel(Arena *arena, PixelResults *results, const Vector corners[3], Vector p) {
    Grid one = results->request.view;
    results->pixel = pixel_holding(arena, p, one.side);
    one.first = pixel_centre(arena, results->pixel, one.side);
    one.columns = one.rows = results->trace.wanted = 1;
    results->is_covered = triangle_fill(arena, corners, &one, NULL, &results->trace) > 0 &&
                          box_has_pixel(corners, one.side, results->pixel);
    results->facts = triangle_facts(arena, corners, one.first, false);

    const Number steps = number_whole((int32_t)results->column + 1);
    for (int i = 0; i < 3; i++) {
        Edge *edge = &results->edges[i];
        *edge = grid_edge(arena, &one, corners[i], corners[(i + 1) % 3]);
        edge->value = results->facts.crosses[i];
        edge->start =
            number_subtract(arena, edge->value, number_multiply(arena, steps, edge->right));
    }
}

Steps pixels_compute(Arena *arena, PixelResults *results, const Display *display, PixelsTab tab) {
    const Shape *shape = focused_shape(display);
    const Grid *box = &results->block.grid;
    *results = (PixelResults){
        .request = {grid_in_view(arena, display), tab, display->setup.focus, SIZE_MAX}};
    if (shape) {
        results->winding = cross_sign(shape->points[0], shape->points[1], shape->points[2]);
        results->block = block_around(arena, &results->request.view, shape->points);
    }
    const Steps steps = steps_of(display, &LISTING_FILL, &results->trace, grid_size(box));
    if (steps.is_stepping && !steps.is_complete)
        results->request.scanned = steps.shown;
    results->coverage = coverage_find(arena, &display->scene, &results->request);
    if (!shape)
        return steps;

    if (steps.is_stepping) {
        results->row = (steps.shown - 1) / box->columns;
        results->column = (steps.shown - 1) % box->columns;
        test_pixel(arena, results, shape->points,
                   grid_centre(arena, box, results->column, results->row));
    } else {
        test_pixel(arena, results, shape->points, probe_on_floor(display));
        if (tab == PIXELS_OWNERS)
            results->owner_count = count_owners(&display->scene, results);
    }
    return steps;
}

/* The triangle lies right of a left edge, and below a top edge, which is level. */
EdgeKind edge_kind(const Vector corners[3], int edge, bool y_down) {
    const Vector a = corners[edge], b = corners[(edge + 1) % 3];
    const int winding = cross_sign(a, b, corners[(edge + 2) % 3]);
    if (winding == 0)
        return EDGE_OTHER;
    if (!number_equal(a.y, b.y))
        return number_compare(a.y, b.y) == winding ? EDGE_LEFT : EDGE_OTHER;
    const bool triangle_has_lower_y = number_compare(a.x, b.x) == winding;
    return triangle_has_lower_y != y_down ? EDGE_TOP : EDGE_OTHER;
}

bool edge_is_owned(const PixelResults *results, int edge) {
    const Grid *view = &results->request.view;
    switch (view->rule) {
    case RULE_CLASSIC: return edge == 2 ? results->winding > 0 : results->winding < 0;
    case RULE_STRICT: return false;
    case RULE_INCLUSIVE: return true;
    default: return edge_kind(results->facts.corners, edge, view->y_down) != EDGE_OTHER;
    }
}
