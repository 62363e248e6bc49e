#include "shell/menu.h"

#include "exhibits/table.h"

enum { ROW_HEIGHT = 29, PADDING = 6 };

/* What is no use just now is greyed, unless it is about lessons and would only be in the way. */
static bool is_listed(const Shell *shell, const Display *display, const Entry *entry) {
    const Menu menu = entry->info.menu;
    return (!entry->view || entry->view == display_view(display)) &&
           (shell->menu == menu || shell->menu == MENU_ALL) &&
           (entry->is_available || (menu != MENU_COURSE && menu != MENU_LESSON));
}

int menu_rows(const Shell *shell, const Display *display, Entry rows[ENTRY_LIMIT]) {
    int count = 0;
    for (int i = 0, all = entries_list(shell, display, rows); i < all; i++)
        if (is_listed(shell, display, &rows[i]))
            rows[count++] = rows[i];
    for (int i = 0; i < shell->course.count && shell->menu == MENU_COURSE; i++)
        rows[count++] =
            (Entry){{.label = shell->course.lessons[i].title}, {"lesson", i + 1, NULL}, NULL, true};
    return count;
}

void menu_draw_ground(const Shell *shell, const Drawing *drawing, Box box) {
    const Box below_bar = {0, box_bottom(shell->layout.top), shell->width, shell->height};
    canvas_clip(drawing->canvas, below_bar);
    frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = below_bar, .action = {"answer", ANSWER_CANCEL, NULL}});
    widget_popup(drawing->frame, box);
}

static void draw_row(const Shell *shell, const Drawing *drawing, Box box, const Entry *row,
                     bool chosen) {
    const Action action = row->action;
    const Theme *theme = drawing->theme;
    const bool available = row->is_available;
    const bool hot =
        available &&
        frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON, .box = box, .action = action});
    if (chosen || (hot && shell->menu_row < 0))
        canvas_box(drawing->canvas, box, 6, theme->card);

    const double y = box_centre(box).y, opacity = available ? 1 : 0.4;
    const double key_width =
        canvas_text(drawing->canvas, (Point){box_right(box) - 12, y}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, color_faded(theme->dim, opacity)},
                    shell->is_touched ? "" : shortcut_name(row->info.shortcuts[0]).text);
    const TextStyle style = {FONT_TEXT, 15, color_faded(theme->ink, opacity)};
    text_fitted(drawing->frame, (Point){box.x + 10, y}, ALIGN_LEFT, style,
                box.width - 30 - key_width, row->info.label);
}

void menu_draw(const Shell *shell, const Drawing *drawing, double left) {
    Entry rows[ENTRY_LIMIT];
    const int count = menu_rows(shell, drawing->display, rows);
    const double top = box_bottom(shell->layout.top) + 4;
    const double width = fmin(310, shell->width - 16);
    const double row_height = shell->is_touched ? TOUCHED_ROW_HEIGHT : ROW_HEIGHT;
    const double height = count * row_height + 2 * PADDING;
    const Box box = {clamp(left, 8, shell->width - width - 8), top, width,
                     fmin(height, shell->height - top - 8)};
    menu_draw_ground(shell, drawing, box);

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
