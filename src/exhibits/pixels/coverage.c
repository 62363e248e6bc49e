#include "exhibits/pixels/coverage.h"

#include "base/memory.h"
#include "exhibits/pixels/gaps.h"
#include "scene/answer.h"

#include <limits.h>
#include <stdlib.h>

/* Costs are in nanoseconds on a modest laptop. They are estimated and not timed, so that a scene
 * looks the same on every machine. */
static const double BUDGET = 10e6;
static const double BISECTION_COST = 70, EXACT_WEIGHTS_COST = 4000, WEDGE_COST = 1500;
static const double CLOSE_CALL_COST = 5000, OWNER_COST = 270;
static const double RUN_COST = 400, PIXEL_COST = 2, BLENDED_PIXEL_COST = 5;

typedef struct {
    const Request *request;
    Coverage coverage;
    Wedges wedges;
    double spent;
} Progress;

/* A triangle that is being drawn. */
typedef struct {
    size_t shape;
    hp_triangle corners;
    int winding;
    Block block;
    double effort;
    bool has_short_numbers; /* so doubles can settle even a centre on an edge */
} Subject;

static size_t pixel_number(const Progress *progress, const Block *block, size_t column,
                           size_t row) {
    return (block->row + row) * progress->request->view.columns + block->column + column;
}

/* A colour has few digits, so plain doubles will do unless most of theirs cancel or they leave
 * their range. The weights that the panel prints are always the exact ones. */
static void find_weights(Progress *progress, const Subject *subject, hp_vec2 p, double weights[3]) {
    const hp_vec2 *corners = subject->corners.corners;
    double whole = 0, size = 0;
    for (int i = 0; i < 3; i++) {
        const hp_plain_cross part =
            hp_cross_in_doubles(corners[(i + 1) % 3], corners[(i + 2) % 3], p);
        whole += weights[i] = part.value;
        size += fabs(part.left) + fabs(part.right);
    }
    if (isnormal(whole) && size / fabs(whole) < 0x1p30) {
        for (int i = 0; i < 3; i++)
            weights[i] /= whole;
        return;
    }
    hp_triangle_weights(&subject->corners, p, weights);
    progress->spent += EXACT_WEIGHTS_COST;
}

static void add_run(Progress *progress, const Subject *subject, size_t row, hp_span span) {
    Coverage *coverage = &progress->coverage;
    const bool blends = progress->request->tab == PIXELS_COLOURS && subject->winding != 0;
    Run run = {subject->shape,
               subject->winding,
               pixel_number(progress, &subject->block, span.first, row),
               span.end - span.first,
               {{0}}};
    for (int end = 0; end < 2 && blends; end++)
        find_weights(progress, subject,
                     hp_grid_centre(&subject->block.grid, end ? span.end - 1 : span.first, row),
                     run.weights[end]);
    unsigned char *owners = coverage->owners + run.first;
    for (size_t i = 0; i < run.length; i++)
        owners[i] = (unsigned char)(owners[i] + (owners[i] < UCHAR_MAX));
    coverage->runs = memory_reserve(coverage->runs, &coverage->run_capacity,
                                    coverage->run_count + 1, sizeof run);
    coverage->runs[coverage->run_count++] = run;
    coverage->filled += subject->shape + 1 == progress->request->focus ? run.length : 0;
    progress->spent += RUN_COST + (double)run.length * (blends ? BLENDED_PIXEL_COST : PIXEL_COST);
}

/* Whether an edge passes so near a centre that its sign probably took big numbers. */
static bool is_close_call(const Subject *subject, size_t column, size_t row) {
    const hp_vec2 *corners = subject->corners.corners,
                  p = hp_grid_centre(&subject->block.grid, column, row);
    for (int i = 0; i < 3; i++) {
        const hp_plain_cross cross = hp_cross_in_doubles(corners[i], corners[(i + 1) % 3], p);
        if (fabs(cross.value) < 0x1p-48 * fabs(cross.left))
            return true;
    }
    return false;
}

static size_t find_spans(Progress *progress, const Subject *subject, const hp_grid *grid,
                         size_t row, hp_span spans[2]) {
    progress->spent += BISECTION_COST * subject->effort * (2 + logb((double)grid->columns));
    const size_t count = hp_grid_spans(&subject->corners, grid, row, spans);
    if (count > 0 && !subject->has_short_numbers) {
        const size_t near_edges[] = {spans[0].first - (spans[0].first > 0), spans[0].first,
                                     spans[0].end - 1, spans[0].end};
        for (size_t i = 0; i < COUNT_OF(near_edges); i++)
            progress->spent += is_close_call(subject, near_edges[i], row) ? CLOSE_CALL_COST : 0;
    }
    return count;
}

/* The centres that the triangle touches and nothing has claimed so far may turn out to be gaps. */
static void add_wedges(Progress *progress, const Subject *subject, size_t row) {
    hp_grid inclusive = subject->block.grid;
    inclusive.rule = HP_RULE_INCLUSIVE;
    hp_span spans[2];
    if (find_spans(progress, subject, &inclusive, row, spans) == 0)
        return;
    for (size_t column = spans[0].first; column < spans[0].end; column++) {
        const size_t pixel = pixel_number(progress, &subject->block, column, row);
        if (progress->coverage.owners[pixel] > 0)
            continue;
        wedges_add(&progress->wedges, pixel, hp_grid_centre(&inclusive, column, row),
                   &subject->corners);
        progress->spent += WEDGE_COST * subject->effort;
    }
}

static void scan(Progress *progress, const Subject *subject, size_t pixel_limit) {
    const hp_grid *grid = &subject->block.grid;
    for (size_t row = 0; row < grid->rows && row * grid->columns < pixel_limit; row++) {
        const size_t end = pixel_limit - row * grid->columns;
        hp_span spans[2];
        const size_t count = find_spans(progress, subject, grid, row, spans);
        for (size_t i = 0; i < count && spans[i].first < end; i++)
            add_run(progress, subject, row,
                    (hp_span){spans[i].first, spans[i].end < end ? spans[i].end : end});
        if (progress->request->tab == PIXELS_OWNERS)
            add_wedges(progress, subject, row);
    }
}

/* With no area, a centre on one edge is on all three, and each 0 may need big numbers. */
static double effort_of(const Shape *triangle, int winding) {
    const double range = points_effort(triangle->points, 3) > 1 ? 48 : 1;
    return winding == 0 ? 24 * range : range;
}

static bool has_short_numbers(const hp_triangle *triangle) {
    for (int i = 0; i < 3; i++) {
        const hp_vec2 scaled = {triangle->corners[i].x * 0x1p20, triangle->corners[i].y * 0x1p20};
        if (scaled.x != floor(scaled.x) || scaled.y != floor(scaled.y))
            return false;
    }
    return true;
}

static void add_shape(Progress *progress, const Scene *scene, size_t index, size_t pixel_limit) {
    Coverage *coverage = &progress->coverage;
    const Shape *shape = scene->shapes[index];
    if (!scene_tests_on_floor(scene, shape)) {
        coverage->in_space += shape->kind == SHAPE_TRIANGLE;
        return;
    }
    const hp_triangle triangle = shape_triangle(shape);
    const Block block = block_around(&progress->request->view, &triangle);
    if (grid_size(&block.grid) == 0)
        return;
    coverage->triangles.total++;
    if (progress->spent > BUDGET && index + 1 != progress->request->focus) {
        coverage->first_drawn = coverage->first_drawn ? coverage->first_drawn : index + 1;
        return;
    }
    coverage->triangles.shown++;
    const int winding = side_of(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
    scan(progress,
         &(Subject){index, triangle, winding, block, effort_of(shape, winding),
                    has_short_numbers(&triangle)},
         pixel_limit);
}

static void count_owners(Coverage *coverage, size_t pixel_count) {
    for (size_t i = 0; i < pixel_count; i++) {
        coverage->counts[OWNED_ONCE] += coverage->owners[i] == 1;
        coverage->counts[OWNED_BY_MANY] += coverage->owners[i] > 1;
        coverage->counts[OWNED_BY_NONE] += coverage->gaps[i];
    }
}

Coverage coverage_find(const Scene *scene, const Request *request) {
    const size_t pixel_count = grid_size(&request->view);
    Progress progress = {.request = request};
    /* The owners of P's pixel are counted among all the shapes, in the same frame. */
    if (request->tab == PIXELS_OWNERS)
        progress.spent = OWNER_COST * (double)scene->shape_count;
    Coverage *coverage = &progress.coverage;
    coverage->owners = memory_new(pixel_count, sizeof *coverage->owners);
    coverage->gaps = memory_new(pixel_count, sizeof *coverage->gaps);
    if (request->focus)
        add_shape(&progress, scene, request->focus - 1, request->scanned);
    for (size_t i = scene->shape_count; i-- > 0;)
        if (i + 1 != request->focus)
            add_shape(&progress, scene, i, SIZE_MAX);
    /* What has not been drawn might own any of them. */
    if (coverage->triangles.shown < coverage->triangles.total || request->scanned != SIZE_MAX)
        progress.wedges.count = 0;
    wedges_find_gaps(&progress.wedges, coverage->owners, coverage->gaps);
    if (request->tab == PIXELS_OWNERS)
        count_owners(coverage, pixel_count);
    return *coverage;
}

void coverage_free(Coverage *coverage) {
    free(coverage->runs);
    free(coverage->owners);
    free(coverage->gaps);
    *coverage = (Coverage){0};
}
