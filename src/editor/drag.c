#include "editor/drag.h"

#include "editor/focus.h"
#include "editor/run.h"
#include "editor/selection.h"
#include "editor/snap.h"
#include "editor/snap_plane.h"
#include "editor/snap_space.h"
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

/* Where the pointer's travel takes `origin`, straight up or down. */
static hp_vec3 raised(const Editor *editor, hp_vec3 origin) {
    const Camera *camera = editor_camera(editor);
    const double rise = (editor->gesture.start.y - editor->display->pointer.y) / camera->up.z;
    return space_step(origin, (hp_vec3){0, 0, rise}, camera->unit);
}

/* The same within a plane, whose edge-on view must not let the least move fling the point. */
static hp_vec3 slid(const Editor *editor, const hp_triangle3 *plane, hp_vec3 origin) {
    const Camera *camera = editor_camera(editor);
    const Point by = point_minus(editor->display->pointer, editor->gesture.start);
    const hp_vec3 across = space_step(space_scaled(camera->right, by.x), camera->up, -by.y);
    const hp_vec3 normal = triangle_unit_normal(plane), eye = camera_towards_eye(camera);
    const double facing = space_dot(normal, eye);
    const double depth = space_dot(normal, across) * facing / fmax(0.01, facing * facing);
    return space_step(origin, space_step(across, eye, -depth), camera->unit);
}

/* The plane of the triangle in focus attracts P, and then holds it until it is raised. */
static void drag_probe(Editor *editor, const Snapper *snapper, hp_vec3 origin, hp_vec2 level) {
    const Shape *shape = focused_shape(editor->display);
    const bool raises = editor->gesture.raises, orbits = snapper->camera->orbits;
    const hp_vec3 free = raises ? raised(editor, origin) : (hp_vec3){level.x, level.y, origin.z};
    level = raises ? point_flat(origin) : snap_probe(snapper, level);
    hp_vec3 at = {level.x, level.y, raises ? snap_height(snapper, free.z) : free.z};
    if (orbits && snapper->enabled && shape && shape->kind == SHAPE_TRIANGLE) {
        const hp_triangle3 triangle = shape_triangle3(shape);
        const bool slides = !raises && is_in_plane(&triangle, origin);
        if (slides || !is_in_plane(&triangle, at))
            snap_to_triangle(snapper, &triangle, slides ? slid(editor, &triangle, origin) : free,
                             slides, &at);
    }
    handle_place(editor, editor->gesture.handle, at);
    if (!editor->display->step && !orbits)
        focus_on_pointer(editor);
}

/* Among pixels the triangles are a mesh, which must not tear. */
static void bring_neighbours(Scene *scene, hp_vec3 from, hp_vec3 to) {
    for (size_t i = 0; i < scene->shape_count; i++)
        for (size_t j = 0; j < 3 && scene->shapes[i]->kind == SHAPE_TRIANGLE; j++)
            if (points_equal(&scene->shapes[i]->points[j], &from, 1))
                scene_set_vertex(scene, i, j, to);
}

static void drag_corner(Editor *editor, const Snapper *snapper, hp_vec3 origin, hp_vec2 level) {
    const Handle handle = editor->gesture.handle;
    const Shape *shape = snapper->scene->shapes[handle.index];
    hp_triangle3 plane;
    hp_vec3 at;
    if (editor->gesture.raises) {
        at = (hp_vec3){origin.x, origin.y, snap_height(snapper, raised(editor, origin).z)};
    } else if (snapper->camera->orbits && find_leaning_plane(shape, handle.vertex, &plane)) {
        at = slid(editor, &plane, origin);
        if (!snap_in_plane(snapper, &plane, &at) && seems_flat(shape, &plane)) {
            editor_say(editor, "No double near there keeps the polygon flat. E types any place.");
            return;
        }
    } else {
        level = snap_point(snapper, level);
        at = (hp_vec3){level.x, level.y, origin.z};
        if (snapper->enabled && snapper->cell_side > 0)
            bring_neighbours(&editor->display->scene, origin, at);
    }
    handle_place(editor, handle, at);
}

/* Returns false for a handle that is no point of the floor. */
static bool drag_by_whole_steps(Editor *editor, Handle handle, hp_vec3 origin, hp_vec2 by) {
    if (editor->gesture.raises ||
        (!handle_is_on_line(handle) && handle.kind != HANDLE_PROBE && handle.kind != HANDLE_CORNER))
        return false;
    const hp_vec3 step = {round_to_step(by.x, 1), round_to_step(by.y, 1), 0};
    if (handle.kind == HANDLE_LINE)
        handle_shift(editor, handle, step);
    else
        handle_place(editor, handle, space_step(origin, step, 1));
    return true;
}

void drag_handle(Editor *editor, bool snaps) {
    const Handle handle = editor->gesture.handle;
    const hp_vec2 by = point_minus(pointer_in_world(editor), point_flat(editor->gesture.grabbed));
    Snapper snapper = snapper_for(editor, snaps);
    const hp_line line = snapper.scene->lines[handle_is_on_shape(handle) ? 0 : handle.index];
    editor_revert(editor);
    hp_vec3 origin = handle_position(editor, handle);
    if (handle.kind == HANDLE_PROBE) {
        const hp_vec2 probe = history_current(&editor->document->history)->probe;
        origin = (hp_vec3){probe.x, probe.y, origin.z};
    }
    if (editor_keeps_whole(editor) && drag_by_whole_steps(editor, handle, origin, by))
        return;
    const hp_vec2 at = point_flat(space_step(origin, point_on_floor(by), 1));
    switch (handle.kind) {
    case HANDLE_PROBE: drag_probe(editor, &snapper, origin, at); break;
    case HANDLE_CORNER:
        snapper.moved = &handle;
        drag_corner(editor, &snapper, origin, at);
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
    case HANDLE_PROBE_HEIGHT:
    case HANDLE_CORNER_HEIGHT:
    case HANDLE_NONE: break;
    }
}
