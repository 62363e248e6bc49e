#include "editor/focus.h"

#include "editor/snap.h"
#include "explain/facts.h"

enum { PAUSE_MILLISECONDS = 120 };
static const double PAUSE_RADIUS = 12, JUST_OUTSIDE = 72;

/* The last one drawn, which is on top. */
static size_t triangle_containing(const Scene *scene, hp_vec2 p) {
    for (size_t i = scene->shape_count; i-- > 0;)
        if (scene_tests_on_floor(scene, scene->shapes[i]) &&
            triangle_owns(scene->shapes[i], p, RULE_INCLUSIVE))
            return i + 1;
    return 0;
}

static size_t first_shown(const Display *display, ShapeKind kind) {
    const Scene *scene = &display->scene;
    const View *view = display_view(display);
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == kind && view_shows(view, scene, scene->shapes[i]))
            return i + 1;
    return 0;
}

size_t focus_default(const Display *display) {
    const size_t polygon = first_shown(display, SHAPE_POLYGON);
    size_t triangle = display->has_probe && display_view(display)->shows_triangles
                          ? triangle_containing(&display->scene, display->probe)
                          : 0;
    if (!triangle)
        triangle = first_shown(display, SHAPE_TRIANGLE);
    return triangle && (display->has_probe || !polygon) ? triangle : polygon;
}

void focus_stop_stepping(Editor *editor) {
    editor->display->step = 0;
    editor->shell.scrolls[SCROLL_LIST] = -1;
}

void focus_set(Editor *editor, size_t shape) {
    if (editor->display->setup.focus == shape + 1)
        return;
    editor->display->setup.focus = shape + 1;
    focus_stop_stepping(editor);
}

void focus_mend(Editor *editor) {
    Display *display = editor->display;
    const size_t focus = display->setup.focus;
    if (!focus || focus > editor->display->scene.shape_count ||
        !display_shows(display, focused_shape(display)))
        focus_set(editor, focus_default(display) - 1);
    /* Until there is a P, the middle of the triangle stands in for it. */
    const Shape *shape = focused_shape(display);
    if (!display->has_probe && shape) {
        const Snapper snapper = {.camera = &display->viewports[HOME_VIEW].camera, .enabled = true};
        const hp_vec3 centre = shape_centre(shape);
        const double step = snap_fine_step(&snapper);
        display->probe = (hp_vec2){round_to_step(centre.x, step), round_to_step(centre.y, step)};
    }
    /* The pointer has no height to give. */
    display->setup.pinned |= display->scene.probe_is_spatial;
    display->has_probe |= display->setup.pinned;
}

/* How far the pointer is from a shape on the screen: 0 inside it, and rough beyond `reach`. */
static double distance_to(const Editor *editor, const Shape *shape, double reach) {
    const Camera *camera = editor_camera(editor);
    const Point p = editor->display->pointer;
    Point a = camera_project(camera, shape->points[shape->count - 1]);
    double nearest = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < shape->count; i++) {
        const Point b = camera_project(camera, shape->points[i]);
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y))
            inside = !inside;
        /* Exact only when it is close, which is all that is asked. */
        const double rough = greater(greater(lesser(a.x, b.x) - p.x, p.x - greater(a.x, b.x)),
                                     greater(lesser(a.y, b.y) - p.y, p.y - greater(a.y, b.y)));
        nearest = lesser(nearest,
                         rough > lesser(reach, JUST_OUTSIDE) ? rough : segment_distance(a, b, p));
        a = b;
    }
    return inside ? 0 : nearest;
}

/* The nearest shape of a kind within `reach`, from 1. */
static size_t nearest_of_kind(const Editor *editor, ShapeKind kind, double reach) {
    size_t found = 0;
    for (size_t i = 0; i < editor->display->scene.shape_count; i++) {
        const Shape *shape = editor->display->scene.shapes[i];
        if (shape->kind != kind || !display_shows(editor->display, shape))
            continue;
        const double distance = distance_to(editor, shape, reach);
        if (distance <= reach) {
            reach = distance;
            found = i + 1;
        }
    }
    return found;
}

void focus_on_kind(Editor *editor, ShapeKind kind) {
    const Shape *shape = focused_shape(editor->display);
    if (shape && shape->kind == kind)
        return;
    const size_t nearest = point_equal(editor->display->pointer, NOWHERE)
                               ? first_shown(editor->display, kind)
                               : nearest_of_kind(editor, kind, INFINITY);
    if (nearest)
        focus_set(editor, nearest - 1);
}

void focus_for_probe(Editor *editor) {
    if (!display_exhibit(editor->display)->uses_probe)
        focus_on_kind(editor, SHAPE_TRIANGLE);
}

void focus_for_lines(Editor *editor) {
    if (!display_exhibit(editor->display)->uses_lines)
        focus_on_kind(editor, SHAPE_POLYGON);
}

static size_t shape_at_pointer(const Editor *editor) {
    const Display *display = editor->display;
    const Shape *focused = focused_shape(display);
    const bool moves_probe = display_view(display)->shows_triangles && display->has_probe &&
                             (!display->setup.pinned || display->dragging);
    if (moves_probe && focused && scene_tests_on_floor(&display->scene, focused) &&
        triangle_locate(focused, display->probe).place != HP_OUTSIDE)
        return display->setup.focus;
    /* A polygon that P is tested against is left only for the inside of another shape. */
    const bool polygon_uses_probe =
        focused && focused->kind == SHAPE_POLYGON && display_exhibit(display)->uses_probe;
    if (polygon_uses_probe && (display->dragging || distance_to(editor, focused, 0) == 0))
        return display->setup.focus;
    size_t found = moves_probe ? triangle_containing(&editor->display->scene, display->probe)
                               : nearest_of_kind(editor, SHAPE_TRIANGLE, 0);
    if (!found && focused && distance_to(editor, focused, 0) == 0)
        found = display->setup.focus;
    if (!found && !display->dragging)
        found = nearest_of_kind(editor, SHAPE_POLYGON, 0);
    if (found || !moves_probe || polygon_uses_probe || display_exhibit(display)->uses_all_lines)
        return found;
    return nearest_of_kind(editor, SHAPE_TRIANGLE, JUST_OUTSIDE);
}

void focus_on_pointer(Editor *editor) {
    const size_t found = shape_at_pointer(editor);
    if (found && !scene_is_guided(&editor->display->scene))
        focus_set(editor, found - 1);
}

bool pointer_is_where_probe_matters(const Editor *editor) {
    const Display *display = editor->display;
    return !first_shown(display, SHAPE_POLYGON) || nearest_of_kind(editor, SHAPE_TRIANGLE, 0) ||
           (display_exhibit(display)->uses_probe && nearest_of_kind(editor, SHAPE_POLYGON, 0));
}

/* Stepping or a selection holds the focus, and a click moves it on. */
static bool focus_is_held(const Display *display) {
    return display->step || handle_is_on_shape(display->selected) ||
           scene_is_guided(&display->scene);
}

void hover_keep(Editor *editor) {
    editor->pause.focus = editor->display->setup.focus;
    editor->pause.has_probe = editor->display->has_probe;
    editor->pause.probe = editor->display->probe;
}

void hover_pause(Editor *editor) {
    editor->pause.due = NEVER;
    if (editor->gesture.kind != GESTURE_NONE)
        return;
    if (!focus_is_held(editor->display))
        focus_on_pointer(editor);
    hover_keep(editor);
}

void hover_move(Editor *editor, Point from, bool snaps) {
    Display *display = editor->display;
    Pause *pause = &editor->pause;
    if (!probe_is_held(display) && display_view(display)->shows_triangles) {
        const Snapper snapper = {.scene = &editor->display->scene,
                                 .camera = editor_camera(editor),
                                 .enabled = snaps,
                                 .cell_side = editor_cell_side(editor)};
        display->probe =
            snap_probe(&snapper, camera_unproject(snapper.camera, display->pointer, 0));
        display->has_probe = display->is_probe_placed = true;
    }
    if (!pause->is_in_picture || point_distance(display->pointer, pause->near) > PAUSE_RADIUS) {
        pause->near = display->pointer;
        pause->due = editor->now + PAUSE_MILLISECONDS;
    }
    const bool heads_for_panel =
        pause->is_in_picture && pause->due != NEVER && display->pointer.x >= from.x;
    pause->is_in_picture = true;

    const size_t found = focus_is_held(display) ? 0 : shape_at_pointer(editor);
    /* A polygon on the way to the panel must not flash up in it. */
    if (found &&
        !(heads_for_panel && editor->display->scene.shapes[found - 1]->kind == SHAPE_POLYGON))
        focus_set(editor, found - 1);
    if (pause->due == NEVER)
        hover_keep(editor);
}

void hover_leave(Editor *editor) {
    Display *display = editor->display;
    Pause *pause = &editor->pause;
    display->hot = (Handle){0};
    pause->due = NEVER;
    if (!pause->is_in_picture)
        return;
    pause->is_in_picture = false;
    if (!focus_is_held(display) && pause->focus <= editor->display->scene.shape_count)
        focus_set(editor, pause->focus - 1);
    if (!probe_is_held(display)) {
        display->has_probe = pause->has_probe;
        display->probe = pause->probe;
    }
}

void overlay_open(Editor *editor, Overlay overlay) {
    hover_leave(editor);
    editor->shell.overlay = overlay;
    editor->shell.menu_row = -1;
    editor->shell.scrolls[SCROLL_OVERLAY] = 0;
}
