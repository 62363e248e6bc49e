#include "editor/selection.h"

#include "course/study.h"
#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/snap_space.h"
#include "exhibits/planes.h"

/* Among polygons alone, P may have nothing to be tested against. */
static bool probe_matters(const Display *display) {
    const Scene *scene = &display->scene;
    return display_exhibit(display)->uses_probe || scene_first_written(scene, KEYWORD_TRIANGLE) ||
           (scene->shape_count == 0 && scene_line_count(scene) > 0);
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
    case HANDLE_R: return handle.index < scene_line_count(scene) && view_has_lines(view);
    case HANDLE_CONTROL: return frame_find_handle(&editor->frame, handle) != NULL;
    case HANDLE_PLANE:
    case HANDLE_NORMAL: return scene_has_plane(scene) && view->is_spatial;
    default:
        return handle.index < scene->shape_count &&
               handle.vertex < scene->shapes[handle.index]->count &&
               view->shows(scene, scene->shapes[handle.index]);
    }
}

bool handle_can_rise(Handle handle) {
    return handle_is_on_shape(handle) || handle.kind == HANDLE_PROBE;
}

Vector handle_position(Arena *arena, const Editor *editor, Handle handle) {
    const Scene *scene = &editor->display->scene;
    switch (handle.kind) {
    case HANDLE_PROBE: return probe_in_space(editor->display);
    case HANDLE_CORNER: return scene->shapes[handle.index]->points[handle.vertex];
    case HANDLE_GRIP: return vector_of_doubles(arena, shape_centre(scene->shapes[handle.index]));
    case HANDLE_LINE:
    case HANDLE_Q: return scene->half_spaces[handle.index].q;
    case HANDLE_R: return scene->half_spaces[handle.index].r;
    case HANDLE_PLANE:
    case HANDLE_NORMAL:
        return vector_of_doubles(arena, plane_foot(&scene_cutter(scene)->plane,
                                                   display_viewport(editor->display)->middle));
    default: return (Vector){0};
    }
}

hp_vec3 handle_nearest(const Editor *editor, Handle handle) {
    Arena arena = {0};
    const hp_vec3 nearest = vector_nearest(handle_position(&arena, editor, handle));
    arena_free(&arena);
    return nearest;
}

static EditResult put_line(Scene *scene, size_t index, Vector q, Vector r) {
    Arena arena = {0};
    const HalfSpace line = half_space_of_line(&arena, q, r);
    const EditResult result = scene_put_half_space(scene, index, &line);
    arena_free(&arena);
    return result;
}

EditResult handle_place(Editor *editor, Handle handle, Vector at) {
    Scene *scene = &editor->display->scene;
    if (handle.kind == HANDLE_CORNER)
        return scene_set_vertex(scene, handle.index, handle.vertex, at);
    if (handle.kind == HANDLE_PROBE)
        return probe_place(editor->display, at, probe_has_z(scene));
    const HalfSpace *line = &scene->half_spaces[handle.index];
    return handle.kind == HANDLE_R ? put_line(scene, handle.index, line->q, at)
                                   : put_line(scene, handle.index, at, line->r);
}

EditResult handle_shift(Editor *editor, Handle handle, Vector by) {
    Scene *scene = &editor->display->scene;
    if (handle.kind == HANDLE_GRIP)
        return scene_move_shape(scene, handle.index, by);
    Arena arena = {0};
    const Vector at = vector_add(&arena, handle_position(&arena, editor, handle), by);
    const EditResult result =
        handle.kind == HANDLE_LINE
            ? put_line(scene, handle.index, at,
                       vector_add(&arena, scene->half_spaces[handle.index].r, by))
            : handle_place(editor, handle, at);
    arena_free(&arena);
    return result;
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
    if (handle.kind == HANDLE_R && handle.index + 1 < scene_line_count(scene))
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
        probe_ensure(editor->display);

    const Camera *camera = editor_camera(editor);
    const Point at = camera_project(camera, handle_nearest(editor, chosen));
    if (chosen.kind != HANDLE_NONE && !box_contains(camera->box, at))
        cameras_pan(editor, point_minus(box_centre(camera->box), at));
}

static EditResult nudge_plane(Arena *arena, Editor *editor, hp_vec3 direction, double step,
                              bool fine) {
    Scene *scene = &editor->display->scene;
    const Snapper snapper = {.arena = arena, .camera = editor_camera(editor), .enabled = !fine};
    const Handle handle = editor->display->selected;
    const HalfSpace *before = scene_cutter(scene);
    const hp_vec3 turned =
        space_step(plane_unit_normal(&before->plane), direction, fine ? 0.03 : 0.25);
    const HalfSpace moved =
        handle.kind == HANDLE_PLANE
            ? plane_slid(&snapper, before, (direction.x + direction.y + direction.z) * step / 2,
                         false)
            : plane_facing(&snapper, space_direction(turned), handle_nearest(editor, handle));
    const HalfSpace snapped = snap_plane(&snapper, &moved, focused_shape(editor->display));
    return scene_put_half_space(scene, 0, &snapped);
}

static Number nudge_step(Arena *arena, const Editor *editor, bool fine) {
    const Camera *camera = editor_camera(editor);
    const double cell = editor_cell_side(editor);
    if (editor_keeps_whole(editor))
        return number_whole(1);
    if (cell > 0)
        return number_of_double(arena, fine ? camera_binary_step(camera, 2.5) : cell);
    return fine ? snap_fine_step(&(Snapper){.arena = arena, .camera = camera, .enabled = true})
                : camera_grid_step(arena, camera);
}

void selection_nudge(Editor *editor, hp_vec3 direction, bool fine) {
    Arena arena = {0};
    const Handle handle = editor->display->selected;
    const Number step = nudge_step(&arena, editor, fine);
    const Vector by = vector_scale(&arena, vector_of_doubles(&arena, direction), step);
    if (handle_is_on_plane(handle))
        editor_commit_edit(editor, nudge_plane(&arena, editor, direction, step.nearest, fine));
    else if (handle.kind != HANDLE_CONTROL && (handle_can_rise(handle) || direction.z == 0))
        editor_commit_edit(editor, handle_shift(editor, handle, by));
    hover_keep(editor);
    arena_free(&arena);
}

Handle selection_target(const Editor *editor) {
    const Display *display = editor->display;
    if (display->selected.kind != HANDLE_NONE && display->selected.kind != HANDLE_CONTROL)
        return display->selected;
    if (display->hot.kind != HANDLE_NONE && display->hot.kind != HANDLE_CONTROL)
        return handle_owner(display->hot);
    return display->setup.focus ? (Handle){HANDLE_GRIP, display->setup.focus - 1, 0} : (Handle){0};
}
