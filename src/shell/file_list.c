#include "shell/file_list.h"

#include "base/text.h"
#include "shell/dialog.h"

#include <string.h>

enum { MARGIN = 22, INDENT = 10, ROW_HEIGHT = 30, HEADING_HEIGHT = 34, SHOWN_CHARACTERS = 120 };

/* The end of a path says the most, so it is the start that gives way. */
static void draw_path(const Drawing *drawing, Point at, Align align, TextStyle style, double room,
                      const char *path, size_t length) {
    Buffer text = {0};
    size_t start = length > SHOWN_CHARACTERS ? utf8_floor(path, length - SHOWN_CHARACTERS) : 0;
    do {
        buffer_clear(&text);
        buffer_add(&text, start ? "…" : "");
        utf8_add_printable(&text, path + start, length - start, length);
        start += strcspn(path + start + 1, "/") + 1;
    } while (start + 1 < length && canvas_text_width(drawing->canvas, style, text.bytes) > room);
    text_fitted(drawing->frame, at, align, style, room, text.bytes);
    buffer_free(&text);
}

static void write_label(const FileList *list, const FileRow *row, Buffer *label) {
    const char *name = path_name(row->path);
    if (row->kind == ROW_COURSE) {
        buffer_format(label, "Open this folder as a course of %zu scene%s", list->scene_count,
                      list->scene_count == 1 ? "" : "s");
        return;
    }
    buffer_add(label, row->kind == ROW_PARENT ? "↑ Up to " : "");
    utf8_add_printable(label, name, strlen(name), SHOWN_CHARACTERS);
}

static void draw_row(const Shell *shell, const Drawing *drawing, Box box, size_t index) {
    const Theme *theme = drawing->theme;
    const FileRow *row = &shell->files.rows[index];
    const bool hot = frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = box, .action = {"open-row", (int)index, NULL}});
    if (hot || (int)index == shell->menu_row)
        canvas_box(drawing->canvas, box, 6,
                   (int)index == shell->menu_row ? theme->axis : theme->card);
    Buffer label = {0};
    write_label(&shell->files, row, &label);
    const double y = box_centre(box).y, room = box.width - 2 * INDENT;
    const TextStyle style = {row->kind == ROW_COURSE ? FONT_BOLD : FONT_TEXT, 15, theme->ink};
    const double width = text_fitted(drawing->frame, (Point){box.x + INDENT, y}, ALIGN_LEFT, style,
                                     row->kind == ROW_RECENT ? room * 0.65 : room, label.bytes);
    buffer_free(&label);
    if (row->kind == ROW_RECENT)
        draw_path(drawing, (Point){box_right(box) - INDENT, y}, ALIGN_RIGHT,
                  (TextStyle){FONT_TEXT, 13, theme->dim}, room - width - 24, row->path,
                  (size_t)(path_name(row->path) - row->path));
}

/* For the index after the last, the height of the whole list. */
static double top_of_row(const FileList *list, size_t index) {
    const int headings = list->recent_count && index >= list->recent_count ? 2 : 1;
    return headings * HEADING_HEIGHT + (double)index * ROW_HEIGHT;
}

static void draw_headings(const FileList *list, const Drawing *drawing, const Column *column) {
    const TextStyle style = {FONT_BOLD, 13, drawing->theme->dim};
    const double x = column->x + INDENT, y = column->y - 12;
    if (list->recent_count)
        canvas_text(drawing->canvas, (Point){x, y + top_of_row(list, 0)}, ALIGN_LEFT, style,
                    "Recent");
    draw_path(drawing, (Point){x, y + top_of_row(list, list->recent_count)}, ALIGN_LEFT, style,
              column->width - 2 * INDENT, list->folder.bytes, list->folder.length);
}

static void draw_rows(const Shell *shell, const Drawing *drawing, Box box) {
    const FileList *list = &shell->files;
    const bool is_empty =
        list->count == list->recent_count || list->rows[list->count - 1].kind == ROW_PARENT;
    const double height = top_of_row(list, list->count + is_empty) + 4;
    double offset = shell->scrolls[SCROLL_OVERLAY];
    if (offset < 0)
        offset =
            shell->menu_row < 0
                ? 0
                : clamp(top_of_row(list, (size_t)shell->menu_row) + (ROW_HEIGHT - box.height) / 2,
                        0, fmax(0, height - box.height));
    const Column column =
        scroll_begin(drawing->frame, SCROLL_OVERLAY, box, MARGIN - INDENT, offset);
    draw_headings(list, drawing, &column);
    for (size_t i = 0; i < list->count; i++) {
        const Box row = {column.x, column.y + top_of_row(list, i), column.width, ROW_HEIGHT};
        if (box_overlaps(row, box))
            draw_row(shell, drawing, row, i);
    }
    if (is_empty)
        text_fitted(
            drawing->frame,
            (Point){column.x + INDENT, column.y + top_of_row(list, list->count) + ROW_HEIGHT / 2.0},
            ALIGN_LEFT, (TextStyle){FONT_TEXT, 15, drawing->theme->dim}, column.width - 2 * INDENT,
            "No scenes or folders to show.");
    scroll_bar(drawing->frame, SCROLL_OVERLAY, box, offset, height);
}

static void draw_field_and_buttons(const Shell *shell, Frame *frame, Box row) {
    const Button buttons[] = {
        {.label = "Cancel", .action = {"answer", ANSWER_CANCEL, NULL}, .look = BUTTON_RAISED},
        {.label = shell->dialog.yes,
         .action = {"answer", ANSWER_YES, NULL},
         .look = BUTTON_PRIMARY}};
    for (int i = 0; i < 2; i++) {
        const double width = button_width(frame, buttons[i].label);
        widget_button(frame, (Box){box_right(row) - width, row.y, width, row.height}, buttons[i]);
        row.width -= width + 8;
    }
    field_draw(frame, row, &shell->dialog.field, shell->menu_row < 0);
}

/* It takes its room from the foot of the list, so that no row moves under the pointer. */
static void draw_detail(const Dialog *dialog, Frame *frame, Box *rest) {
    const TextStyle style = dialog->failed ? (TextStyle){FONT_BOLD, 15, frame->theme->ink}
                                           : (TextStyle){FONT_TEXT, 13, frame->theme->dim};
    Column column = {frame, NOWHERE.x, 0, rest->width - 2 * MARGIN};
    column_text(&column, style, buffer_text(&dialog->detail));
    const Box box = box_take_bottom(rest, fmin(column.y + 20, rest->height - ROW_HEIGHT));
    canvas_box(&frame->canvas, (Box){box.x, box.y, box.width, 1}, 0, frame->theme->axis);
    column = (Column){frame, box.x + MARGIN, box.y + 10, column.width};
    column_text(&column, style, buffer_text(&dialog->detail));
}

void file_list_draw(const Shell *shell, const Drawing *drawing) {
    Frame *frame = drawing->frame;
    const double width = fmin(600, shell->width - 24), height = fmin(600, shell->height - 16);
    Box rest = {round((shell->width - width) / 2), round(fmin(150, (shell->height - height) / 2)),
                width, height};
    overlay_draw_veil(shell, drawing);
    widget_popup(frame, rest);
    canvas_clip(drawing->canvas, rest);
    Column column = {frame, rest.x + MARGIN, rest.y + 16, width - 2 * MARGIN};
    /* In a low window the list needs the room more. */
    if (height > 300) {
        column_text(&column, (TextStyle){FONT_BOLD, 19, frame->theme->ink}, shell->dialog.title);
        column.y += 6;
    }
    draw_field_and_buttons(shell, frame, column_row(&column, 36));
    box_take_top(&rest, round(column.y - rest.y) + 4);
    if (height > 300 || shell->dialog.failed)
        draw_detail(&shell->dialog, frame, &rest);
    draw_rows(shell, drawing, rest);
}
