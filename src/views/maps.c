/* The Magnifier's picture: the triangle, and under it one spot of its edge mapped three ways. */
#include "ui/column.h"
#include "views/picture.h"

#include <stdio.h>

static void draw_overview(const View *view) {
    const Magnifier *magnifier = view->study->triangle.magnifier;
    grid_draw(view);
    triangles_draw_resting(view);
    canvas_end_backdrop(view->canvas);
    if (view->study->subject == SUBJECT_TRIANGLE) {
        Point ends[2];
        if (magnifier &&
            plot_visible_line(view->camera, (hp_line){magnifier->a, magnifier->b}, ends))
            canvas_stroke(view->canvas, ends, 2, PATH_DASHED, 1, view->theme->shape);
        triangle_draw_study(view);
        handles_add_shapes(view);
        probe_draw(view);
    }
    if (magnifier) {
        const hp_vec3 spot = {magnifier->xs[MAGNIFIER_SIZE / 2], magnifier->ys[MAGNIFIER_SIZE / 2],
                              0};
        const Point at = on_screen(view, spot);
        const Point square[] = {
            {at.x - 8, at.y - 8}, {at.x + 8, at.y - 8}, {at.x + 8, at.y + 8}, {at.x - 8, at.y + 8}};
        if (box_contains(view->camera->box, at))
            canvas_stroke(view->canvas, square, 4, PATH_CLOSED, 2, view->theme->ink);
    }
    grid_draw_numbers(view);
    handles_finish(view);
}

static Box cell_box(const View *view, Box map, int x, int y) {
    const double side = map.width / MAGNIFIER_SIZE;
    const int row = view->state->setup.y_down ? y : MAGNIFIER_SIZE - 1 - y;
    return (Box){map.x + x * side, map.y + row * side, side, side};
}

/* Right answers are muted, so that the wrong ones stand out. */
static Color cell_color(const View *view, MapKind map, int x, int y) {
    const Magnifier *magnifier = view->study->triangle.magnifier;
    const signed char sign = magnifier->signs[map][y][x];
    const bool wrong = sign != magnifier->signs[MAP_EXACT][y][x];
    return color_mixed(view->theme->background, theme_sign(view->theme, sign),
                       wrong  ? 1
                       : sign ? 0.3
                              : 0.5);
}

static void draw_cells(const View *view, Box box, MapKind map) {
    const Magnifier *magnifier = view->study->triangle.magnifier;
    for (int y = 0; y < MAGNIFIER_SIZE; y++) {
        const signed char *signs = magnifier->signs[map][y],
                          *truth = magnifier->signs[MAP_EXACT][y];
        for (int x = 0, end = 0; x < MAGNIFIER_SIZE; x = end) {
            while (end < MAGNIFIER_SIZE && signs[end] == signs[x] && truth[end] == truth[x])
                end++;
            Box run = cell_box(view, box, x, y);
            run.width *= end - x;
            canvas_box(view->canvas, run, 0, cell_color(view, map, x, y));
        }
    }
    for (int corner = 0; corner < 4 && box.width > 120; corner++) {
        const int x = corner % 2 ? MAGNIFIER_SIZE - 5 : 4, y = corner / 2 ? MAGNIFIER_SIZE - 5 : 4;
        const signed char sign = magnifier->signs[map][y][x];
        if (sign == magnifier->signs[MAP_EXACT][y][x] && sign)
            mark_sign(view->frame, box_centre(cell_box(view, box, x, y)), 6, sign,
                      theme_sign(view->theme, sign));
    }
}

static void draw_count(const View *view, Point at, double room, MapKind map) {
    const Magnifier *magnifier = view->study->triangle.magnifier;
    const TextStyle style = {FONT_TEXT, room > 240 ? 15 : room > 80 ? 12 : 11, view->theme->dim};
    char wrong[32] = "? wrong", text[80];
    if (!view->state->setup.hidden)
        snprintf(wrong, sizeof wrong, "%zu wrong", magnifier->wrong[map]);
    if (view->state->setup.hidden || !magnifier->reversed[map]) {
        text_fitted(view->frame, at, ALIGN_LEFT, style, room, wrong);
    } else if (room > 190) {
        snprintf(text, sizeof text, "%s, %zu of them reversed", wrong, magnifier->reversed[map]);
        text_fitted(view->frame, at, ALIGN_LEFT, style, room, text);
    } else {
        snprintf(text, sizeof text, "%zu reversed", magnifier->reversed[map]);
        text_fitted(view->frame, (Point){at.x, at.y - 6}, ALIGN_LEFT, style, room, wrong);
        text_fitted(view->frame, (Point){at.x, at.y + 8}, ALIGN_LEFT, style, room, text);
    }
}

static void draw_map(const View *view, Box box, double room, MapKind map) {
    static const char *const titles[] = {"Plain arithmetic", "With an epsilon", "Exact"};
    static const char *const short_titles[] = {"Plain", "Epsilon", "Exact"};
    const ViewState *state = view->state;
    text_fitted(view->frame, (Point){box.x, box.y - 15}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, view->theme->ink}, room,
                room > 130 ? titles[map] : short_titles[map]);
    draw_count(view, (Point){box.x, box_bottom(box) + 16}, room, map);
    if (state->setup.hidden)
        canvas_box(view->canvas, box, 0, view->theme->card);
    else
        draw_cells(view, box, map);
    frame_add_area(view->frame,
                   (Area){.kind = AREA_CELLS,
                          .box = box,
                          .steps = MAGNIFIER_SIZE,
                          .hint = "Each cell is one representable point, with none "
                                  "between them.\tThe panel shows this cell's arithmetic."});
    if (state->bare)
        return;
    const Point chosen = box_centre(cell_box(view, box, state->cell_x, state->cell_y));
    mark_ring(view->frame, chosen, 7, 4, view->theme->background);
    mark_ring(view->frame, chosen, 7, 1.75, view->theme->ink);
}

void maps_draw(const View *view) {
    const Box strip = view->state->layout.maps;
    draw_overview(view);
    canvas_clip(view->canvas, strip);
    frame_add_area(view->frame, (Area){.kind = AREA_INERT, .box = strip});
    canvas_box(view->canvas, (Box){strip.x, strip.y, strip.width, 1}, 0, view->theme->axis);
    if (!view->study->triangle.magnifier)
        return;
    const double gap = strip.width > 600 ? 22 : 8;
    const double room = (strip.width - 4 * gap) / MAP_COUNT;
    double side = fmin(room, strip.height - 72);
    /* Cells of whole pixels are all one size. */
    const double cell_pixels = floor(side * view->canvas->scale / MAGNIFIER_SIZE);
    if (cell_pixels >= 2)
        side = cell_pixels * MAGNIFIER_SIZE / view->canvas->scale;
    for (int map = 0; map < MAP_COUNT && side > 8; map++) {
        const double indent = (room - side) / 2;
        const Box box = {round(strip.x + gap + map * (room + gap) + indent),
                         round(box_centre(strip).y - side / 2 + 1), side, side};
        draw_map(view, box, room - indent + gap / 2, (MapKind)map);
    }
}
