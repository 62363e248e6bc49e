#include "shell/menu.h"

#include "exhibits/table.h"

#include <stdio.h>

enum { ROW_HEIGHT = 29, TOUCHED_ROW_HEIGHT = 44, PADDING = 6 };

int menu_rows(const Shell *shell, const Display *display, Entry rows[ENTRY_LIMIT]) {
    int count = 0;
    for (int i = 0, all = entries_list(shell, display, rows); i < all; i++)
        if ((!rows[i].view || rows[i].view == display_view(display)) &&
            (shell->menu == rows[i].info.menu || shell->menu == MENU_ALL))
            rows[count++] = rows[i];
    for (int i = 0; i < shell->course.count && shell->menu == MENU_LESSONS; i++)
        rows[count++] =
            (Entry){{.label = shell->course.titles[i]}, {COMMAND_LESSON, i + 1, NULL}, NULL, true};
    return count;
}

static void draw_row(const Shell *shell, const Drawing *drawing, Box box, const Entry *row,
                     bool chosen) {
    const Action action = row->action;
    const Theme *theme = drawing->theme;
    const bool available = row->is_available;
    const bool hot =
        available &&
        frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON, .box = box, .action = action});
    const bool is_lesson = action.command == COMMAND_LESSON;
    if (chosen || (hot && shell->menu_row < 0))
        canvas_box(drawing->canvas, box, 6, theme->card);

    char label[256];
    if (is_lesson)
        snprintf(label, sizeof label, "%d.  %s", action.argument, row->info.label);
    else
        snprintf(label, sizeof label, "%s%s",
                 shell->menu == MENU_ALL && row->info.menu == MENU_ADD ? "Add: " : "",
                 row->info.label);
    const double y = box_centre(box).y, opacity = available ? 1 : 0.4;
    const double key_width =
        canvas_text(drawing->canvas, (Point){box_right(box) - 12, y}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, color_faded(theme->dim, opacity)},
                    shortcut_name(row->info.shortcuts[0]).text);
    const TextStyle style = {is_lesson && action.argument == drawing->display->lesson ? FONT_BOLD
                                                                                      : FONT_TEXT,
                             15, color_faded(theme->ink, opacity)};
    text_fitted(drawing->frame, (Point){box.x + 10, y}, ALIGN_LEFT, style,
                box.width - 30 - key_width, label);
}

void menu_draw(const Shell *shell, const Drawing *drawing, double left) {
    Entry rows[ENTRY_LIMIT];
    const int count = menu_rows(shell, drawing->display, rows);
    const double top = box_bottom(shell->layout.top) + 4;
    const double width = fmin(shell->menu == MENU_LESSONS ? 360 : 310, shell->width - 16);
    const double row_height = shell->is_touched ? TOUCHED_ROW_HEIGHT : ROW_HEIGHT;
    const double height = count * row_height + 2 * PADDING;
    const Box box = {clamp(left, 8, shell->width - width - 8), top, width,
                     fmin(height, shell->height - top - 8)};
    const Box below_bar = {0, top - 4, shell->width, shell->height};
    canvas_clip(drawing->canvas, below_bar);
    frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON,
                                          .box = below_bar,
                                          .action = {COMMAND_ANSWER, ANSWER_CANCEL, NULL}});
    widget_popup(drawing->frame, box);

    double offset = shell->scrolls[SCROLL_OVERLAY];
    if (offset < 0)
        offset =
            clamp((shell->menu_row + 0.5) * row_height - box.height / 2, 0, height - box.height);
    Column column = scroll_begin(drawing->frame, SCROLL_OVERLAY, box, PADDING, offset);
    column.y += PADDING;
    for (int i = 0; i < count; i++) {
        if (i && rows[i].info.menu != rows[i - 1].info.menu)
            canvas_box(drawing->canvas, (Box){column.x + 8, column.y, column.width - 16, 1}, 0,
                       drawing->theme->axis);
        draw_row(shell, drawing, column_row(&column, row_height), &rows[i], i == shell->menu_row);
    }
    column.y += PADDING;
    scroll_end(&column, SCROLL_OVERLAY);
}
