/* Draws the 3D view from back to front: the floor, the shapes and the plane, and then its controls.
 */
#include "exhibits/space/picture.h"

#include "exhibits/common/picture.h"
#include "exhibits/planes.h"
#include "exhibits/space/axes.h"
#include "exhibits/space/gallery.h"
#include "exhibits/space/heights.h"
#include "exhibits/space/space.h"
#include "exhibits/space/stage.h"
#include "exhibits/split/picture.h"

#include <stdio.h>

/* Draws the part of a quadrilateral on one side of a plane, or all of it if it lies in the plane
 * and `side` is positive. This only places scenery, so doubles will do. */
static void draw_quad_side(const Drawing *drawing, const hp_vec3 corners[4], const Plane *plane,
                           int side, Paint paint) {
    hp_vec3 positive[5], negative[5];
    hp_split split;
    const hp_plane rough =
        plane ? hp_plane_from_normal(plane->rough_normal, plane->rough_constant) : (hp_plane){0};
    if (!plane || hp_polygon3_split(corners, 4, &rough, positive, negative, 5, &split) != HP_OK ||
        split.configuration == HP_COINCIDENT_WITH_PLANE)
        plot_polygon(drawing->canvas, drawing->camera, corners, side > 0 ? 4 : 0, paint);
    else
        plot_polygon(drawing->canvas, drawing->camera, side > 0 ? positive : negative,
                     side > 0 ? split.positive_count : split.negative_count, paint);
}

static void draw_floor_line(const Drawing *drawing, const Plane *plane, int side, hp_vec3 a,
                            hp_vec3 b, Color color) {
    const double from = plane ? side * plane_distance(plane, a) : side;
    const double to = plane ? side * plane_distance(plane, b) : side;
    if (from < 0 && to < 0)
        return;
    if (from < 0 || to < 0)
        *(from < 0 ? &a : &b) = space_step(a, space_minus(b, a), clamp(from / (from - to), 0, 1));
    plot_segment(drawing->canvas, drawing->camera, a, b, PATH_OPEN, 1, color);
}

static void draw_floor(const Drawing *drawing, const Plane *plane, int side) {
    const Floor floor = floor_place(drawing->arena, drawing->display);
    const double left = floor_line(&floor, 0, -floor.half),
                 right = floor_line(&floor, 0, floor.half);
    const double near = floor_line(&floor, 1, -floor.half), far = floor_line(&floor, 1, floor.half);
    const hp_vec3 corners[] = {{left, near, 0}, {right, near, 0}, {right, far, 0}, {left, far, 0}};
    draw_quad_side(drawing, corners, plane, side,
                   (Paint){.fill = color_faded(drawing->theme->shape, 0.05)});
    for (int i = -floor.half; i <= floor.half; i++) {
        const double at_x = floor_line(&floor, 0, i), at_y = floor_line(&floor, 1, i);
        draw_floor_line(drawing, plane, side, (hp_vec3){at_x, near, 0}, (hp_vec3){at_x, far, 0},
                        color_faded(drawing->theme->shape, at_x == 0 ? 0.55 : 0.16));
        draw_floor_line(drawing, plane, side, (hp_vec3){left, at_y, 0}, (hp_vec3){right, at_y, 0},
                        color_faded(drawing->theme->shape, at_y == 0 ? 0.55 : 0.16));
    }
}

static void draw_patch(const Drawing *drawing, const Patch *patch) {
    /* Upright it stands on the floor. As it leans, the sticks reach it from both sides. */
    const bool stands = !scene_is_spatial(drawing->scene);
    const double low = stands ? -0.25 - 0.75 * sin(tilt_of(drawing->setup) * M_PI / 180) : -1;
    const Theme *theme = drawing->theme;
    const hp_vec3 corners[] = {patch_point(patch, -1, low), patch_point(patch, 1, low),
                               patch_point(patch, 1, 1), patch_point(patch, -1, 1)};
    const Plane ground = plane_of(vector_whole(0, 0, 1), number_whole(0));
    draw_quad_side(drawing, corners, &ground, -1,
                   (Paint){color_faded(theme->dim, 0.06), color_faded(theme->dim, 0.3), 1});
    draw_quad_side(drawing, corners, &ground, 1,
                   (Paint){color_faded(color_mixed(theme->background, theme->dim, 0.5), 0.38),
                           color_faded(theme->dim, 0.9), 1.25});
}

/* Across the patch, and on to Q and R if they are beyond it. */
static void draw_line(const Drawing *drawing, const Patch *patch) {
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    plot_segment(drawing->canvas, drawing->camera, point_on_floor(line.q), point_on_floor(line.r),
                 PATH_OPEN, 1, drawing->theme->dim);
    plot_segment(drawing->canvas, drawing->camera, patch_point(patch, -1, 0),
                 patch_point(patch, 1, 0), PATH_OPEN, 1.5, drawing->theme->ink);
}

static void draw_line_handles(const Drawing *drawing, const Patch *patch) {
    Point ends[2];
    if (plot_visible_segment(drawing->camera, patch_point(patch, -1, 0), patch_point(patch, 1, 0),
                             ends)) {
        mark_avoid(drawing->frame, ends[0], ends[1]);
        frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, 0, 0}, ends[0], ends[1]);
    }
    handles_draw_line_ends(drawing, 0);
    if (drawing->display->picture_only)
        return;
    const Point top = on_screen(drawing, patch_point(patch, 0, 1));
    mark_knob(drawing->frame, top, 8, drawing->theme->dim);
    mark_take(drawing->frame, box_around(top, 8));
    frame_add_handle(drawing->frame, (Handle){HANDLE_CONTROL, 0, 0}, top);
    mark_label(drawing->frame, top, (Point){0, -1}, drawing->theme->dim, "tilt");
}

static void draw_normal(const Drawing *drawing, const Patch *patch) {
    const bool is_line = scene_line_count(drawing->scene) > 0;
    /* A line's N stands at that end of the patch where it points clear of the polygon. */
    const double left = camera_project_direction(drawing->camera, patch->along).x > 0 ? -1 : 1;
    const double outwards =
        camera_project_direction(drawing->camera, patch->normal).x < 0 ? left : -left;
    const hp_vec3 base = is_line ? patch_point(patch, 0.85 * outwards, 0.85) : patch->centre;
    const Point from = on_screen(drawing, base);
    const Point tip = point_step(from, camera_project_direction(drawing->camera, patch->normal),
                                 is_line ? 76 : NORMAL_HANDLE_LENGTH);
    canvas_disc(drawing->canvas, from, 3, drawing->theme->dim);
    handles_draw_normal(drawing, from, tip);
    if (is_line)
        return;
    mark_knob(drawing->frame, from, 9, drawing->theme->ink);
    mark_ring(drawing->frame, tip, 9, 2, drawing->theme->ink);
    mark_take(drawing->frame, box_around(from, 9));
    frame_add_handle(drawing->frame, (Handle){HANDLE_PLANE, 0, 0}, from);
    frame_add_handle(drawing->frame, (Handle){HANDLE_NORMAL, 0, 0}, tip);
}

static void draw_tilt_slider(const Drawing *drawing, Box strip) {
    const int tilt = tilt_of(drawing->setup);
    const double y = box_centre(strip).y;
    char text[32];
    snprintf(text, sizeof text, "Tilt %d°", tilt);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    text_fitted(drawing->frame, (Point){strip.x + 20, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, strip.width - 20, text);
    const Box slider = {strip.x + 92, y - 14, fmin(240, strip.width - 112), 28};
    widget_slider(drawing->frame, slider, exhibit_action(set_tilt, 0), TILT_STEPS,
                  (double)tilt / TILT_STEP,
                  "Lean the plane about the line, from upright to flat.\t[ and ] do the same.");
    if (strip.width > 720)
        canvas_text(drawing->canvas, (Point){box_right(slider) + 20, y}, ALIGN_LEFT,
                    style_body(drawing->frame),
                    tilt == 90 ? "Flat: the plane is the floor itself."
                               : "The plane leans, and the line stays in it.");
}

static void draw_polygons(const Drawing *drawing, int side) {
    polygons_draw_side(drawing, side);
    if (space_is_splitting(drawing))
        split_draw_side(drawing, side);
}

static void draw_marks(const Drawing *drawing, int side) {
    if (space_is_splitting(drawing))
        split_draw_marks(drawing, side);
}

static Patch patch_of(const Drawing *drawing) {
    return drawing->cutter ? patch_place(drawing->display, drawing->cutter) : (Patch){0};
}

/* The cases are a polygon's. */
static bool offers_gallery(const Drawing *drawing) {
    return !drawing->display->picture_only && !scene_lesson(drawing->scene) &&
           (!drawing->shape || scene_first_written(drawing->scene, KEYWORD_POLYGON));
}

void space_draw_scene(const Drawing *drawing) {
    const Patch patch = patch_of(drawing);
    const Plane *plane = drawing->cutter ? &drawing->cutter->plane : NULL;
    const Box camera = drawing->camera->box;
    if (offers_gallery(drawing))
        mark_take(drawing->frame, (Box){camera.x, box_bottom(camera) - 44, 200, 44});
    const int near = space_dot(patch.normal, camera_towards_eye(drawing->camera)) >= 0 ? 1 : -1;

    axes_draw(drawing);
    draw_floor(drawing, plane, -near);
    draw_polygons(drawing, -near);
    draw_marks(drawing, -near);
    if (plane)
        draw_patch(drawing, &patch);
    draw_floor(drawing, plane, near);
    if (scene_line_count(drawing->scene))
        draw_line(drawing, &patch);
    draw_polygons(drawing, near);
    draw_polygons(drawing, 0);
    draw_marks(drawing, near);
    draw_marks(drawing, 0);
    triangles_draw_resting(drawing);
    handles_add_shapes(drawing);
}

void space_draw_probe(const Drawing *drawing) {
    if (!drawing->display->probe || !view_shows_probe(&SPACE_VIEW, drawing->scene))
        return;
    const hp_vec3 p = vector_nearest(probe_in_space(drawing->display));
    height_draw_stick(drawing, p);
    height_draw_handle(drawing, (Handle){HANDLE_PROBE_HEIGHT, 0, 0}, p);
    probe_draw(drawing);
}

void space_finish(const Drawing *drawing) {
    labels_finish(drawing);
    axes_draw_numbers(drawing);
    handles_finish(drawing);
    const SpaceLayout layout = space_layout(drawing->display, drawing->picture);
    canvas_clip(drawing->canvas, drawing->picture);
    if (layout.slider.height > 0)
        draw_tilt_slider(drawing, layout.slider);
    if (layout.gallery.height > 0)
        gallery_draw(drawing, layout.gallery);
    if (!offers_gallery(drawing))
        return;
    const Button toggle = {layout.gallery.height > 0 ? "Hide the cases" : "Show the nine cases",
                           exhibit_action(toggle_gallery, 0), BUTTON_RAISED, false,
                           "Every way in which a plane can meet a polygon.\tN does the same."};
    const Box box = {layout.camera.x + 12, box_bottom(layout.camera) - 40,
                     button_width(drawing->frame, toggle.label), BUTTON_HEIGHT};
    if (layout.camera.width > 420 && layout.camera.height > 200)
        widget_button(drawing->frame, box, toggle);
}

void space_picture(const Drawing *drawing) {
    const Patch patch = patch_of(drawing);
    space_draw_scene(drawing);
    if (scene_line_count(drawing->scene))
        draw_line_handles(drawing, &patch);
    const Drawing turned = split_drawing(drawing);
    if (drawing->cutter)
        draw_normal(&turned, &patch);
    if (drawing->shape)
        split_draw_labels(drawing);
    space_draw_probe(drawing);
    space_finish(drawing);
}
