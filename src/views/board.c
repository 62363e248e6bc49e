/* The Board: the scene from above. */
#include "views/picture.h"

static void draw_line(const View *view) {
    Point ends[2];
    if (!plot_visible_line(view->camera, view->scene->lines[0], ends))
        return;
    canvas_line(view->canvas, ends[0], ends[1], 1.25, color_faded(view->theme->ink, 0.85));
    mark_avoid(view->frame, ends[0], ends[1]);
    frame_add_segment_handle(view->frame, (Handle){HANDLE_LINE, 0, 0}, ends[0], ends[1]);
}

/* N is as long as QR, so the arrow grows with it, at a smaller scale. */
static void draw_normal(const View *view) {
    const hp_line line = view->scene->lines[0];
    Point ends[2];
    if (!plot_visible_segment(view->camera, point_on_floor(line.q), point_on_floor(line.r), ends) &&
        !plot_visible_line(view->camera, line, ends))
        return;
    const double length = point_distance(on_screen(view, point_on_floor(line.q)),
                                         on_screen(view, point_on_floor(line.r)));
    const Point from = point_step(ends[0], point_direction(ends[0], ends[1]),
                                  fmin(52, point_distance(ends[0], ends[1]) / 2));
    const Point normal =
        camera_project_direction(view->camera, cutter_unit_normal(scene_cutter(view->scene)));
    double shown = clamp(length / 7, 26, 120);
    while (shown > 30 && !box_contains(view->camera->box, point_step(from, normal, shown + 8)))
        shown -= 4;
    handles_draw_normal(view, from, point_step(from, normal, shown));
}

/* With no shape to explain, the subject is the question itself: which side is P on? */
static void draw_sides(const View *view) {
    const ViewState *state = view->state;
    const hp_line line = view->scene->lines[0];
    const int side = state->has_probe ? side_of(line.q, line.r, state->probe) : 0;
    const hp_vec3 q = point_on_floor(line.q);
    Point ends[2];
    if (side && !state->setup.hidden)
        plot_half_plane(view->canvas, view->camera, line, side,
                        color_faded(theme_sign(view->theme, side), 0.14));
    for (int i = 0; i < (state->has_probe ? 2 : 1); i++)
        if (plot_visible_segment(view->camera, q, point_on_floor(i ? state->probe : line.r),
                                 ends) &&
            point_distance(ends[0], ends[1]) > 30)
            mark_arrow(
                view->frame, ends[0], point_step(ends[1], point_direction(ends[1], ends[0]), 11),
                i && !state->setup.hidden ? theme_sign(view->theme, side) : view->theme->ink);
}

void board_draw(const View *view) {
    const ViewState *state = view->state;
    const Subject subject = view->study->subject;
    const bool has_line = view->scene->line_count > 0;
    grid_draw(view);
    triangles_draw_resting(view);
    canvas_end_backdrop(view->canvas);

    if (subject == SUBJECT_LINE)
        draw_sides(view);
    polygons_draw_side(view, 1);
    polygons_draw_side(view, -1);
    if (has_line)
        draw_line(view);
    polygons_draw_side(view, 0);
    const bool lights = triangles_draw_lit(view);
    if (subject == SUBJECT_TRIANGLE) {
        owners_draw(view);
        triangle_draw_study(view);
    }
    for (int side = -1; side <= 1; side++)
        polygon_draw_marks(view, side);
    handles_add_shapes(view);
    if (has_line)
        handles_draw_line_ends(view);
    if (state->has_probe &&
        (subject == SUBJECT_TRIANGLE || subject == SUBJECT_LINE || lights || state->setup.pinned))
        probe_draw(view);
    polygon_draw_labels(view);
    if (has_line && subject != SUBJECT_LINE)
        draw_normal(view);
    grid_draw_numbers(view);
    handles_finish(view);
}
