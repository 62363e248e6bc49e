#include "shell/dialog.h"

void overlay_draw_veil(const Shell *shell, const Drawing *drawing) {
    const Box window = {0, 0, shell->width, shell->height};
    canvas_clip(drawing->canvas, window);
    canvas_box(drawing->canvas, window, 0, color_faded(drawing->theme->background, 0.6));
    frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = window, .action = {"answer", ANSWER_CANCEL, NULL}});
}

static void draw_contents(const Dialog *dialog, Column *column) {
    Frame *frame = column->frame;
    const Button yes = {
        .label = dialog->yes, .action = {"answer", ANSWER_YES, NULL}, .look = BUTTON_PRIMARY};
    const Button discard = {.label = dialog->discard,
                            .action = {"answer", ANSWER_DISCARD, NULL},
                            .look = BUTTON_RAISED};
    const Button cancel = {
        .label = "Cancel", .action = {"answer", ANSWER_CANCEL, NULL}, .look = BUTTON_RAISED};
    column->y += 16;
    column_text(column, (TextStyle){FONT_BOLD, 19, frame->theme->ink}, dialog->title);
    column->y += 6;
    if (dialog->has_field) {
        field_draw(frame, column_row(column, 38), &dialog->field, true);
        column->y += 10;
    }
    column_text(column,
                dialog->failed ? (TextStyle){FONT_BOLD, 15, frame->theme->ink} : style_body(frame),
                buffer_text(&dialog->detail));
    column->y += 14;
    if (dialog->discard)
        widget_buttons(column, (Button[]){yes, discard, cancel}, 3);
    else
        widget_buttons(column, (Button[]){yes, cancel}, 2);
    column->y += 18;
}

void dialog_draw(const Shell *shell, const Drawing *drawing) {
    const double width = fmin(600, shell->width - 24), margin = 22;
    Column unseen = {drawing->frame, NOWHERE.x, 0, width - 2 * margin};
    draw_contents(&shell->dialog, &unseen);
    const double height = fmin(unseen.y, shell->height - 16);
    const Box box = {round((shell->width - width) / 2),
                     round(fmin(150, (shell->height - height) / 2)), width, height};
    overlay_draw_veil(shell, drawing);
    widget_popup(drawing->frame, box);
    Column column =
        scroll_begin(drawing->frame, SCROLL_OVERLAY, box, margin, shell->scrolls[SCROLL_OVERLAY]);
    draw_contents(&shell->dialog, &column);
    scroll_end(&column, SCROLL_OVERLAY);
}

void notice_draw(const Shell *shell, const Drawing *drawing) {
    const Theme *theme = drawing->theme;
    const Box picture = shell->layout.picture;
    const char *text = buffer_text(&shell->notice);
    const TextStyle style = {FONT_TEXT, 15,
                             shell->notice_is_error ? theme->background : theme->ink};
    const double room = picture.width > 400 ? picture.width : shell->width;
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, text) + 2, fmin(680, room - 56));
    canvas_clip(drawing->canvas, (Box){0, 0, shell->width, shell->height});
    Column column = {drawing->frame, round((room - width) / 2) - 16, drawing->camera->box.y + 14,
                     width + 32};
    const Card card = card_begin(&column, shell->notice_is_error ? theme->ink : theme->axis);
    Column words = column_indented(&column, 16, 16);
    words.y += 9;
    column_text(&words, style, text);
    card_end(&column, card, words.y + 9);
}
