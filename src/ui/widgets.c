/* Draws buttons, tabs and sliders. They keep no state: each is drawn afresh in every frame, and
 * declares an area with the action that the editor runs when it is clicked. */
#include "ui/widgets.h"

#include "ui/marks.h"

enum { LABEL_SIZE = 15, PADDING = 12 };

/* It shrinks with the other words, but does not grow with them. */
static double label_size(const Frame *frame) {
    return LABEL_SIZE + fmin(0, frame->extra_type);
}

double button_width(const Frame *frame, const char *label) {
    const TextStyle style = {FONT_BOLD, label_size(frame), frame->theme->ink};
    return ceil(canvas_text_width(&frame->canvas, style, label)) + 2 * PADDING;
}

static Color button_ground(const Theme *theme, ButtonLook look, bool hot) {
    switch (look) {
    case BUTTON_PRIMARY: return hot ? color_mixed(theme->ink, theme->dim, 0.5) : theme->ink;
    case BUTTON_ON_CARD: return color_mixed(theme->axis, theme->shape, hot ? 0.4 : 0);
    case BUTTON_PLAIN: return theme->card;
    default: return hot ? theme->axis : theme->card;
    }
}

void widget_button(Frame *frame, Box box, Button button) {
    const Theme *theme = frame->theme;
    const Area area = {
        .kind = AREA_BUTTON, .box = box, .action = button.action, .hint = button.hint};
    const bool hot = !button.disabled && frame_add_area(frame, area);
    const bool primary = button.look == BUTTON_PRIMARY, plain = button.look == BUTTON_PLAIN;
    if (hot || !plain)
        canvas_box(&frame->canvas, box, 7, button_ground(theme, button.look, hot));

    TextStyle style = {primary || button.look == BUTTON_CHOSEN ? FONT_BOLD : FONT_TEXT,
                       label_size(frame),
                       primary         ? theme->panel
                       : plain && !hot ? theme->dim
                                       : theme->ink};
    if (button.disabled ||
        (action_is_among(button.action, frame->refused) && button.look != BUTTON_CHOSEN))
        style.color = color_faded(theme->dim, 0.45);
    if (canvas_text_width(&frame->canvas, style, button.label) > box.width - 8)
        style.size = 12;
    text_fitted(frame, box_centre(box), ALIGN_CENTRE, style, box.width - 2, button.label);
}

void widget_buttons(Column *column, const Button *buttons, size_t count) {
    double x = 0;
    for (size_t i = 0; i < count; i++) {
        const double width = fmin(button_width(column->frame, buttons[i].label), column->width);
        if (x + width > column->width) {
            x = 0;
            column->y += BUTTON_HEIGHT + 8;
        }
        widget_button(column->frame, (Box){column->x + x, column->y, width, BUTTON_HEIGHT},
                      buttons[i]);
        x += width + 8;
    }
    column->y += BUTTON_HEIGHT;
}

void widget_tabs(Column *column, const Button *tabs, size_t count) {
    Frame *frame = column->frame;
    const Box row = column_row(column, BUTTON_HEIGHT);
    canvas_box(&frame->canvas, row, 8, frame->theme->card);
    double wanted = 0;
    for (size_t i = 0; i < count; i++)
        wanted += button_width(frame, tabs[i].label);
    double x = row.x;
    for (const Button *tab = tabs; tab < tabs + count; tab++) {
        const Box box = {x, row.y, row.width * button_width(frame, tab->label) / wanted,
                         row.height};
        const bool is_open = tab->look == BUTTON_CHOSEN;
        const bool hot =
            frame_add_area(frame, (Area){.kind = AREA_BUTTON, .box = box, .action = tab->action});
        if (is_open)
            canvas_box(&frame->canvas, box_grown(box, -3), 6, frame->theme->axis);
        const TextStyle style = {
            is_open ? FONT_BOLD : FONT_TEXT, row.width < wanted * 0.85 ? 12 : 14,
            is_open || hot ? frame->theme->ink
                           : color_faded(frame->theme->dim, tab->disabled ? 0.45 : 1)};
        text_fitted(frame, box_centre(box), ALIGN_CENTRE, style, box.width - 2, tab->label);
        x += box.width;
    }
}

void widget_slider(Frame *frame, Box box, Action action, int steps, double value,
                   const char *hint) {
    const Theme *theme = frame->theme;
    const bool hot = frame_add_area(
        frame,
        (Area){.kind = AREA_SLIDER, .box = box, .action = action, .steps = steps, .hint = hint});
    /* Each value has an equal share of the box, and the knob sits in the middle of its share. */
    const double share = box.width / (steps + 1), y = box_centre(box).y;
    const Point knob = {box.x + share * (clamp(value, 0, steps) + 0.5), y};
    canvas_box(&frame->canvas, (Box){box.x, y - 2, box.width, 4}, 2, theme->axis);
    canvas_box(&frame->canvas, (Box){box.x, y - 2, knob.x - box.x, 4}, 2, theme->dim);
    mark_knob(frame, knob, hot ? 10 : 9,
              action_is_among(action, frame->refused) ? theme->axis : theme->ink);
}

void widget_popup(Frame *frame, Box box) {
    canvas_box(&frame->canvas, box_grown(box, 1), 9, frame->theme->axis);
    canvas_box(&frame->canvas, box, 8, frame->theme->panel);
    frame_add_area(frame, (Area){.kind = AREA_INERT, .box = box});
}
