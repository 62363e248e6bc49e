/* Draws the Pixels view: first the pixels, as one block of coloured cells, then the true triangles
 * over them, and last a frame round the pixel that is explained. Grid lines, centres and signs
 * appear as the pixels grow large enough for them. */
#include "exhibits/pixels/pixels.h"

#include "exhibits/common/picture.h"
#include "exhibits/triangle/triangle.h"

/* ---- The pixels ---- */

/* How large a pixel must be, in points, for each of these to be drawn. */
enum { SIDE_FOR_LINES = 7, SIDE_FOR_CENTRES = 16, SIDE_FOR_SIGNS = 24 };
/* Among small pixels, faults are marked about this far apart. */
enum { FAULT_SPACING = 16 };

/* A pixel's side on the screen, in points. */
static double cell_side(const Drawing *drawing) {
    const Pixels *pixels = drawing->state;
    return pixels->view.side.nearest / drawing->camera->unit;
}

static Point cell_centre(const Drawing *drawing, size_t column, size_t row) {
    const Pixels *pixels = drawing->state;
    const Point first = vector_on_screen(drawing, pixels->view.first);
    const double side = cell_side(drawing);
    return (Point){first.x + (double)column * side, first.y + (double)row * side};
}

static bool tile_has(const Tile *tile, size_t column, size_t row) {
    return column >= tile->column && column < tile->column + tile->grid.columns &&
           row >= tile->row && row < tile->row + tile->grid.rows;
}

static void paint_alike(Color *cells, size_t count, Color color) {
    for (size_t i = 0; i < count; i++)
        cells[i] = color;
}

/* Blending is done for up to a million pixels a frame. So a weight is a fixed-point number, which
 * steps evenly along a run, and whose whole part is an index into a table of colour levels. */
enum { WEIGHT_STEPS = 4096, FRACTION_BITS = 16 };

static void paint_blend(Color *cells, const Run *run, const uint8_t *levels) {
    const double one = WEIGHT_STEPS << FRACTION_BITS;
    int weights[3], steps[3];
    for (int i = 0; i < 3; i++) {
        weights[i] = (int)(clamp(run->weights[0][i], 0, 1) * one);
        const int last = (int)(clamp(run->weights[1][i], 0, 1) * one);
        steps[i] = run->length > 1 ? (last - weights[i]) / (int)(run->length - 1) : 0;
    }
    for (int x = 0; x < (int)run->length; x++)
        cells[x] = (Color){levels[(weights[0] + x * steps[0]) >> FRACTION_BITS],
                           levels[(weights[1] + x * steps[1]) >> FRACTION_BITS],
                           levels[(weights[2] + x * steps[2]) >> FRACTION_BITS], 255};
}

static Color run_color(const Drawing *drawing, const Pixels *pixels, const Run *run) {
    const Theme *theme = drawing->theme;
    const bool is_in_focus = run->shape == drawing->index;
    const double strength = theme == &THEME_PRINT ? 0.5 : 1; /* black marks must show on it */
    if (pixels->tab == PIXELS_FILL)
        return color_mixed(theme->background, theme_sign(theme, run->winding),
                           strength * (is_in_focus ? 0.62 : 0.3));
    /* Multiples of the golden ratio are spread evenly, so neighbours get different greys. */
    const double shade = fmod((double)run->shape * 0.618, 1);
    return color_mixed(theme->background, theme->shape,
                       strength * (is_in_focus ? 0.9 : 0.24 + 0.44 * shade));
}

static void paint_colors(const Drawing *drawing, const Pixels *pixels, Box box) {
    const Grid *view = &pixels->view;
    const Tile *tile = &pixels->box;
    Color *cells = canvas_cells(drawing->canvas, box, view->columns, view->rows);
    const Color ground = drawing->theme->background;
    paint_alike(cells, grid_size(view), ground);
    const Color in_box = color_mixed(ground, drawing->theme->shape, 0.11);
    for (size_t row = tile->row; row < tile->row + tile->grid.rows; row++)
        paint_alike(cells + row * view->columns + tile->column, tile->grid.columns, in_box);
    /* A weight is a share of the light, and a screen's light is about the square of its level. */
    uint8_t levels[WEIGHT_STEPS + 1];
    for (int i = 0; i <= WEIGHT_STEPS; i++)
        levels[i] = (uint8_t)(255.5 * sqrt((double)i / WEIGHT_STEPS));
    for (size_t i = drawing->setup->hidden ? 0 : pixels->coverage.run_count; i-- > 0;) {
        const Run *run = &pixels->coverage.runs[i];
        /* While stepping, the other triangles are grey, so that the scan is easy to follow. */
        if (pixels->tab == PIXELS_COLOURS && run->winding != 0 &&
            (run->shape == drawing->index || !drawing->steps.is_stepping))
            paint_blend(cells + run->first, run, levels);
        else
            paint_alike(cells + run->first, run->length, run_color(drawing, pixels, run));
    }
}

/* Each line is drawn twice: as a seam that parts the filled pixels, and faintly so that it shows
 * between the empty ones. */
static void draw_grid_line(const Drawing *drawing, Box line) {
    const double side = cell_side(drawing);
    canvas_box(drawing->canvas, line, 0,
               color_faded(drawing->theme->background, side / SIDE_FOR_SIGNS));
    canvas_box(drawing->canvas, line, 0, color_faded(drawing->theme->shape, 0.07));
}

static void draw_grid_lines(const Drawing *drawing, const Grid *view, Box box) {
    const double side = cell_side(drawing), width = side < SIDE_FOR_SIGNS ? 1 : 2;
    for (size_t column = 1; column < view->columns; column++)
        draw_grid_line(drawing,
                       (Box){box.x + (double)column * side - width / 2, box.y, width, box.height});
    for (size_t row = 1; row < view->rows; row++)
        draw_grid_line(drawing,
                       (Box){box.x, box.y + (double)row * side - width / 2, box.width, width});
}

/* In Fill, a covered pixel shows its sign in place of a dot. Returns which pixels do. */
static bool *draw_signs(const Drawing *drawing, const Pixels *pixels) {
    const Grid *view = &pixels->view;
    bool *is_marked = arena_new(drawing->arena, grid_size(view), sizeof *is_marked);
    if (pixels->tab != PIXELS_FILL || drawing->setup->hidden || cell_side(drawing) < SIDE_FOR_SIGNS)
        return is_marked;
    for (size_t i = 0; i < pixels->coverage.run_count; i++) {
        const Run *run = &pixels->coverage.runs[i];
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

static void draw_centres(const Drawing *drawing, const Pixels *pixels) {
    const Grid *view = &pixels->view;
    const Color on_paint = pixels->tab == PIXELS_COLOURS ? (Color){0x15, 0x15, 0x15, 255}
                                                         : color_faded(drawing->theme->ink, 0.6);
    const bool is_large = cell_side(drawing) >= SIDE_FOR_SIGNS;
    const bool *is_marked = draw_signs(drawing, pixels);
    for (size_t row = 0; row < view->rows; row++)
        for (size_t column = 0; column < view->columns; column++) {
            const size_t pixel = row * view->columns + column;
            const bool is_painted = pixels->coverage.owners[pixel] > 0 && !drawing->setup->hidden;
            if (!is_marked[pixel] && (is_painted || tile_has(&pixels->box, column, row)))
                canvas_box(drawing->canvas,
                           box_around(cell_centre(drawing, column, row), is_large ? 1.7 : 1),
                           is_large ? 1.7 : 0, is_painted ? on_paint : drawing->theme->shape);
        }
}

static void draw_pixels(const Drawing *drawing, const Pixels *pixels) {
    const Grid *view = &pixels->view;
    const double side = cell_side(drawing);
    const Point first = cell_centre(drawing, 0, 0);
    const Box box = {first.x - side / 2, first.y - side / 2, (double)view->columns * side,
                     (double)view->rows * side};
    paint_colors(drawing, pixels, box);
    if (side >= SIDE_FOR_LINES && !drawing->display->hides_grid)
        draw_grid_lines(drawing, view, box);
    if (side >= SIDE_FOR_CENTRES)
        draw_centres(drawing, pixels);
}

/* A fault is a gap, which gets a ring, or a double hit, which gets a disc. */
static void mark_fault(const Drawing *drawing, size_t column, size_t row, int owners) {
    const Point at = cell_centre(drawing, column, row);
    const double side = cell_side(drawing), radius = side < SIDE_FOR_SIGNS ? 4.5 : 9;
    mark_symbol(drawing->frame, at, radius, owners ? SYMBOL_DISC : SYMBOL_RING);
    if (side >= SIDE_FOR_SIGNS && owners > 1 && owners < 10)
        canvas_text(drawing->canvas, at, ALIGN_CENTRE,
                    (TextStyle){FONT_BOLD, 12, drawing->theme->background},
                    (char[]){(char)('0' + owners), '\0'});
}

static void mark_faults(const Drawing *drawing, const Pixels *pixels) {
    const Coverage *coverage = &pixels->coverage;
    const Grid *view = &pixels->view;
    if (pixels->tab != PIXELS_OWNERS || drawing->setup->hidden)
        return;
    /* Each square of `stride` by `stride` pixels marks only its first gap and its first double hit.
     * For each column of squares and kind of fault, we keep the next row that may be marked. */
    const size_t stride = (size_t)ceil(FAULT_SPACING / cell_side(drawing));
    size_t(*next_rows)[2] = arena_new(drawing->arena, view->columns, sizeof *next_rows);
    for (size_t row = 0, pixel = 0; row < view->rows; row++)
        for (size_t column = 0; column < view->columns; column++, pixel++) {
            if (coverage->owners[pixel] < 2 && !coverage->gaps[pixel])
                continue;
            size_t *next_row = &next_rows[column / stride][coverage->gaps[pixel]];
            if (row >= *next_row) {
                mark_fault(drawing, column, row, coverage->owners[pixel]);
                *next_row = (row / stride + 1) * stride;
            }
        }
}

/* ---- The triangles ---- */

enum { TICK_SPACING = 9, MOST_HATCHED = 64 };

/* If the crowd is only a sample, its outlines would not match the pixels, so none is drawn. */
static void draw_other_outlines(const Drawing *drawing, const Coverage *coverage) {
    const Crowd *crowd = drawing->crowd;
    const Paint paint = {.edge = color_faded(drawing->theme->ink, 0.4), .width = 1};
    const bool is_sample = crowd->shown.count < crowd->in_view;
    for (size_t i = 0; i < crowd->shown.count && !is_sample; i++) {
        const size_t index = crowd->shown.indices[i];
        const Shape *shape = drawing->scene->shapes[index];
        if (index != drawing->index && index >= coverage->first_drawn)
            shape_draw(drawing, shape, paint);
    }
    drawing->frame->omissions.shapes = coverage->triangles;
    if (is_sample)
        drawing->frame->omissions.edges = (Share){3, 3 * coverage->triangles.total};
}

static bool find_edge(const Drawing *drawing, const Shape *shape, int edge, Point ends[2]) {
    const hp_vec3 *corners = shape->nearest;
    return plot_visible_segment(drawing->camera, corners[edge], corners[(edge + 1) % 3], ends);
}

/* Whether the rule gives the triangle in focus the points between the edge's ends. */
static bool edge_is_owned(const Pixels *pixels, int edge) {
    const Grid *view = &pixels->view;
    const int winding = number_sign(pixels->facts.whole);
    switch (view->rule) {
    /* The shortcut takes a 0 for a −, and it tests AC in place of CA. */
    case RULE_CLASSIC: return edge == 2 ? winding > 0 : winding < 0;
    case RULE_STRICT: return false;
    case RULE_INCLUSIVE: return true;
    default: return edge_kind(pixels->facts.corners, edge, view->y_down) != EDGE_OTHER;
    }
}

/* As in a graph of an inequality, an edge that does not count is dashed. */
static void draw_edges(const Drawing *drawing) {
    Point ends[2];
    for (int edge = 0; edge < 3; edge++) {
        if (!find_edge(drawing, drawing->shape, edge, ends))
            continue;
        const bool is_owned = edge_is_owned(drawing->state, edge);
        canvas_stroke(drawing->canvas, ends, 2, is_owned ? PATH_OPEN : PATH_DASHED,
                      is_owned ? 2.75 : THIN_LINE, drawing->theme->ink);
        mark_avoid(drawing->frame, ends[0], ends[1]);
    }
}

/* The direction on the screen that crosses an edge into its triangle. */
static Point inwards(const Drawing *drawing, const Vector corners[3], const Point ends[2]) {
    const int winding = cross_sign(corners[0], corners[1], corners[2]);
    const bool is_clockwise_on_screen = (winding < 0) != drawing->setup->y_down;
    return point_turned(is_clockwise_on_screen ? point_direction(ends[0], ends[1])
                                               : point_direction(ends[1], ends[0]));
}

/* Two neighbours share an edge, so the ticks go into the one for which it is a top or left edge. */
static void hatch_top_and_left_edges(const Drawing *drawing, const Shape *shape) {
    Point ends[2];
    for (int edge = 0; edge < 3; edge++) {
        if (edge_kind(shape->points, edge, drawing->setup->y_down) == EDGE_OTHER ||
            !find_edge(drawing, shape, edge, ends))
            continue;
        const Point along = point_direction(ends[0], ends[1]),
                    in = inwards(drawing, shape->points, ends);
        for (int distance = TICK_SPACING;
             distance < point_distance(ends[0], ends[1]) - TICK_SPACING; distance += TICK_SPACING) {
            const Point at = point_step(ends[0], along, distance);
            canvas_line(drawing->canvas, at, point_step(at, in, 6), THIN_LINE,
                        color_faded(drawing->theme->ink, 0.8));
        }
    }
}

static void name_edge(const Drawing *drawing, int edge, const char *name) {
    const Pixels *pixels = drawing->state;
    Point ends[2];
    if (!find_edge(drawing, drawing->shape, edge, ends) || point_distance(ends[0], ends[1]) < 70)
        return;
    const TextStyle style = {FONT_BOLD, 14, drawing->theme->ink};
    const double half = canvas_text_width(drawing->canvas, style, name) / 2 + 6;
    const Point in = inwards(drawing, drawing->shape->points, ends);
    const double distance = 12 + fabs(in.x) * half + fabs(in.y) * 11;
    const Point middle = point_between(ends[0], ends[1], 0.5);
    Point at = point_step(middle, in, -distance);
    /* Among neighbours, a name outside the triangle would seem to be another's. */
    if (pixels->tab == PIXELS_OWNERS ||
        !mark_is_free(drawing->frame, (Box){at.x - half, at.y - 11, 2 * half, 22}))
        at = point_step(middle, in, distance);
    const Box box = {at.x - half, at.y - 11, 2 * half, 22};
    if (!mark_is_free(drawing->frame, box))
        return;
    canvas_box(drawing->canvas, box, 5, color_faded(drawing->theme->background, 0.8));
    canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, name);
    mark_take(drawing->frame, box);
}

static void mark_top_and_left_edges(const Drawing *drawing, const Pixels *pixels) {
    const bool shows_owners = pixels->tab == PIXELS_OWNERS;
    const ShapeList shown = drawing->crowd->shown;
    if (shows_owners && shown.count <= MOST_HATCHED && !drawing->crowd->is_plain)
        for (size_t i = 0; i < shown.count; i++)
            hatch_top_and_left_edges(drawing, drawing->scene->shapes[shown.indices[i]]);
    if (!shows_owners && pixels->view.rule != RULE_TOP_LEFT)
        return;
    for (int edge = 0; edge < 3; edge++) {
        const EdgeKind kind = edge_kind(drawing->shape->points, edge, drawing->setup->y_down);
        if (kind != EDGE_OTHER)
            name_edge(drawing, edge, kind == EDGE_TOP ? "top edge" : "left edge");
    }
}

static void draw_corners(const Drawing *drawing, const Pixels *pixels) {
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(drawing, drawing->shape->nearest[i]);
        /* In Owners a knob would look like the ring of a gap. */
        if (pixels->tab == PIXELS_OWNERS)
            canvas_disc(drawing->canvas, at, 2.5, drawing->theme->ink);
        else
            mark_knob(drawing->frame, at, 7, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 9));
    }
    triangle_label_corners(drawing, drawing->shape);
}

/* ---- The whole picture ---- */

/* The one that is explained. */
static void frame_pixel(const Drawing *drawing, const Pixels *pixels) {
    const Point at = vector_on_screen(drawing, pixels->facts.p);
    const Box box = box_around(at, fmax(4, cell_side(drawing) / 2 + 1));
    const Point corners[] = {{box.x, box.y},
                             {box_right(box), box.y},
                             {box_right(box), box_bottom(box)},
                             {box.x, box_bottom(box)}};
    if (!box_overlaps(box, drawing->camera->box))
        return;
    canvas_stroke(drawing->canvas, corners, 4, PATH_CLOSED, 4.5,
                  color_faded(drawing->theme->background, 0.6));
    canvas_stroke(drawing->canvas, corners, 4, PATH_CLOSED, 2.5, drawing->theme->ink);
}

/* This is in the picture, since that may be exported without the panel. */
static void note_triangles_in_space(const Drawing *drawing, size_t count) {
    const Phrase note = phrase_of(count == 1 ? "%zu triangle is tested in space, and left out"
                                             : "%zu triangles are tested in space, and left out",
                                  count);
    const Box picture = drawing->camera->box;
    const TextStyle style = {FONT_TEXT, 13, drawing->theme->ink};
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, note.text) + 20, picture.width - 16);
    const Box box = {box_right(picture) - 8 - width, box_bottom(picture) - 62, width, 24};
    canvas_box(drawing->canvas, box, 6, drawing->theme->card);
    text_fitted(drawing->frame, box_centre(box), ALIGN_CENTRE, style, width - 8, note.text);
}

void pixels_picture(const Drawing *drawing) {
    const Pixels *pixels = drawing->state;
    draw_pixels(drawing, pixels);
    draw_other_outlines(drawing, &pixels->coverage);
    if (drawing->shape) {
        draw_edges(drawing);
        draw_corners(drawing, pixels);
        mark_top_and_left_edges(drawing, pixels);
    }
    mark_faults(drawing, pixels);
    if (drawing->shape && (!drawing->frame->is_figure || drawing->steps.is_stepping))
        frame_pixel(drawing, pixels);
    handles_add_shapes(drawing);
    if (drawing->display->probe && probe_is_held(drawing->display))
        probe_draw(drawing);
    labels_finish(drawing);
    handles_finish(drawing);
    if (pixels->coverage.in_space > 0)
        note_triangles_in_space(drawing, pixels->coverage.in_space);
}
