/* Finds which pixels the scene's triangles cover, and where a mesh of them has gaps.
 *
 * Each triangle's bounding box is scanned row by row, which gives runs of covered pixels. The top
 * triangle goes first, so that when MOST_PIXEL_ROWS is reached, it is the lowest that are left out.
 * Whether a pixel is covered is always decided on exact numbers. */
#include "exhibits/pixels/pixels.h"

#include <limits.h>
#include <stdlib.h>

/* ---- The grid ---- */

Grid grid_in_view(Arena *arena, const Camera *camera, Number side, Rule rule) {
    hp_vec2 window[2];
    camera_window(camera, camera->box, &window[0], &window[1]);
    const Vector low =
        pixel_holding(arena, vector_of_doubles(arena, point_on_floor(window[0])), side);
    const Vector high =
        pixel_holding(arena, vector_of_doubles(arena, point_on_floor(window[1])), side);
    const Vector top_left = {.x = low.x, .y = camera->y_down ? low.y : high.y};
    const hp_vec2 size = vector_nearest_xy(vector_subtract(arena, high, low));
    return (Grid){.first = pixel_centre(arena, top_left, side),
                  .side = side,
                  .columns = (size_t)size.x + 1,
                  .rows = (size_t)size.y + 1,
                  .y_down = camera->y_down,
                  .rule = rule};
}

/* Some of the view's columns, or rows. `end` is the one after the last. */
typedef struct {
    size_t first, end;
} Range;

static Range range_in_view(Arena *arena, const Grid *view, const Vector corners[3], int axis) {
    const Reach reach = box_reach(arena, corners, view->side, axis);
    const Number first = index_holding(arena, vector_at(view->first, axis), view->side);
    /* A whole number's nearest double is exact, unless it is far outside the view. */
    const double low = number_subtract(arena, reach.low, first).nearest;
    const double high = number_subtract(arena, reach.high, first).nearest;
    const double count = (double)(axis == 0 ? view->columns : view->rows);
    const bool counts_down = axis == 1 && !view->y_down;
    return (Range){(size_t)clamp(counts_down ? -high : low, 0, count),
                   (size_t)clamp((counts_down ? -low : high) + 1, 0, count)};
}

Tile box_in_view(Arena *arena, const Grid *view, const Vector corners[3]) {
    const Range columns = range_in_view(arena, view, corners, 0);
    const Range rows = range_in_view(arena, view, corners, 1);
    Tile box = {*view, columns.first, rows.first};
    box.grid.first = grid_centre(arena, view, columns.first, rows.first);
    box.grid.columns = columns.end - columns.first;
    box.grid.rows = box.grid.columns ? rows.end - rows.first : 0;
    return box;
}

bool box_has_pixel(Arena *arena, const Vector corners[3], Number side, Vector pixel) {
    const Reach x = box_reach(arena, corners, side, 0), y = box_reach(arena, corners, side, 1);
    return number_compare(x.low, pixel.x) <= 0 && number_compare(pixel.x, x.high) <= 0 &&
           number_compare(y.low, pixel.y) <= 0 && number_compare(pixel.y, y.high) <= 0;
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

/* ---- Gaps ----
 * A centre that no triangle owns may be in a crack of the mesh, or just on its outline. It is a gap
 * only if triangles surround it. Each triangle that touches it covers a wedge of the directions
 * round it, so we sort the wedges' sides by angle, and sweep once round to look for a direction
 * that no wedge covers. */

/* A wedge lies anticlockwise from the ray that opens it to the ray that closes it. */
typedef struct {
    size_t pixel;
    const Vector *from, *towards;
    bool closes;
    bool wraps; /* it closes a wedge that is already open when the sweep begins */
} Ray;

typedef struct {
    Arena *arena; /* for the pixels' centres */
    Ray *rays;
    size_t count, capacity;
} Wedges;

static bool in_second_half_turn(const Ray *ray) {
    const int rise = number_compare(ray->towards->y, ray->from->y);
    return (rise != 0 ? rise : number_compare(ray->towards->x, ray->from->x)) < 0;
}

/* By pixel, then anticlockwise from the x axis. Where two wedges meet, the second opens before
 * the first closes. */
static int compare_rays(const void *first, const void *second) {
    const Ray *a = first, *b = second;
    if (a->pixel != b->pixel)
        return a->pixel < b->pixel ? -1 : 1;
    if (in_second_half_turn(a) != in_second_half_turn(b))
        return in_second_half_turn(a) ? 1 : -1;
    const int side = cross_sign(*a->from, *a->towards, *b->towards);
    return side != 0 ? -side : a->closes - b->closes;
}

/* The triangle must have an area, and have the pixel's centre on its boundary. */
static void add_wedge(Wedges *wedges, size_t pixel, Vector centre, const Vector corners[3]) {
    const hp_location location = triangle_locate(corners, centre, NULL);
    const int i = location.index;
    const Vector *ahead = &corners[(i + 1) % 3];
    const Vector *behind = &corners[location.place == HP_ON_EDGE ? i : (i + 2) % 3];
    const bool clockwise = cross_sign(corners[0], corners[1], corners[2]) < 0;
    Vector *from = arena_new(wedges->arena, 1, sizeof *from);
    *from = vector_copy(wedges->arena, centre);

    const Ray opening = {pixel, from, clockwise ? behind : ahead, false, false};
    Ray closing = {pixel, from, clockwise ? ahead : behind, true, false};
    closing.wraps = compare_rays(&closing, &opening) < 0;
    wedges->rays = memory_reserve(wedges->rays, &wedges->capacity, wedges->count + 2, sizeof(Ray));
    wedges->rays[wedges->count++] = opening;
    wedges->rays[wedges->count++] = closing;
}

/* The sweep, over the sorted rays of one pixel. */
static bool cover_every_direction(const Ray *rays, size_t count) {
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += rays[i].wraps;
    for (size_t i = 0; i < count && open > 0; i++)
        open = rays[i].closes ? open - 1 : open + 1;
    return open > 0;
}

static void find_surrounded(const Wedges *wedges, const unsigned char *owners, bool *gaps) {
    Ray *rays = wedges->rays;
    size_t count = 0;
    for (size_t i = 0; i < wedges->count; i++)
        if (owners[rays[i].pixel] == 0)
            rays[count++] = rays[i];
    if (count > 0)
        qsort(rays, count, sizeof *rays, compare_rays);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && rays[end].pixel == rays[first].pixel)
            end++;
        gaps[rays[first].pixel] |= cover_every_direction(rays + first, end - first);
    }
}

/* ---- Scanning one triangle ---- */

typedef struct {
    Arena *arena; /* for this triangle alone */
    const Vector *corners;
    size_t shape;
    int winding;
    Tile box;
    /* For colours: each corner's weight up and left of the box, and what a step adds to it. */
    struct {
        double start, right, down;
    } ramps[3];
} Scan;

static size_t pixel_number(const Grid *view, const Tile *box, size_t column, size_t row) {
    return (box->row + row) * view->columns + box->column + column;
}

static void find_ramps(Scan *scan) {
    const Vector *corners = scan->corners;
    const Number whole = cross_product(scan->arena, corners[0], corners[1], corners[2]);
    for (int i = 0; i < 3; i++) {
        const Edge edge =
            grid_edge(scan->arena, &scan->box.grid, corners[(i + 1) % 3], corners[(i + 2) % 3]);
        scan->ramps[i].start = number_ratio(edge.start, whole);
        scan->ramps[i].right = number_ratio(edge.right, whole);
        scan->ramps[i].down = number_ratio(edge.down, whole);
    }
}

/* A colour needs only a few digits, so doubles will do. But in a sliver the terms are huge and most
 * of their digits cancel, and then the weights are worked out exactly. */
static void find_weights(const Scan *scan, size_t column, size_t row, double weights[3]) {
    double size = 0;
    for (int i = 0; i < 3; i++) {
        const double across = scan->ramps[i].right * (double)(column + 1);
        const double down = scan->ramps[i].down * (double)(row + 1);
        weights[i] = scan->ramps[i].start + across + down;
        size += fabs(across) + fabs(down);
    }
    if (size < 0x1p30)
        return;
    Number exact[3];
    triangle_weights(scan->arena, scan->corners,
                     grid_centre(scan->arena, &scan->box.grid, column, row), exact, NULL);
    for (int i = 0; i < 3; i++)
        weights[i] = exact[i].nearest;
}

/* Adds the runs among the first `pixel_limit` pixels of the box. Returns how many they cover. */
static size_t add_runs(Pixels *pixels, Scan *scan, size_t pixel_limit) {
    Coverage *coverage = &pixels->coverage;
    const bool is_blended = pixels->tab == PIXELS_COLOURS && scan->winding != 0;
    if (is_blended)
        find_ramps(scan);
    const Spans spans = triangle_spans(scan->arena, scan->corners, &scan->box.grid);
    size_t filled = 0;
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        const size_t above = span.row * scan->box.grid.columns;
        if (above + span.first >= pixel_limit)
            break;
        if (above + span.end > pixel_limit)
            span.end = pixel_limit - above;
        Run run = {scan->shape, scan->winding,
                   pixel_number(&pixels->view, &scan->box, span.first, span.row),
                   .length = span.end - span.first};
        if (is_blended) {
            find_weights(scan, span.first, span.row, run.weights[0]);
            find_weights(scan, span.end - 1, span.row, run.weights[1]);
        }
        unsigned char *owners = coverage->owners + run.first;
        for (size_t j = 0; j < run.length; j++)
            owners[j] = (unsigned char)(owners[j] + (owners[j] < UCHAR_MAX));
        coverage->runs[coverage->run_count++] = run;
        filled += run.length;
    }
    return filled;
}

/* Looks for centres that the triangle has under `rule`, and that have no owner so far. One that is
 * strictly inside is surrounded by this triangle alone, and one on its boundary gets a wedge. */
static void note_unowned(Pixels *pixels, Wedges *wedges, const Scan *scan, Rule rule) {
    Coverage *coverage = &pixels->coverage;
    Grid grid = scan->box.grid;
    grid.rule = rule;
    const Spans spans = triangle_spans(scan->arena, scan->corners, &grid);
    for (const Span *span = spans.items; span < spans.items + spans.count; span++)
        for (size_t column = span->first; column < span->end; column++) {
            const size_t pixel = pixel_number(&pixels->view, &scan->box, column, span->row);
            if (coverage->owners[pixel] > 0 || coverage->gaps[pixel])
                continue;
            if (rule == RULE_STRICT)
                coverage->gaps[pixel] = true;
            else
                add_wedge(wedges, pixel, grid_centre(scan->arena, &grid, column, span->row),
                          scan->corners);
        }
}

/* Returns how many pixels the triangle fills. */
static size_t scan_triangle(Pixels *pixels, Wedges *wedges, Scan *scan, size_t pixel_limit) {
    scan->winding = cross_sign(scan->corners[0], scan->corners[1], scan->corners[2]);
    const size_t filled = add_runs(pixels, scan, pixel_limit);
    if (pixels->tab == PIXELS_OWNERS && scan->winding != 0) {
        /* Only the shortcut's rounding can miss a centre that is inside. */
        if (pixels->view.rule == RULE_CLASSIC)
            note_unowned(pixels, wedges, scan, RULE_STRICT);
        note_unowned(pixels, wedges, scan, RULE_INCLUSIVE);
    }
    return filled;
}

/* ---- Scanning the scene ---- */

/* How far the scan of the whole scene has got. */
typedef struct {
    Wedges wedges;
    size_t rows; /* in the boxes of the triangles so far */
} Progress;

static void add_shape(Pixels *pixels, Progress *progress, const Display *display, size_t index,
                      size_t pixel_limit) {
    Coverage *coverage = &pixels->coverage;
    const Shape *shape = display->scene.shapes[index];
    if (!scene_tests_on_floor(&display->scene, shape)) {
        coverage->in_space += shape_is_triangle(shape);
        return;
    }
    Arena arena = {0};
    Scan scan = {&arena, shape->points, index,
                 .box = box_in_view(&arena, &pixels->view, shape->points)};
    const bool is_in_view = grid_size(&scan.box.grid) > 0,
               is_in_focus = index + 1 == display->setup.focus;
    coverage->triangles.total += is_in_view;
    progress->rows += scan.box.grid.rows;
    if (is_in_view && (is_in_focus || progress->rows <= MOST_PIXEL_ROWS)) {
        const size_t filled = scan_triangle(pixels, &progress->wedges, &scan, pixel_limit);
        coverage->filled += is_in_focus ? filled : 0;
        coverage->triangles.shown++;
    } else if (is_in_view && coverage->first_drawn == 0) {
        coverage->first_drawn = index + 1;
    }
    arena_free(&arena);
}

void coverage_find(Arena *arena, Pixels *pixels, const Display *display, size_t pixel_limit) {
    Coverage *coverage = &pixels->coverage;
    const size_t pixel_count = grid_size(&pixels->view), rows = pixels->view.rows;
    const size_t shape_count = display->scene.shape_count, focus = display->setup.focus;
    const size_t most_rows =
        shape_count * rows < MOST_PIXEL_ROWS ? shape_count * rows : MOST_PIXEL_ROWS;
    /* A row has at most two runs, and the triangle in focus is drawn whatever the limit. */
    coverage->runs = arena_new(arena, 2 * (most_rows + rows), sizeof *coverage->runs);
    coverage->owners = arena_new(arena, pixel_count, sizeof *coverage->owners);
    if (pixels->tab == PIXELS_OWNERS)
        coverage->gaps = arena_new(arena, pixel_count, sizeof *coverage->gaps);

    Progress progress = {.wedges.arena = arena};
    if (focus)
        add_shape(pixels, &progress, display, focus - 1, pixel_limit);
    for (size_t i = shape_count; i-- > 0;)
        if (i + 1 != focus)
            add_shape(pixels, &progress, display, i, SIZE_MAX);
    if (pixels->tab != PIXELS_OWNERS)
        return;
    find_surrounded(&progress.wedges, coverage->owners, coverage->gaps);
    free(progress.wedges.rays);
    /* Until everything is drawn there are no gaps, since what is missing might own any of them. */
    const bool is_whole =
        coverage->triangles.shown == coverage->triangles.total && pixel_limit == SIZE_MAX;
    for (size_t i = 0; i < pixel_count; i++)
        coverage->gaps[i] = coverage->gaps[i] && is_whole && coverage->owners[i] == 0;
}
