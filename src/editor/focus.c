/* Deciding which shape the panel explains, what is selected, and where a free P is.
 *
 * Only one question here is exact: whether P is in a triangle, since the panel will say so. The
 * rest are about what is near the pointer, and are answered in doubles on the screen. */
#include "editor/focus.h"

#include "algorithms/triangle.h"
#include "editor/snap.h"
#include "editor/view.h"
#include "platform/host.h"

enum { PAUSE_MILLISECONDS = 120 };
/* In points on the screen. */
static const double PAUSE_RADIUS = 12, JUST_OUTSIDE = 72;

/* ---- P ---- */

bool probe_is_free(const Display *display) {
    return view_has_free_probe(display_view(display)) && !probe_is_held(display);
}

/* Until there is a P, the middle of the shape in focus stands in for it. */
static void place_stand_in(Display *display) {
    const Shape *shape = focused_shape(display);
    shape_replace(&display->stand_in, NULL);
    if (display->probe || !shape)
        return;
    Arena arena = {0};
    const Snapper snapper = {.arena = &arena, .camera = overhead_camera(display), .enabled = true};
    const hp_vec3 middle = point_on_floor(point_flat(shape_centre(shape)));
    display->stand_in =
        shape_of_point(round_point(&arena, middle, snap_fine_step(&snapper)), false);
    arena_free(&arena);
}

void probe_ensure(Display *display) {
    place_stand_in(display);
    if (!display->probe)
        display->probe = shape_of_point(probe_on_floor(display), false);
}

EditResult probe_place(Display *display, Vector at, bool has_z) {
    const EditResult result = scene_set_probe(&display->scene, at, has_z);
    if (result == EDIT_DONE) {
        probe_show(display, display->scene.probe);
        display->is_probe_placed = display->setup.pinned = true;
        display->is_pinned_for_steps = false;
    }
    return result;
}

/* ---- Finding shapes. Each returns a focus, which is 0 if there is no such shape ---- */

static bool holds_probe(const Display *display, const Shape *shape) {
    return scene_tests_on_floor(&display->scene, shape) &&
           triangle_locate(shape->points, probe_on_floor(display), NULL).place != HP_OUTSIDE;
}

/* The last one drawn, which is on top. */
static size_t triangle_under_probe(const Display *display) {
    const Scene *scene = &display->scene;
    for (size_t i = scene->shape_count; i-- > 0;)
        if (scene->shapes[i]->written.keyword == KEYWORD_TRIANGLE &&
            holds_probe(display, scene->shapes[i]))
            return i + 1;
    return 0;
}

static size_t first_shown(const Display *display, ShapeKeyword keyword) {
    const Scene *scene = &display->scene;
    const View *view = display_view(display);
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->written.keyword == keyword &&
            view_shows(view, scene, scene->shapes[i]))
            return i + 1;
    return 0;
}

/* How far the pointer is from a shape on the screen: 0 inside it, and rough beyond `reach`. */
static double distance_to(const Display *display, const Shape *shape, double reach) {
    const Camera *camera = display_camera(display);
    const Point p = display->pointer;
    Point a = camera_project(camera, shape->nearest[shape->count - 1]);
    double nearest = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < shape->count; i++) {
        const Point b = camera_project(camera, shape->nearest[i]);
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y))
            inside = !inside;
        /* The distance to the edge's bounding box is cheaper, and will do for a far edge. */
        const double rough = greater(greater(lesser(a.x, b.x) - p.x, p.x - greater(a.x, b.x)),
                                     greater(lesser(a.y, b.y) - p.y, p.y - greater(a.y, b.y)));
        nearest = lesser(nearest,
                         rough > lesser(reach, JUST_OUTSIDE) ? rough : segment_distance(a, b, p));
        a = b;
    }
    return inside ? 0 : nearest;
}

/* The shape with that keyword that is nearest to the pointer, and within `reach` of it. */
static size_t nearest_shown(const Display *display, ShapeKeyword keyword, double reach) {
    size_t found = 0;
    for (size_t i = 0; i < display->scene.shape_count; i++) {
        const Shape *shape = display->scene.shapes[i];
        if (shape->written.keyword != keyword || !display_shows(display, shape))
            continue;
        const double distance = distance_to(display, shape, reach);
        if (distance <= reach) {
            reach = distance;
            found = i + 1;
        }
    }
    return found;
}

/* The shape in focus is preferred, and triangles to polygons. A free P also finds a triangle that
 * it is just outside, since "outside" is one of that triangle's answers. */
static size_t shape_at_pointer(const Display *display) {
    const Shape *focused = focused_shape(display);
    const bool moves_probe = view_has_free_probe(display_view(display)) && display->probe &&
                             (!display->setup.pinned || display->dragging);
    if (moves_probe && focused && holds_probe(display, focused))
        return display->setup.focus;
    /* A polygon that P is tested against is left only for the inside of another shape. */
    const bool polygon_uses_probe = focused && focused->written.keyword == KEYWORD_POLYGON &&
                                    display_exhibit(display)->uses_probe;
    if (polygon_uses_probe && (display->dragging || distance_to(display, focused, 0) == 0))
        return display->setup.focus;
    size_t found =
        moves_probe ? triangle_under_probe(display) : nearest_shown(display, KEYWORD_TRIANGLE, 0);
    if (!found && focused && distance_to(display, focused, 0) == 0)
        found = display->setup.focus;
    if (!found && !display->dragging)
        found = nearest_shown(display, KEYWORD_POLYGON, 0);
    if (found || !moves_probe || polygon_uses_probe || display_exhibit(display)->uses_all_lines)
        return found;
    return nearest_shown(display, KEYWORD_TRIANGLE, JUST_OUTSIDE);
}

size_t focus_default(const Display *display) {
    const size_t polygon = first_shown(display, KEYWORD_POLYGON);
    size_t triangle = display->probe && view_has_free_probe(display_view(display))
                          ? triangle_under_probe(display)
                          : 0;
    if (!triangle)
        triangle = first_shown(display, KEYWORD_TRIANGLE);
    return triangle && (display->probe || !polygon) ? triangle : polygon;
}

bool pointer_is_where_probe_matters(const Display *display) {
    return !first_shown(display, KEYWORD_POLYGON) || nearest_shown(display, KEYWORD_TRIANGLE, 0) ||
           (display_exhibit(display)->uses_probe && nearest_shown(display, KEYWORD_POLYGON, 0));
}

/* ---- Moving the focus ---- */

void focus_set(Display *display, size_t focus) {
    if (display->setup.focus != focus)
        display->step = 0;
    display->setup.focus = focus;
}

void focus_mend(Display *display) {
    const size_t focus = display->setup.focus;
    if (!focus || focus > display->scene.shape_count ||
        !display_shows(display, focused_shape(display)))
        focus_set(display, focus_default(display));
    place_stand_in(display);
    if (display->is_pinned_for_steps && !display->step)
        display->is_pinned_for_steps = display->setup.pinned = false;
    /* A P with a height cannot follow the pointer, which has none. */
    display->setup.pinned |= probe_has_z(&display->scene);
    if (display->setup.pinned)
        probe_ensure(display);
}

void focus_on_keyword(Display *display, ShapeKeyword keyword) {
    const Shape *shape = focused_shape(display);
    if (shape && shape->written.keyword == keyword)
        return;
    const size_t nearest = point_equal(display->pointer, NOWHERE)
                               ? first_shown(display, keyword)
                               : nearest_shown(display, keyword, INFINITY);
    if (nearest)
        focus_set(display, nearest);
}

void focus_for_lines(Display *display) {
    if (!display_exhibit(display)->uses_lines)
        focus_on_keyword(display, KEYWORD_POLYGON);
}

/* Opens the first tab of the shape in focus that `suits`, unless the open one does. */
static void open_tab_that(Display *display, bool (*suits)(const Exhibit *exhibit)) {
    for (const Exhibit *const *row = EXHIBITS; *row && !suits(display_exhibit(display)); row++)
        if (suits(*row) && (*row)->topics && table_has_topic(display, (*row)->topics[0].word)) {
            table_choose(display, (*row)->topics[0].word);
            display->step = 0;
        }
}

static bool uses_probe(const Exhibit *exhibit) {
    return exhibit->uses_probe;
}

static bool uses_lines(const Exhibit *exhibit) {
    return exhibit->uses_lines;
}

static bool uses_all_lines(const Exhibit *exhibit) {
    return exhibit->uses_all_lines;
}

/* The polygon nearest to the pointer that the first line or the plane cuts in two, or 0. The shape
 * in focus is preferred. */
static size_t shape_being_cut(const Display *display) {
    const Scene *scene = &display->scene;
    Arena arena = {0};
    const HalfSpace *cutter = view_cutter(&arena, display_view(display), scene, &display->setup);
    size_t found = 0;
    double nearest = INFINITY;
    for (size_t i = 0; cutter && i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        const bool is_focus = i + 1 == display->setup.focus;
        if ((!is_focus && shape->written.keyword != KEYWORD_POLYGON) ||
            !shape_is_split(shape, &cutter->plane))
            continue;
        const double distance = is_focus ? -1 : distance_to(display, shape, nearest);
        if (distance < nearest) {
            nearest = distance;
            found = i + 1;
        }
    }
    arena_free(&arena);
    return found;
}

void focus_on_line(Display *display, size_t line) {
    focus_for_lines(display);
    const Shape *shape = focused_shape(display);
    if (!shape || scene_is_guided(&display->scene))
        return;
    /* A triangle is for testing P, so one line alone does not take it to another tab. */
    if (line > 0 || shape->written.keyword == KEYWORD_POLYGON)
        open_tab_that(display, line > 0 ? uses_all_lines : uses_lines);
    const size_t cut =
        display->step || display_exhibit(display)->uses_all_lines ? 0 : shape_being_cut(display);
    if (cut)
        focus_set(display, cut);
}

void focus_on_probe(Display *display, size_t first) {
    Display pointing = *display;
    pointing.pointer =
        camera_project(display_camera(display), vector_nearest(probe_in_space(display)));
    const Shape *focused = focused_shape(display);
    bool is_found = focused && distance_to(&pointing, focused, 0) == 0;
    for (size_t i = display->scene.shape_count; !is_found && i-- > first;) {
        const Shape *shape = display->scene.shapes[i];
        is_found = display_shows(display, shape) && distance_to(&pointing, shape, 0) == 0;
        if (is_found)
            focus_set(display, i + 1);
    }
    open_tab_that(display, uses_probe);
    if (!display_exhibit(display)->uses_probe)
        focus_on_keyword(display, KEYWORD_TRIANGLE);
}

void focus_on_pointer(Display *display) {
    const size_t found = shape_at_pointer(display);
    if (found && !scene_is_guided(&display->scene))
        focus_set(display, found);
}

/* ---- The selection ---- */

void selection_set(Display *display, Handle handle) {
    display->selected = handle;
    display->nudging = false;
    if (handle_is_on_shape(handle))
        focus_set(display, handle.index + 1);
    else if (handle.kind == HANDLE_PROBE && !display_exhibit(display)->uses_probe)
        focus_on_keyword(display, KEYWORD_TRIANGLE);
    else if (handle.kind != HANDLE_PROBE && handle.kind != HANDLE_NONE)
        focus_for_lines(display);
}

void selection_forget(Display *display) {
    display->hot = (Handle){0};
    selection_set(display, (Handle){0});
}

Handle selection_target(const Display *display) {
    if (display->selected.kind != HANDLE_NONE && display->selected.kind != HANDLE_CONTROL)
        return display->selected;
    if (display->hot.kind != HANDLE_NONE && display->hot.kind != HANDLE_CONTROL)
        return handle_owner(display->hot);
    return display->setup.focus ? (Handle){HANDLE_GRIP, display->setup.focus - 1, 0} : (Handle){0};
}

/* ---- Hovering ---- */

/* While stepping or nudging a shape, or in a lesson, hovering does not move the focus. */
static bool focus_is_held(const Display *display) {
    return display->step || (display->nudging && handle_is_on_shape(display->selected)) ||
           scene_is_guided(&display->scene);
}

/* A hand that still lies on the mouse is not pointing at anything. */
static bool is_pointing(const Hover *hover, const Display *display) {
    return !focus_is_held(display) && point_distance(display->pointer, hover->rest) > PAUSE_RADIUS;
}

static void remember(Hover *hover, const Display *display) {
    hover->focus = display->setup.focus;
    shape_replace(&hover->probe, shape_share(display->probe));
}

void hover_keep(Hover *hover, const Display *display) {
    remember(hover, display);
    hover->rest = display->pointer;
}

/* A key must not act on a shape that the panel has left. */
static void stay(Hover *hover, Display *display) {
    if (handle_is_on_shape(display->selected) &&
        display->selected.index + 1 != display->setup.focus)
        selection_set(display, (Handle){0});
    remember(hover, display);
}

void hover_pause(Hover *hover, Display *display) {
    hover->pause_due = NEVER;
    if (is_pointing(hover, display))
        focus_on_pointer(display);
    stay(hover, display);
}

void hover_move(Hover *hover, Display *display, Point from, bool snaps, uint64_t now) {
    if (probe_is_free(display)) {
        Arena arena = {0};
        const Snapper snapper = snapper_for(&arena, display, snaps);
        const Vector at =
            snap_probe(&snapper, camera_unproject(snapper.camera, display->pointer, 0));
        shape_replace(&display->probe, shape_of_point(at, false));
        display->is_probe_placed = true;
        arena_free(&arena);
    }
    if (!hover->is_in_picture || point_distance(display->pointer, hover->near) > PAUSE_RADIUS) {
        hover->near = display->pointer;
        hover->pause_due = now + PAUSE_MILLISECONDS;
    }
    const bool heads_for_panel =
        hover->is_in_picture && hover->pause_due != NEVER && display->pointer.x >= from.x;
    hover->is_in_picture = true;

    if (is_pointing(hover, display))
        hover->rest = NOWHERE;
    const size_t found = is_pointing(hover, display) ? shape_at_pointer(display) : 0;
    /* A polygon on the way to the panel must not flash up in it. */
    if (found &&
        !(heads_for_panel && display->scene.shapes[found - 1]->written.keyword == KEYWORD_POLYGON))
        focus_set(display, found);
    if (hover->pause_due == NEVER)
        stay(hover, display);
}

void hover_leave(Hover *hover, Display *display) {
    display->hot = (Handle){0};
    hover->pause_due = NEVER;
    hover->rest = NOWHERE;
    if (!hover->is_in_picture)
        return;
    hover->is_in_picture = false;
    if (!focus_is_held(display) && hover->focus <= display->scene.shape_count)
        focus_set(display, hover->focus);
    if (!probe_is_held(display))
        probe_show(display, hover->probe);
}
