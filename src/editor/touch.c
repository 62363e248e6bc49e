#include "editor/touch.h"

#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/pointer.h"

/* In points. With these reaches, no target is less than 44 across but a line and a grip. */
static const double POINT_REACH = 24, LINE_REACH = 14, BUTTON_REACH = 10, SLOP = 8;
enum { DOUBLE_TAP_MILLISECONDS = 350 };

static void as_mouse(Editor *editor, EventKind kind, Point at, bool twice) {
    const Point pixel = point_step((Point){0, 0}, at, editor->shell.scale);
    pointer_handle(editor, &(Event){.kind = kind, .at = pixel, .twice = twice});
    editor->freshness = FRAME_STALE;
}

static bool has_free_probe(const Display *display) {
    return view_has_free_probe(display_view(display)) && !probe_is_held(display);
}

static double distance_to_free_probe(const Editor *editor, Point at) {
    const Display *display = editor->display;
    if (!has_free_probe(display) || !display->probe)
        return INFINITY;
    return point_distance(
        camera_project(editor_camera(editor), vector_nearest(probe_on_floor(display))), at);
}

/* Points win over lines. A grip is in the middle of its shape, where a finger is mostly after P. */
static Point aim_in_picture(const Editor *editor, const Frame *frame, Point at) {
    const double to_probe = distance_to_free_probe(editor, at);
    double to_point = fmin(POINT_REACH, to_probe),
           to_line = to_probe > POINT_REACH ? LINE_REACH : 0;
    Point point = NOWHERE, line = NOWHERE;
    for (const PlacedHandle *placed = frame->handles; placed < frame->handles + frame->handle_count;
         placed++) {
        const Point nearest =
            point_between(placed->a, placed->b, clamp(point_along(placed->a, placed->b, at), 0, 1));
        const double distance = point_distance(nearest, at);
        const bool is_point = point_equal(placed->a, placed->b);
        if (placed->handle.kind == HANDLE_GRIP && distance > LINE_REACH)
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

static void land(Editor *editor, Point at) {
    editor_clear_notice(editor);
    const Frame *frame = editor_draw(editor);
    Touch *touch = &editor->touch;
    const AreaKind kind = frame_area_at(frame, at).kind;
    const Point handle = kind == AREA_PICTURE ? aim_in_picture(editor, frame, at) : NOWHERE;
    touch->kind = TOUCH_UNDECIDED;
    touch->start = at;
    touch->is_on_handle = !point_equal(handle, NOWHERE);
    touch->aim = touch->is_on_handle  ? handle
                 : kind == AREA_INERT ? aim_at_controls(frame, at)
                                      : at;
    touch->area = frame_area_at(frame, touch->aim).kind;
    touch->command = command_of(frame_area_at(frame, touch->aim).action);
}

/* Elsewhere in the picture a drag draws a line, as the mouse's does. */
static bool carries_probe(Editor *editor) {
    const Touch *touch = &editor->touch;
    editor->display->pointer = touch->start;
    return !touch->is_on_handle && has_free_probe(editor->display) &&
           (distance_to_free_probe(editor, touch->start) <= POINT_REACH ||
            pointer_is_where_probe_matters(editor));
}

static TouchKind begin_drag(Editor *editor) {
    const Touch *touch = &editor->touch;
    if (touch->area == AREA_INERT || touch->area == AREA_BUTTON || touch->area == AREA_SCROLLBAR)
        return TOUCH_SCROLLS;
    if (touch->area == AREA_CELLS || (touch->area == AREA_PICTURE && carries_probe(editor)))
        return TOUCH_HOVERS;
    as_mouse(editor, EVENT_PRESS, touch->aim, false);
    return TOUCH_DRAGS;
}

static Point aimed(const Touch *touch, Point at) {
    return point_step(at, point_minus(touch->aim, touch->start), 1);
}

static void follow_one(Editor *editor, Point at) {
    Touch *touch = &editor->touch;
    if (touch->kind == TOUCH_NONE)
        land(editor, at);
    if (touch->kind == TOUCH_UNDECIDED && point_distance(at, touch->start) > SLOP)
        touch->kind = begin_drag(editor);
    if (touch->kind == TOUCH_SCROLLS)
        scroll_at(editor, touch->start, touch->last.y - at.y);
    else if (touch->kind == TOUCH_HOVERS || touch->kind == TOUCH_DRAGS)
        as_mouse(editor, EVENT_MOVE, aimed(touch, at), false);
    else if (touch->kind == TOUCH_PINCHES)
        touch->kind = TOUCH_SPENT;
    touch->last = at;
}

static void follow_two(Editor *editor, Point one, Point other) {
    Touch *touch = &editor->touch;
    const Point middle = point_between(one, other, 0.5);
    const double spread = fmax(point_distance(one, other), SLOP);
    if (touch->kind == TOUCH_PINCHES) {
        cameras_pan(editor, point_minus(middle, touch->last));
        cameras_zoom(editor, middle, spread / touch->spread);
    } else {
        gesture_cancel(editor);
        hover_leave(editor);
        const bool is_in_picture = frame_area_at(editor_draw(editor), middle).kind == AREA_PICTURE;
        touch->kind = is_in_picture ? TOUCH_PINCHES : TOUCH_SPENT;
    }
    touch->last = middle;
    touch->spread = spread;
}

static void tap(Editor *editor) {
    Touch *touch = &editor->touch;
    const bool was_answering = editor->shell.is_answering;
    const bool twice =
        editor->now < touch->double_tap_ends && point_distance(touch->aim, touch->tapped) < SLOP;
    touch->double_tap_ends = editor->now + DOUBLE_TAP_MILLISECONDS;
    touch->tapped = touch->aim;
    if (!touch->is_on_handle) {
        as_mouse(editor, EVENT_MOVE, touch->aim, false);
        if (touch->area == AREA_PICTURE)
            hover_pause(editor);
    }
    as_mouse(editor, EVENT_PRESS, touch->aim, twice);
    as_mouse(editor, EVENT_RELEASE, touch->aim, twice);
    /* A keyboard would cover a question that has not been read yet, so it waits to be asked for. */
    editor->shell.is_answering &=
        touch->command == COMMAND_TYPE_ANSWER || (touch->command == COMMAND_CHECK && was_answering);
}

/* P stays where it was left, and nothing stays lit. */
static void lift(Editor *editor) {
    Touch *touch = &editor->touch;
    if (touch->kind == TOUCH_UNDECIDED)
        tap(editor);
    else if (touch->kind == TOUCH_DRAGS)
        as_mouse(editor, EVENT_RELEASE, aimed(touch, touch->last), false);
    else if (touch->kind == TOUCH_HOVERS && touch->area == AREA_PICTURE)
        hover_pause(editor);
    as_mouse(editor, EVENT_LEAVE, NOWHERE, false);
    touch->kind = TOUCH_NONE;
}

void touch_handle(Editor *editor, const Event *event) {
    editor->shell.is_answering &= editor->shell.is_touched;
    editor->shell.is_touched = true;
    editor_arrange(editor);
    const double scale = editor->shell.scale;
    const Point one = {event->at.x / scale, event->at.y / scale};
    if (event->fingers == 1) {
        follow_one(editor, one);
    } else if (event->fingers == 2) {
        follow_two(editor, one, (Point){event->second.x / scale, event->second.y / scale});
    } else if (event->fingers == 0) {
        lift(editor);
    } else {
        gesture_cancel(editor);
        editor->touch.kind = event->fingers == FINGERS_LOST ? TOUCH_NONE : TOUCH_SPENT;
    }
}

void touch_put_keyboard_away(Editor *editor) {
    editor->shell.is_answering &= !editor->shell.is_touched;
}
