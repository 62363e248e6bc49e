#include "editor/drag.h"

#include "editor/focus.h"
#include "editor/run.h"
#include "editor/selection.h"
#include "editor/snap.h"
#include "editor/snap_plane.h"
#include "exhibits/planes.h"

static Snapper snapper_for(Editor *editor, bool snaps) {
    return (Snapper){.scene = &history_current(&editor->document->history)->scene,
                     .camera = editor_camera(editor),
                     .enabled = snaps,
                     .cut_triangle = display_exhibit(editor->display)->uses_lines
                                         ? editor->display->setup.focus
                                         : 0,
                     .cell_side = editor_cell_side(editor),
                     .probe = editor->display->setup.pinned ? &editor->display->probe : NULL};
}

static hp_vec2 pointer_in_world(Editor *editor) {
    return camera_unproject(editor_camera(editor), editor->display->pointer,
                            editor->gesture.grabbed.z);
}

static void set_line(Editor *editor, hp_line line) {
    if (editor_set_cutter(editor, editor->gesture.handle.index, cutter_of_line(line)) ==
        EDIT_TOO_MANY_LINES)
        editor_commit_edit(editor, EDIT_TOO_MANY_LINES);
}

void drag_new_line(Editor *editor, bool snaps) {
    const Snapper snapper = snapper_for(editor, snaps);
    const hp_vec2 q = snap_point(&snapper, point_flat(editor->gesture.grabbed));
    set_line(editor, (hp_line){q, snap_aim(&snapper, q, pointer_in_world(editor), NULL)});
    focus_for_lines(editor);
}

static void drag_plane(Editor *editor, const Snapper *snapper) {
    const Camera *camera = snapper->camera;
    Cutter before = scene_cutter(snapper->scene);
    const Point by = point_minus(editor->display->pointer, editor->gesture.start);
    const hp_vec3 normal = cutter_unit_normal(before);
    const hp_vec3 pivot = plane_foot(&before.plane, display_viewport(editor->display)->middle);
    Cutter cutter = before;
    if (editor->gesture.handle.kind == HANDLE_PLANE) {
        /* Seen end on, N gives no direction on the screen, and the least move would fling it. */
        const Point shown = camera_project_direction(camera, normal);
        cutter.plane =
            plane_slid(snapper, &before.plane,
                       camera->unit * point_dot(by, shown) / fmax(0.1, point_dot(shown, shown)));
    } else {
        /* The tip follows the pointer over a ball, on the half of it where it began. */
        const Point tip =
            point_step(camera_project_direction(camera, normal), by, 1.0 / NORMAL_HANDLE_LENGTH);
        const hp_vec3 eye = camera_towards_eye(camera);
        const double depth =
            copysign(sqrt(fmax(0, 1 - point_dot(tip, tip))), space_dot(normal, eye));
        const hp_vec3 across = space_step(space_scaled(camera->right, tip.x), camera->up, -tip.y);
        cutter.plane =
            plane_facing(snapper, space_direction(space_step(across, eye, depth)), pivot);
    }
    if (cutter_is_valid(cutter))
        scene_set_cutter(&editor->display->scene,
                         snap_plane(snapper, cutter, focused_shape(editor->display)));
}

void drag_handle(Editor *editor, bool snaps) {
    const Handle handle = editor->gesture.handle;
    const hp_vec2 by = point_minus(pointer_in_world(editor), point_flat(editor->gesture.grabbed));
    Snapper snapper = snapper_for(editor, snaps);
    const hp_line line = snapper.scene->lines[handle_is_on_shape(handle) ? 0 : handle.index];
    editor_revert(editor);
    const hp_vec3 origin = handle.kind == HANDLE_PROBE
                               ? point_on_floor(history_current(&editor->document->history)->probe)
                               : handle_position(editor, handle);
    hp_vec2 at = point_flat(space_step(origin, point_on_floor(by), 1));
    switch (handle.kind) {
    case HANDLE_PROBE:
        handle_place(editor, handle, point_on_floor(snap_probe(&snapper, at)));
        if (!editor->display->step)
            focus_on_pointer(editor);
        break;
    case HANDLE_CORNER:
        snapper.moved = &handle;
        at = snap_point(&snapper, at);
        handle_place(editor, handle, (hp_vec3){at.x, at.y, origin.z});
        break;
    case HANDLE_GRIP:
        snapper.moved = &handle;
        handle_shift(editor, handle, point_on_floor(snap_shift(&snapper, by)));
        break;
    case HANDLE_LINE: set_line(editor, snap_slide(&snapper, line, by)); break;
    case HANDLE_Q:
        set_line(editor, (hp_line){snap_aim(&snapper, line.r, at, &line.q), line.r});
        break;
    case HANDLE_R:
        set_line(editor, (hp_line){line.q, snap_aim(&snapper, line.q, at, &line.r)});
        break;
    case HANDLE_PLANE:
    case HANDLE_NORMAL: drag_plane(editor, &snapper); break;
    case HANDLE_CONTROL:
        command_run(editor, exhibit_action(display_exhibit(editor->display)->drag_control, 0));
        break;
    case HANDLE_NONE: break;
    }
}
