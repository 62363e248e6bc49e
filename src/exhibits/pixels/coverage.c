/* Scans the triangles' bounding boxes row by row, from the top triangle down, until
 * MOST_PIXEL_ROWS have been scanned. */
#include "exhibits/pixels/coverage.h"

#include "base/memory.h"
#include "exhibits/crowd.h"
#include "exhibits/pixels/gaps.h"
#include "explain/facts.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    const Request *request;
    Coverage coverage;
    Wedges wedges;
    size_t rows_wanted;
} Progress;

/* A triangle that is being drawn. */
typedef struct {
    size_t shape;
    hp_triangle corners;
    int winding;
    Block block;
} Subject;

static size_t pixel_number(const Progress *progress, const Block *block, size_t column,
                           size_t row) {
    return (block->row + row) * progress->request->view.columns + block->column + column;
}

/* A colour has few digits, so plain doubles will do unless most of theirs cancel or they leave
 * their range. The weights that the panel prints are always the exact ones. */
static void find_weights(const Subject *subject, hp_vec2 p, double weights[3]) {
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
        find_weights(subject,
                     hp_grid_centre(&subject->block.grid, end ? span.end - 1 : span.first, row),
                     run.weights[end]);
    unsigned char *owners = coverage->owners + run.first;
    for (size_t i = 0; i < run.length; i++)
        owners[i] = (unsigned char)(owners[i] + (owners[i] < UCHAR_MAX));
    coverage->runs = memory_reserve(coverage->runs, &coverage->run_capacity,
                                    coverage->run_count + 1, sizeof run);
    coverage->runs[coverage->run_count++] = run;
    coverage->filled += subject->shape + 1 == progress->request->focus ? run.length : 0;
}

/* The centres that the triangle touches and nothing has claimed so far may turn out to be gaps. */
static void add_wedges(Progress *progress, const Subject *subject, size_t row) {
    hp_grid inclusive = subject->block.grid;
    inclusive.rule = HP_RULE_INCLUSIVE;
    hp_span spans[2];
    if (hp_grid_spans(&subject->corners, &inclusive, row, spans) == 0)
        return;
    for (size_t column = spans[0].first; column < spans[0].end; column++) {
        const size_t pixel = pixel_number(progress, &subject->block, column, row);
        if (progress->coverage.owners[pixel] > 0)
            continue;
        wedges_add(&progress->wedges, pixel, hp_grid_centre(&inclusive, column, row),
                   &subject->corners);
    }
}

static void scan(Progress *progress, const Subject *subject, size_t pixel_limit) {
    const hp_grid *grid = &subject->block.grid;
    for (size_t row = 0; row < grid->rows && row * grid->columns < pixel_limit; row++) {
        const size_t end = pixel_limit - row * grid->columns;
        hp_span spans[2];
        const size_t count = hp_grid_spans(&subject->corners, grid, row, spans);
        for (size_t i = 0; i < count && spans[i].first < end; i++)
            add_run(progress, subject, row,
                    (hp_span){spans[i].first, spans[i].end < end ? spans[i].end : end});
        if (progress->request->tab == PIXELS_OWNERS)
            add_wedges(progress, subject, row);
    }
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
    progress->rows_wanted += block.grid.rows;
    if (progress->rows_wanted > MOST_PIXEL_ROWS && index + 1 != progress->request->focus) {
        coverage->first_drawn = coverage->first_drawn ? coverage->first_drawn : index + 1;
        return;
    }
    coverage->triangles.shown++;
    const int winding = side_of(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
    scan(progress, &(Subject){index, triangle, winding, block}, pixel_limit);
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
