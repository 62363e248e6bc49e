/* The Inside tab of the Board, and its picture: each edge in the colour of its sign. */
#include "exhibits/inside/inside.h"

#include "exhibits/common/board.h"
#include "exhibits/inside/results.h"
#include "exhibits/inside/words.h"

static void draw_edge(const Drawing *drawing, size_t edge) {
    const Shape *shape = drawing->shape;
    const hp_vec3 a = shape->nearest[edge], b = shape->nearest[(edge + 1) % shape->count];
    const int sign = inside_sign(drawing, edge);
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, a, b, ends))
        return;
    if (edge == inside_results(drawing)->edge)
        canvas_line(drawing->canvas, ends[0], ends[1], 11, color_faded(drawing->theme->ink, 0.16));
    if (sign != SIGN_UNKNOWN)
        canvas_line(drawing->canvas, ends[0], ends[1], 3, sign_color(drawing->frame, sign));
    if (point_distance(ends[0], ends[1]) < 26)
        return;
    const Point middle = point_between(ends[0], ends[1], 0.5);
    if (point_distance(ends[0], ends[1]) > 70)
        mark_arrow_head(drawing->frame, point_between(ends[0], ends[1], 0.82),
                        point_direction(ends[0], ends[1]), sign_color(drawing->frame, sign));
    mark_badge(drawing->frame, middle, 10, sign);
    mark_take(drawing->frame, box_around(middle, 10));
}

static void picture(const Drawing *drawing) {
    const InsideResults *results = inside_results(drawing);
    const bool is_lit = flat_is_usable(drawing->shape) && drawing->steps.is_complete &&
                        results->answer.place != HP_OUTSIDE;
    int sign = 0;
    for (size_t i = 0; is_lit && i < drawing->shape->count && !sign; i++)
        sign = inside_sign(drawing, i);
    const Color color = theme_sign(drawing->theme, sign);
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape,
               is_lit ? (Paint){color_faded(color, 0.27), color, 1.25} : resting_paint(drawing));
    board_draw_lines(drawing);
    for (size_t i = 0; i < drawing->shape->count && flat_is_usable(drawing->shape); i++)
        if (drawing->shape->count <= MOST_DOTS || i == results->edge)
            draw_edge(drawing, i);
    triangles_draw_lit(drawing, false);
    board_draw_handles(drawing, true);
    flat_label_vertices(drawing);
    board_finish(drawing);
}

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned
               ? "P is pinned: drag it, or press Space to free it.\t→ steps through the test."
               : "Move the pointer into the polygon and out again.\tSpace pins P.";
}

const Exhibit INSIDE_EXHIBIT = {.view = &BOARD,
                                .can_explain = explains_any_shape,
                                .uses_probe = true,
                                .topics = (const Topic[]){{"inside", "Inside"}, {NULL, NULL}},
                                .state_size = sizeof(InsideResults),
                                .compute = inside_compute,
                                .picture = picture,
                                .explain = inside_panel,
                                .narrate = inside_narrate,
                                .hint = hint};
