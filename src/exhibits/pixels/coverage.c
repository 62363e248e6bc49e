/* Scans the triangles' bounding boxes row by row, from the top triangle down, until
 * MOST_PIXEL_ROWS have been scanned. */
#include "exhibits/pixels/coverage.h"

#include "exhibits/crowd.h"
#include "exhibits/pixels/gaps.h"

#include <limits.h>

typedef struct {
    const Request *request;
    Coverage coverage;
    Wedges wedges;
    size_t rows_wanted;
} Progress;

/* A triangle that is being drawn. */
typedef struct {
    Arena *arena; /* for this triangle alone */
    size_t shape;
    const Vector *corners;
    int winding;
    Tile block;
    /* For colours: each corner's weight up and left of the block, and what a step adds to it. */
    struct {
        double start, right, down;
    } ramps[3];
} Subject;

static size_t pixel_number(const Progress *progress, const Tile *block, size_t column,
                           size_t row) {
    return (block->row + row) * progress->request->view.columns + block->column + column;
}

static void find_ramps(Subject *subject) {
    const Vector *corners = subject->corners;
    const Number whole = cross_product(subject->arena, corners[0], corners[1], corners[2]);
    for (int i = 0; i < 3; i++) {
        const Edge edge = grid_edge(subject->arena, &subject->block.grid, corners[(i + 1) % 3],
                                    corners[(i + 2) % 3]);
        subject->ramps[i].start = number_ratio(edge.start, whole);
        subject->ramps[i].right = number_ratio(edge.right, whole);
        subject->ramps[i].down = number_ratio(edge.down, whole);
    }
}

/* A colour has few digits, so doubles will do unless most of theirs cancel, as in a sliver. The
 * weights that the panel prints are always the exact ones. */
static void find_weights(const Subject *subject, size_t column, size_t row, double weights[3]) {
    double size = 0;
    for (int i = 0; i < 3; i++) {
        const double across = subject->ramps[i].right * (double)(column + 1);
        const double down = subject->ramps[i].down * (double)(row + 1);
        weights[i] = subject->ramps[i].start + across + down;
        size += fabs(across) + fabs(down);
    }
    if (size < 0x1p30)
        return;
    Number exact[3];
    triangle_weights(subject->arena, subject->corners,
                     grid_centre(subject->arena, &subject->block.grid, column, row), exact, NULL);
    for (int i = 0; i < 3; i++)
        weights[i] = exact[i].nearest;
}

static bool is_blended(const Progress *progress, const Subject *subject) {
    return progress->request->tab == PIXELS_COLOURS && subject->winding != 0;
}

static void add_run(Progress *progress, const Subject *subject, Span span) {
    Coverage *coverage = &progress->coverage;
    Run run = {.shape = subject->shape,
               .winding = subject->winding,
               .first = pixel_number(progress, &subject->block, span.first, span.row),
               .length = span.end - span.first};
    for (int end = 0; end < 2 && is_blended(progress, subject); end++)
        find_weights(subject, end ? span.end - 1 : span.first, span.row, run.weights[end]);
    unsigned char *owners = coverage->owners + run.first;
    for (size_t i = 0; i < run.length; i++)
        owners[i] = (unsigned char)(owners[i] + (owners[i] < UCHAR_MAX));
    coverage->runs[coverage->run_count++] = run;
    coverage->filled += subject->shape + 1 == progress->request->focus ? run.length : 0;
}

static void add_runs(Progress *progress, const Subject *subject, size_t pixel_limit) {
    const Grid *grid = &subject->block.grid;
    const Spans spans = triangle_spans(subject->arena, subject->corners, grid);
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        const size_t above = span.row * grid->columns;
        if (above + span.first >= pixel_limit)
            break;
        if (above + span.end > pixel_limit)
            span.end = pixel_limit - above;
        add_run(progress, subject, span);
    }
}

/* The centres that the triangle contains, and nothing has claimed so far, may turn out to be gaps.
 * Those that it has under the strict rule are surrounded by it alone. */
static void note_unowned(Progress *progress, const Subject *subject, Rule rule) {
    Coverage *coverage = &progress->coverage;
    Grid grid = subject->block.grid;
    grid.rule = rule;
    const Spans spans = triangle_spans(subject->arena, subject->corners, &grid);
    for (const Span *span = spans.items; span < spans.items + spans.count; span++)
        for (size_t column = span->first; column < span->end; column++) {
            const size_t pixel = pixel_number(progress, &subject->block, column, span->row);
            if (coverage->owners[pixel] > 0 || coverage->gaps[pixel])
                continue;
            if (rule == RULE_STRICT)
                coverage->gaps[pixel] = true;
            else
                wedges_add(&progress->wedges, pixel,
                           grid_centre(subject->arena, &grid, column, span->row), subject->corners);
        }
}

static void scan(Progress *progress, Subject *subject, size_t pixel_limit) {
    const Vector *corners = subject->corners;
    subject->winding = cross_sign(corners[0], corners[1], corners[2]);
    if (is_blended(progress, subject))
        find_ramps(subject);
    add_runs(progress, subject, pixel_limit);
    if (progress->request->tab != PIXELS_OWNERS || subject->winding == 0)
        return;
    /* Only the shortcut's rounding can miss a centre that is inside. */
    if (subject->block.grid.rule == RULE_CLASSIC)
        note_unowned(progress, subject, RULE_STRICT);
    note_unowned(progress, subject, RULE_INCLUSIVE);
}

/* Counts a triangle that is in view, and says whether the limit leaves room to draw it. */
static bool admit(Progress *progress, const Subject *subject) {
    Coverage *coverage = &progress->coverage;
    const size_t number = subject->shape + 1;
    coverage->triangles.total++;
    progress->rows_wanted += subject->block.grid.rows;
    if (progress->rows_wanted > MOST_PIXEL_ROWS && number != progress->request->focus) {
        coverage->first_drawn = coverage->first_drawn ? coverage->first_drawn : number;
        return false;
    }
    coverage->triangles.shown++;
    return true;
}

static void add_shape(Progress *progress, const Scene *scene, size_t index, size_t pixel_limit) {
    const Shape *shape = scene->shapes[index];
    if (!scene_tests_on_floor(scene, shape)) {
        progress->coverage.in_space += shape_is_triangle(shape);
        return;
    }
    Arena arena = {0};
    Subject subject = {.arena = &arena, .shape = index, .corners = shape->points};
    subject.block = block_around(&arena, &progress->request->view, shape->points);
    if (grid_size(&subject.block.grid) > 0 && admit(progress, &subject))
        scan(progress, &subject, pixel_limit);
    arena_free(&arena);
}

static void count_owners(Coverage *coverage, size_t pixel_count, bool is_whole) {
    size_t once = 0, many = 0, none = 0;
    for (size_t i = 0; i < pixel_count; i++) {
        const unsigned char owners = coverage->owners[i];
        if (coverage->gaps[i])
            none += coverage->gaps[i] = is_whole && owners == 0;
        once += owners == 1;
        many += owners > 1;
    }
    coverage->counts[OWNED_ONCE] = once;
    coverage->counts[OWNED_BY_MANY] = many;
    coverage->counts[OWNED_BY_NONE] = none;
}

Coverage coverage_find(Arena *arena, const Scene *scene, const Request *request) {
    const size_t pixel_count = grid_size(&request->view), rows = request->view.rows;
    const size_t most_rows =
        scene->shape_count * rows < MOST_PIXEL_ROWS ? scene->shape_count * rows : MOST_PIXEL_ROWS;
    Progress progress = {.request = request};
    Coverage *coverage = &progress.coverage;
    /* A row has at most two runs, and the triangle in focus is drawn whatever the limit. */
    coverage->runs = arena_new(arena, 2 * (most_rows + rows), sizeof *coverage->runs);
    coverage->owners = arena_new(arena, pixel_count, sizeof *coverage->owners);
    if (request->tab == PIXELS_OWNERS)
        coverage->gaps = arena_new(arena, pixel_count, sizeof *coverage->gaps);
    if (request->focus)
        add_shape(&progress, scene, request->focus - 1, request->scanned);
    for (size_t i = scene->shape_count; i-- > 0;)
        if (i + 1 != request->focus)
            add_shape(&progress, scene, i, SIZE_MAX);
    if (request->tab == PIXELS_OWNERS) {
        wedges_find_gaps(&progress.wedges, coverage->owners, coverage->gaps);
        /* What has not been drawn might own any of the gaps. */
        count_owners(coverage, pixel_count,
                     coverage->triangles.shown == coverage->triangles.total &&
                         request->scanned == SIZE_MAX);
    }
    return *coverage;
}
