/* A question or a one-line prompt, and the notices that need no answer. */
#include "ui/widgets.h"
#include "views/chrome.h"

void overlay_draw_veil(const View *view) {
    const Box window = {0, 0, view->state->width, view->state->height};
    canvas_clip(view->canvas, window);
    canvas_box(view->canvas, window, 0, color_faded(view->theme->background, 0.6));
    frame_add_area(
        view->frame,
        (Area){.kind = AREA_BUTTON, .box = window, .action = {COMMAND_ANSWER, ANSWER_CANCEL}});
}

static void draw_contents(const Dialog *dialog, Column *column) {
    Frame *frame = column->frame;
    const Button yes = {
        .label = dialog->yes, .action = {COMMAND_ANSWER, ANSWER_YES}, .look = BUTTON_PRIMARY};
    const Button discard = {.label = dialog->discard,
                            .action = {COMMAND_ANSWER, ANSWER_DISCARD},
                            .look = BUTTON_RAISED};
    const Button cancel = {
        .label = "Cancel", .action = {COMMAND_ANSWER, ANSWER_CANCEL}, .look = BUTTON_RAISED};
    column->y += 16;
    column_text(column, (TextStyle){FONT_BOLD, 19, frame->theme->ink}, dialog->title);
    column->y += 6;
    if (dialog->has_field) {
        field_draw(frame, column_row(column, 38), &dialog->field);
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

void dialog_draw(const View *view) {
    const ViewState *state = view->state;
    const double width = fmin(600, state->width - 24), margin = 22;
    Column unseen = {view->frame, NOWHERE.x, 0, width - 2 * margin};
    draw_contents(&state->dialog, &unseen);
    const double height = fmin(unseen.y, state->height - 16);
    const Box box = {round((state->width - width) / 2),
                     round(fmin(150, (state->height - height) / 2)), width, height};
    overlay_draw_veil(view);
    widget_sheet(view->frame, box);
    Column column =
        scroll_begin(view->frame, SCROLL_OVERLAY, box, margin, state->scrolls[SCROLL_OVERLAY]);
    draw_contents(&state->dialog, &column);
    scroll_end(&column, SCROLL_OVERLAY);
}

void notice_draw(const View *view) {
    const ViewState *state = view->state;
    const Theme *theme = view->theme;
    const Box picture = state->layout.picture;
    const char *text = buffer_text(&state->notice);
    const TextStyle style = {FONT_TEXT, 15,
                             state->notice_is_error ? theme->background : theme->ink};
    const double room = picture.width > 400 ? picture.width : state->width;
    const double width =
        fmin(canvas_text_width(view->canvas, style, text) + 2, fmin(680, room - 56));
    canvas_clip(view->canvas, (Box){0, 0, state->width, state->height});
    Column column = {view->frame, round((room - width) / 2) - 16,
                     state->cameras[state->setup.view].box.y + 14, width + 32};
    const Card card = card_begin(&column, state->notice_is_error ? theme->ink : theme->axis);
    Column words = column_indented(&column, 16, 16);
    words.y += 9;
    column_text(&words, style, text);
    card_end(&column, card, words.y + 9);
}
