/* Paints the runs into one block of cells, and draws lines and marks where they are large enough.
 */
#include "exhibits/pixels/cells.h"

#include "exhibits/common/picture.h"

#include <string.h>

/* The least sides, in points, at which these are drawn. */
enum { SIDE_FOR_LINES = 7, SIDE_FOR_CENTRES = 16, SIDE_FOR_SIGNS = 24 };
/* Among small pixels, faults are marked about this far apart. */
enum { FAULT_SPACING = 16 };
enum { WEIGHT_STEPS = 4096, SPARE_BITS = 16 };

double cell_points(const Drawing *drawing) {
    return pixel_results(drawing)->request.view.side.nearest / drawing->camera->unit;
}

static Point cell_centre(const Drawing *drawing, size_t column, size_t row) {
    const Grid *view = &pixel_results(drawing)->request.view;
    const Point first = vector_on_screen(drawing, view->first);
    const double side = cell_points(drawing);
    return (Point){first.x + (double)column * side, first.y + (double)row * side};
}

static bool block_has(const Tile *block, size_t column, size_t row) {
    return column >= block->column && column < block->column + block->grid.columns &&
           row >= block->row && row < block->row + block->grid.rows;
}

static void paint_alike(Color *cells, size_t count, Color color) {
    const Color four[] = {color, color, color, color};
    for (; count >= 4; count -= 4, cells += 4)
        memcpy(cells, four, sizeof four);
    memcpy(cells, four, count * sizeof color);
}

/* A channel's level for each weight from 0 to 1. */
typedef struct {
    uint8_t of[WEIGHT_STEPS + 1];
} Levels;

/* The weights share out light, and a screen's light goes as about the square of its levels. */
static Levels find_levels(void) {
    Levels levels;
    for (int i = 0; i <= WEIGHT_STEPS; i++)
        levels.of[i] = (uint8_t)(255.5 * sqrt((double)i / WEIGHT_STEPS));
    return levels;
}

/* A weight in fixed point, which changes evenly along a run. */
typedef struct {
    int value, step;
} Ramp;

static Ramp ramp_of(const Run *run, int corner) {
    const int from = (int)(clamp(run->weights[0][corner], 0, 1) * (WEIGHT_STEPS << SPARE_BITS));
    const int to = (int)(clamp(run->weights[1][corner], 0, 1) * (WEIGHT_STEPS << SPARE_BITS));
    return (Ramp){from, run->length > 1 ? (to - from) / (int)(run->length - 1) : 0};
}

static uint8_t next_level(Ramp *ramp, const Levels *levels) {
    const uint8_t level = levels->of[ramp->value >> SPARE_BITS];
    ramp->value += ramp->step;
    return level;
}

static void paint_blend(Color *cells, const Run *run, const Levels *levels) {
    Ramp red = ramp_of(run, 0), green = ramp_of(run, 1), blue = ramp_of(run, 2);
    for (const Color *end = cells + run->length; cells < end; cells++)
        *cells = (Color){next_level(&red, levels), next_level(&green, levels),
                         next_level(&blue, levels), 255};
}

static Color run_color(const Drawing *drawing, const Run *run) {
    const Theme *theme = drawing->theme;
    const bool is_in_focus = run->shape == drawing->index;
    if (pixel_results(drawing)->request.tab == PIXELS_FILL)
        return color_mixed(theme->background, theme_sign(theme, run->winding),
                           is_in_focus ? 0.62 : 0.3);
    /* Multiples of the golden ratio are spread evenly, so neighbours get different greys. */
    const double shade = fmod((double)run->shape * 0.618, 1);
    return color_mixed(theme->background, theme->shape, is_in_focus ? 0.9 : 0.24 + 0.44 * shade);
}

/* During a scan the other triangles are grey, so that it can be followed. */
static bool is_blended(const Drawing *drawing, const Run *run) {
    return pixel_results(drawing)->request.tab == PIXELS_COLOURS && run->winding != 0 &&
           (run->shape == drawing->index || !drawing->steps.is_stepping);
}

static void paint_colors(const Drawing *drawing, Box box) {
    const PixelResults *results = pixel_results(drawing);
    const Grid *view = &results->request.view;
    const Tile *block = &results->block;
    Color *cells = canvas_cells(drawing->canvas, box, view->columns, view->rows);
    const Color ground = drawing->theme->background;
    paint_alike(cells, grid_size(view), ground);
    const Color in_box = color_mixed(ground, drawing->theme->shape, 0.11);
    for (size_t row = block->row; row < block->row + block->grid.rows; row++)
        paint_alike(cells + row * view->columns + block->column, block->grid.columns, in_box);
    const Levels levels = find_levels();
    for (size_t i = drawing->setup->hidden ? 0 : results->coverage.run_count; i-- > 0;) {
        const Run *run = &results->coverage.runs[i];
        if (is_blended(drawing, run))
            paint_blend(cells + run->first, run, &levels);
        else
            paint_alike(cells + run->first, run->length, run_color(drawing, run));
    }
}

/* Each line is drawn twice: as a seam that parts the filled pixels, and faintly so that it shows
 * between the empty ones. */
static void draw_line(const Drawing *drawing, Box line) {
    const double side = cell_points(drawing);
    canvas_box(drawing->canvas, line, 0,
               color_faded(drawing->theme->background, side / SIDE_FOR_SIGNS));
    canvas_box(drawing->canvas, line, 0, color_faded(drawing->theme->shape, 0.07));
}

static void draw_lines(const Drawing *drawing, Box box) {
    const Grid *view = &pixel_results(drawing)->request.view;
    const double side = cell_points(drawing), width = side < SIDE_FOR_SIGNS ? 1 : 2;
    for (size_t column = 1; column < view->columns; column++)
        draw_line(drawing,
                  (Box){box.x + (double)column * side - width / 2, box.y, width, box.height});
    for (size_t row = 1; row < view->rows; row++)
        draw_line(drawing, (Box){box.x, box.y + (double)row * side - width / 2, box.width, width});
}

/* In Fill, a covered pixel shows its sign in place of the dot. Returns which. */
static bool *draw_signs(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const Grid *view = &results->request.view;
    bool *is_marked = arena_new(drawing->arena, grid_size(view), sizeof *is_marked);
    if (results->request.tab != PIXELS_FILL || drawing->setup->hidden ||
        cell_points(drawing) < SIDE_FOR_SIGNS)
        return is_marked;
    for (size_t i = 0; i < results->coverage.run_count; i++) {
        const Run *run = &results->coverage.runs[i];
        for (size_t pixel = run->first; pixel < run->first + run->length; pixel++) {
            if (!is_marked[pixel])
                mark_sign(
                    drawing->frame,
                    cell_centre(drawing, pixel % view->columns, pixel / view->columns), 3.5,
                    run->winding,
                    color_faded(drawing->theme->ink, run->shape == drawing->index ? 0.9 : 0.5));
            is_marked[pixel] = true;
        }
    }
    return is_marked;
}

static void draw_centres(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const Grid *view = &results->request.view;
    const Color on_paint = results->request.tab == PIXELS_COLOURS
                               ? THEME_DARK.background
                               : color_faded(drawing->theme->ink, 0.6);
    const bool is_large = cell_points(drawing) >= SIDE_FOR_SIGNS;
    const bool *is_marked = draw_signs(drawing);
    for (size_t row = 0; row < view->rows; row++)
        for (size_t column = 0; column < view->columns; column++) {
            const size_t pixel = row * view->columns + column;
            const bool is_painted = results->coverage.owners[pixel] > 0 && !drawing->setup->hidden;
            if (!is_marked[pixel] && (is_painted || block_has(&results->block, column, row)))
                canvas_box(drawing->canvas,
                           box_around(cell_centre(drawing, column, row), is_large ? 1.7 : 1),
                           is_large ? 1.7 : 0, is_painted ? on_paint : drawing->theme->shape);
        }
}

void cells_paint(const Drawing *drawing) {
    const Grid *view = &pixel_results(drawing)->request.view;
    const double side = cell_points(drawing);
    const Point first = cell_centre(drawing, 0, 0);
    const Box box = {first.x - side / 2, first.y - side / 2, (double)view->columns * side,
                     (double)view->rows * side};
    paint_colors(drawing, box);
    if (side >= SIDE_FOR_LINES)
        draw_lines(drawing, box);
    if (side >= SIDE_FOR_CENTRES)
        draw_centres(drawing);
}

static void mark_fault(const Drawing *drawing, size_t column, size_t row, int owners) {
    const Point at = cell_centre(drawing, column, row);
    const double side = cell_points(drawing), radius = side < SIDE_FOR_SIGNS ? 4.5 : 9;
    mark_symbol(drawing->frame, at, radius, owners ? SYMBOL_DISC : SYMBOL_RING);
    if (side >= SIDE_FOR_SIGNS && owners > 1 && owners < 10)
        canvas_text(drawing->canvas, at, ALIGN_CENTRE,
                    (TextStyle){FONT_BOLD, 12, drawing->theme->background},
                    (char[]){(char)('0' + owners), '\0'});
}

void cells_mark_faults(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const Coverage *coverage = &results->coverage;
    const Grid *view = &results->request.view;
    if (results->request.tab != PIXELS_OWNERS || drawing->setup->hidden)
        return;
    /* Each square of `stride` by `stride` pixels marks its first gap and its first double hit. */
    const size_t stride = (size_t)ceil(FAULT_SPACING / cell_points(drawing));
    size_t(*rows_marked)[2] = arena_new(drawing->arena, view->columns, sizeof *rows_marked);
    for (size_t row = 0, pixel = 0; row < view->rows; row++)
        for (size_t column = 0; column < view->columns; column++, pixel++) {
            if (coverage->owners[pixel] < 2 && !coverage->gaps[pixel])
                continue;
            size_t *marked = &rows_marked[column / stride][coverage->gaps[pixel]];
            if (row >= *marked) {
                mark_fault(drawing, column, row, coverage->owners[pixel]);
                *marked = (row / stride + 1) * stride;
            }
        }
}
