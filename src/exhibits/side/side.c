#include "exhibits/side/side.h"

#include "exhibits/common/board.h"
#include "exhibits/common/cards.h"
#include "exhibits/common/sketch.h"
#include "report/typed.h"

static void draw_sides(const Drawing *drawing) {
    const Display *display = drawing->display;
    const hp_line line = drawing->scene->lines[0];
    const int side = display->has_probe ? side_of(line.q, line.r, display->probe) : 0;
    const hp_vec3 q = point_on_floor(line.q);
    Point ends[2];
    if (side && !display->setup.hidden)
        plot_half_plane(drawing->canvas, drawing->camera, line, side,
                        color_faded(theme_sign(drawing->theme, side), 0.14));
    for (int i = 0; i < (display->has_probe ? 2 : 1); i++)
        if (plot_visible_segment(drawing->camera, q, point_on_floor(i ? display->probe : line.r),
                                 ends) &&
            point_distance(ends[0], ends[1]) > 30)
            mark_arrow(drawing->frame, ends[0],
                       point_step(ends[1], point_direction(ends[1], ends[0]), 11),
                       i && !display->setup.hidden ? theme_sign(drawing->theme, side)
                                                   : drawing->theme->ink);
}

static void picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    if (drawing->scene->line_count)
        draw_sides(drawing);
    board_draw_lines(drawing);
    board_draw_handles(drawing, drawing->scene->line_count);
    board_finish(drawing);
}

static void panel(const Drawing *drawing, Column *column) {
    const hp_line line = drawing->scene->lines[0];
    const hp_vec2 p = drawing->display->probe;
    if (!drawing->scene->line_count) {
        card_empty(drawing, column, "An empty scene",
                   "Add a triangle to test points in, or a polygon to cut.");
        return;
    }
    column_heading(column, "POINT AND LINE");
    if (!drawing->display->has_probe) {
        card_no_probe(drawing, column);
        return;
    }

    const int sign = side_of(line.q, line.r, p),
              shown = drawing->setup->hidden ? SIGN_UNKNOWN : sign;
    const Phrase title = phrase_of("P is %s QR", narrate_side(drawing, sign)),
                 typed = typed_line(line, p);
    card_headline(drawing, column, theme_sign(drawing->theme, sign), title.text,
                  *typed.text
                      ? typed.text
                      : "Stand at Q and look at R. The sign of one cross product tells the side.",
                  2);
    card_probe(drawing, column);
    const Working working = working_cross("QR", line.q, line.r, p, NULL);
    card_value(drawing, column, "QR × QP", shown, shown == sign ? working.result.text : "= ?",
               working.numbers.text);
    column->y += 10;
    column_heading(column, "WHERE THE NUMBERS COME FROM");
    for (int i = 0; i < 2; i++) {
        const hp_vec2 to = i ? p : line.r;
        const hp_value offset[] = {hp_difference_value(to.x, line.q.x),
                                   hp_difference_value(to.y, line.q.y)};
        column_format(column, style_code(drawing->frame), "%s = %s",
                      i ? "QP = P - Q" : "QR = R - Q", number_tuple(offset, 2, DIGITS).text);
    }
    column->y += 6;
    column_text(column, (TextStyle){FONT_MONO, 15, drawing->theme->dim},
                "(a, b) × (c, d) = a·d - b·c");
}
static const char *hint(const Drawing *drawing) {
    if (!drawing->scene->line_count)
        return "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
    return drawing->setup->pinned ? "P is pinned: drag it, or press Space to free it."
                                  : "Move the pointer to either side of the line.\tSpace pins P.";
}

static bool is_on_side(const Attempt *attempt, const double *sign) {
    const Cutter cutter = scene_cutter(attempt->scene);
    const hp_plane plane = cutter_plane(cutter);
    return cutter.kind != CUTTER_NONE && side_of_plane(&plane, point_on_floor(attempt->p)) == *sign;
}

static const Condition CONDITIONS[] = {
    {{"side", {{.kind = ARGUMENT_SIGN}}}, ABOUT_SCENE, is_on_side, true}, {.holds = NULL}};

const Exhibit SIDE_EXHIBIT = {.view = &BOARD,
                              .takes_no_shape = true,
                              .conditions = CONDITIONS,
                              .sketches = FIGURE_SKETCHES,
                              .picture = picture,
                              .panel = panel,
                              .hint = hint};
