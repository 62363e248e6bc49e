/* Aiming the cameras. */
#include "editor/parts.h"
#include "views/planes.h"
#include "views/view.h"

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
    if (kind != VIEW_MAGNIFIER && scene->cutter.kind == CUTTER_LINE) {
        bounds_add(&bounds, point_on_floor(scene->cutter.line.q));
        bounds_add(&bounds, point_on_floor(scene->cutter.line.r));
    }
    for (int i = 0; i < 2 && kind == VIEW_BOARD && view->setup.has_frame; i++)
        bounds_add(&bounds, point_on_floor(view->setup.frame[i]));
    if (kind == VIEW_3D && scene->cutter.kind == CUTTER_PLANE)
        bounds_add(&bounds, plane_foot(&scene->cutter.plane, bounds_centre(&bounds)));
    if (kind != VIEW_3D && (view->setup.pinned || scene->has_probe))
        bounds_add(&bounds, point_on_floor(view->setup.pinned ? view->probe : scene->probe));
    return bounds;
}

/* From where the plane is seen neither flat on nor edge on, turned little from the Board. Its
 * positive side is worth some turning, since from there a tilt leans it away and not into the eye.
 */
static void choose_viewpoint(Editor *editor) {
    double yaw = 0.4;
    if (editor->scene.cutter.kind != CUTTER_NONE) {
        const hp_vec3 normal = cutter_unit_normal(&editor->scene.cutter);
        const double facing = remainder(atan2(normal.y, normal.x) + M_PI / 2, 2 * M_PI);
        yaw = facing - copysign(0.8, facing);
        if (fabs(yaw) > 1.4)
            yaw = remainder(yaw, M_PI);
    }
    camera_orbit(&editor->view.cameras[VIEW_3D], yaw, 0.56);
}

void framing_fit(Editor *editor, ViewKind kind) {
    const Bounds bounds = scene_bounds(&editor->view, kind);
    const hp_vec3 centre = bounds_centre(&bounds);
    hp_vec3 reach = bounds_reach(&bounds);
    if (reach.x == 0 && reach.y == 0 && reach.z == 0)
        reach = (hp_vec3){9, 9, 0};
    editor->fits[kind] = (Fit){true, centre, point_flat(reach)};
    if (kind == VIEW_3D) {
        const double radius = fmin(DBL_MAX / 4, 1.15 * fmax(fmax(reach.x, reach.y), 1.3 * reach.z));
        if (!editor->has_orbited)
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

void framing_reset(Editor *editor) {
    editor->has_orbited = false;
    for (int kind = 0; kind < VIEW_COUNT; kind++)
        framing_fit(editor, (ViewKind)kind);
    framing_arrange(editor);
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
    editor->fits[editor->view.setup.view].holds = false;
    camera_zoom(editor_camera(editor), about, factor);
}

void framing_pan(Editor *editor, Point by) {
    editor->fits[editor->view.setup.view].holds = false;
    camera_pan(editor_camera(editor), by);
}

void framing_orbit(Editor *editor, double yaw, double pitch) {
    editor->has_orbited = true;
    camera_orbit(&editor->view.cameras[VIEW_3D], yaw, pitch);
}
