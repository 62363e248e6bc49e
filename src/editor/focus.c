#include "editor/focus.h"

#include "algorithms/triangle.h"
#include "editor/snap.h"

enum { PAUSE_MILLISECONDS = 120 };
static const double PAUSE_RADIUS = 12, JUST_OUTSIDE = 72;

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
        if (scene->shapes[i]->written.keyword == keyword && view->shows(scene, scene->shapes[i]))
            return i + 1;
    return 0;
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

static void place_stand_in(Display *display) {
    const Shape *shape = focused_shape(display);
    shape_replace(&display->stand_in, NULL);
    if (display->probe || !shape)
        return;
    Arena arena = {0};
    const Snapper snapper = {
        .arena = &arena, .camera = &display->viewports[HOME_VIEW].camera, .enabled = true};
    const hp_vec3 middle = point_on_floor(point_flat(shape_centre(shape)));
    display->stand_in =
        shape_of_point(round_point(&arena, middle, snap_fine_step(&snapper)), false);
    arena_free(&arena);
}

void focus_mend(Editor *editor) {
    Display *display = editor->display;
    const size_t focus = display->setup.focus;
    if (!focus || focus > editor->display->scene.shape_count ||
        !display_shows(display, focused_shape(display)))
        focus_set(editor, focus_default(display) - 1);
    place_stand_in(display);
    /* The pointer has no height to give. */
    display->setup.pinned |= probe_has_z(&display->scene);
    if (display->setup.pinned)
        probe_ensure(display);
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
    }
    return result;
}

/* How far the pointer is from a shape on the screen: 0 inside it, and rough beyond `reach`. */
static double distance_to(const Editor *editor, const Shape *shape, double reach) {
    const Camera *camera = editor_camera(editor);
    const Point p = editor->display->pointer;
    Point a = camera_project(camera, shape->nearest[shape->count - 1]);
    double nearest = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < shape->count; i++) {
        const Point b = camera_project(camera, shape->nearest[i]);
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

/* The nearest shape with that keyword within `reach`, from 1. */
static size_t nearest_written(const Editor *editor, ShapeKeyword keyword, double reach) {
    size_t found = 0;
    for (size_t i = 0; i < editor->display->scene.shape_count; i++) {
        const Shape *shape = editor->display->scene.shapes[i];
        if (shape->written.keyword != keyword || !display_shows(editor->display, shape))
            continue;
        const double distance = distance_to(editor, shape, reach);
        if (distance <= reach) {
            reach = distance;
            found = i + 1;
        }
    }
    return found;
}

void focus_on_keyword(Editor *editor, ShapeKeyword keyword) {
    const Shape *shape = focused_shape(editor->display);
    if (shape && shape->written.keyword == keyword)
        return;
    const size_t nearest = point_equal(editor->display->pointer, NOWHERE)
                               ? first_shown(editor->display, keyword)
                               : nearest_written(editor, keyword, INFINITY);
    if (nearest)
        focus_set(editor, nearest - 1);
}

void focus_for_probe(Editor *editor) {
    if (!display_exhibit(editor->display)->uses_probe)
        focus_on_keyword(editor, KEYWORD_TRIANGLE);
}

void focus_for_lines(Editor *editor) {
    if (!display_exhibit(editor->display)->uses_lines)
        focus_on_keyword(editor, KEYWORD_POLYGON);
}

static size_t shape_at_pointer(const Editor *editor) {
    const Display *display = editor->display;
    const Shape *focused = focused_shape(display);
    const bool moves_probe = view_has_free_probe(display_view(display)) && display->probe &&
                             (!display->setup.pinned || display->dragging);
    if (moves_probe && focused && holds_probe(display, focused))
        return display->setup.focus;
    /* A polygon that P is tested against is left only for the inside of another shape. */
    const bool polygon_uses_probe = focused && focused->written.keyword == KEYWORD_POLYGON &&
                                    display_exhibit(display)->uses_probe;
    if (polygon_uses_probe && (display->dragging || distance_to(editor, focused, 0) == 0))
        return display->setup.focus;
    size_t found =
        moves_probe ? triangle_under_probe(display) : nearest_written(editor, KEYWORD_TRIANGLE, 0);
    if (!found && focused && distance_to(editor, focused, 0) == 0)
        found = display->setup.focus;
    if (!found && !display->dragging)
        found = nearest_written(editor, KEYWORD_POLYGON, 0);
    if (found || !moves_probe || polygon_uses_probe || display_exhibit(display)->uses_all_lines)
        return found;
    return nearest_written(editor, KEYWORD_TRIANGLE, JUST_OUTSIDE);
}

void focus_on_pointer(Editor *editor) {
    const size_t found = shape_at_pointer(editor);
    if (found && !scene_is_guided(&editor->display->scene))
        focus_set(editor, found - 1);
}

bool pointer_is_where_probe_matters(const Editor *editor) {
    const Display *display = editor->display;
    return !first_shown(display, KEYWORD_POLYGON) || nearest_written(editor, KEYWORD_TRIANGLE, 0) ||
           (display_exhibit(display)->uses_probe && nearest_written(editor, KEYWORD_POLYGON, 0));
}

/* Stepping or a selection holds the focus, and a click moves it on. */
static bool focus_is_held(const Display *display) {
    return display->step || handle_is_on_shape(display->selected) ||
           scene_is_guided(&display->scene);
}

void hover_keep(Editor *editor) {
    editor->pause.focus = editor->display->setup.focus;
    shape_replace(&editor->pause.probe, shape_share(editor->display->probe));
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
    if (!probe_is_held(display) && view_has_free_probe(display_view(display))) {
        Arena arena = {0};
        const Snapper snapper = {.arena = &arena,
                                 .scene = &display->scene,
                                 .view = display_view(display),
                                 .camera = editor_camera(editor),
                                 .enabled = snaps,
                                 .cell_side = editor_cell_side(editor)};
        const Vector at =
            snap_probe(&snapper, camera_unproject(snapper.camera, display->pointer, 0));
        shape_replace(&display->probe, shape_of_point(at, false));
        display->is_probe_placed = true;
        arena_free(&arena);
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
    if (found && !(heads_for_panel &&
                   editor->display->scene.shapes[found - 1]->written.keyword == KEYWORD_POLYGON))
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
    if (!probe_is_held(display))
        probe_show(display, pause->probe);
}

void overlay_open(Editor *editor, Overlay overlay) {
    hover_leave(editor);
    editor->shell.overlay = overlay;
    editor->shell.menu_row = -1;
    editor->shell.scrolls[SCROLL_OVERLAY] = 0;
}
