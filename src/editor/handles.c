/* What moving each kind of handle does to the scene.
 *
 * Every move of a drag starts again from the scene as it was at the press, and applies the
 * pointer's whole travel since then, so no rounding piles up. The travel is worked out in doubles,
 * and snap.c turns the result into exact numbers. To follow a drag, start at drag_handle. */
#include "editor/handles.h"

#include "course/study.h"
#include "editor/focus.h"
#include "editor/snap.h"
#include "editor/view.h"
#include "exhibits/planes.h"
#include "scene/format/read.h"
#include "scene/window.h"

/* ---- Where handles are ---- */

static bool is_on_window(const Scene *scene, Handle handle) {
    return handle_is_on_line(handle) && scene_find_window(scene, handle.index, NULL);
}

/* Among polygons alone, P may have nothing to be tested against. */
static bool probe_matters(const Display *display) {
    const Scene *scene = &display->scene;
    return display_exhibit(display)->uses_probe || scene_first_written(scene, KEYWORD_TRIANGLE) ||
           (scene->shape_count == 0 && scene_line_count(scene) > 0);
}

bool handle_can_rise(const Display *display, Handle handle) {
    const Scene *scene = &display->scene;
    /* The questions and sketches of a flat page would mean nothing in space. */
    const bool is_flat_page = scene_is_guided(scene) && !scene_is_spatial(scene) &&
                              !table_view(scene->setup.view)->is_spatial;
    return !is_flat_page && (handle_is_on_shape(handle) || handle.kind == HANDLE_PROBE);
}

bool handle_exists(const Display *display, const Frame *frame, Handle handle) {
    const Scene *scene = &display->scene;
    const View *view = display_view(display);
    if (!study_may_drag(display, handle) ||
        (handle_is_height(handle) && !handle_can_rise(display, handle_owner(handle))))
        return false;
    /* A window's corners are its lines' Q, and each R is another line's Q. */
    if (handle.kind == HANDLE_R && is_on_window(scene, handle))
        return false;
    switch (handle_owner(handle).kind) {
    case HANDLE_NONE: return true;
    case HANDLE_PROBE:
        return view_shows_probe(view, scene) && (display->setup.pinned || probe_matters(display));
    case HANDLE_LINE:
    case HANDLE_Q:
    case HANDLE_R: return scene_is_line(scene, handle.index) && view_has_lines(view);
    case HANDLE_CONTROL: return frame_find_handle(frame, handle) != NULL;
    case HANDLE_PLANE:
    case HANDLE_NORMAL:
        return handle.index < scene->half_space_count && !scene_is_line(scene, handle.index) &&
               view->is_spatial && view_has_lines(view);
    default:
        return handle.index < scene->shape_count &&
               handle.vertex < scene->shapes[handle.index]->count &&
               view_shows(view, scene, scene->shapes[handle.index]);
    }
}

Vector handle_position(Arena *arena, const Display *display, Handle handle) {
    const Scene *scene = &display->scene;
    switch (handle.kind) {
    case HANDLE_PROBE: return probe_in_space(display);
    case HANDLE_CORNER: return scene->shapes[handle.index]->points[handle.vertex];
    case HANDLE_GRIP: return vector_of_doubles(arena, shape_centre(scene->shapes[handle.index]));
    case HANDLE_LINE:
    case HANDLE_Q: return scene->half_spaces[handle.index].q;
    case HANDLE_R: return scene->half_spaces[handle.index].r;
    case HANDLE_PLANE:
    case HANDLE_NORMAL:
        return vector_of_doubles(arena, plane_foot(&scene->half_spaces[handle.index].plane,
                                                   display_viewport(display)->middle));
    default: return (Vector){0};
    }
}

hp_vec3 handle_nearest(const Display *display, Handle handle) {
    Arena arena = {0};
    const hp_vec3 nearest = vector_nearest(handle_position(&arena, display, handle));
    arena_free(&arena);
    return nearest;
}

/* ---- Putting them somewhere ---- */

/* One that is moved keeps its name. A new line has a handle of no kind. */
static EditResult put_half_space(Display *display, Handle handle, HalfSpace half_space) {
    if (handle.kind != HANDLE_NONE && !*half_space.name.text)
        half_space.name = display->scene.half_spaces[handle.index].name;
    const EditResult result = scene_put_half_space(&display->scene, handle.index, &half_space);
    focus_on_line(display, handle.index);
    return result;
}

/* For P, Q, R and corners. */
static EditResult handle_place(Arena *arena, Display *display, Handle handle, Vector at) {
    Scene *scene = &display->scene;
    if (handle.kind == HANDLE_CORNER)
        return scene_set_vertex(scene, handle.index, handle.vertex, at);
    if (handle.kind == HANDLE_PROBE)
        return probe_place(display, at, probe_has_z(scene));
    if (is_on_window(scene, handle))
        return scene_set_window_corner(scene, handle.index, at);
    const HalfSpace *line = &scene->half_spaces[handle.index];
    return put_half_space(display, handle,
                          handle.kind == HANDLE_R ? half_space_of_line(arena, line->q, at)
                                                  : half_space_of_line(arena, at, line->r));
}

/* For those, and for a whole shape, line or window. */
static EditResult handle_shift(Arena *arena, Display *display, Handle handle, Vector by) {
    if (handle.kind == HANDLE_GRIP)
        return scene_move_shape(&display->scene, handle.index, by);
    if (handle.kind == HANDLE_LINE && is_on_window(&display->scene, handle))
        return scene_move_window(&display->scene, handle.index, by);
    const Vector at = vector_add(arena, handle_position(arena, display, handle), by);
    if (handle.kind == HANDLE_CORNER && number_sign(by.z))
        return scene_raise_vertex(&display->scene, handle.index, handle.vertex, by.z);
    if (handle.kind == HANDLE_CORNER)
        return handle_place(
            arena, display, handle,
            kept_flat(arena, display->scene.shapes[handle.index], handle.vertex, at));
    if (handle.kind != HANDLE_LINE)
        return handle_place(arena, display, handle, at);
    const Vector r = vector_add(arena, display->scene.half_spaces[handle.index].r, by);
    return put_half_space(display, handle, half_space_of_line(arena, at, r));
}

/* A lesson that starts with whole numbers keeps them, so that its sums can be done by hand. */
static bool keeps_whole(const Document *document, const Snapper *snapper) {
    return scene_is_guided(&document->display.scene) && scene_is_whole(&document->opened) &&
           snapper->cell_side == 0;
}

/* ---- Dragging ---- */

/* One move of a drag. */
typedef struct {
    Display *display;
    const Grab *grab;
    Snapper snapper;
    Point travel;   /* of the pointer since the press, on the screen */
    hp_vec2 target; /* the pointer in the world, at the height of what was pressed */
} Move;

/* Puts the scene back as it was at the press. The history keeps that scene's numbers alive while
 * the display's is edited, so it is the one that is snapped to. */
static Move begin_move(Arena *arena, Document *document, const Grab *grab, bool snaps) {
    Display *display = &document->display;
    document_revert(document);
    if (grab->handle.kind == HANDLE_PROBE)
        probe_show(display, document_revision(document)->probe);
    else if (!display->step)
        focus_set(display, grab->focus);
    Move move = {display, grab, snapper_for(arena, display, snaps),
                 point_minus(display->pointer, grab->start),
                 camera_unproject(display_camera(display), display->pointer, grab->at.z)};
    move.snapper.scene = &document_revision(document)->scene;
    move.snapper.moved = handle_is_on_shape(grab->handle) ? &grab->handle : NULL;
    return move;
}

static Vector at_height(Vector p, Number z) {
    return (Vector){p.x, p.y, z};
}

/* Where the pointer's travel takes `origin`, straight up or down. */
static hp_vec3 raised(const Move *move, Vector origin) {
    const Camera *camera = move->snapper.camera;
    const double rise = -move->travel.y / camera->up.z;
    return space_step(vector_nearest(origin), (hp_vec3){0, 0, rise}, camera->unit);
}

/* The same within a plane. Seen edge on, the least move would fling the point, so that is damped.
 */
static hp_vec3 slid(const Move *move, const Plane *plane, Vector origin) {
    const Camera *camera = move->snapper.camera;
    const hp_vec3 across =
        space_step(space_scaled(camera->right, move->travel.x), camera->up, -move->travel.y);
    const hp_vec3 normal = plane_unit_normal(plane), eye = camera_towards_eye(camera);
    const double facing = space_dot(normal, eye);
    const double depth = space_dot(normal, across) * facing / fmax(0.01, facing * facing);
    return space_step(vector_nearest(origin), space_step(across, eye, -depth), camera->unit);
}

/* `level` is where `origin` would go at its own height. In space, the plane of the triangle in
 * focus attracts P, and then holds it until it is raised. */
static Vector moved_probe(const Move *move, Vector origin, hp_vec2 level) {
    const Snapper *snapper = &move->snapper;
    const Shape *shape = focused_shape(move->display);
    const bool raises = move->grab->raises;
    const hp_vec3 free =
        raises ? raised(move, origin) : (hp_vec3){level.x, level.y, origin.z.nearest};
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
        return snap_into_triangle(snapper, corners, &plane, slid(move, &plane, origin));
    const bool is_caught = plane_side(&plane, at) != 0 &&
                           snap_gap(snapper, plane_foot(&plane, free), free) <= EDGE_REACH;
    return is_caught ? snap_into_triangle(snapper, corners, &plane, free) : at;
}

/* Among pixels the triangles are a mesh, which must not tear, so a shared corner moves in all. */
static void bring_neighbours(Scene *scene, Vector from, Vector to) {
    for (size_t i = 0; i < scene->shape_count; i++)
        for (size_t j = 0; j < 3 && shape_is_triangle(scene->shapes[i]); j++)
            if (vector_equal(scene->shapes[i]->points[j], from))
                scene_set_vertex(scene, i, j, to);
}

static Vector moved_corner(const Move *move, Vector origin, hp_vec2 level) {
    const Snapper *snapper = &move->snapper;
    const Handle handle = move->grab->handle;
    const Shape *shape = snapper->scene->shapes[handle.index];
    Plane plane;
    if (move->grab->raises)
        return at_height(origin, snap_height(snapper, raised(move, origin).z));
    if (snapper->camera->orbits && find_leaning_plane(snapper->arena, shape, handle.vertex, &plane))
        return snap_into_plane(snapper, &plane, slid(move, &plane, origin));
    const Vector at = kept_flat(snapper->arena, shape, handle.vertex,
                                at_height(snap_corner(snapper, level), origin.z));
    if (snapper->enabled && snapper->cell_side > 0)
        bring_neighbours(&move->display->scene, origin, at);
    return at;
}

/* In front of an eye there is no floor, so a point keeps the coordinate that is seen most nearly
 * end on. A polygon's vertex stays in the polygon's plane. */
static EditResult move_in_frustum(const Move *move, bool is_whole) {
    const Snapper *snapper = &move->snapper;
    Arena *arena = snapper->arena;
    const Handle handle = move->grab->handle;
    const Shape *shape = snapper->scene->shapes[handle.index];
    const Vector origin = handle_position(arena, move->display, handle);
    const bool stays_flat = handle.kind == HANDLE_CORNER && shape->count > 3;
    Plane plane;
    if (stays_flat && find_leaning_plane(arena, shape, handle.vertex, &plane))
        return handle_place(arena, move->display, handle,
                            snap_into_plane(snapper, &plane, slid(move, &plane, origin)));
    const int kept =
        stays_flat
            ? 2
            : vector_main_axis(vector_of_doubles(arena, camera_towards_eye(snapper->camera)));
    plane = plane_of(vector_whole(kept == 0, kept == 1, kept == 2), number_whole(0));
    const Number step = is_whole           ? number_whole(1)
                        : snapper->enabled ? frustum_step(arena, display_viewport(move->display))
                                           : snap_fine_step(snapper);
    const hp_vec3 to = slid(move, &plane, origin);
    const Vector from =
        handle.kind == HANDLE_GRIP ? round_point(arena, vector_nearest(origin), step) : origin;
    Vector by = vector_subtract(arena, round_point(arena, to, step), from);
    *(kept == 0 ? &by.x : kept == 1 ? &by.y : &by.z) = number_whole(0);
    return handle.kind == HANDLE_GRIP
               ? handle_shift(arena, move->display, handle, by)
               : handle_place(arena, move->display, handle, vector_add(arena, origin, by));
}

static HalfSpace moved_plane(const Move *move) {
    const Snapper *snapper = &move->snapper;
    const Camera *camera = snapper->camera;
    const HalfSpace *before = &snapper->scene->half_spaces[move->grab->handle.index];
    const hp_vec3 normal = plane_unit_normal(&before->plane);
    const Point shown = camera_project_direction(camera, normal);
    if (move->grab->handle.kind == HANDLE_PLANE) {
        /* Seen end on, N gives no direction on the screen, and the least move would fling it. */
        const double points = point_dot(move->travel, shown) / fmax(0.1, point_dot(shown, shown));
        return plane_slid(snapper, before, clamp_finite(camera->unit * points), true);
    }
    /* The tip of N follows the pointer over a ball, on the half of it where it began. */
    const Point tip = point_step(shown, move->travel, 1.0 / NORMAL_HANDLE_LENGTH);
    const hp_vec3 eye = camera_towards_eye(camera);
    const double depth = copysign(sqrt(fmax(0, 1 - point_dot(tip, tip))), space_dot(normal, eye));
    const hp_vec3 across = space_step(space_scaled(camera->right, tip.x), camera->up, -tip.y);
    return plane_facing(snapper, space_direction(space_step(across, eye, depth)),
                        plane_foot(&before->plane, display_viewport(move->display)->middle));
}

/* `by` is the pointer's travel in the world. */
static EditResult move_handle(const Move *move, hp_vec3 by) {
    Display *display = move->display;
    const Snapper *snapper = &move->snapper;
    Arena *arena = snapper->arena;
    const Handle handle = move->grab->handle;
    const Vector origin = handle_position(arena, display, handle);
    const hp_vec2 at = point_flat(space_step(vector_nearest(origin), by, 1));
    const HalfSpace *lines = snapper->scene->half_spaces;
    if (is_on_window(snapper->scene, handle))
        return handle.kind == HANDLE_LINE
                   ? handle_shift(arena, display, handle, snap_shift(snapper, point_flat(by)))
                   : handle_place(arena, display, handle, snap_corner(snapper, at));
    switch (handle.kind) {
    case HANDLE_PROBE: {
        const EditResult result =
            handle_place(arena, display, handle, moved_probe(move, origin, at));
        if (!display->step && !snapper->camera->orbits)
            focus_on_pointer(display);
        return result;
    }
    case HANDLE_CORNER: return handle_place(arena, display, handle, moved_corner(move, origin, at));
    case HANDLE_GRIP:
        return handle_shift(arena, display, handle, snap_shift(snapper, point_flat(by)));
    case HANDLE_LINE:
        return put_half_space(display, handle,
                              snap_slide(snapper, &lines[handle.index], point_flat(by)));
    case HANDLE_Q:
        return handle_place(arena, display, handle, snap_aim(snapper, lines[handle.index].r, at));
    case HANDLE_R:
        return handle_place(arena, display, handle, snap_aim(snapper, lines[handle.index].q, at));
    case HANDLE_PLANE:
    case HANDLE_NORMAL: {
        const HalfSpace plane = moved_plane(move);
        return put_half_space(display, handle, snap_plane(snapper, &plane, focused_shape(display)));
    }
    default: return EDIT_DONE;
    }
}

EditResult drag_handle(Document *document, const Grab *grab, bool snaps) {
    Arena arena = {0};
    const Handle handle = grab->handle;
    const Vector last = vector_copy(&arena, handle_position(&arena, &document->display, handle));
    const Move move = begin_move(&arena, document, grab, snaps);
    const hp_vec3 by =
        space_minus(point_on_floor(move.target), point_on_floor(point_flat(grab->at)));
    const bool moves_by_ones =
        keeps_whole(document, &move.snapper) && !grab->raises &&
        (handle_is_on_line(handle) || handle.kind == HANDLE_PROBE || handle.kind == HANDLE_CORNER);
    const EditResult result =
        move.snapper.camera->y_is_up ? move_in_frustum(&move, moves_by_ones)
        : moves_by_ones
            ? handle_shift(&arena, move.display, handle, round_point(&arena, by, number_whole(1)))
            : move_handle(&move, by);
    /* The corner waits at the last place that would do. */
    if (result == EDIT_SPOILS_WINDOW)
        handle_place(&arena, move.display, handle, last);
    arena_free(&arena);
    return result;
}

EditResult drag_new_line(Document *document, const Grab *grab, bool snaps) {
    Arena arena = {0};
    const Move move = begin_move(&arena, document, grab, snaps);
    const HalfSpace line = snap_new_line(&move.snapper, point_flat(grab->at), move.target);
    const EditResult result =
        put_half_space(move.display, (Handle){.index = grab->handle.index}, line);
    arena_free(&arena);
    return result;
}

/* ---- Tab and the arrows ---- */

/* The order is P, the lines and planes, then each shape's grip and corners, and then nothing. */
static Handle following(const Scene *scene, Handle handle) {
    static const HandleKind next[] = {
        [HANDLE_NONE] = HANDLE_PROBE, [HANDLE_PROBE] = HANDLE_LINE, [HANDLE_LINE] = HANDLE_Q,
        [HANDLE_Q] = HANDLE_R,        [HANDLE_R] = HANDLE_PLANE,    [HANDLE_PLANE] = HANDLE_NORMAL};
    if (handle.kind == HANDLE_NORMAL && handle.index + 1 < scene->half_space_count)
        return (Handle){HANDLE_LINE, handle.index + 1, 0};
    if (handle.kind != HANDLE_NORMAL && !handle_is_on_shape(handle))
        return (Handle){next[handle.kind], handle.index, 0};
    if (handle.kind == HANDLE_GRIP)
        return (Handle){HANDLE_CORNER, handle.index, 0};
    if (handle.kind == HANDLE_CORNER && handle.vertex + 1 < scene->shapes[handle.index]->count)
        return (Handle){HANDLE_CORNER, handle.index, handle.vertex + 1};
    const size_t shape = handle.kind == HANDLE_CORNER ? handle.index + 1 : 0;
    return shape < scene->shape_count ? (Handle){HANDLE_GRIP, shape, 0} : (Handle){0};
}

void selection_cycle(Display *display, const Frame *frame, int by) {
    const Handle start = display->selected.kind == HANDLE_CONTROL ? (Handle){0} : display->selected;
    Handle chosen = start;
    /* The one before is the last that is met on the way round. */
    for (Handle next = following(&display->scene, start); !handle_equal(next, start);
         next = following(&display->scene, next)) {
        if (next.kind != HANDLE_NONE && handle_exists(display, frame, next)) {
            chosen = next;
            if (by > 0)
                break;
        }
    }
    selection_set(display, chosen);
    display->nudging = chosen.kind != HANDLE_NONE;
    if (chosen.kind == HANDLE_PROBE)
        probe_ensure(display);

    const Camera *camera = display_camera(display);
    const Point at = camera_project(camera, handle_nearest(display, chosen));
    if (chosen.kind != HANDLE_NONE && !box_contains(camera->box, at))
        view_pan(display, point_minus(box_centre(camera->box), at));
}

static Number nudge_step(const Document *document, const Snapper *snapper, bool fine) {
    Arena *arena = snapper->arena;
    const Camera *camera = snapper->camera;
    if (keeps_whole(document, snapper))
        return number_whole(1);
    if (camera->y_is_up && !fine)
        return frustum_step(arena, display_viewport(&document->display));
    if (snapper->cell_side > 0)
        return number_of_double(arena, fine ? camera_binary_step(camera, 2.5) : snapper->cell_side);
    return fine ? snap_fine_step(&(Snapper){.arena = arena, .camera = camera, .enabled = true})
                : camera_grid_step(arena, camera);
}

/* Any arrow slides the plane along N, or else turns N its way. */
static HalfSpace nudged_plane(const Display *display, const Snapper *snapper, hp_vec3 direction,
                              double step) {
    const HalfSpace *before = &display->scene.half_spaces[display->selected.index];
    const hp_vec3 turned =
        space_step(plane_unit_normal(&before->plane), direction, snapper->enabled ? 0.25 : 0.03);
    const double distance = (direction.x + direction.y + direction.z) * step / 2;
    const HalfSpace moved = display->selected.kind == HANDLE_PLANE
                                ? plane_slid(snapper, before, distance, false)
                                : plane_facing(snapper, space_direction(turned),
                                               handle_nearest(display, display->selected));
    return snap_plane(snapper, &moved, focused_shape(display));
}

EditResult selection_nudge(Document *document, hp_vec3 direction, bool fine) {
    Display *display = &document->display;
    const Handle handle = display->selected;
    Arena arena = {0};
    const Snapper snapper = snapper_for(&arena, display, !fine);
    const Number step = nudge_step(document, &snapper, fine);
    const Vector by = vector_scale(&arena, vector_of_doubles(&arena, direction), step);
    EditResult result = EDIT_DONE;
    if (handle_is_on_plane(handle))
        result = put_half_space(display, handle,
                                nudged_plane(display, &snapper, direction, step.nearest));
    else if (handle.kind != HANDLE_CONTROL &&
             (handle_can_rise(display, handle) || direction.z == 0))
        result = handle_shift(&arena, display, handle, by);
    arena_free(&arena);
    return result;
}

/* ---- Typed coordinates ---- */

static bool is_done(EditResult result, Buffer *error) {
    buffer_add(error, edit_result_text(result));
    return result == EDIT_DONE;
}

static bool place_typed_point(Arena *arena, Display *display, const char *text, Buffer *error) {
    const Handle handle = display->selected;
    Vector point;
    const int coordinates = scene_parse_point(arena, text, &point, error);
    if (!coordinates)
        return false;
    if (number_sign(point.z) != 0 && !handle_can_rise(display, handle)) {
        buffer_add(error, handle_is_on_line(handle) ? "a line cannot leave the floor; expected x, y"
                                                    : "this page is in 2D; expected x, y");
        return false;
    }
    /* Giving a point only two coordinates brings it back from space. */
    const EditResult result = handle.kind == HANDLE_GRIP
                                  ? handle_shift(arena, display, handle, point)
                              : handle.kind == HANDLE_PROBE && coordinates == 2
                                  ? probe_place(display, point, false)
                                  : handle_place(arena, display, handle, point);
    if (!is_done(result, error))
        return false;
    if (handle.kind == HANDLE_CORNER && coordinates == 2)
        scene_drop_z(&display->scene, handle.index);
    const Camera *camera = display_camera(display);
    if (!box_contains(camera->box, camera_project(camera, handle_nearest(display, handle))))
        view_fit(display);
    return true;
}

static bool place_typed_half_space(Arena *arena, Display *display, const char *text,
                                   Buffer *error) {
    const bool is_line = handle_is_on_line(display->selected);
    HalfSpace typed;
    if (!(is_line ? scene_parse_line : scene_parse_plane)(arena, text, &typed, error) ||
        !is_done(put_half_space(display, display->selected, typed), error))
        return false;
    if (is_line)
        view_fit(display);
    return true;
}

bool selection_place_typed(Display *display, const char *text, Buffer *error) {
    const Handle handle = display->selected;
    Arena arena = {0};
    const bool is_placed =
        handle_is_on_plane(handle) || (handle_is_on_line(handle) && scene_text_is_line(text))
            ? place_typed_half_space(&arena, display, text, error)
            : place_typed_point(&arena, display, text, error);
    arena_free(&arena);
    /* It is where it should be, so the arrows go back to stepping. */
    display->nudging &= !is_placed;
    return is_placed;
}
