/* A point and a line, with no shape: one cross product, and where its numbers come from. */
#include "exhibits/side/side.h"

#include "exhibits/common/board.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"

static void draw_sides(const Drawing *drawing) {
    const Display *display = drawing->display;
    const hp_line line = half_space_nearest_line(drawing->cutter);
    const Vector p = probe_on_floor(display);
    const int side = display->probe ? plane_side(&drawing->cutter->plane, p) : 0;
    const hp_vec3 q = point_on_floor(line.q);
    Point ends[2];
    if (side && !display->setup.hidden)
        plot_half_plane(drawing->canvas, drawing->camera, line, side,
                        color_faded(theme_sign(drawing->theme, side), 0.14));
    for (int i = 0; i < (display->probe ? 2 : 1); i++)
        if (plot_visible_segment(drawing->camera, q, vector_nearest(i ? p : drawing->cutter->r),
                                 ends) &&
            point_distance(ends[0], ends[1]) > 30)
            mark_arrow(drawing->frame, ends[0],
                       point_step(ends[1], point_direction(ends[1], ends[0]), 11),
                       i && !display->setup.hidden ? theme_sign(drawing->theme, side)
                                                   : drawing->theme->ink);
}

static void picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    if (scene_line_count(drawing->scene))
        draw_sides(drawing);
    board_draw_lines(drawing);
    board_draw_handles(drawing, scene_line_count(drawing->scene));
    board_finish(drawing);
}

static void panel(const Drawing *drawing, Blocks *out) {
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
    add_answer(drawing, out, sign, phrase_of("P is %s QR", narrate_side(drawing, sign)).text,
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
                              .explain = panel,
                              .hint = hint};
