/* From the mouse's events to gestures, and from fingers to what a mouse would do.
 *
 * The last frame lists the buttons and handles that were drawn, so a press looks up what it hit
 * there. This is how a corner is dragged:
 *
 *   press    finds the corner's handle, and notes it in the Gesture
 *   drag     on each move calls drag_handle, in handles.c, which edits the display's scene
 *   release  commits that scene to the history, as one undo step
 *
 * After each of these events editor_handle marks the frame as stale, and the host asks for a new
 * one. Nothing is drawn from here. */
#include "editor/pointer.h"

#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/view.h"

/* In points. A press that moves less than the first is a click. */
static const double DRAG_THRESHOLD = 4, DOUBLE_CLICK_RADIUS = 8;
static const double ORBIT_RADIANS_PER_POINT = 0.008;

/* ---- Scrolling and the wheel ---- */

void scroll_by(Editor *editor, Scroller scroller, double distance) {
    const Frame *frame = editor_draw(editor);
    editor->shell.scrolls[scroller] =
        clamp(frame->scrolls[scroller].offset + distance, 0, frame->scrolls[scroller].limit);
}

/* Scrolls whatever lies at that place. */
static void scroll_at(Editor *editor, Point at, double distance) {
    const Frame *frame = editor_draw(editor);
    if (editor->shell.overlay != OVERLAY_NONE)
        scroll_by(editor, SCROLL_OVERLAY, distance);
    else if (box_contains(frame->scrolls[SCROLL_LIST].box, at) &&
             frame->scrolls[SCROLL_LIST].limit > 0)
        scroll_by(editor, SCROLL_LIST, distance);
    else if (box_contains(editor->shell.layout.panel, at))
        scroll_by(editor, SCROLL_PANEL, distance);
}

/* In the picture it zooms, unless the exhibit has a use for it and Ctrl is not held. */
static void turn_wheel(Editor *editor, const Event *event) {
    Display *display = editor->display;
    const Handler own = exhibit_handler(display_exhibit(display), ON_WHEEL);
    const double notches = clamp(event->amount, -20, 20);
    if (frame_area_at(editor_draw(editor), display->pointer).kind != AREA_PICTURE) {
        scroll_at(editor, display->pointer, -event->amount * SCROLL_DISTANCE);
    } else if (fabs(event->sideways) > fabs(notches)) {
        view_pan(display, (Point){-event->sideways * SCROLL_DISTANCE, 0});
    } else if (own && !(event->modifiers & CTRL)) {
        const int whole = (int)(editor->pointer.wheel_turned += notches);
        editor->pointer.wheel_turned -= whole;
        if (whole)
            command_run(editor, exhibit_action(own, whole));
    } else if (notches != 0) {
        view_zoom(display, display->pointer, pow(1.15, notches));
    }
}

/* ---- The mouse ---- */

/* Which of `count` equal parts of a length holds `offset`. */
static int part_at(double offset, double length, int count) {
    return (int)clamp(offset / length * count, 0, count - 1);
}

/* A move with no button down. */
static void hover(Editor *editor, Point from, bool snaps) {
    Display *display = editor->display;
    const Frame *frame =
        editor->window.freshness == FRAME_STALE ? editor_draw(editor) : &editor->window.frame;
    const Area area = frame_area_at(frame, display->pointer);
    if (area.kind == AREA_PICTURE) {
        display->hot = frame_handle_at(frame, display->pointer);
        hover_move(&editor->pointer.hover, display, from, snaps, editor->clock.now);
        return;
    }
    hover_leave(&editor->pointer.hover, display);
    if (area.kind == AREA_CELLS) {
        const int row = part_at(display->pointer.y - area.box.y, area.box.height, area.steps);
        const int column = part_at(display->pointer.x - area.box.x, area.box.width, area.steps);
        command_run(editor, exhibit_action(area.action.handler, row * area.steps + column));
    }
}

/* Brings a slider or a scrollbar to the pointer. */
static void slide(Editor *editor, const Area *area) {
    const Point at = point_minus(editor->display->pointer, (Point){area->box.x, area->box.y});
    Action action = area->action;
    if (area->kind == AREA_SLIDER) {
        action.argument = part_at(at.x, area->box.width, area->steps + 1);
        command_run(editor, action);
    } else {
        editor->shell.scrolls[action.argument] =
            clamp((at.y - 10) / (area->box.height - 20), 0, 1) *
            editor->window.frame.scrolls[action.argument].limit;
    }
}

/* In a lesson with nothing to cut, a drag that misses P was meant for it. */
static bool is_only_about_probe(const Display *display) {
    const Scene *scene = &display->scene;
    if (!view_has_free_probe(display_view(display)))
        return false;
    if (scene_is_guided(scene))
        return display_page(display)->drags == 1u << DRAG_P && display->probe;
    return scene_lesson(scene) && !scene_first_written(scene, KEYWORD_POLYGON) &&
           display->setup.pinned;
}

/* What a drag does if it starts on no handle. */
static GestureKind gesture_elsewhere(const Display *display, bool is_presenting) {
    const View *view = display_view(display);
    if (view->is_spatial)
        return GESTURE_ORBIT;
    /* A new line could replace a plane, which this view does not even show, or spoil a slide. */
    const bool may_draw = view_has_lines(view) && !scene_has_plane(&display->scene) &&
                          !scene_is_guided(&display->scene) && !is_presenting;
    return may_draw ? GESTURE_NEW_LINE : GESTURE_PAN;
}

static void press_picture(Editor *editor, const Frame *frame) {
    Display *display = editor->display;
    Gesture *gesture = &editor->pointer.gesture;
    Grab *grab = &gesture->grab;
    const Handle hit = frame_handle_at(frame, grab->start);
    grab->handle = handle_exists(display, frame, hit) ? handle_owner(hit) : (Handle){0};
    grab->raises = handle_is_height(hit);
    const bool hits = grab->handle.kind != HANDLE_NONE;
    const double z = hits ? handle_nearest(display, grab->handle).z : 0;
    const hp_vec2 at = camera_unproject(display_camera(display), grab->start, z);
    grab->at = (hp_vec3){at.x, at.y, z};
    gesture->kind = hits ? GESTURE_HANDLE : gesture_elsewhere(display, editor->shell.is_presenting);
    if (!hits && is_only_about_probe(display)) {
        gesture->kind = GESTURE_HANDLE;
        grab->handle.kind = HANDLE_PROBE;
        grab->at = vector_nearest(probe_on_floor(display));
    }
    selection_set(display, grab->handle);
    grab->focus = display->setup.focus;
    if (gesture->kind == GESTURE_NEW_LINE)
        grab->handle.index = place_for_new_line(display);
}

/* People double-click by habit, and by the second click something else may have come under the
 * pointer: another button, or the same one for the next line or file. So that click counts only on
 * a button that is made to be clicked again and again. */
static bool is_stray_click(const Editor *editor, const Area *area) {
    const Gesture *first = &editor->pointer.gesture;
    const Action action = area->action, before = first->area.action;
    if (first->area.kind != AREA_BUTTON ||
        point_distance(first->grab.start, editor->display->pointer) > DOUBLE_CLICK_RADIUS)
        return false;
    return !action_is(action, before.command) || action.handler != before.handler ||
           action.argument != before.argument || !command_clicks_again(editor, action);
}

/* A double click selects all of the text. */
static void press_field(Editor *editor, const Frame *frame, Box box, bool twice) {
    Shell *shell = &editor->shell;
    Field *field = shell->overlay == OVERLAY_DIALOG ? &shell->dialog.field : &shell->answer;
    field_click(field, frame, box, editor->display->pointer.x);
    field->selected = twice;
    shell->menu_row = -1;
}

static void press(Editor *editor, const Event *event) {
    Display *display = editor->display;
    Gesture *gesture = &editor->pointer.gesture;
    const Frame *frame = editor_draw(editor);
    const Area area = frame_area_at(frame, display->pointer);
    if (event->twice && is_stray_click(editor, &area))
        return;
    *gesture = (Gesture){.secondary = event->secondary,
                         .area = area,
                         .grab = {.start = display->pointer},
                         .viewport = *display_viewport(display),
                         .setup = display->setup};
    if (area.places_caret && !event->secondary)
        press_field(editor, frame, area.box, event->twice);
    if (event->secondary) {
        gesture->kind = area.kind == AREA_PICTURE ? GESTURE_PAN : GESTURE_NONE;
    } else if (area.kind == AREA_PICTURE) {
        press_picture(editor, frame);
    } else if (area.kind == AREA_BUTTON) {
        gesture->kind = GESTURE_BUTTON;
    } else if (area.kind == AREA_SLIDER || area.kind == AREA_SCROLLBAR) {
        gesture->kind = GESTURE_SLIDER;
        slide(editor, &area);
    }
}

/* A move with a button down. */
static void drag(Editor *editor, Point from, bool snaps) {
    Document *document = editor->documents.shown;
    Display *display = editor->display;
    const Gesture *gesture = &editor->pointer.gesture;
    const Point by = point_minus(display->pointer, gesture->grab.start);
    const bool edits = gesture->kind == GESTURE_HANDLE || gesture->kind == GESTURE_NEW_LINE;
    if (edits && !display->dragging && hypot(by.x, by.y) < DRAG_THRESHOLD)
        return;
    display->dragging = edits;
    EditResult result = EDIT_DONE;
    switch (gesture->kind) {
    case GESTURE_HANDLE:
        if (gesture->grab.handle.kind == HANDLE_CONTROL)
            command_run(editor, exhibit_action(
                                    exhibit_handler(display_exhibit(display), ON_CONTROL_DRAG), 0));
        else
            result = drag_handle(document, &gesture->grab, snaps);
        break;
    case GESTURE_NEW_LINE: result = drag_new_line(document, &gesture->grab, snaps); break;
    case GESTURE_SLIDER: slide(editor, &gesture->area); break;
    case GESTURE_PAN: view_pan(display, point_minus(display->pointer, from)); break;
    case GESTURE_ORBIT:
        view_orbit(display, gesture->viewport.camera.yaw - by.x * ORBIT_RADIANS_PER_POINT,
                   gesture->viewport.camera.pitch + by.y * ORBIT_RADIANS_PER_POINT);
        break;
    default: break;
    }
    /* A line's ends may well meet on the way, and that needs no notice. */
    if (result != EDIT_DONE && result != EDIT_NO_DIRECTION)
        editor_say(editor, "%s", edit_result_text(result));
}

static void release(Editor *editor, const Event *event) {
    Display *display = editor->display;
    const Gesture gesture = editor->pointer.gesture;
    const bool is_click =
        !display->dragging && point_distance(gesture.grab.start, display->pointer) < DRAG_THRESHOLD;
    if (display->dragging) {
        editor_commit(editor, EDIT_DONE);
        selection_set(display, (Handle){0});
    }
    editor->pointer.gesture.kind = GESTURE_NONE;
    display->dragging = false;
    if (gesture.kind == GESTURE_BUTTON && box_contains(gesture.area.visible, display->pointer))
        command_run(editor, gesture.area.action);
    else if (gesture.kind == GESTURE_HANDLE && is_click && event->twice)
        command_run(editor, (Action){.command = "type"});
    else if (gesture.kind != GESTURE_HANDLE && gesture.area.kind == AREA_PICTURE && is_click)
        focus_on_pointer(display);
    hover_keep(&editor->pointer.hover, editor->display);
}

void gesture_cancel(Gesture *gesture, Document *document) {
    Display *display = &document->display;
    if (gesture->kind == GESTURE_NONE)
        return;
    gesture->kind = GESTURE_NONE;
    document_revert(document);
    probe_show(display, document_revision(document)->probe);
    display->setup = gesture->setup;
    display->viewports[gesture->setup.view] = gesture->viewport;
    display->dragging = false;
    selection_set(display, (Handle){0});
}

void pointer_handle(Editor *editor, const Event *event) {
    Display *display = editor->display;
    const bool is_idle = !gesture_is_under_way(&editor->pointer);
    if (event->kind == EVENT_LEAVE) {
        if (is_idle) {
            display->pointer = NOWHERE;
            hover_leave(&editor->pointer.hover, display);
        }
        return;
    }
    const bool snaps = !(event->modifiers & (SHIFT | ALT));
    const double scale = window_scale(&editor->window, &editor->shell);
    const Point from = display->pointer;
    display->pointer = (Point){event->at.x / scale, event->at.y / scale};
    if (event->kind == EVENT_MOVE && is_idle)
        hover(editor, from, snaps);
    else if (event->kind == EVENT_PRESS && is_idle)
        press(editor, event);
    else if (event->kind == EVENT_MOVE)
        drag(editor, from, snaps);
    else if (event->kind == EVENT_RELEASE && !is_idle &&
             event->secondary == editor->pointer.gesture.secondary)
        release(editor, event);
    else if (event->kind == EVENT_WHEEL && is_idle)
        turn_wheel(editor, event);
}

/* ---- Fingers ----
 *
 * A finger is blunt, so it is taken to mean the nearest handle or button. Nothing is pressed until
 * it is known to be a tap, a drag or one of two fingers, and then it is replayed as a mouse. */

/* In points. With these reaches, no target is less than 44 across but a line and a grip. */
static const double POINT_REACH = 24, LINE_REACH = 14, BUTTON_REACH = 10, TAP_RADIUS = 8;
enum { DOUBLE_TAP_MILLISECONDS = 350 };

static void as_mouse(Editor *editor, EventKind kind, Point at, bool twice) {
    const Point pixel = point_step((Point){0, 0}, at, editor->shell.scale);
    pointer_handle(editor, &(Event){.kind = kind, .at = pixel, .twice = twice});
    editor->window.freshness = FRAME_STALE;
}

static double distance_to_free_probe(const Display *display, Point at) {
    if (!probe_is_free(display) || !display->probe)
        return INFINITY;
    return point_distance(
        camera_project(display_camera(display), vector_nearest(probe_on_floor(display))), at);
}

/* The nearest place on a handle, or NOWHERE. Points win over lines. A grip is in the middle of its
 * shape, where a finger is more likely to mean P, so it has a short reach, and none near P. */
static Point aim_in_picture(const Display *display, const Frame *frame, Point at) {
    const double to_probe = distance_to_free_probe(display, at);
    double to_point = fmin(POINT_REACH, to_probe),
           to_line = to_probe > POINT_REACH ? LINE_REACH : 0;
    const PlacedHandle *pinned = frame_find_handle(frame, (Handle){HANDLE_PROBE, 0, 0});
    const bool is_on_probe = (pinned ? point_distance(pinned->a, at) : to_probe) <= POINT_REACH;
    Point point = NOWHERE, line = NOWHERE;
    for (const PlacedHandle *placed = frame->handles; placed < frame->handles + frame->handle_count;
         placed++) {
        const Point nearest =
            point_between(placed->a, placed->b, clamp(point_along(placed->a, placed->b, at), 0, 1));
        const double distance = point_distance(nearest, at);
        const bool is_point = point_equal(placed->a, placed->b);
        if (placed->handle.kind == HANDLE_GRIP && (distance > LINE_REACH || is_on_probe))
            continue;
        if (is_point && distance <= to_point) {
            to_point = distance;
            point = nearest;
        } else if (!is_point && distance <= to_line) {
            to_line = distance;
            line = nearest;
        }
    }
    return point_equal(point, NOWHERE) ? line : point;
}

/* The nearest place on a button or a slider within reach, or else `at` itself. */
static Point aim_at_controls(const Frame *frame, Point at) {
    double least = BUTTON_REACH;
    Point aim = at;
    for (size_t i = 0; i < frame->area_count; i++) {
        const Box box = box_grown(frame->areas[i].visible, -1);
        const Point nearest = {clamp(at.x, box.x, box_right(box)),
                               clamp(at.y, box.y, box_bottom(box))};
        const AreaKind kind = frame_area_at(frame, nearest).kind;
        if ((kind == AREA_BUTTON || kind == AREA_SLIDER) && point_distance(nearest, at) < least) {
            least = point_distance(nearest, at);
            aim = nearest;
        }
    }
    return aim;
}

static void land(Touch *touch, const Display *display, const Frame *frame, Point at) {
    const AreaKind kind = frame_area_at(frame, at).kind;
    const Point handle = kind == AREA_PICTURE ? aim_in_picture(display, frame, at) : NOWHERE;
    touch->kind = TOUCH_UNDECIDED;
    touch->start = at;
    touch->is_on_handle = !point_equal(handle, NOWHERE);
    touch->aim = touch->is_on_handle  ? handle
                 : kind == AREA_INERT ? aim_at_controls(frame, at)
                                      : at;
    touch->area = frame_area_at(frame, touch->aim);
}

/* What a finger that has begun to move is doing. Near a free P, or where P matters, it carries P as
 * a hovering mouse would. Elsewhere in the picture it drags. */
static TouchKind kind_of_move(const Touch *touch, Display *display) {
    const AreaKind area = touch->area.kind;
    if (area == AREA_INERT || area == AREA_BUTTON || area == AREA_SCROLLBAR)
        return TOUCH_SCROLLS;
    if (area != AREA_PICTURE)
        return area == AREA_CELLS ? TOUCH_HOVERS : TOUCH_DRAGS;
    display->pointer = touch->start;
    const bool carries_probe = !touch->is_on_handle && probe_is_free(display) &&
                               (distance_to_free_probe(display, touch->start) <= POINT_REACH ||
                                pointer_is_where_probe_matters(display));
    return carries_probe ? TOUCH_HOVERS : TOUCH_DRAGS;
}

/* The mouse stays as far from the finger as the aim was. */
static Point aimed(const Touch *touch, Point at) {
    return point_step(at, point_minus(touch->aim, touch->start), 1);
}

static void follow_one_finger(Editor *editor, Point at) {
    Touch *touch = &editor->pointer.touch;
    if (touch->kind == TOUCH_NONE) {
        editor_clear_notice(editor);
        land(touch, editor->display, editor_draw(editor), at);
    }
    if (touch->kind == TOUCH_UNDECIDED && point_distance(at, touch->start) > TAP_RADIUS) {
        touch->kind = kind_of_move(touch, editor->display);
        if (touch->kind == TOUCH_DRAGS)
            as_mouse(editor, EVENT_PRESS, touch->aim, false);
    }
    if (touch->kind == TOUCH_SCROLLS)
        scroll_at(editor, touch->start, touch->last.y - at.y);
    else if (touch->kind == TOUCH_HOVERS || touch->kind == TOUCH_DRAGS)
        as_mouse(editor, EVENT_MOVE, aimed(touch, at), false);
    else if (touch->kind == TOUCH_PINCHES)
        touch->kind = TOUCH_SPENT;
    touch->last = at;
}

static void follow_two_fingers(Editor *editor, Point one, Point other) {
    Touch *touch = &editor->pointer.touch;
    const Point middle = point_between(one, other, 0.5);
    const double spread = fmax(point_distance(one, other), TAP_RADIUS);
    if (touch->kind == TOUCH_PINCHES) {
        view_pan(editor->display, point_minus(middle, touch->last));
        view_zoom(editor->display, middle, spread / touch->spread);
    } else {
        gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
        hover_leave(&editor->pointer.hover, editor->display);
        const bool is_in_picture = frame_area_at(editor_draw(editor), middle).kind == AREA_PICTURE;
        touch->kind = is_in_picture ? TOUCH_PINCHES : TOUCH_SPENT;
    }
    touch->last = middle;
    touch->spread = spread;
}

static void tap(Editor *editor) {
    Touch *touch = &editor->pointer.touch;
    const uint64_t now = editor->clock.now;
    const bool was_answering = editor->shell.is_answering;
    const bool twice =
        now < touch->double_tap_ends && point_distance(touch->aim, touch->tapped) < TAP_RADIUS;
    touch->double_tap_ends = now + DOUBLE_TAP_MILLISECONDS;
    touch->tapped = touch->aim;
    if (!touch->is_on_handle) {
        as_mouse(editor, EVENT_MOVE, touch->aim, false);
        if (touch->area.kind == AREA_PICTURE)
            hover_pause(&editor->pointer.hover, editor->display);
    }
    as_mouse(editor, EVENT_PRESS, touch->aim, twice);
    as_mouse(editor, EVENT_RELEASE, touch->aim, twice);
    /* A keyboard would cover a question that has not been read yet, so it waits to be asked for. */
    editor->shell.is_answering &= action_is(touch->area.action, "type-answer") ||
                                  (action_is(touch->area.action, "check") && was_answering);
}

/* P stays where it was left, and nothing stays lit. */
static void lift(Editor *editor) {
    Touch *touch = &editor->pointer.touch;
    if (touch->kind == TOUCH_UNDECIDED)
        tap(editor);
    else if (touch->kind == TOUCH_DRAGS)
        as_mouse(editor, EVENT_RELEASE, aimed(touch, touch->last), false);
    else if (touch->kind == TOUCH_HOVERS && touch->area.kind == AREA_PICTURE)
        hover_pause(&editor->pointer.hover, editor->display);
    as_mouse(editor, EVENT_LEAVE, NOWHERE, false);
    touch->kind = TOUCH_NONE;
}

void touch_handle(Editor *editor, const Event *event) {
    /* The first touch must not bring up a keyboard for a field that the mouse left in focus. */
    editor->shell.is_answering &= editor->shell.is_touched;
    editor->shell.is_touched = true;
    editor_arrange(editor);
    const double scale = editor->shell.scale;
    const Point one = {event->at.x / scale, event->at.y / scale};
    if (event->fingers == 1) {
        follow_one_finger(editor, one);
    } else if (event->fingers == 2) {
        follow_two_fingers(editor, one, (Point){event->second.x / scale, event->second.y / scale});
    } else if (event->fingers == 0) {
        lift(editor);
    } else {
        gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
        editor->pointer.touch.kind = event->fingers == FINGERS_LOST ? TOUCH_NONE : TOUCH_SPENT;
    }
}
