/* Says what the pointer can do where it is. Tabs part a hint's sentences, most useful first. */
#include "ui/widgets.h"
#include "views/chrome.h"

#include <stdio.h>
#include <string.h>

static const char *handle_hint(const View *view, Handle handle) {
    switch (handle.kind) {
    case HANDLE_PROBE: return "Drag P.\tDouble-click to type its place.\tSpace frees it.";
    case HANDLE_LINE: return "Drag to slide the line.\tF flips it.\tEnter keeps the cut.";
    case HANDLE_Q:
    case HANDLE_R: return "Drag to turn the line.\tDouble-click to type the point.";
    case HANDLE_PLANE: return "Drag to slide the plane along N.\tDouble-click to type the plane.";
    case HANDLE_NORMAL: return "Drag to turn the plane.\tDouble-click to type the plane.";
    case HANDLE_GRIP: return "Drag to move the shape.\tClick, then Delete, to remove it.";
    case HANDLE_TILT: return "Drag to lean the plane about the line.";
    case HANDLE_CORNER:
        return view->scene->shapes[handle.index]->kind == SHAPE_TRIANGLE
                   ? "Drag the corner.\tDouble-click to type its place."
                   : "Drag the vertex.\tDouble-click to type its place.\tClick, then V adds one "
                     "after it and Delete removes it.";
    default: return NULL;
    }
}

static const char *picture_hint(const View *view) {
    const Setup *setup = &view->state->setup;
    if (view->study->current)
        return "→ and ← step.\tDragging still works, and the step follows.\tEsc stops stepping.";
    if (setup->view == VIEW_3D && scene_cutter(view->scene).kind == CUTTER_NONE)
        return "Drag to orbit.\tL adds a line, and a plane that stands on it.";
    if (setup->view == VIEW_3D && view->scene->line_count > 0 && scene_is_spatial(view->scene))
        return "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane about the "
               "line.";
    if (setup->view == VIEW_3D)
        return view->scene->has_plane
                   ? "Drag to orbit.\tDrag the foot of N to slide the plane, or its tip to turn it."
                   : "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane: the "
                     "heights change and the cut does not.";
    if (setup->view == VIEW_MAGNIFIER)
        return setup->pinned
                   ? "Drag P along an edge to magnify another spot.\tPoint at a cell to see its "
                     "arithmetic.\tSpace frees P."
                   : "Move along an edge to magnify it.\tPoint at a cell to see its arithmetic.";
    if (scene_is_spatial(view->scene))
        return "This is a 3D scene seen from above.\tKey 2 shows it whole.";
    if (view->study->subject == SUBJECT_POLYGON && view->scene->line_count > 0)
        return "Drag the line, or Q or R to turn it.\tDrag anywhere else to draw a new one.\tEnter "
               "keeps the cut.";
    if (view->study->subject == SUBJECT_POLYGON || view->study->subject == SUBJECT_NOTHING)
        return "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
    if (setup->pinned)
        return view->study->subject == SUBJECT_LINE || setup->topic == TOPIC_OWNERS
                   ? "P is pinned: drag it, or press Space to free it."
                   : "P is pinned: drag it, or press Space to free it.\t→ steps through the test.";
    return view->study->subject == SUBJECT_LINE
               ? "Move the pointer to either side of the line.\tSpace pins P."
               : "Move over a triangle to test it.\tDrag a corner to reshape it.\tDrag across a "
                 "polygon to cut it.\tSpace pins P.";
}

static const char *current_hint(const View *view) {
    const ViewState *state = view->state;
    const char *hint = frame_area_at(view->frame, view->frame->pointer).hint;
    if (state->overlay == OVERLAY_MENU)
        return "↑ and ↓ choose, and Enter does it.\tEsc closes the menu.";
    if (state->overlay != OVERLAY_NONE)
        return "Esc closes this.";
    if (state->dragging)
        return "Hold Shift to stop snapping.\tEsc cancels the drag.";
    if (state->nudging)
        return "The arrows move the selection.\tE types its place.\tTab selects the next.\t"
               "Esc lets go.\tAlt makes the steps fine.";
    if (!hint)
        hint = handle_hint(view, state->hot);
    return hint ? hint : picture_hint(view);
}

/* Returns the room that it leaves on its left. */
static double draw_recovery_offer(const View *view, Box bar) {
    const Button buttons[] = {{"Discard",
                               {COMMAND_DISCARD_RECOVERED, 0},
                               BUTTON_PLAIN,
                               false,
                               "Delete the unsaved scene for good."},
                              {"Restore unsaved scene",
                               {COMMAND_RESTORE, 0},
                               BUTTON_RAISED,
                               false,
                               "Open the scene that was not saved when halfplane last closed."}};
    double x = box_right(bar) - 8;
    for (int i = 0; i < 2; i++) {
        const double width = button_width(view->frame, buttons[i].label);
        x -= width + 4;
        widget_button(view->frame, (Box){x, box_centre(bar).y - 13, width, 27}, buttons[i]);
    }
    return x;
}

void bottom_line_draw(const View *view) {
    const Box bar = view->state->layout.bottom;
    const TextStyle style = style_body(view->frame);
    canvas_clip(view->canvas, bar);
    canvas_box(view->canvas, bar, 0, view->theme->panel);
    canvas_box(view->canvas, (Box){bar.x, bar.y, bar.width, 1}, 0, view->theme->axis);
    const double right =
        (view->state->offers_recovery ? draw_recovery_offer(view, bar) : bar.width) - 12;

    const double left = 20;
    double x = left;
    for (const char *hint = current_hint(view); *hint; hint += *hint == '\t') {
        char sentence[160];
        const size_t length = strcspn(hint, "\t");
        snprintf(sentence, sizeof sentence, "%.*s", (int)length, hint);
        if (x > left && x + canvas_text_width(view->canvas, style, sentence) > right)
            break;
        x += 16 + text_fitted(view->frame, (Point){x, box_centre(bar).y}, ALIGN_LEFT, style,
                              right - x, sentence);
        hint += length;
    }
}
