/* Handles as things in the scene: finding them, going through them with Tab, and moving them. */
#include "editor/parts.h"
#include "editor/snap.h"
#include "views/planes.h"

/* Among polygons alone, P has nothing to be tested against. */
static bool probe_matters(const Scene *scene) {
    return scene_first_of_kind(scene, SHAPE_TRIANGLE) ||
           (scene->shape_count == 0 && scene->line_count > 0);
}

bool handle_exists(const Editor *editor, Handle handle) {
    const Scene *scene = &editor->scene;
    const ViewKind view = editor->view.setup.view;
    switch (handle.kind) {
    case HANDLE_NONE: return true;
    case HANDLE_PROBE:
        return view != VIEW_3D && (editor->view.setup.pinned || probe_matters(scene));
    case HANDLE_LINE:
    case HANDLE_Q:
    case HANDLE_R: return scene->line_count > 0 && view != VIEW_MAGNIFIER;
    case HANDLE_TILT: return scene->line_count > 0 && view == VIEW_3D;
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return scene->has_plane && view == VIEW_3D;
    default:
        return handle.index < scene->shape_count &&
               handle.vertex < scene->shapes[handle.index]->count &&
               view_shows(view, scene->shapes[handle.index]);
    }
}

hp_vec3 handle_position(const Editor *editor, Handle handle) {
    const Scene *scene = &editor->scene;
    switch (handle.kind) {
    case HANDLE_PROBE: return point_on_floor(editor->view.probe);
    case HANDLE_CORNER: return scene->shapes[handle.index]->points[handle.vertex];
    case HANDLE_GRIP: return shape_centre(scene->shapes[handle.index]);
    case HANDLE_R: return point_on_floor(scene->lines[0].r);
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return plane_foot(&scene->plane, editor->view.stage.centre);
    default: return point_on_floor(scene->lines[0].q);
    }
}

EditResult handle_place(Editor *editor, Handle handle, hp_vec3 at) {
    if (handle.kind == HANDLE_CORNER)
        return scene_set_vertex(&editor->scene, handle.index, handle.vertex, at);
    if (handle.kind == HANDLE_PROBE) {
        editor->scene.probe = editor->view.probe = point_flat(at);
        editor->scene.has_probe = editor->view.has_probe = editor->view.setup.pinned = true;
        return EDIT_DONE;
    }
    Cutter cutter = scene_cutter(&editor->scene);
    *(handle.kind == HANDLE_R ? &cutter.line.r : &cutter.line.q) = point_flat(at);
    return editor_set_cutter(editor, cutter);
}

EditResult handle_shift(Editor *editor, Handle handle, hp_vec3 by) {
    Cutter cutter = scene_cutter(&editor->scene);
    if (handle.kind == HANDLE_GRIP)
        return scene_move_shape(&editor->scene, handle.index, by);
    if (handle.kind != HANDLE_LINE)
        return handle_place(editor, handle, space_step(handle_position(editor, handle), by, 1));
    cutter.line = (hp_line){point_step(cutter.line.q, point_flat(by), 1),
                            point_step(cutter.line.r, point_flat(by), 1)};
    return editor_set_cutter(editor, cutter);
}

void selection_set(Editor *editor, Handle handle) {
    editor->view.selected = handle;
    editor->view.nudging = false;
    if (handle_is_on_shape(handle))
        focus_set(editor, handle.index);
    else if (handle.kind != HANDLE_NONE)
        focus_on_kind(editor, handle.kind == HANDLE_PROBE ? SHAPE_TRIANGLE : SHAPE_POLYGON);
}

/* The order is P, the line or plane, then each shape's grip and corners, and then nothing. */
static Handle following(const Scene *scene, Handle handle) {
    if (handle.kind < HANDLE_NORMAL)
        return (Handle){handle.kind + 1, 0, 0};
    if (handle.kind == HANDLE_GRIP)
        return (Handle){HANDLE_CORNER, handle.index, 0};
    if (handle.kind == HANDLE_CORNER && handle.vertex + 1 < scene->shapes[handle.index]->count)
        return (Handle){HANDLE_CORNER, handle.index, handle.vertex + 1};
    const size_t shape = handle.kind == HANDLE_CORNER ? handle.index + 1 : 0;
    return shape < scene->shape_count ? (Handle){HANDLE_GRIP, shape, 0} : (Handle){0};
}

void selection_cycle(Editor *editor, bool forwards) {
    const Handle start =
        editor->view.selected.kind == HANDLE_TILT ? (Handle){0} : editor->view.selected;
    Handle chosen = start;
    /* The one before is the last that is met on the way round. */
    for (Handle next = following(&editor->scene, start); !handle_equal(next, start);
         next = following(&editor->scene, next)) {
        if (next.kind != HANDLE_NONE && handle_exists(editor, next)) {
            chosen = next;
            if (forwards)
                break;
        }
    }
    selection_set(editor, chosen);
    editor->view.nudging = chosen.kind != HANDLE_NONE;
    if (chosen.kind == HANDLE_PROBE)
        editor->view.has_probe = true;

    const Camera *camera = editor_camera(editor);
    const Point at = camera_project(camera, handle_position(editor, chosen));
    if (chosen.kind != HANDLE_NONE && !box_contains(camera->box, at))
        framing_pan(editor, point_minus(box_centre(camera->box), at));
}

static EditResult nudge_plane(Editor *editor, hp_vec3 direction, double step, bool fine) {
    const Snapper snapper = {
        .scene = &editor->scene, .camera = editor_camera(editor), .enabled = !fine};
    const Handle handle = editor->view.selected;
    Cutter cutter = scene_cutter(&editor->scene);
    if (handle.kind == HANDLE_PLANE)
        cutter.plane = plane_slid(&snapper, &cutter.plane,
                                  (direction.x + direction.y + direction.z) * step / 2);
    else
        cutter.plane = plane_facing(
            &snapper,
            space_direction(space_step(cutter_unit_normal(cutter), direction, fine ? 0.03 : 0.25)),
            handle_position(editor, handle));
    return editor_set_cutter(
        editor, cutter_is_valid(cutter) ? snap_plane(&snapper, cutter, focused_shape(&editor->view))
                                        : cutter);
}

void selection_nudge(Editor *editor, hp_vec3 direction, bool fine) {
    const Handle handle = editor->view.selected;
    const Camera *camera = editor_camera(editor);
    const double step = fine ? camera_binary_step(camera, 2.5) : camera_grid_step(camera);
    const bool can_rise =
        handle_is_on_shape(handle) && editor->scene.shapes[handle.index]->kind == SHAPE_POLYGON;
    if (handle_is_on_plane(handle))
        editor_commit_edit(editor, nudge_plane(editor, direction, step, fine));
    else if (handle.kind != HANDLE_TILT && (can_rise || direction.z == 0))
        editor_commit_edit(editor, handle_shift(editor, handle, space_scaled(direction, step)));
    hover_keep(editor);
}

Handle selection_target(const Editor *editor) {
    const ViewState *view = &editor->view;
    if (view->selected.kind != HANDLE_NONE && view->selected.kind != HANDLE_TILT)
        return view->selected;
    if (view->hot.kind != HANDLE_NONE && view->hot.kind != HANDLE_TILT)
        return view->hot;
    return view->setup.focus ? (Handle){HANDLE_GRIP, view->setup.focus - 1, 0} : (Handle){0};
}
