#include "editor/selection.h"

#include "course/study.h"
#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/snap.h"
#include "editor/snap_plane.h"
#include "exhibits/planes.h"

/* Among polygons alone, P may have nothing to be tested against. */
static bool probe_matters(const Display *display) {
    const Scene *scene = &display->scene;
    return display_exhibit(display)->uses_probe || scene_first_of_kind(scene, SHAPE_TRIANGLE) ||
           (scene->shape_count == 0 && scene->line_count > 0);
}

bool handle_exists(const Editor *editor, Handle handle) {
    const Scene *scene = &editor->display->scene;
    const View *view = display_view(editor->display);
    if (!study_may_drag(editor->display, handle))
        return false;
    switch (handle_owner(handle).kind) {
    case HANDLE_NONE: return true;
    case HANDLE_PROBE:
        return view_shows_probe(view, scene) &&
               (editor->display->setup.pinned || probe_matters(editor->display));
    case HANDLE_LINE:
    case HANDLE_Q:
    case HANDLE_R: return handle.index < scene->line_count && view->shows_polygons;
    case HANDLE_CONTROL: return frame_find_handle(&editor->frame, handle) != NULL;
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return scene->has_plane && view->is_spatial;
    default:
        return handle.index < scene->shape_count &&
               handle.vertex < scene->shapes[handle.index]->count &&
               view_shows(view, scene, scene->shapes[handle.index]);
    }
}

bool handle_can_rise(Handle handle) {
    return handle_is_on_shape(handle) || handle.kind == HANDLE_PROBE;
}

hp_vec3 handle_position(const Editor *editor, Handle handle) {
    const Scene *scene = &editor->display->scene;
    switch (handle.kind) {
    case HANDLE_PROBE: return probe_in_space(editor->display);
    case HANDLE_CORNER: return scene->shapes[handle.index]->points[handle.vertex];
    case HANDLE_GRIP: return shape_centre(scene->shapes[handle.index]);
    case HANDLE_R: return point_on_floor(scene->lines[handle.index].r);
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return plane_foot(&scene->plane, display_viewport(editor->display)->middle);
    default: return point_on_floor(scene->lines[handle.index].q);
    }
}

EditResult handle_place(Editor *editor, Handle handle, hp_vec3 at) {
    if (handle.kind == HANDLE_CORNER)
        return scene_set_vertex(&editor->display->scene, handle.index, handle.vertex, at);
    if (handle.kind == HANDLE_PROBE) {
        editor->display->is_probe_placed = true;
        editor->display->scene.probe = editor->display->probe = point_flat(at);
        editor->display->scene.probe_z = at.z + 0.0;
        editor->display->scene.probe_is_spatial |= at.z != 0;
        editor->display->scene.has_probe = editor->display->has_probe =
            editor->display->setup.pinned = true;
        return EDIT_DONE;
    }
    Cutter cutter = cutter_of_line(editor->display->scene.lines[handle.index]);
    *(handle.kind == HANDLE_R ? &cutter.line.r : &cutter.line.q) = point_flat(at);
    return editor_set_cutter(editor, handle.index, cutter);
}

EditResult handle_shift(Editor *editor, Handle handle, hp_vec3 by) {
    if (handle.kind == HANDLE_GRIP)
        return scene_move_shape(&editor->display->scene, handle.index, by);
    if (handle.kind != HANDLE_LINE)
        return handle_place(editor, handle, space_step(handle_position(editor, handle), by, 1));
    const hp_line line = editor->display->scene.lines[handle.index];
    const hp_line moved = {point_step(line.q, point_flat(by), 1),
                           point_step(line.r, point_flat(by), 1)};
    return editor_set_cutter(editor, handle.index, cutter_of_line(moved));
}

void selection_set(Editor *editor, Handle handle) {
    editor->display->selected = handle;
    editor->display->nudging = false;
    if (handle_is_on_shape(handle))
        focus_set(editor, handle.index);
    else if (handle.kind == HANDLE_PROBE)
        focus_for_probe(editor);
    else if (handle.kind != HANDLE_NONE)
        focus_for_lines(editor);
}

/* The order is P, the line or plane, then each shape's grip and corners, and then nothing. */
static Handle following(const Scene *scene, Handle handle) {
    static const HandleKind next[] = {
        [HANDLE_NONE] = HANDLE_PROBE, [HANDLE_PROBE] = HANDLE_LINE, [HANDLE_LINE] = HANDLE_Q,
        [HANDLE_Q] = HANDLE_R,        [HANDLE_R] = HANDLE_PLANE,    [HANDLE_PLANE] = HANDLE_NORMAL};
    if (handle.kind == HANDLE_R && handle.index + 1 < scene->line_count)
        return (Handle){HANDLE_LINE, handle.index + 1, 0};
    if (handle.kind != HANDLE_NORMAL && !handle_is_on_shape(handle))
        return (Handle){next[handle.kind], handle.kind == HANDLE_R ? 0 : handle.index, 0};
    if (handle.kind == HANDLE_GRIP)
        return (Handle){HANDLE_CORNER, handle.index, 0};
    if (handle.kind == HANDLE_CORNER && handle.vertex + 1 < scene->shapes[handle.index]->count)
        return (Handle){HANDLE_CORNER, handle.index, handle.vertex + 1};
    const size_t shape = handle.kind == HANDLE_CORNER ? handle.index + 1 : 0;
    return shape < scene->shape_count ? (Handle){HANDLE_GRIP, shape, 0} : (Handle){0};
}

void selection_cycle(Editor *editor, bool forwards) {
    const Handle start =
        editor->display->selected.kind == HANDLE_CONTROL ? (Handle){0} : editor->display->selected;
    Handle chosen = start;
    /* The one before is the last that is met on the way round. */
    for (Handle next = following(&editor->display->scene, start); !handle_equal(next, start);
         next = following(&editor->display->scene, next)) {
        if (next.kind != HANDLE_NONE && handle_exists(editor, next)) {
            chosen = next;
            if (forwards)
                break;
        }
    }
    selection_set(editor, chosen);
    editor->display->nudging = chosen.kind != HANDLE_NONE;
    if (chosen.kind == HANDLE_PROBE)
        editor->display->has_probe = true;

    const Camera *camera = editor_camera(editor);
    const Point at = camera_project(camera, handle_position(editor, chosen));
    if (chosen.kind != HANDLE_NONE && !box_contains(camera->box, at))
        cameras_pan(editor, point_minus(box_centre(camera->box), at));
}

static EditResult nudge_plane(Editor *editor, hp_vec3 direction, double step, bool fine) {
    const Snapper snapper = {
        .scene = &editor->display->scene, .camera = editor_camera(editor), .enabled = !fine};
    const Handle handle = editor->display->selected;
    Cutter cutter = scene_cutter(&editor->display->scene);
    if (handle.kind == HANDLE_PLANE)
        cutter.plane = plane_slid(&snapper, &cutter.plane,
                                  (direction.x + direction.y + direction.z) * step / 2);
    else
        cutter.plane = plane_facing(
            &snapper,
            space_direction(space_step(cutter_unit_normal(cutter), direction, fine ? 0.03 : 0.25)),
            handle_position(editor, handle));
    if (cutter_is_valid(cutter))
        cutter = snap_plane(&snapper, cutter, focused_shape(editor->display));
    return editor_set_cutter(editor, 0, cutter);
}

void selection_nudge(Editor *editor, hp_vec3 direction, bool fine) {
    const Handle handle = editor->display->selected;
    const Camera *camera = editor_camera(editor);
    const double cell = editor_cell_side(editor);
    const double step = editor_keeps_whole(editor) ? 1
                        : fine                     ? camera_binary_step(camera, 2.5)
                        : cell > 0                 ? cell
                                                   : camera_grid_step(camera);
    if (handle_is_on_plane(handle))
        editor_commit_edit(editor, nudge_plane(editor, direction, step, fine));
    else if (handle.kind != HANDLE_CONTROL && (handle_can_rise(handle) || direction.z == 0))
        editor_commit_edit(editor, handle_shift(editor, handle, space_scaled(direction, step)));
    hover_keep(editor);
}

Handle selection_target(const Editor *editor) {
    const Display *display = editor->display;
    if (display->selected.kind != HANDLE_NONE && display->selected.kind != HANDLE_CONTROL)
        return display->selected;
    if (display->hot.kind != HANDLE_NONE && display->hot.kind != HANDLE_CONTROL)
        return handle_owner(display->hot);
    return display->setup.focus ? (Handle){HANDLE_GRIP, display->setup.focus - 1, 0} : (Handle){0};
}
