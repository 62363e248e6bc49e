#include "ui/widgets.h"
#include "views/chrome.h"

#include <stdio.h>

enum { ROW_HEIGHT = 29, PADDING = 6 };

int menu_rows(const ViewState *state, Action rows[MENU_ROW_LIMIT]) {
    int count = 0;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const Menu menu = COMMANDS[command].menu;
        if (menu != MENU_NONE && (state->menu == menu || state->menu == MENU_ALL))
            rows[count++] = (Action){(Command)command, 0};
    }
    for (int i = 1; i <= state->lesson_count && state->menu == MENU_LESSONS; i++)
        rows[count++] = (Action){COMMAND_LESSON, i};
    return count;
}

static void draw_row(const View *view, Box box, Action action, bool chosen) {
    const ViewState *state = view->state;
    const Theme *theme = view->theme;
    const bool available = !state->unavailable[action.command];
    const bool hot =
        available &&
        frame_add_area(view->frame, (Area){.kind = AREA_BUTTON, .box = box, .action = action});
    const bool is_lesson = action.command == COMMAND_LESSON;
    if (chosen || (hot && state->menu_row < 0))
        canvas_box(view->canvas, box, 6, theme->card);

    char label[256];
    if (is_lesson)
        snprintf(label, sizeof label, "%d.  %s", action.argument,
                 state->lesson_titles[action.argument - 1]);
    else
        snprintf(label, sizeof label, "%s%s",
                 state->menu == MENU_ALL && COMMANDS[action.command].menu == MENU_ADD ? "Add: "
                                                                                      : "",
                 COMMANDS[action.command].label);
    const double y = box_centre(box).y, opacity = available ? 1 : 0.4;
    const double key_width =
        canvas_text(view->canvas, (Point){box_right(box) - 12, y}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, color_faded(theme->dim, opacity)},
                    shortcut_name(COMMANDS[action.command].shortcuts[0]).text);
    const TextStyle style = {is_lesson && action.argument == state->lesson ? FONT_BOLD : FONT_TEXT,
                             15, color_faded(theme->ink, opacity)};
    text_fitted(view->frame, (Point){box.x + 10, y}, ALIGN_LEFT, style, box.width - 30 - key_width,
                label);
}

void menu_draw(const View *view, double left) {
    const ViewState *state = view->state;
    Action rows[MENU_ROW_LIMIT];
    const int count = menu_rows(state, rows);
    const double top = box_bottom(state->layout.top) + 4;
    const double width = fmin(state->menu == MENU_LESSONS ? 360 : 310, state->width - 16);
    const double height = count * ROW_HEIGHT + 2 * PADDING;
    const Box box = {clamp(left, 8, state->width - width - 8), top, width,
                     fmin(height, state->height - top - 8)};
    const Box below_bar = {0, top - 4, state->width, state->height};
    canvas_clip(view->canvas, below_bar);
    frame_add_area(
        view->frame,
        (Area){.kind = AREA_BUTTON, .box = below_bar, .action = {COMMAND_ANSWER, ANSWER_CANCEL}});
    widget_sheet(view->frame, box);

    double offset = state->scrolls[SCROLL_OVERLAY];
    if (offset < 0)
        offset =
            clamp((state->menu_row + 0.5) * ROW_HEIGHT - box.height / 2, 0, height - box.height);
    Column column = scroll_begin(view->frame, SCROLL_OVERLAY, box, PADDING, offset);
    column.y += PADDING;
    for (int i = 0; i < count; i++) {
        if (i && COMMANDS[rows[i].command].menu != COMMANDS[rows[i - 1].command].menu)
            canvas_box(view->canvas, (Box){column.x + 8, column.y, column.width - 16, 1}, 0,
                       view->theme->axis);
        draw_row(view, column_row(&column, ROW_HEIGHT), rows[i], i == state->menu_row);
    }
    column.y += PADDING;
    scroll_end(&column, SCROLL_OVERLAY);
}
