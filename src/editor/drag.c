/* What each handle does when it is dragged. The pointer's travel is worked out in doubles, and
 * snapping turns the result into exact numbers. */
#include "editor/drag.h"

#include "editor/focus.h"
#include "editor/run.h"
#include "editor/selection.h"
#include "editor/snap_line.h"
#include "editor/snap_space.h"
#include "exhibits/planes.h"

static Snapper snapper_for(Arena *arena, const Editor *editor, bool snaps) {
    const Display *display = editor->display;
    return (Snapper){.arena = arena,
                     .scene = &history_current(&editor->document->history)->scene,
                     .view = display_view(display),
                     .camera = editor_camera(editor),
                     .enabled = snaps,
                     .cut_triangle =
                         display_exhibit(display)->uses_lines ? display->setup.focus : 0,
                     .cell_side = editor_cell_side(editor),
                     .probe = display->setup.pinned ? display->probe : NULL};
}

static hp_vec2 pointer_in_world(const Editor *editor) {
    return camera_unproject(editor_camera(editor), editor->display->pointer,
                            editor->gesture.grabbed.z);
}

/* A line whose ends meet on the way is no news. */
static void report(Editor *editor, EditResult result) {
    if (result != EDIT_DONE && result != EDIT_NO_DIRECTION)
        editor_say(editor, "%s", edit_result_text(result));
}

static EditResult put_half_space(Editor *editor, HalfSpace half_space) {
    return scene_put_half_space(&editor->display->scene, editor->gesture.handle.index, &half_space);
}

void drag_new_line(Editor *editor, bool snaps) {
    Arena arena = {0};
    const Snapper snapper = snapper_for(&arena, editor, snaps);
    editor_revert(editor);
    const HalfSpace line =
        snap_new_line(&snapper, point_flat(editor->gesture.grabbed), pointer_in_world(editor));
    report(editor, put_half_space(editor, line));
    focus_for_lines(editor);
    arena_free(&arena);
}

static HalfSpace moved_plane(const Editor *editor, const Snapper *snapper) {
    const Camera *camera = snapper->camera;
    const HalfSpace *before = scene_cutter(snapper->scene);
    const Point by = point_minus(editor->display->pointer, editor->gesture.start);
    const hp_vec3 normal = plane_unit_normal(&before->plane);
    const Point shown = camera_project_direction(camera, normal);
    if (editor->gesture.handle.kind == HANDLE_PLANE) {
        /* Seen end on, N gives no direction on the screen, and the least move would fling it. */
        const double points = point_dot(by, shown) / fmax(0.1, point_dot(shown, shown));
        return plane_slid(snapper, before, clamp_finite(camera->unit * points), true);
    }
    /* The tip follows the pointer over a ball, on the half of it where it began. */
    const Point tip = point_step(shown, by, 1.0 / NORMAL_HANDLE_LENGTH);
    const hp_vec3 eye = camera_towards_eye(camera);
    const double depth = copysign(sqrt(fmax(0, 1 - point_dot(tip, tip))), space_dot(normal, eye));
    const hp_vec3 across = space_step(space_scaled(camera->right, tip.x), camera->up, -tip.y);
    return plane_facing(snapper, space_direction(space_step(across, eye, depth)),
                        plane_foot(&before->plane, display_viewport(editor->display)->middle));
}

static EditResult drag_plane(Editor *editor, const Snapper *snapper) {
    const HalfSpace plane = moved_plane(editor, snapper);
    return put_half_space(editor, snap_plane(snapper, &plane, focused_shape(editor->display)));
}

/* Where the pointer's travel takes `origin`, straight up or down. */
static hp_vec3 raised(const Editor *editor, Vector origin) {
    const Camera *camera = editor_camera(editor);
    const double rise = (editor->gesture.start.y - editor->display->pointer.y) / camera->up.z;
    return space_step(vector_nearest(origin), (hp_vec3){0, 0, rise}, camera->unit);
}

/* The same within a plane, whose edge-on view must not let the least move fling the point. */
static hp_vec3 slid(const Editor *editor, const Plane *plane, Vector origin) {
    const Camera *camera = editor_camera(editor);
    const Point by = point_minus(editor->display->pointer, editor->gesture.start);
    const hp_vec3 across = space_step(space_scaled(camera->right, by.x), camera->up, -by.y);
    const hp_vec3 normal = plane_unit_normal(plane), eye = camera_towards_eye(camera);
    const double facing = space_dot(normal, eye);
    const double depth = space_dot(normal, across) * facing / fmax(0.01, facing * facing);
    return space_step(vector_nearest(origin), space_step(across, eye, -depth), camera->unit);
}

static Vector at_height(Vector p, Number z) {
    return (Vector){p.x, p.y, z};
}

/* The plane of the triangle in focus attracts P, and then holds it until it is raised. */
static Vector moved_probe(const Editor *editor, const Snapper *snapper, Vector origin,
                          hp_vec2 level) {
    const Shape *shape = focused_shape(editor->display);
    const bool raises = editor->gesture.raises;
    const hp_vec3 free =
        raises ? raised(editor, origin) : (hp_vec3){level.x, level.y, origin.z.nearest};
    const Vector at = raises ? at_height(origin, snap_height(snapper, free.z))
                             : at_height(snap_probe(snapper, level), origin.z);
    if (!snapper->camera->orbits || !snapper->enabled || !shape || !shape_is_triangle(shape))
        return at;
    const Vector *corners = shape->points;
    const Vector normal = vector_normal(snapper->arena, corners[0], corners[1], corners[2]);
    if (vector_is_zero(normal))
        return at;
    const Plane plane = plane_through(snapper->arena, corners[0], normal);
    if (!raises && plane_side(&plane, origin) == 0)
        return snap_into_triangle(snapper, corners, &plane, slid(editor, &plane, origin));
    const bool is_caught = plane_side(&plane, at) != 0 &&
                           snap_gap(snapper, plane_foot(&plane, free), free) <= EDGE_REACH;
    return is_caught ? snap_into_triangle(snapper, corners, &plane, free) : at;
}

static EditResult drag_probe(Editor *editor, const Snapper *snapper, Vector origin, hp_vec2 level) {
    const EditResult result =
        handle_place(editor, editor->gesture.handle, moved_probe(editor, snapper, origin, level));
    if (!editor->display->step && !snapper->camera->orbits)
        focus_on_pointer(editor);
    return result;
}

/* Among pixels the triangles are a mesh, which must not tear. */
static void bring_neighbours(Scene *scene, Vector from, Vector to) {
    for (size_t i = 0; i < scene->shape_count; i++)
        for (size_t j = 0; j < 3 && shape_is_triangle(scene->shapes[i]); j++)
            if (vector_equal(scene->shapes[i]->points[j], from))
                scene_set_vertex(scene, i, j, to);
}

static EditResult drag_corner(Editor *editor, const Snapper *snapper, Vector origin,
                              hp_vec2 level) {
    const Handle handle = editor->gesture.handle;
    const Shape *shape = snapper->scene->shapes[handle.index];
    Plane plane;
    Vector at;
    if (editor->gesture.raises) {
        at = at_height(origin, snap_height(snapper, raised(editor, origin).z));
    } else if (snapper->camera->orbits &&
               find_leaning_plane(snapper->arena, shape, handle.vertex, &plane)) {
        at = snap_into_plane(snapper, &plane, slid(editor, &plane, origin));
    } else {
        at = at_height(snap_corner(snapper, level), origin.z);
        if (snapper->enabled && snapper->cell_side > 0)
            bring_neighbours(&editor->display->scene, origin, at);
    }
    return handle_place(editor, handle, at);
}

static bool moves_by_whole_steps(const Editor *editor, Handle handle) {
    return editor_keeps_whole(editor) && !editor->gesture.raises &&
           (handle_is_on_line(handle) || handle.kind == HANDLE_PROBE ||
            handle.kind == HANDLE_CORNER);
}

/* The scene is as it was at the press, and the history keeps its numbers alive meanwhile. */
static EditResult move_handle(Editor *editor, Snapper *snapper) {
    Arena *arena = snapper->arena;
    const Handle *handle = &editor->gesture.handle;
    const hp_vec3 by = space_minus(point_on_floor(pointer_in_world(editor)),
                                   point_on_floor(point_flat(editor->gesture.grabbed)));
    if (moves_by_whole_steps(editor, *handle))
        return handle_shift(editor, *handle, round_point(arena, by, number_whole(1)));
    const Vector origin = handle_position(arena, editor, *handle);
    const hp_vec2 at = point_flat(space_step(vector_nearest(origin), by, 1));
    const HalfSpace *lines = snapper->scene->half_spaces;
    snapper->moved = handle_is_on_shape(*handle) ? handle : NULL;
    switch (handle->kind) {
    case HANDLE_PROBE: return drag_probe(editor, snapper, origin, at);
    case HANDLE_CORNER: return drag_corner(editor, snapper, origin, at);
    case HANDLE_GRIP: return handle_shift(editor, *handle, snap_shift(snapper, point_flat(by)));
    case HANDLE_LINE:
        return put_half_space(editor, snap_slide(snapper, &lines[handle->index], point_flat(by)));
    case HANDLE_Q:
        return handle_place(editor, *handle, snap_aim(snapper, lines[handle->index].r, at));
    case HANDLE_R:
        return handle_place(editor, *handle, snap_aim(snapper, lines[handle->index].q, at));
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return drag_plane(editor, snapper);
    case HANDLE_CONTROL:
        command_run(editor, exhibit_action(display_exhibit(editor->display)->drag_control, 0));
        break;
    case HANDLE_PROBE_HEIGHT:
    case HANDLE_CORNER_HEIGHT:
    case HANDLE_NONE: break;
    }
    return EDIT_DONE;
}

void drag_handle(Editor *editor, bool snaps) {
    Arena arena = {0};
    editor_revert(editor);
    if (editor->gesture.handle.kind == HANDLE_PROBE)
        probe_show(editor->display, history_current(&editor->document->history)->probe);
    Snapper snapper = snapper_for(&arena, editor, snaps);
    report(editor, move_handle(editor, &snapper));
    arena_free(&arena);
}
