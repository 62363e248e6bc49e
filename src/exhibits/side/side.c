/* Which side of a line is P on? This is the Board's subject when the scene has no shape: one cross
 * product, QR × QP, and where its numbers come from. */
#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"

static void draw_arrow_from_q(const Drawing *drawing, Vector to, Color color) {
    Point ends[2];
    if (plot_visible_segment(drawing->camera, vector_nearest(drawing->cutter->q),
                             vector_nearest(to), ends) &&
        point_distance(ends[0], ends[1]) > 30)
        mark_arrow(drawing->frame, ends[0],
                   point_step(ends[1], point_direction(ends[1], ends[0]), 11), color);
}

/* The two arrows of the cross product, over a tint on P's side of the line. */
static void draw_test(const Drawing *drawing) {
    const bool has_probe = drawing->display->probe, hidden = drawing->setup->hidden;
    const Vector p = probe_on_floor(drawing->display);
    const int sign = plane_side(&drawing->cutter->plane, p);
    const Color color = hidden ? drawing->theme->ink : theme_sign(drawing->theme, sign);
    if (has_probe && !hidden && sign != 0)
        plot_half_plane(drawing->canvas, drawing->camera, half_space_nearest_line(drawing->cutter),
                        sign, color_faded(color, 0.14));
    draw_arrow_from_q(drawing, drawing->cutter->r, drawing->theme->ink);
    if (has_probe)
        draw_arrow_from_q(drawing, p, color);
}

static void picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    if (scene_line_count(drawing->scene))
        draw_test(drawing);
    board_draw_lines(drawing);
    board_draw_handles(drawing, scene_line_count(drawing->scene));
    board_finish(drawing);
}

static void explain(const Drawing *drawing, Blocks *out) {
    const HalfSpace *line = drawing->cutter;
    const Vector p = probe_on_floor(drawing->display);
    if (!scene_line_count(drawing->scene)) {
        explain_no_shape(drawing, out, "An empty scene",
                         "Add a triangle to test points in, or a polygon to cut.");
        return;
    }
    add_heading(out, "POINT AND LINE");
    if (!drawing->display->probe) {
        explain_no_probe(out);
        return;
    }

    const int sign = plane_side(&line->plane, p);
    const bool is_left = (sign > 0) != drawing->setup->y_down;
    const char *title = sign == 0 ? "P is on QR" : is_left ? "P is left of QR" : "P is right of QR";
    add_answer(drawing, out, sign, title,
               "Stand at Q and look at R. The sign of one cross product tells the side.", 2);
    add_probe(drawing, out);
    Working working = working_cross("QR", line->q, line->r, p, NULL);
    working.name = (Phrase){"QR × QP"};
    if (drawing->setup->hidden)
        working.result = (Phrase){"= ?"};
    add_value(out, working, drawing->setup->hidden ? SIGN_UNKNOWN : sign);

    const Vector qr = vector_subtract(drawing->arena, line->r, line->q),
                 qp = vector_subtract(drawing->arena, p, line->q);
    add_heading(out, "WHERE THE NUMBERS COME FROM");
    add_formula(out, "QR = R - Q = %s", vector_text(qr, false, PRINT_PLAIN, NULL).text);
    add_formula(out, "QP = P - Q = %s", vector_text(qp, false, PRINT_PLAIN, NULL).text);
    add_formula(out, "(a, b) × (c, d) = a·d - b·c")->tone = TONE_QUIET;
}

static const char *hint(const Drawing *drawing) {
    if (!scene_line_count(drawing->scene))
        return "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
    return drawing->setup->pinned ? "P is pinned: drag it, or press Space to free it."
                                  : "Move the pointer to either side of the line.\tSpace pins P.";
}

static bool is_on_side(const Attempt *attempt, const Number *sign) {
    const HalfSpace *cutter = scene_cutter(attempt->scene);
    return cutter && plane_side(&cutter->plane, attempt->p) == number_sign(*sign);
}

static const Condition CONDITIONS[] = {
    {{"side", {{.kind = ARGUMENT_SIGN}}}, ABOUT_SCENE, is_on_side, true}, {.holds = NULL}};

const Exhibit SIDE_EXHIBIT = {.view = &BOARD,
                              .can_explain = explains_no_shape,
                              .conditions = CONDITIONS,
                              .sketches = FIGURE_SKETCHES,
                              .picture = picture,
                              .explain = explain,
                              .hint = hint};
