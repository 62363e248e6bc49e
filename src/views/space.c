/* The 3D view. It needs no depth buffer: the library splits everything by the plane, and the far
 * side is drawn first, then the plane, then the near side. */
#include "ui/widgets.h"
#include "views/gallery.h"
#include "views/picture.h"
#include "views/planes.h"

#include <stdio.h>

/* Draws the part of a quadrilateral on one side of a plane, or all of it if it lies in the plane
 * and `side` is positive. */
static void draw_quad_side(const View *view, const hp_vec3 corners[4], const hp_plane *plane,
                           int side, Paint paint) {
    hp_vec3 positive[5], negative[5];
    hp_split split;
    if (!plane || hp_polygon3_split(corners, 4, plane, positive, negative, 5, &split) != HP_OK ||
        split.configuration == HP_COINCIDENT_WITH_PLANE)
        plot_polygon(view->canvas, view->camera, corners, side > 0 ? 4 : 0, paint);
    else
        plot_polygon(view->canvas, view->camera, side > 0 ? positive : negative,
                     side > 0 ? split.positive_count : split.negative_count, paint);
}

static void draw_floor_line(const View *view, const hp_plane *plane, int side, hp_vec3 a, hp_vec3 b,
                            Color color) {
    const double from = plane ? side * plane_distance(plane, a) : side;
    const double to = plane ? side * plane_distance(plane, b) : side;
    if (from < 0 && to < 0)
        return;
    if (from < 0 || to < 0)
        *(from < 0 ? &a : &b) = space_step(a, space_minus(b, a), clamp(from / (from - to), 0, 1));
    plot_segment(view->canvas, view->camera, a, b, PATH_OPEN, 1, color);
}

static void draw_floor(const View *view, const hp_plane *plane, int side) {
    const hp_vec3 centre = view->state->stage.centre;
    const double radius = view->state->stage.radius;
    const double step = fmax(camera_grid_step(view->camera), exp2(ceil(log2(radius / 24))));
    const int half = (int)clamp(ceil(radius / step), 1, 24);
    const double x = round(centre.x / step), y = round(centre.y / step);
    const double left = clamp_finite((x - half) * step), right = clamp_finite((x + half) * step);
    const double near = clamp_finite((y - half) * step), far = clamp_finite((y + half) * step);
    const hp_vec3 corners[] = {{left, near, 0}, {right, near, 0}, {right, far, 0}, {left, far, 0}};
    draw_quad_side(view, corners, plane, side,
                   (Paint){.fill = color_faded(view->theme->shape, 0.05)});
    for (int i = -half; i <= half; i++) {
        const double at_x = clamp_finite((x + i) * step), at_y = clamp_finite((y + i) * step);
        draw_floor_line(view, plane, side, (hp_vec3){at_x, near, 0}, (hp_vec3){at_x, far, 0},
                        color_faded(view->theme->shape, at_x == 0 ? 0.55 : 0.16));
        draw_floor_line(view, plane, side, (hp_vec3){left, at_y, 0}, (hp_vec3){right, at_y, 0},
                        color_faded(view->theme->shape, at_y == 0 ? 0.55 : 0.16));
    }
}

static void draw_sheet(const View *view, const Sheet *sheet) {
    /* Upright it stands on the floor. As it leans, the sticks reach it from both sides. */
    const bool stands = !scene_is_spatial(view->scene);
    const double low = stands ? -0.25 - 0.75 * sin(view->state->setup.tilt * M_PI / 180) : -1;
    const Theme *theme = view->theme;
    const hp_vec3 corners[] = {sheet_point(sheet, -1, low), sheet_point(sheet, 1, low),
                               sheet_point(sheet, 1, 1), sheet_point(sheet, -1, 1)};
    const hp_plane ground = hp_plane_from_normal((hp_vec3){0, 0, 1}, 0);
    draw_quad_side(view, corners, &ground, -1,
                   (Paint){color_faded(theme->dim, 0.06), color_faded(theme->dim, 0.3), 1});
    draw_quad_side(view, corners, &ground, 1,
                   (Paint){color_faded(color_mixed(theme->background, theme->dim, 0.5), 0.38),
                           color_faded(theme->dim, 0.9), 1.25});
}

/* Across the sheet, and on to Q and R if they are beyond it. */
static void draw_line(const View *view, const Sheet *sheet) {
    const hp_line line = view->scene->lines[0];
    plot_segment(view->canvas, view->camera, point_on_floor(line.q), point_on_floor(line.r),
                 PATH_OPEN, 1, view->theme->dim);
    plot_segment(view->canvas, view->camera, sheet_point(sheet, -1, 0), sheet_point(sheet, 1, 0),
                 PATH_OPEN, 1.5, view->theme->ink);
}

static void draw_line_handles(const View *view, const Sheet *sheet) {
    Point ends[2];
    if (plot_visible_segment(view->camera, sheet_point(sheet, -1, 0), sheet_point(sheet, 1, 0),
                             ends)) {
        mark_avoid(view->frame, ends[0], ends[1]);
        frame_add_segment_handle(view->frame, (Handle){HANDLE_LINE, 0, 0}, ends[0], ends[1]);
    }
    handles_draw_line_ends(view);
    const Point top = on_screen(view, sheet_point(sheet, 0, 1));
    mark_knob(view->frame, top, 8, view->theme->dim);
    mark_take(view->frame, box_around(top, 8));
    frame_add_handle(view->frame, (Handle){HANDLE_TILT, 0, 0}, top);
    mark_label(view->frame, top, (Point){0, -1}, view->theme->dim, "tilt");
}

static void draw_normal(const View *view, const Sheet *sheet) {
    const bool is_line = view->scene->line_count > 0;
    /* A line's N stands at that end of the sheet where it points clear of the polygon. */
    const double left = camera_project_direction(view->camera, sheet->along).x > 0 ? -1 : 1;
    const double outwards =
        camera_project_direction(view->camera, sheet->normal).x < 0 ? left : -left;
    const hp_vec3 base = is_line ? sheet_point(sheet, 0.85 * outwards, 0.85) : sheet->centre;
    const Point from = on_screen(view, base);
    const Point tip = point_step(from, camera_project_direction(view->camera, sheet->normal),
                                 is_line ? 76 : NORMAL_HANDLE_LENGTH);
    canvas_disc(view->canvas, from, 3, view->theme->dim);
    handles_draw_normal(view, from, tip);
    if (is_line)
        return;
    mark_knob(view->frame, from, 9, view->theme->ink);
    mark_ring(view->frame, tip, 9, 2, view->theme->ink);
    mark_take(view->frame, box_around(from, 9));
    frame_add_handle(view->frame, (Handle){HANDLE_PLANE, 0, 0}, from);
    frame_add_handle(view->frame, (Handle){HANDLE_NORMAL, 0, 0}, tip);
}

static void draw_tilt_slider(const View *view) {
    const Box strip = view->state->layout.tilt;
    const int tilt = view->state->setup.tilt;
    const double y = box_centre(strip).y;
    char text[32];
    snprintf(text, sizeof text, "Tilt %d°", tilt);
    frame_add_area(view->frame, (Area){.kind = AREA_INERT, .box = strip});
    text_fitted(view->frame, (Point){strip.x + 20, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, view->theme->ink}, strip.width - 20, text);
    const Box slider = {strip.x + 92, y - 14, fmin(240, strip.width - 112), 28};
    widget_slider(view->frame, slider, COMMAND_TILT, TILT_STEPS, (double)tilt / TILT_STEP,
                  "Lean the plane about the line, from upright to flat.\t[ and ] do the same.");
    if (strip.width > 720)
        canvas_text(view->canvas, (Point){box_right(slider) + 20, y}, ALIGN_LEFT,
                    style_body(view->frame),
                    tilt == 90 ? "Flat: the plane is the floor itself."
                               : "The plane leans, and the line stays in it.");
}

void space_draw(const View *view) {
    const CutterKind kind = scene_cutter(view->scene).kind;
    const Sheet sheet =
        kind == CUTTER_NONE ? (Sheet){0} : sheet_place(view->state, view->study->cutter);
    const hp_plane *plane = kind == CUTTER_NONE ? NULL : &sheet.plane;
    const int near = space_dot(sheet.normal, camera_towards_eye(view->camera)) >= 0 ? 1 : -1;

    draw_floor(view, plane, -near);
    polygons_draw_side(view, -near);
    polygon_draw_marks(view, -near);
    if (plane)
        draw_sheet(view, &sheet);
    draw_floor(view, plane, near);
    if (kind == CUTTER_LINE)
        draw_line(view, &sheet);
    polygons_draw_side(view, near);
    polygons_draw_side(view, 0);
    polygon_draw_marks(view, near);
    polygon_draw_marks(view, 0);

    handles_add_shapes(view);
    if (kind == CUTTER_LINE)
        draw_line_handles(view, &sheet);
    if (plane)
        draw_normal(view, &sheet);
    polygon_draw_labels(view);
    handles_finish(view);

    canvas_clip(view->canvas, view->state->layout.picture);
    if (view->state->layout.tilt.height > 0)
        draw_tilt_slider(view);
    if (view->state->layout.gallery.height > 0)
        gallery_draw(view);
}
