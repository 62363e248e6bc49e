/* Draws the cells with their numbers, and while stepping those under the current node. */
#include "exhibits/tree/picture.h"

#include "base/memory.h"
#include "exhibits/common/board.h"
#include "exhibits/common/picture.h"
#include "exhibits/tree/results.h"

static void draw_cell(const Drawing *drawing, size_t cell, Paint paint) {
    const Outline outline = tree_results(drawing)->tree->cells[cell].outline;
    outline_draw(drawing, outline_nearest(drawing->arena, outline), outline.count, paint);
}

static void fill_cells(const Drawing *drawing) {
    const TreeResults *results = tree_results(drawing);
    const size_t count = results->order.count;
    for (size_t cell = 0; cell < count; cell++) {
        const size_t number = results->order.numbers[cell];
        if (number <= results->numbered)
            draw_cell(drawing, cell,
                      (Paint){.fill = color_faded(drawing->theme->shape,
                                                  0.06 + 0.5 * (double)number / (double)count)});
    }
}

/* The cells on each side of the step's line, in that side's colour. */
static void draw_step(const Drawing *drawing) {
    const TreeResults *results = tree_results(drawing);
    const Tree *tree = results->tree;
    const StepKind kind = results->trace.step.kind;
    const TreeNode *node = &tree->nodes[results->node];
    if (node->is_cell) {
        draw_cell(drawing, node->cell, (Paint){.edge = drawing->theme->ink, 3});
        return;
    }
    const TreeNode *lit = kind == VISIT_GO_FAR    ? &tree->nodes[results->far]
                          : kind == VISIT_GO_NEAR ? &tree->nodes[results->near]
                                                  : node;
    for (size_t cell = lit->cell; cell < lit->cell + lit->cell_count; cell++)
        draw_cell(drawing, cell,
                  (Paint){.fill = piece_fill(drawing->theme, tree->cells[cell].signs[node->line])});
    board_stress_line(drawing, node->line);
}

/* As large as there is room for in the middle of the cell, or not at all. */
static void draw_number(const Drawing *drawing, size_t cell) {
    const TreeResults *results = tree_results(drawing);
    const Outline outline = results->tree->cells[cell].outline;
    const hp_vec3 *points = outline_nearest(drawing->arena, outline);
    const size_t count = outline.count, stride = 1 + count / 16;
    Point centre = {0, 0};
    double seen = 0, room = INFINITY;
    for (size_t i = 0; i < count; i += stride)
        centre = point_between(centre, on_screen(drawing, points[i]), 1 / ++seen);
    for (size_t i = 0; i < count; i += stride)
        room = fmin(
            room, segment_distance(on_screen(drawing, points[i]),
                                   on_screen(drawing, points[i + stride < count ? i + stride : 0]),
                                   centre));
    if (!(room >= 7) || !box_contains(drawing->camera->box, centre))
        return;
    const double size = room >= 24 ? 22 : room >= 12 ? 15 : 11;
    const TextStyle style = {FONT_BOLD, size, drawing->theme->ink};
    const Phrase number = phrase_of("%zu", results->order.numbers[cell]);
    const double width = canvas_text_width(drawing->canvas, style, number.text);
    /* P or a line's end may stand just there. */
    const Point tries[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const Point at = point_step(centre, tries[i], clamp(room - size / 2, 0, 30));
        const Box box = {at.x - width / 2, at.y - size / 2, width, size};
        if (mark_is_free(drawing->frame, box)) {
            canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, number.text);
            mark_take(drawing->frame, box);
            return;
        }
    }
}

/* The grid's numbers would be taken for the cells'. */
static void keep_grid_numbers_out(const Drawing *drawing) {
    Bounds bounds = {0};
    for (size_t i = 0; i < drawing->shape->count; i++)
        bounds_add(&bounds, drawing->shape->nearest[i]);
    const Point a = on_screen(drawing, bounds.low), b = on_screen(drawing, bounds.high);
    mark_take(drawing->frame, (Box){a.x, fmin(a.y, b.y), b.x - a.x, fabs(b.y - a.y)});
}

void tree_picture(const Drawing *drawing) {
    const TreeResults *results = tree_results(drawing);
    const size_t count = results->order.count;
    Paint whole = resting_paint(drawing);
    whole.fill = color_faded(whole.fill, count == 0 || results->numbered < count);
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape, whole);
    fill_cells(drawing);
    board_draw_lines(drawing);
    if (drawing->steps.is_complete && count)
        draw_cell(drawing, results->order.cell, (Paint){.edge = drawing->theme->ink, 3});
    else if (drawing->steps.is_stepping)
        draw_step(drawing);
    triangles_draw_lit(drawing, false);
    board_draw_handles(drawing, true);
    for (size_t cell = 0; cell < count; cell++)
        if (results->order.numbers[cell] <= results->numbered)
            draw_number(drawing, cell);
    if (!drawing->display->shows_coordinates) /* or P would find no room for its own */
        keep_grid_numbers_out(drawing);
    board_finish(drawing);
}
