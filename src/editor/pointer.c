#include "editor/pointer.h"

#include "editor/cameras.h"
#include "editor/drag.h"
#include "editor/focus.h"
#include "editor/lines.h"
#include "editor/run.h"
#include "editor/selection.h"

static const double DRAG_THRESHOLD = 4, WHEEL_DISTANCE = 56, ORBIT_RADIANS_PER_POINT = 0.008;

void scroll_by(Editor *editor, Scroller scroller, double distance) {
    const Frame *frame = editor_draw(editor);
    editor->shell.scrolls[scroller] =
        clamp(frame->scrolls[scroller].offset + distance, 0, frame->scrolls[scroller].limit);
}

/* With Ctrl it zooms whatever the exhibit does with it. */
static void turn_wheel_in_picture(Editor *editor, const Event *event) {
    const Handler own = display_exhibit(editor->display)->turn_wheel;
    const double notches = clamp(event->amount, -20, 20);
    if (fabs(event->sideways) > fabs(notches)) {
        cameras_pan(editor, (Point){-event->sideways * WHEEL_DISTANCE, 0});
    } else if (own && !(event->modifiers & CTRL)) {
        const int whole = (int)(editor->wheel_turned += notches);
        editor->wheel_turned -= whole;
        if (whole)
            command_run(editor, exhibit_action(own, whole));
    } else if (notches != 0) {
        cameras_zoom(editor, editor->display->pointer, pow(1.15, notches));
    }
}

void scroll_at(Editor *editor, Point at, double distance) {
    const Frame *frame = editor_draw(editor);
    if (editor->shell.overlay != OVERLAY_NONE)
        scroll_by(editor, SCROLL_OVERLAY, distance);
    else if (box_contains(frame->scrolls[SCROLL_LIST].box, at) &&
             frame->scrolls[SCROLL_LIST].limit > 0)
        scroll_by(editor, SCROLL_LIST, distance);
    else if (box_contains(editor->shell.layout.panel, at))
        scroll_by(editor, SCROLL_PANEL, distance);
}

static void turn_wheel(Editor *editor, const Event *event) {
    const Point at = editor->display->pointer;
    if (frame_area_at(editor_draw(editor), at).kind == AREA_PICTURE)
        turn_wheel_in_picture(editor, event);
    else
        scroll_at(editor, at, -event->amount * WHEEL_DISTANCE);
}

/* Which of `count` equal parts of a length holds `offset`. */
static int part_at(double offset, double length, int count) {
    return (int)clamp(offset / length * count, 0, count - 1);
}

static void slide(Editor *editor) {
    const Area *area = &editor->gesture.area;
    const Point at = point_minus(editor->display->pointer, (Point){area->box.x, area->box.y});
    if (area->kind == AREA_SLIDER)
        command_run(editor,
                    (Action){area->action.command, part_at(at.x, area->box.width, area->steps + 1),
                             area->action.handler});
    else
        editor->shell.scrolls[area->action.argument] =
            clamp((at.y - 10) / (area->box.height - 20), 0, 1) *
            editor->frame.scrolls[area->action.argument].limit;
}

static void hover(Editor *editor, Point from, bool snaps) {
    Display *display = editor->display;
    const Frame *frame = editor->freshness == FRAME_STALE ? editor_draw(editor) : &editor->frame;
    const Area area = frame_area_at(frame, display->pointer);
    if (area.kind == AREA_PICTURE) {
        display->hot = frame_handle_at(frame, display->pointer);
        hover_move(editor, from, snaps);
        return;
    }
    hover_leave(editor);
    if (area.kind == AREA_CELLS) {
        const int row = part_at(display->pointer.y - area.box.y, area.box.height, area.steps);
        const int column = part_at(display->pointer.x - area.box.x, area.box.width, area.steps);
        command_run(editor, exhibit_action(area.action.handler, row * area.steps + column));
    }
}

static void drag(Editor *editor, Point from, bool snaps) {
    Display *display = editor->display;
    const Gesture *gesture = &editor->gesture;
    const Point by = point_minus(display->pointer, gesture->start);
    const bool edits = gesture->kind == GESTURE_HANDLE || gesture->kind == GESTURE_NEW_LINE;
    if (edits && !display->dragging && hypot(by.x, by.y) < DRAG_THRESHOLD)
        return;
    display->dragging = edits;
    switch (gesture->kind) {
    case GESTURE_HANDLE: drag_handle(editor, snaps); break;
    case GESTURE_NEW_LINE: drag_new_line(editor, snaps); break;
    case GESTURE_SLIDER: slide(editor); break;
    case GESTURE_PAN: cameras_pan(editor, point_minus(display->pointer, from)); break;
    case GESTURE_ORBIT:
        cameras_orbit(editor, gesture->viewport.camera.yaw - by.x * ORBIT_RADIANS_PER_POINT,
                      gesture->viewport.camera.pitch + by.y * ORBIT_RADIANS_PER_POINT);
        break;
    default: break;
    }
}

/* In a lesson with nothing to cut, a drag that misses P was meant for it. */
static bool is_only_about_probe(const Editor *editor) {
    if (scene_is_guided(&editor->display->scene))
        return display_page(editor->display)->drags == 1u << DRAG_P && editor->display->probe &&
               view_has_free_probe(display_view(editor->display));
    return scene_lesson(&editor->display->scene) &&
           !scene_first_written(&editor->display->scene, KEYWORD_POLYGON) &&
           editor->display->setup.pinned && view_has_free_probe(display_view(editor->display));
}

static GestureKind gesture_elsewhere(const Editor *editor) {
    const View *view = display_view(editor->display);
    if (view->is_spatial)
        return GESTURE_ORBIT;
    /* A new line would replace a plane that this view does not even show. */
    return view_has_lines(view) && !scene_has_plane(&editor->display->scene) &&
                   !scene_is_guided(&editor->display->scene)
               ? GESTURE_NEW_LINE
               : GESTURE_PAN;
}

static void press_picture(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    const Handle hit = frame_handle_at(&editor->frame, gesture->start);
    gesture->handle = handle_exists(editor, hit) ? handle_owner(hit) : (Handle){0};
    gesture->raises = handle_is_height(hit);
    const bool hits = gesture->handle.kind != HANDLE_NONE;
    const double z = hits ? handle_nearest(editor, gesture->handle).z : 0;
    const hp_vec2 at = camera_unproject(editor_camera(editor), gesture->start, z);
    gesture->kind = hits ? GESTURE_HANDLE : gesture_elsewhere(editor);
    gesture->grabbed = (hp_vec3){at.x, at.y, z};
    if (!hits && is_only_about_probe(editor)) {
        gesture->kind = GESTURE_HANDLE;
        gesture->handle.kind = HANDLE_PROBE;
        gesture->grabbed = vector_nearest(probe_on_floor(editor->display));
    }
    selection_set(editor, gesture->handle);
    if (gesture->kind == GESTURE_NEW_LINE)
        gesture->handle.index = lines_next_place(editor);
}

static void press(Editor *editor, const Event *event) {
    Gesture *gesture = &editor->gesture;
    /* Files are double-clicked by habit, and by the second click something else is there. */
    if (event->twice && action_is(gesture->area.action, "open-row"))
        return;
    const Area area = frame_area_at(editor_draw(editor), editor->display->pointer);
    *gesture = (Gesture){.secondary = event->secondary,
                         .start = editor->display->pointer,
                         .area = area,
                         .viewport = *display_viewport(editor->display),
                         .setup = editor->display->setup};
    if (event->secondary)
        gesture->kind = area.kind == AREA_PICTURE ? GESTURE_PAN : GESTURE_NONE;
    else if (area.kind == AREA_PICTURE)
        press_picture(editor);
    else if (area.kind == AREA_BUTTON)
        gesture->kind = GESTURE_BUTTON;
    else if (area.kind == AREA_SLIDER || area.kind == AREA_SCROLLBAR)
        gesture->kind = GESTURE_SLIDER;
    if (gesture->kind == GESTURE_SLIDER)
        slide(editor);
}

static void release(Editor *editor, const Event *event) {
    Display *display = editor->display;
    const Gesture gesture = editor->gesture;
    const bool is_click =
        !display->dragging && point_distance(gesture.start, display->pointer) < DRAG_THRESHOLD;
    if (display->dragging) {
        editor_commit(editor);
        selection_set(editor, (Handle){0});
    }
    editor->gesture.kind = GESTURE_NONE;
    display->dragging = false;
    if (gesture.kind == GESTURE_BUTTON && box_contains(gesture.area.visible, display->pointer))
        command_run(editor, gesture.area.action);
    else if (gesture.kind == GESTURE_HANDLE && is_click && event->twice)
        command_run(editor, (Action){.command = "type"});
    else if (gesture.kind != GESTURE_HANDLE && gesture.area.kind == AREA_PICTURE && is_click)
        focus_on_pointer(editor);
    hover_keep(editor);
}

void gesture_cancel(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_NONE)
        return;
    editor_revert(editor);
    probe_show(editor->display, history_current(&editor->document->history)->probe);
    editor->display->setup = gesture->setup;
    editor->display->viewports[gesture->setup.view] = gesture->viewport;
    editor->display->dragging = false;
    gesture->kind = GESTURE_NONE;
    selection_set(editor, (Handle){0});
}

void pointer_handle(Editor *editor, const Event *event) {
    Display *display = editor->display;
    const bool is_idle = editor->gesture.kind == GESTURE_NONE;
    const bool snaps = !(event->modifiers & (SHIFT | ALT));
    const double scale = editor_scale(editor);
    const Point from = display->pointer;
    if (event->kind == EVENT_LEAVE) {
        if (is_idle) {
            display->pointer = NOWHERE;
            hover_leave(editor);
        }
        return;
    }
    display->pointer = (Point){event->at.x / scale, event->at.y / scale};
    if (event->kind == EVENT_MOVE && is_idle)
        hover(editor, from, snaps);
    else if (event->kind == EVENT_MOVE)
        drag(editor, from, snaps);
    else if (event->kind == EVENT_PRESS && is_idle)
        press(editor, event);
    else if (event->kind == EVENT_RELEASE && !is_idle &&
             event->secondary == editor->gesture.secondary)
        release(editor, event);
    else if (event->kind == EVENT_WHEEL && is_idle)
        turn_wheel(editor, event);
}
