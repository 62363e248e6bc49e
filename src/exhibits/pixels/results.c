#include "exhibits/pixels/results.h"

#include "exhibits/pixels/settings.h"
#include "library/literal.h"

void pixels_release(void *state) {
    PixelResults *results = state;
    coverage_free(&results->coverage);
    scene_free(&results->covered);
}

static bool request_equal(const Request *a, const Request *b) {
    return a->tab == b->tab && a->focus == b->focus && a->scanned == b->scanned &&
           point_equal(a->view.first, b->view.first) && a->view.side == b->view.side &&
           a->view.columns == b->view.columns && a->view.rows == b->view.rows &&
           a->view.y_down == b->view.y_down && a->view.rule == b->view.rule;
}

/* Pointing changes no coverage, so it is kept while it stays true. */
static void update_coverage(PixelResults *results, const Scene *scene, const Request *request) {
    if (request_equal(&results->request, request) &&
        scene_same_geometry(&results->covered, scene) &&
        results->covered.probe_is_spatial == scene->probe_is_spatial)
        return;
    pixels_release(results);
    results->request = *request;
    results->covered = scene_copy(scene);
    results->coverage = coverage_find(scene, request);
}

static size_t count_owners(const Display *display, double side, hp_vec2 centre) {
    const Scene *scene = &display->scene;
    Rule rule = pixel_rule(&display->setup);
    if (rule == RULE_TOP_LEFT && display->setup.y_down)
        rule = RULE_TOP_LEFT_Y_DOWN;

    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (!scene_tests_on_floor(scene, scene->shapes[i]))
            continue;
        const hp_triangle triangle = shape_triangle(scene->shapes[i]);

        count += box_has_pixel(&triangle, side, centre) &&

                 triangle_owns(scene->shapes[i], centre, rule);
    }
    return count;
}

/* Runs the literal scan along a row to its last pixel. The traced values are the true ones, which
 * do not depend on where the scan began, so the rows above need not be run. */
static void trace_row(PixelResults *results, hp_vec2 first, size_t columns) {
    hp_grid row = results->request.view;
    row.first = first;
    row.columns = results->trace.wanted = columns;
    row.rows = 1;
    hp_literal_fill(&results->corners, &row, NULL, &results->trace);
    results->centre = hp_grid_centre(&row, columns - 1, 0);
    results->pixel = pixel_holding(results->centre, row.side);
    hp_triangle_locate(&results->corners, results->centre, &results->location);
    results->is_covered = results->trace.step.pixel.covered &&
                          box_has_pixel(&results->corners, row.side, results->centre);
    results->has_pixel = true;
}

static void test_step(PixelResults *results, size_t step) {
    const hp_grid *grid = &results->block.grid;
    results->row = (step - 1) / grid->columns;
    trace_row(results, hp_grid_centre(grid, 0, results->row), (step - 1) % grid->columns + 1);
}

static void test_probe(PixelResults *results, const Display *display) {
    const double side = results->request.view.side;
    const hp_vec2 pixel = pixel_holding(display->probe, side);
    /* A pinned P may be far out of view, where no double is half way between two integers. */
    if (fmax(fabs(pixel.x), fabs(pixel.y)) >= 1 / DBL_EPSILON)
        return;
    trace_row(results, pixel_centre(pixel, side), 1);
    if (results->request.tab == PIXELS_OWNERS)
        results->owner_count = count_owners(display, side, results->centre);
}

Steps pixels_compute(PixelResults *results, const Display *display, PixelsTab tab) {
    const Shape *shape = focused_shape(display);
    Request request = {grid_in_view(display), tab, display->setup.focus, SIZE_MAX};

    results->has_pixel = false;
    results->block = (Block){0};
    if (shape) {
        const hp_vec2 *corners = results->corners.corners;
        results->corners = shape_triangle(shape);
        results->winding = side_of(corners[0], corners[1], corners[2]);
        results->block = block_around(&request.view, &results->corners);
    }
    const Steps steps =
        steps_of(display, &HP_LISTING_FILL, &results->trace, grid_size(&results->block.grid));
    if (steps.is_stepping && !steps.is_complete)
        request.scanned = steps.shown;
    update_coverage(results, &display->scene, &request);
    if (steps.is_stepping)
        test_step(results, steps.shown);
    else if (shape)
        test_probe(results, display);
    return steps;
}

/* The triangle lies right of a left edge, and below a top edge, which is level. */
EdgeKind edge_kind(const hp_triangle *triangle, int edge, bool y_down) {
    const hp_vec2 a = triangle->corners[edge], b = triangle->corners[(edge + 1) % 3];
    const int winding = side_of(a, b, triangle->corners[(edge + 2) % 3]);
    if (winding == 0)
        return EDGE_OTHER;
    if (a.y != b.y)
        return (a.y > b.y) == (winding > 0) ? EDGE_LEFT : EDGE_OTHER;
    const bool triangle_has_lower_y = (a.x > b.x) == (winding > 0);
    return triangle_has_lower_y != y_down ? EDGE_TOP : EDGE_OTHER;
}

bool edge_is_owned(const PixelResults *results, int edge) {
    switch (results->request.view.rule) {
    case HP_RULE_CLASSIC: return edge == 2 ? results->winding > 0 : results->winding < 0;
    case HP_RULE_STRICT: return false;
    case HP_RULE_INCLUSIVE: return true;
    default: return edge_kind(&results->corners, edge, results->request.view.y_down) != EDGE_OTHER;
    }
}
