#include "shell/bottom_line.h"

#include <stdio.h>
#include <string.h>

static const char *handle_hint(const Drawing *drawing, Handle handle) {
    switch (handle.kind) {
    case HANDLE_PROBE:
        return number_sign(scene_probe(drawing->scene).z)
                   ? "Drag P.\tDouble-click to type its place."
                   : "Drag P.\tDouble-click to type its place.\tSpace frees it.";
    case HANDLE_LINE:
        return "Drag to slide the line.\tF flips it, and Delete removes it.\tEnter keeps the cut.";
    case HANDLE_Q:
    case HANDLE_R: return "Drag to turn the line.\tDouble-click to type the point.";
    case HANDLE_PLANE: return "Drag to slide the plane along N.\tDouble-click to type the plane.";
    case HANDLE_NORMAL: return "Drag to turn the plane.\tDouble-click to type the plane.";
    case HANDLE_GRIP: return "Drag to move the shape.\tClick, then Delete, to remove it.";
    case HANDLE_CORNER:
        return drawing->scene->shapes[handle.index]->written.keyword == KEYWORD_TRIANGLE
                   ? "Drag the corner.\tDouble-click to type its place."
                   : "Drag the vertex.\tDouble-click to type its place.\tClick, then V adds one "
                     "after it and Delete removes it.";
    default: return NULL;
    }
}

static const char *page_hint(const Shell *shell, const Display *display) {
    if (display_page(display)->drags == 1u << DRAG_SLIDER)
        return page_is_done(display) ? "Enter goes on.\tThe slider still works."
                                     : "Drag the slider in the picture.\tOr press [ and ].";
    if (!question_is_open(display) && page_is_done(display))
        return display_page(display)->drags || display_page(display)->goal_count
                   ? "Enter goes on.\tYou can still drag what has a ring round it."
                   : "Enter goes on.\tPage Up goes back.";
    if (!question_is_open(display))
        return "Drag what has a ring round it.\tOr press Tab, and then the arrows.";
    if (shell->key.form == FORM_CHOICE)
        return "Click an answer, or press its number.\tShift+Enter shows you.";
    if (!shell->is_answering)
        return "Click the field, or press Enter, to answer.";
    if (shell->key.label_count)
        return "Click the buttons in order, or type them. Then Enter.\tEsc leaves the question.";
    return shell->key.form == FORM_POINT
               ? "Type the coordinates, with commas between, then Enter.\tEnter alone "
                 "gives a hint.\tEsc leaves the question."
               : "Type a number or a fraction, then Enter.\tEnter alone "
                 "gives a hint.\tEsc leaves the question.";
}

static const char *touch_question_hint(const Shell *shell, const Frame *frame) {
    if (shell->is_answering)
        return "Type your answer, then tap Check.";
    for (const Area *area = frame->areas; area < frame->areas + frame->area_count; area++)
        if (area->visible.height > 0 &&
            (action_is(area->action, "type-answer") || action_is(area->action, "pick")))
            return shell->key.form == FORM_CHOICE ? "Tap an answer." : "Tap the field to answer.";
    return "Scroll down to answer.";
}

static const char *touch_hint(const Shell *shell, const Drawing *drawing) {
    const View *view = drawing->exhibit->view;
    if (shell->overlay != OVERLAY_NONE)
        return "Tap outside to close this.";
    if (question_is_open(drawing->display))
        return touch_question_hint(shell, drawing->frame);
    if (scene_is_guided(drawing->scene) &&
        display_page(drawing->display)->drags == 1u << DRAG_SLIDER)
        return "Drag the slider.";
    if (scene_is_guided(drawing->scene))
        return display_page(drawing->display)->drags ? "Drag what has a ring round it."
                                                     : "Two fingers pan and zoom.";
    if (view->is_spatial)
        return "Drag to look around.\tTwo fingers pan and zoom.";
    if (view_has_lines(view) && drawing->exhibit->uses_lines)
        return "Drag across to cut.\tTwo fingers pan and zoom.";
    return "Drag P or a corner.\tTwo fingers pan and zoom.";
}

static const char *current_hint(const Shell *shell, const Drawing *drawing) {
    if (shell->is_touched)
        return touch_hint(shell, drawing);
    const char *hint = frame_area_at(drawing->frame, drawing->frame->pointer).hint;
    if (shell->overlay == OVERLAY_MENU)
        return "↑ and ↓ choose, and Enter does it.\tEsc closes the menu.";
    if (shell->overlay == OVERLAY_DIALOG && shell->dialog.has_files)
        return "↑ and ↓ choose, and Enter opens.\tEsc closes this.";
    if (shell->overlay != OVERLAY_NONE)
        return "Esc closes this.";
    const bool is_guided = scene_is_guided(drawing->scene);
    if (drawing->display->dragging)
        return is_guided ? "Esc cancels the drag."
                         : "Hold Shift to stop snapping.\tEsc cancels the drag.";
    if (drawing->display->nudging)
        return "The arrows move the selection.\tE types its place.\tTab selects the next.\t"
               "Esc lets go.\tAlt makes the steps fine.";
    if (!hint && is_guided)
        return drawing->steps.is_stepping ? "→ and ← step.\tEsc goes back to the page."
                                          : page_hint(shell, drawing->display);
    if (!hint)
        hint = handle_hint(drawing, drawing->display->hot);
    if (!hint && drawing->steps.is_stepping && drawing->display->hot.kind == HANDLE_NONE)
        return drawing->exhibit->stage ? "→ and ← step, and with Shift go further.\tDragging still "
                                         "works.\tEsc stops stepping."
                                       : "→ and ← step.\tDragging still works, and the step "
                                         "follows.\tEsc stops stepping.";
    if (!hint && drawing->setup->view == HOME_VIEW && scene_is_spatial(drawing->scene))
        return "This is a 3D scene seen from above.\tKey 2 shows it whole.";
    return hint ? hint : drawing->exhibit->hint(drawing);
}

/* Returns the room that it leaves on its left. */
static double draw_recovery_offer(const Drawing *drawing, Box bar) {
    const Button buttons[] = {{"Discard",
                               {.command = "discard-recovered"},
                               BUTTON_PLAIN,
                               false,
                               "Delete the unsaved scene for good."},
                              {"Restore unsaved scene",
                               {.command = "restore"},
                               BUTTON_RAISED,
                               false,
                               "Open the scene that was not saved when halfplane last closed."}};
    double x = box_right(bar) - 8;
    for (int i = 0; i < 2; i++) {
        const double width = button_width(drawing->frame, buttons[i].label);
        x -= width + 4;
        widget_button(drawing->frame, (Box){x, box_centre(bar).y - 13, width, 27}, buttons[i]);
    }
    return x;
}

static double draw_invitation(const Drawing *drawing, Box bar) {
    const Button button = {bar.width > 900 ? "New to this? Take the course →" : "Take the course →",
                           {.command = "continue"},
                           BUTTON_RAISED,
                           false,
                           "Short lessons, from one cross product to writing both algorithms."};
    const double width = button_width(drawing->frame, button.label),
                 x = box_right(bar) - 12 - width;
    widget_button(drawing->frame, (Box){x, box_centre(bar).y - 13, width, 27}, button);
    return x;
}

void bottom_line_draw(const Shell *shell, const Drawing *drawing) {
    const Box bar = shell->layout.bottom;
    const TextStyle style = style_body(drawing->frame);
    canvas_clip(drawing->canvas, bar);
    canvas_box(drawing->canvas, bar, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, (Box){bar.x, bar.y, bar.width, 1}, 0, drawing->theme->axis);
    /* The hints for a finger are short. */
    const bool invites = shell->invites && bar.width > (shell->is_touched ? 350 : 560);
    const double right = (shell->offers_recovery ? draw_recovery_offer(drawing, bar)
                          : invites              ? draw_invitation(drawing, bar)
                                                 : bar.width) -
                         12;

    const double left = 20;
    double x = left;
    for (const char *hint = current_hint(shell, drawing); *hint; hint += *hint == '\t') {
        char sentence[160];
        const size_t length = strcspn(hint, "\t");
        snprintf(sentence, sizeof sentence, "%.*s", (int)length, hint);
        if (x > left && x + canvas_text_width(drawing->canvas, style, sentence) > right)
            break;
        x += 16 + text_fitted(drawing->frame, (Point){x, box_centre(bar).y}, ALIGN_LEFT, style,
                              right - x, sentence);
        hint += length;
    }
}
