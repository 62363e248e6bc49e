/* Aiming the cameras. */
#include "editor/parts.h"
#include "editor/snap.h"
#include "views/planes.h"
#include "views/view.h"

static const double DEGREE = M_PI / 180;

static Bounds scene_bounds(const ViewState *view, ViewKind kind) {
    const Scene *scene = view->scene;
    const Shape *only =
        kind == VIEW_MAGNIFIER && view->setup.view == kind ? focused_shape(view) : NULL;
    Bounds bounds = {0};
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (size_t j = 0; j < shape->count && (only ? shape == only : view_shows(kind, shape));
             j++)
            bounds_add(&bounds, kind == VIEW_3D ? shape->points[j]
                                                : point_on_floor(point_flat(shape->points[j])));
    }
    if (kind != VIEW_MAGNIFIER && scene->line_count > 0) {
        bounds_add(&bounds, point_on_floor(scene->lines[0].q));
        bounds_add(&bounds, point_on_floor(scene->lines[0].r));
    }
    for (int i = 0; i < 2 && kind == VIEW_BOARD && view->setup.has_frame; i++)
        bounds_add(&bounds, point_on_floor(view->setup.frame[i]));
    if (kind == VIEW_3D && scene->has_plane)
        bounds_add(&bounds, plane_foot(&scene->plane, bounds_centre(&bounds)));
    if (kind != VIEW_3D && (view->setup.pinned || scene->has_probe))
        bounds_add(&bounds, point_on_floor(view->setup.pinned ? view->probe : scene->probe));
    return bounds;
}

/* The direction that a polygon faces, near enough to choose a viewpoint by. */
static hp_vec3 polygon_facing(const Shape *polygon) {
    const hp_vec3 *points = polygon->points;
    return space_direction(
        space_cross(space_direction(space_minus(points[polygon->count / 3], points[0])),
                    space_direction(space_minus(points[2 * polygon->count / 3], points[0]))));
}

/* Best is a plane seen neither flat on nor edge on, a polygon seen from its face, and little
 * turning from the Board. From a line's positive side, a tilt leans away and not into the eye. */
static double merit_of_viewpoint(const Editor *editor, const Camera *camera, hp_vec3 normal) {
    Cutter cutter = scene_cutter(&editor->scene);
    const Shape *polygon = editor->view.setup.view == VIEW_3D ? focused_shape(&editor->view) : NULL;
    const hp_vec3 eye = camera_towards_eye(camera);
    const double facing = space_dot(eye, normal);
    const double openness =
        polygon && polygon->spatial ? fabs(space_dot(eye, polygon_facing(polygon))) : 1;
    return -fabs(fabs(facing) - 0.58) + 2 * fmin(openness, 0.5) - 0.1 * fabs(camera->yaw) +
           (cutter.kind == CUTTER_LINE && facing > 0 ? 0.14 : 0);
}

static void choose_viewpoint(Editor *editor) {
    const Setup *setup = &editor->view.setup;
    Camera *camera = &editor->view.cameras[VIEW_3D], candidate = *camera;
    if (setup->has_viewpoint) {
        camera_orbit(camera, setup->yaw * DEGREE, setup->pitch * DEGREE);
        return;
    }
    /* Only what leaves the floor can need another pitch. */
    static const int pitches[] = {32, 20, 50};
    const int pitch_count = scene_is_spatial(&editor->scene) ? 3 : 1;
    Cutter cutter = scene_cutter(&editor->scene);
    const hp_vec3 normal =
        cutter.kind == CUTTER_NONE ? (hp_vec3){1, 0, 0} : cutter_unit_normal(cutter);
    double best = -INFINITY;
    for (int i = 0; i < pitch_count; i++)
        for (int yaw = -175; yaw <= 180; yaw += 5) {
            camera_orbit(&candidate, yaw * DEGREE, pitches[i] * DEGREE);
            const double merit = merit_of_viewpoint(editor, &candidate, normal) - (i ? 0.1 : 0);
            if (!(merit <= best)) {
                best = merit;
                *camera = candidate;
            }
        }
}

static void fit_bounds(Editor *editor, ViewKind kind, Bounds bounds) {
    const hp_vec3 centre = bounds_centre(&bounds);
    hp_vec3 reach = bounds_reach(&bounds);
    if (reach.x == 0 && reach.y == 0 && reach.z == 0)
        reach = (hp_vec3){9, 9, 0};
    editor->fits[kind] = (Fit){true, centre, point_flat(reach)};
    if (kind == VIEW_3D) {
        const double radius = fmin(DBL_MAX / 4, 1.15 * fmax(fmax(reach.x, reach.y), 1.3 * reach.z));
        choose_viewpoint(editor);
        editor->view.stage.centre = centre;
        editor->view.stage.radius = radius;
        /* A plane that stands on the floor has more above it than below. */
        if (!scene_is_spatial(&editor->scene))
            editor->fits[kind].centre.z = 0.12 * radius;
        editor->fits[kind].reach =
            (hp_vec2){1.12 * radius, (scene_is_spatial(&editor->scene) ? 1 : 0.78) * radius};
    }
}

void framing_fit(Editor *editor, ViewKind kind) {
    /* A lesson's frame is room that it needs. Any other is only how the Board was left. */
    if (kind == VIEW_BOARD && !scene_lesson(&editor->scene))
        editor->view.setup.has_frame = false;
    fit_bounds(editor, kind, scene_bounds(&editor->view, kind));
}

void framing_reset(Editor *editor) {
    const Setup *setup = &editor->view.setup;
    Bounds frame = {0};
    bounds_add(&frame, point_on_floor(setup->frame[0]));
    bounds_add(&frame, point_on_floor(setup->frame[1]));
    for (ViewKind kind = VIEW_BOARD; kind <= VIEW_MAGNIFIER; kind++)
        fit_bounds(editor, kind,
                   kind == VIEW_BOARD && setup->has_frame ? frame
                                                          : scene_bounds(&editor->view, kind));
    framing_arrange(editor);
}

/* Notes the Board's place in the setup, so that it is saved with the scene. */
static void let_go_of_fit(Editor *editor) {
    Setup *setup = &editor->view.setup;
    const Camera *camera = editor_camera(editor);
    editor->fits[setup->view].holds = false;
    if (setup->view != VIEW_BOARD || scene_lesson(&editor->scene))
        return;
    const double step = camera_binary_step(camera, 1);
    setup->has_frame = true;
    for (int i = 0; i < 2; i++) {
        const hp_vec3 corner =
            space_step(camera->centre, point_on_floor(camera_reach(camera)), i ? 1 : -1);
        setup->frame[i] = (hp_vec2){round_to_step(corner.x, step), round_to_step(corner.y, step)};
    }
}

void framing_arrange(Editor *editor) {
    ViewState *view = &editor->view;
    view->scale = editor->density * editor->text_scale;
    view->width = editor->pixels.x / view->scale;
    view->height = editor->pixels.y / view->scale;
    view_arrange(view, editor->host.measurer);
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        view->cameras[kind].y_down = view->setup.y_down && kind != VIEW_3D;
        if (editor->fits[kind].holds)
            camera_fit(&view->cameras[kind], editor->fits[kind].centre, editor->fits[kind].reach);
    }
}

void framing_zoom(Editor *editor, Point about, double factor) {
    camera_zoom(editor_camera(editor), about, factor);
    let_go_of_fit(editor);
}

void framing_pan(Editor *editor, Point by) {
    camera_pan(editor_camera(editor), by);
    let_go_of_fit(editor);
}

void framing_orbit(Editor *editor, double yaw, double pitch) {
    Setup *setup = &editor->view.setup;
    setup->has_viewpoint = true;
    setup->yaw = ((int)lround(yaw / DEGREE) % 360 + 360) % 360;
    setup->pitch = (int)lround(clamp(pitch / DEGREE, LEAST_PITCH, 90));
    choose_viewpoint(editor);
}
