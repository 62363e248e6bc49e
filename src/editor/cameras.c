#include "editor/cameras.h"

#include "editor/snap.h"

static const double DEGREE = M_PI / 180;
/* So many times smaller than the view. */
static const double SPECK = 5;

static void aim_home(Display *display, Bounds bounds) {
    for (int i = 0; i < 2 && display->setup.has_extent; i++)
        bounds_add(&bounds, point_on_floor(display->setup.extent[i]));
    viewport_aim(&display->viewports[HOME_VIEW], &bounds);
}

void cameras_fit(Editor *editor) {
    Display *display = editor->display;
    if (display->setup.view != HOME_VIEW) {
        display_view(display)->aim(display, &display->viewports[display->setup.view]);
        return;
    }
    /* A lesson's extent is room that it needs. Any other is only how the view was left. */
    display->setup.has_extent &= scene_lesson(&display->scene) != NULL;
    aim_home(display, view_bounds(table_view(HOME_VIEW), display, NULL));
}

void cameras_fit_if_lost(Editor *editor) {
    if (editor->display->setup.view != HOME_VIEW)
        return;
    editor_arrange(editor);
    const Camera *camera = editor_camera(editor);
    const Bounds bounds = view_bounds(table_view(HOME_VIEW), editor->display, NULL);
    for (int side = -1; side <= 1; side += 2) {
        const hp_vec3 corner = space_step(bounds_centre(&bounds), bounds_reach(&bounds), side);
        if (!box_contains(camera->box, camera_project(camera, corner)))
            cameras_fit(editor);
    }
}

void cameras_follow_history(Editor *editor) {
    const Display *display = editor->display;
    const Viewport *viewport = &display->viewports[HOME_VIEW];
    if (display->setup.view != HOME_VIEW || viewport->is_moved || display->setup.has_extent)
        return;
    const Bounds bounds = view_bounds(table_view(HOME_VIEW), display, NULL);
    if (space_length(bounds_reach(&bounds)) < hypot(viewport->reach.x, viewport->reach.y) / SPECK)
        cameras_fit(editor);
    else
        cameras_fit_if_lost(editor);
}

void cameras_reset(Editor *editor) {
    Display *display = editor->display;
    for (size_t i = 0; i < VIEW_LIMIT; i++)
        display->viewports[i].is_moved = false;
    aim_home(display, display->setup.has_extent
                          ? (Bounds){0}
                          : view_bounds(table_view(HOME_VIEW), display, NULL));
    editor_arrange(editor);
}

/* Notes the home view's place in the setup, so that it is saved with the scene. */
static void let_go_of_fit(Editor *editor) {
    Setup *setup = &editor->display->setup;
    const Camera *camera = editor_camera(editor);
    editor->display->viewports[setup->view].is_moved = true;
    if (setup->view != HOME_VIEW || scene_lesson(&editor->display->scene))
        return;
    Arena arena = {0};
    const Number step = round_step(&arena, camera->unit);
    setup->has_extent = true;
    for (int i = 0; i < 2; i++) {
        const hp_vec3 corner =
            space_step(camera->centre, point_on_floor(camera_reach(camera)), i ? 1 : -1);
        setup->extent[i] = vector_nearest_xy(round_point(&arena, corner, step));
    }
    arena_free(&arena);
}

void cameras_zoom(Editor *editor, Point about, double factor) {
    camera_zoom(editor_camera(editor), about, factor);
    let_go_of_fit(editor);
}

void cameras_pan(Editor *editor, Point by) {
    camera_pan(editor_camera(editor), by);
    let_go_of_fit(editor);
}

void cameras_orbit(Editor *editor, double yaw, double pitch) {
    Setup *setup = &editor->display->setup;
    setup->has_viewpoint = true;
    setup->yaw = ((int)lround(yaw / DEGREE) % 360 + 360) % 360;
    setup->pitch = (int)lround(clamp(pitch / DEGREE, LEAST_PITCH, 90));
    camera_orbit(editor_camera(editor), setup->yaw, setup->pitch);
}
