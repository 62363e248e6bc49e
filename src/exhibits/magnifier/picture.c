#include "exhibits/magnifier/picture.h"

#include "exhibits/common/picture.h"
#include "exhibits/magnifier/controls.h"
#include "exhibits/magnifier/panel.h"
#include "exhibits/triangle/picture.h"
#include "ui/render.h"

#include <stdio.h>

static void draw_overview(const Drawing *drawing) {
    const Magnifier *magnifier = maps_of(drawing);
    Drawing of_triangle = *drawing;
    of_triangle.state = &((const MagnifierState *)drawing->state)->triangle;
    if (drawing->shape)
        triangle_draw_tint(&of_triangle);
    grid_draw(drawing);
    triangles_draw_resting(drawing);
    if (drawing->shape) {
        Point ends[2];
        if (magnifier &&
            plot_visible_line(drawing->camera, (hp_line){magnifier->a, magnifier->b}, ends))
            canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1, drawing->theme->shape);
        triangle_draw_test(&of_triangle);
        handles_add_shapes(drawing);
        probe_draw(drawing);
    }
    if (magnifier) {
        const hp_vec3 spot = {magnifier->xs[MAGNIFIER_SIZE / 2], magnifier->ys[MAGNIFIER_SIZE / 2],
                              0};
        const Point at = on_screen(drawing, spot);
        const Point square[] = {
            {at.x - 8, at.y - 8}, {at.x + 8, at.y - 8}, {at.x + 8, at.y + 8}, {at.x - 8, at.y + 8}};
        if (box_contains(drawing->camera->box, at))
            canvas_stroke(drawing->canvas, square, 4, PATH_CLOSED, 2, drawing->theme->ink);
    }
    labels_finish(drawing);
    grid_draw_numbers(drawing);
    handles_finish(drawing);
}

static Box cell_box(const Drawing *drawing, Box map, int x, int y) {
    const double side = map.width / MAGNIFIER_SIZE;
    const int row = drawing->setup->y_down ? y : MAGNIFIER_SIZE - 1 - y;
    return (Box){map.x + x * side, map.y + row * side, side, side};
}

/* Right answers are muted, so that the wrong ones stand out. */
static Color cell_color(const Drawing *drawing, MapKind map, int x, int y) {
    const Magnifier *magnifier = maps_of(drawing);
    const signed char sign = magnifier->signs[map][y][x];
    const bool wrong = sign != magnifier->signs[MAP_EXACT][y][x];
    if (sign == SIGN_NAN)
        return drawing->theme->shape;
    return color_mixed(drawing->theme->background, theme_sign(drawing->theme, sign),
                       wrong  ? 1
                       : sign ? 0.3
                              : 0.5);
}

static void draw_cells(const Drawing *drawing, Box box, MapKind map) {
    const Magnifier *magnifier = maps_of(drawing);
    for (int y = 0; y < MAGNIFIER_SIZE; y++) {
        const signed char *signs = magnifier->signs[map][y],
                          *truth = magnifier->signs[MAP_EXACT][y];
        for (int x = 0, end = 0; x < MAGNIFIER_SIZE; x = end) {
            while (end < MAGNIFIER_SIZE && signs[end] == signs[x] && truth[end] == truth[x])
                end++;
            Box run = cell_box(drawing, box, x, y);
            run.width *= end - x;
            canvas_box(drawing->canvas, run, 0, cell_color(drawing, map, x, y));
        }
    }
    for (int corner = 0; corner < 4 && box.width > 120; corner++) {
        const int x = corner % 2 ? MAGNIFIER_SIZE - 5 : 4, y = corner / 2 ? MAGNIFIER_SIZE - 5 : 4;
        const signed char sign = magnifier->signs[map][y][x];
        if (sign == magnifier->signs[MAP_EXACT][y][x] && sign)
            mark_sign(drawing->frame, box_centre(cell_box(drawing, box, x, y)), 6, sign,
                      theme_sign(drawing->theme, sign));
    }
}

/* A map of one colour would look like a fault. */
static void explain_all_zeros(const Drawing *drawing, Box box, MapKind map) {
    for (int y = 0; y < MAGNIFIER_SIZE; y++)
        for (int x = 0; x < MAGNIFIER_SIZE; x++)
            if (maps_of(drawing)->signs[map][y][x] != 0)
                return;
    const TextStyle style = {FONT_BOLD, box.width > 150 ? 15 : 11, drawing->theme->background};
    if (box.width > 60)
        canvas_text(drawing->canvas, (Point){box_centre(box).x, box.y + box.height / 4},
                    ALIGN_CENTRE, style, box.width > 150 ? "Every cell is 0" : "All 0");
}

static void draw_count(const Drawing *drawing, Point at, double room, MapKind map) {
    const Magnifier *magnifier = maps_of(drawing);
    const TextStyle style = {FONT_TEXT, room > 240 ? 15 : room > 80 ? 12 : 11, drawing->theme->dim};
    char wrong[32] = "", text[80];
    if (!drawing->setup->hidden)
        snprintf(wrong, sizeof wrong, "%zu wrong", magnifier->wrong[map]);
    if (drawing->setup->hidden || !magnifier->reversed[map]) {
        text_fitted(drawing->frame, at, ALIGN_LEFT, style, room, wrong);
    } else if (room > 190) {
        snprintf(text, sizeof text, "%s, %zu of them reversed", wrong, magnifier->reversed[map]);
        text_fitted(drawing->frame, at, ALIGN_LEFT, style, room, text);
    } else {
        snprintf(text, sizeof text, "%zu reversed", magnifier->reversed[map]);
        text_fitted(drawing->frame, (Point){at.x, at.y - 6}, ALIGN_LEFT, style, room, wrong);
        text_fitted(drawing->frame, (Point){at.x, at.y + 8}, ALIGN_LEFT, style, room, text);
    }
}

static void draw_map(const Drawing *drawing, Box box, double room, MapKind map) {
    static const char *const titles[] = {"Plain arithmetic", "With an epsilon", "Exact"};
    static const char *const short_titles[] = {"Plain", "Epsilon", "Exact"};
    const Display *display = drawing->display;
    text_fitted(drawing->frame, (Point){box.x, box.y - 15}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, room,
                room > 130 ? titles[map] : short_titles[map]);
    draw_count(drawing, (Point){box.x, box_bottom(box) + 16}, room, map);
    if (display->setup.hidden) {
        canvas_box(drawing->canvas, box, 0, drawing->theme->card);
    } else {
        draw_cells(drawing, box, map);
        explain_all_zeros(drawing, box, map);
    }
    frame_add_area(drawing->frame,
                   (Area){.kind = AREA_CELLS,
                          .box = box,
                          .action = exhibit_action(point_at_cell, 0),
                          .steps = MAGNIFIER_SIZE,
                          .hint = "Each cell is one representable point, with none "
                                  "between them.\tThe panel shows this cell's arithmetic."});
    if (display->picture_only)
        return;
    const Point chosen = box_centre(cell_box(drawing, box, cell_x(drawing), cell_y(drawing)));
    mark_ring(drawing->frame, chosen, 7, 4, drawing->theme->background);
    mark_ring(drawing->frame, chosen, 7, 1.75, drawing->theme->ink);
}

/* A lesson's page takes the panel's place, and the slider's with it. */
static void draw_slider_for_page(const Drawing *drawing) {
    const Page *page = display_page(drawing->display);
    if (!page || !(page->drags >> DRAG_SLIDER & 1) || drawing->display->study.shows_panel)
        return;
    const Box room = drawing->camera->box;
    const Box box = {box_right(room) - fmin(260, room.width / 2) - 12, box_bottom(room) - 80,
                     fmin(260, room.width / 2), 68};
    canvas_box(drawing->canvas, box, 8, drawing->theme->card);
    Blocks *out = &drawing->frame->blocks[REGION_PICTURE];
    add_epsilon_slider(drawing, out);
    render_blocks(&(Column){drawing->frame, box.x + 14, box.y + 10, box.width - 28},
                  &(Blocks){.first = out->last});
}

void magnifier_picture(const Drawing *drawing) {
    Box strip = drawing->picture;
    box_take_top(&strip, drawing->camera->box.height);
    draw_overview(drawing);
    draw_slider_for_page(drawing);
    canvas_clip(drawing->canvas, strip);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    canvas_box(drawing->canvas, (Box){strip.x, strip.y, strip.width, 1}, 0, drawing->theme->axis);
    if (!maps_of(drawing))
        return;
    const double gap = strip.width > 600 ? 22 : 8;
    const double room = (strip.width - 4 * gap) / MAP_COUNT;
    /* A narrow map needs a second line for its counts. */
    double side = fmin(room, strip.height - (room > 240 ? 56 : 72));
    /* Cells of whole pixels are all one size. */
    const double cell_pixels = floor(side * drawing->canvas->scale / MAGNIFIER_SIZE);
    if (cell_pixels >= 2)
        side = cell_pixels * MAGNIFIER_SIZE / drawing->canvas->scale;
    for (int map = 0; map < MAP_COUNT && side > 8; map++) {
        const double indent = (room - side) / 2;
        const Box box = {round(strip.x + gap + map * (room + gap) + indent),
                         round(box_centre(strip).y - side / 2 + 1), side, side};
        draw_map(drawing, box, room - indent + gap / 2, (MapKind)map);
    }
}
