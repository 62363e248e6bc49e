/* The cameras. Each view has its own, which stays fitted to the scene until the user moves it. */
#include "editor/view.h"

#include "editor/snap.h"

static const double DEGREE = M_PI / 180;
/* So many times smaller than the view, a scene is a speck and a part of one cannot be seen. */
static const double SPECK = 5, TOO_SMALL_TO_SEE = 16;

static int first_view_with_lines(bool is_spatial) {
    int view = 0;
    while (!view_has_lines(table_view(view)) || table_view(view)->is_spatial != is_spatial)
        view++;
    return view;
}

int overhead_view(void) {
    return first_view_with_lines(false);
}

int spatial_view(void) {
    return first_view_with_lines(true);
}

/* ---- Fitting ---- */

static Bounds overhead_bounds(const Display *display) {
    return view_bounds(table_view(overhead_view()), display, NULL);
}

static double size_of(Bounds bounds) {
    return space_length(bounds_reach(&bounds));
}

static void aim_overhead(Display *display, Bounds bounds) {
    for (int i = 0; i < 2 && display->setup.has_extent; i++)
        bounds_add(&bounds, point_on_floor(display->setup.extent[i]));
    bounds_add_sketches(&bounds, display);
    viewport_aim(&display->viewports[overhead_view()], &bounds);
}

void view_fit(Display *display) {
    if (!display_is_overhead(display)) {
        display_view(display)->aim(display, &display->viewports[display->setup.view]);
        return;
    }
    /* A lesson's extent is room that its tasks need. Any other is only where the camera was left.
     */
    display->setup.has_extent &= scene_lesson(&display->scene) != NULL;
    aim_overhead(display, overhead_bounds(display));
}

void view_catch_up(Display *display) {
    if (!display_is_overhead(display))
        view_fit(display);
}

void view_fit_if_lost(Display *display) {
    if (!display_is_overhead(display))
        return;
    const Camera *camera = display_camera(display);
    const Bounds bounds = overhead_bounds(display);
    for (int side = -1; side <= 1; side += 2) {
        const hp_vec3 corner = space_step(bounds_centre(&bounds), bounds_reach(&bounds), side);
        if (!box_contains(camera->box, camera_project(camera, corner)))
            view_fit(display);
    }
}

void view_fit_after_undo(Display *display) {
    const Viewport *viewport = display_viewport(display);
    if (!display_is_overhead(display) || viewport->is_moved || display->setup.has_extent)
        return;
    if (size_of(overhead_bounds(display)) < hypot(viewport->reach.x, viewport->reach.y) / SPECK)
        view_fit(display);
    else
        view_fit_if_lost(display);
}

void view_fit_part(Display *display, const Scene *part) {
    view_fit(display);
    if (!display_is_overhead(display) || part->shape_count == 0)
        return;
    const Bounds bounds = overhead_bounds(&(Display){.scene = *part});
    if (size_of(bounds) < size_of(overhead_bounds(display)) / TOO_SMALL_TO_SEE)
        viewport_aim(&display->viewports[display->setup.view], &bounds);
}

void view_reset(Display *display) {
    for (size_t i = 0; i < VIEW_LIMIT; i++)
        display->viewports[i].is_moved = false;
    aim_overhead(display, display->setup.has_extent ? (Bounds){0} : overhead_bounds(display));
}

void view_follow_flip(Display *display, const Scene *before) {
    if (!display_view(display)->flip || !scene_is_line(before, 0))
        return;
    const HalfSpace flipped = half_space_flipped(scene_cutter(before));
    if (half_spaces_equal(&flipped, scene_cutter(&display->scene)))
        display_view(display)->flip(&display->setup);
}

/* ---- Moving by hand ---- */

/* The overhead camera's place goes into the setup, in round numbers, to be saved with the scene. */
static void note_move(Display *display) {
    Setup *setup = &display->setup;
    const Camera *camera = display_camera(display);
    display->viewports[setup->view].is_moved = true;
    if (!display_is_overhead(display) || scene_lesson(&display->scene))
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

void view_zoom(Display *display, Point about, double factor) {
    camera_zoom(&display->viewports[display->setup.view].camera, about, factor);
    note_move(display);
}

void view_pan(Display *display, Point by) {
    camera_pan(&display->viewports[display->setup.view].camera, by);
    note_move(display);
}

void view_orbit(Display *display, double yaw, double pitch) {
    Setup *setup = &display->setup;
    setup->has_viewpoint = true;
    setup->yaw = ((int)lround(yaw / DEGREE) % 360 + 360) % 360;
    setup->pitch = (int)lround(clamp(pitch / DEGREE, LEAST_PITCH, 90));
    camera_orbit(&display->viewports[setup->view].camera, setup->yaw, setup->pitch);
}
