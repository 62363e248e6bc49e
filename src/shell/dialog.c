/* What opens in the middle of the dimmed window: a dialog, the Open dialog with its list of files,
 * and the help. Each adds its blocks to the frame, starting with its title, and is painted from
 * them. */
#include "shell/dialog.h"

#include "base/memory.h"
#include "base/text.h"
#include "shell/entries.h"

#include <string.h>

enum { MARGIN = 22 };

/* Dims the window. A click there cancels. */
static void draw_veil(const Shell *shell, const Drawing *drawing) {
    const Box window = {0, 0, shell->width, shell->height};
    canvas_clip(drawing->canvas, window);
    canvas_box(drawing->canvas, window, 0, color_faded(drawing->theme->background, 0.6));
    frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = window, .action = {"answer", ANSWER_CANCEL, NULL}});
}

/* ---- A dialog ---- */

/* The blocks of one. The field and the looks may be NULL. */
typedef struct {
    const Block *title, *field, *looks[2], *detail, *buttons;
} DialogParts;

static Button answer_button(const char *label, Answer answer) {
    return (Button){label,
                    {"answer", (int)answer, NULL},
                    .look = answer == ANSWER_YES ? BUTTON_PRIMARY : BUTTON_RAISED};
}

static DialogParts add_dialog(const Dialog *dialog, Blocks *out) {
    DialogParts parts = {0};
    parts.title = blocks_add(out, (Block){BLOCK_TITLE, "dialog", .text = dialog->title});
    if (dialog->has_field)
        parts.field =
            blocks_add(out, (Block){BLOCK_FIELD, .text = dialog->title,
                                    .detail = dialog->field.text, .field = &dialog->field});
    if (dialog->has_looks) {
        parts.looks[0] =
            add_tabs(out, (Action){.command = "export-prints"},
                     (const char *[]){"As on screen", "Black on white"}, 2, dialog->prints);
        parts.looks[1] =
            add_tabs(out, (Action){.command = "export-hides-grid"},
                     (const char *[]){"Grid and axes", "No grid"}, 2, dialog->hides_grid);
    }
    parts.detail = blocks_add(out, (Block){BLOCK_SENTENCE, "dialog-detail",
                                           .text = buffer_text(&dialog->detail),
                                           .tone = dialog->failed ? TONE_STRONG : TONE_USUAL});
    Button buttons[3];
    size_t count = 0;
    buttons[count++] = answer_button(dialog->yes, ANSWER_YES);
    if (dialog->discard)
        buttons[count++] = answer_button(dialog->discard, ANSWER_DISCARD);
    buttons[count++] = answer_button("Cancel", ANSWER_CANCEL);
    parts.buttons = add_buttons(out, buttons, count);
    return parts;
}

static void draw_title(Column *column, const Block *title) {
    column_text(column, (TextStyle){FONT_BOLD, 19, column->frame->theme->ink}, title->text);
    column->y += 6;
}

/* A detail that says what went wrong is bold. Any other has the size given. */
static void draw_detail(Column *column, const Block *detail, double size) {
    const Theme *theme = column->frame->theme;
    column_text(column,
                detail->tone == TONE_STRONG ? (TextStyle){FONT_BOLD, 15, theme->ink}
                                            : (TextStyle){FONT_TEXT, size, theme->dim},
                detail->text);
}

static void draw_parts(Column *column, const DialogParts *parts) {
    column->y += 16;
    draw_title(column, parts->title);
    if (parts->field) {
        field_draw(column->frame, column_row(column, 38), parts->field->field, true, (Action){0});
        column->y += 10;
    }
    for (size_t i = 0; i < COUNT_OF(parts->looks) && parts->looks[i]; i++) {
        widget_tabs(column, parts->looks[i]->buttons, parts->looks[i]->button_count);
        column->y += 8;
    }
    draw_detail(column, parts->detail, 15);
    column->y += 14;
    widget_buttons(column, parts->buttons->buttons, parts->buttons->button_count);
    column->y += 18;
}

/* In the middle from left to right, and near the top. */
static Box dialog_box(const Shell *shell, double width, double height) {
    height = fmin(height, shell->height - 16);
    return (Box){round((shell->width - width) / 2), round(fmin(150, (shell->height - height) / 2)),
                 width, height};
}

static void draw_plain_dialog(const Shell *shell, Frame *frame, double width,
                              const DialogParts *parts) {
    /* It is drawn once out of sight, to find its height. */
    Column unseen = {frame, NOWHERE.x, 0, width - 2 * MARGIN};
    draw_parts(&unseen, parts);
    const Box box = dialog_box(shell, width, unseen.y);
    widget_popup(frame, box);
    Column column =
        scroll_begin(frame, SCROLL_OVERLAY, box, MARGIN, shell->scrolls[SCROLL_OVERLAY]);
    draw_parts(&column, parts);
    scroll_end(&column, SCROLL_OVERLAY);
}

/* ---- The Open dialog: a field for a path, over the recent files and one folder ---- */

enum { INDENT = 10, ROW_HEIGHT = 30, HEADING_HEIGHT = 34, SHOWN_CHARACTERS = 120 };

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

/* A block with one button. A recent file's detail is its folder. */
static const Block *add_file(const Shell *shell, size_t index, Blocks *out) {
    const FileRow *row = &shell->files.rows[index];
    Buffer label = {0}, folder = {0};
    write_label(&shell->files, row, &label);
    if (row->kind == ROW_RECENT)
        buffer_append(&folder, row->path, (size_t)(path_name(row->path) - row->path));
    const Button button = {buffer_text(&label),
                           {"open-row", (int)index, NULL},
                           .look = (int)index == shell->menu_row ? BUTTON_CHOSEN : BUTTON_PLAIN};
    const Block *block =
        blocks_add(out, (Block){BLOCK_BUTTONS, .detail = buffer_text(&folder),
                                .tone = row->kind == ROW_COURSE ? TONE_STRONG : TONE_USUAL,
                                .buttons = &button, .button_count = 1});
    buffer_free(&label);
    buffer_free(&folder);
    return block;
}

/* A path that is too long loses folders from its start, since its end says the most. */
static void draw_path(const Drawing *drawing, Point at, Align align, TextStyle style, double room,
                      const char *path) {
    const size_t length = strlen(path);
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

static void draw_file(const Drawing *drawing, Box box, const Block *file) {
    const Theme *theme = drawing->theme;
    const Button *button = file->buttons;
    const bool hot = frame_add_area(
        drawing->frame, (Area){.kind = AREA_BUTTON, .box = box, .action = button->action});
    if (hot || button->look == BUTTON_CHOSEN)
        canvas_box(drawing->canvas, box, 6,
                   button->look == BUTTON_CHOSEN ? theme->axis : theme->card);
    const double y = box_centre(box).y, room = box.width - 2 * INDENT;
    const TextStyle style = {file->tone == TONE_STRONG ? FONT_BOLD : FONT_TEXT, 15, theme->ink};
    const double width = text_fitted(drawing->frame, (Point){box.x + INDENT, y}, ALIGN_LEFT, style,
                                     *file->detail ? room * 0.65 : room, button->label);
    if (*file->detail)
        draw_path(drawing, (Point){box_right(box) - INDENT, y}, ALIGN_RIGHT,
                  (TextStyle){FONT_TEXT, 13, theme->dim}, room - width - 24, file->detail);
}

/* Measured from the top of the list. The index after the last gives the height of the list. */
static double top_of_row(const FileList *list, size_t index) {
    const int headings = list->recent_count && index >= list->recent_count ? 2 : 1;
    return headings * HEADING_HEIGHT + (double)index * ROW_HEIGHT;
}

/* A folder may be very large, so only the rows in view become blocks. */
static void draw_files(const Shell *shell, const Drawing *drawing, Box box) {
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
    Blocks *out = &drawing->frame->blocks[REGION_OVERLAY];
    const TextStyle heading = {FONT_BOLD, 13, drawing->theme->dim};
    const double x = column.x + INDENT, room = column.width - 2 * INDENT;
    for (size_t i = 0; i <= list->count; i++) {
        const Box row = {column.x, column.y + top_of_row(list, i), column.width, ROW_HEIGHT};
        const Point above = {x, row.y - 12};
        if (i == list->recent_count)
            draw_path(drawing, above, ALIGN_LEFT, heading, room,
                      add_heading(out, buffer_text(&list->folder))->text);
        else if (i == 0)
            canvas_text(drawing->canvas, above, ALIGN_LEFT, heading,
                        add_heading(out, "Recent")->text);
        if (i < list->count && box_overlaps(row, box))
            draw_file(drawing, row, add_file(shell, i, out));
        else if (i == list->count && is_empty)
            text_fitted(drawing->frame, (Point){x, box_centre(row).y}, ALIGN_LEFT,
                        style_body(drawing->frame), room,
                        add_sentence(out, "No scenes or folders to show.")->text);
    }
    scroll_bar(drawing->frame, SCROLL_OVERLAY, box, offset, height);
}

static void draw_field_and_buttons(const Shell *shell, Frame *frame, Box row, const Block *block) {
    for (size_t i = block->button_count; i-- > 0;) {
        const double width = button_width(frame, block->buttons[i].label);
        widget_button(frame, (Box){box_right(row) - width, row.y, width, row.height},
                      block->buttons[i]);
        row.width -= width + 8;
    }
    field_draw(frame, row, &shell->dialog.field, shell->menu_row < 0, (Action){0});
}

/* The detail takes its room from the foot of the list, so that no row moves under the pointer when
 * the detail changes. */
static void draw_detail_at_foot(Frame *frame, Box *rest, const Block *detail) {
    Column column = {frame, NOWHERE.x, 0, rest->width - 2 * MARGIN};
    draw_detail(&column, detail, 13);
    const Box box = box_take_bottom(rest, fmin(column.y + 20, rest->height - ROW_HEIGHT));
    canvas_box(&frame->canvas, (Box){box.x, box.y, box.width, 1}, 0, frame->theme->axis);
    column = (Column){frame, box.x + MARGIN, box.y + 10, column.width};
    draw_detail(&column, detail, 13);
}

static void draw_open_dialog(const Shell *shell, const Drawing *drawing, double width,
                             const DialogParts *parts) {
    Frame *frame = drawing->frame;
    Box rest = dialog_box(shell, width, 600);
    /* In a low window the list needs the room more than the title and the detail do. */
    const bool is_low = rest.height <= 300;
    widget_popup(frame, rest);
    canvas_clip(drawing->canvas, rest);
    Column column = {frame, rest.x + MARGIN, rest.y + 16, width - 2 * MARGIN};
    if (!is_low)
        draw_title(&column, parts->title);
    draw_field_and_buttons(shell, frame, column_row(&column, 36), parts->buttons);
    box_take_top(&rest, round(column.y - rest.y) + 4);
    if (!is_low || shell->dialog.failed)
        draw_detail_at_foot(frame, &rest, parts->detail);
    draw_files(shell, drawing, rest);
}

void dialog_draw(const Shell *shell, const Drawing *drawing) {
    const DialogParts parts = add_dialog(&shell->dialog, &drawing->frame->blocks[REGION_OVERLAY]);
    const double width = fmin(600, shell->width - 24);
    draw_veil(shell, drawing);
    if (shell->dialog.has_files)
        draw_open_dialog(shell, drawing, width, &parts);
    else
        draw_plain_dialog(shell, drawing->frame, width, &parts);
}

/* ---- The help ---- */

/* A row of the help says what can be done, and then how. */
#define HELP_ROW(what, how)                                                                        \
    {                                                                                              \
        .name = (what), .cells = {(how) }                                                          \
    }

static const Row POINTER_HELP[] = {HELP_ROW("Test a point", "move"),
                                   HELP_ROW("Reshape, slide or turn", "drag a handle"),
                                   HELP_ROW("New line; in 3D, orbit", "drag elsewhere"),
                                   HELP_ROW("No snapping", "Shift+drag"),
                                   HELP_ROW("Type coordinates", "double-click"),
                                   HELP_ROW("Zoom", "wheel"),
                                   HELP_ROW("Pan", "right drag")};
static const Row ARROW_HELP[] = {HELP_ROW("Move the selection", "Tab, arrows"),
                                 HELP_ROW("In fine steps", "Alt+arrows"),
                                 HELP_ROW("Raise or lower it", "Ctrl+↑ ↓"),
                                 HELP_ROW("Pan, orbit, pick a cell", "Shift+arrows"),
                                 HELP_ROW("Scroll the panel", "↑ ↓"),
                                 HELP_ROW("Cancel or close", "Esc")};
static const Row PRESENTING_HELP[] = {HELP_ROW("Go on", "Page Down or →"),
                                      HELP_ROW("Go back", "Page Up or ←")};

static void add_help_table(Blocks *card, const char *heading, const Row *rows, size_t count) {
    add_heading(card, heading);
    /* Adding a table only copies its rows. */
    add_table(card, NULL, (Table){TABLE_LIST, {"Control"}, (Row *)rows, .count = count});
}

/* The commands of one menu that have keys. The lessons' commands are listed with the course's. */
static void add_keys(const Shell *shell, Blocks *out, const char *heading, Menu menu) {
    Row *rows = arena_new(out->arena, (size_t)shell->entry_count, sizeof *rows);
    size_t count = 0;
    for (const Entry *entry = shell->entries; entry < shell->entries + shell->entry_count;
         entry++) {
        if ((entry->menu == MENU_LESSON ? MENU_COURSE : entry->menu) != menu ||
            !entry->shortcuts[0].key)
            continue;
        Phrase name = phrase_of("%s", entry->label);
        Phrase keys = phrase_of("%s", shortcut_name(entry->shortcuts[0]).text);
        if (entry->view)
            phrase_add(&name, phrase_of(" (%s)", entry->view->label).text);
        if (entry->shortcuts[1].key)
            phrase_add(&keys, phrase_of(" or %s", shortcut_name(entry->shortcuts[1]).text).text);
        rows[count++] = (Row)HELP_ROW(blocks_keep(out, name.text), blocks_keep(out, keys.text));
    }
    add_help_table(add_card(out, NULL), heading, rows, count);
}

/* Each card holds headings and tables that are to stay together in one column. */
static void add_help_cards(const Shell *shell, Blocks *out) {
    Blocks *gestures = add_card(out, NULL);
    add_help_table(gestures, "POINTER", POINTER_HELP, COUNT_OF(POINTER_HELP));
    add_help_table(gestures, "ARROWS", ARROW_HELP, COUNT_OF(ARROW_HELP));
    add_keys(shell, out, "EXPLAIN", MENU_EXPLAIN);
    add_keys(shell, out, "EDIT", MENU_EDIT);
    add_keys(shell, out, "VIEW", MENU_VIEW);
    add_keys(shell, out, "FILE", MENU_FILE);
    add_keys(shell, out, "COURSE", MENU_COURSE);
    add_help_table(add_card(out, NULL), "PRESENTING", PRESENTING_HELP, COUNT_OF(PRESENTING_HELP));
}

static void draw_help_row(Column *column, const Row *row) {
    Frame *frame = column->frame;
    const double width =
        canvas_text(&frame->canvas, (Point){column->x + column->width, column->y + 10}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, frame->theme->dim}, row->cells[0]);
    Column words = column_indented(column, 0, width + 8);
    column_text(&words, (TextStyle){FONT_TEXT, 14, frame->theme->ink}, row->name);
    column->y = words.y + 2;
}

static void draw_help_card(Column *column, const Block *card) {
    for (const Block *block = card->inside.first; block; block = block->next) {
        if (block->kind == BLOCK_HEADING) {
            column->y += 16;
            column_heading(column, block->text);
        }
        for (size_t i = 0; i < block->table.count; i++)
            draw_help_row(column, &block->table.rows[i]);
    }
}

/* Each card goes into the column that is shortest so far. */
static void draw_help_cards(Column *page, const Block *first) {
    enum { MOST_COLUMNS = 4, GAP = 32 };
    const int count = (int)clamp(floor((page->width + GAP) / (240 + GAP)), 1, MOST_COLUMNS);
    const double pitch = (page->width + GAP) / count;
    Column columns[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS; i++)
        columns[i] = (Column){page->frame, page->x + i * pitch, page->y, pitch - GAP};
    for (const Block *card = first; card; card = card->next) {
        Column *shortest = &columns[0];
        for (int i = 1; i < count; i++)
            if (columns[i].y < shortest->y)
                shortest = &columns[i];
        draw_help_card(shortest, card);
        page->y = fmax(page->y, shortest->y + 16);
    }
}

void help_draw(const Shell *shell, const Drawing *drawing) {
    Frame *frame = drawing->frame;
    Blocks *out = &frame->blocks[REGION_OVERLAY];
    const Button close = answer_button("Close", ANSWER_CANCEL);
    const Block *title = blocks_add(out, (Block){BLOCK_TITLE, "help", .text = "Controls"});
    add_buttons(out, &close, 1);
    const Block *legend = add_sentence(out, "Blue is positive, orange is negative, and zero has no "
                                            "colour. A number with ≈ is rounded.");
    add_help_cards(shell, out);

    const double width = fmin(1180, shell->width - 24), height = fmin(750, shell->height - 24);
    const Box box = {round((shell->width - width) / 2), round((shell->height - height) / 2), width,
                     height};
    draw_veil(shell, drawing);
    widget_popup(frame, box);
    Column page = scroll_begin(frame, SCROLL_OVERLAY, box, 26, shell->scrolls[SCROLL_OVERLAY]);
    page.y += 16;
    widget_button(frame, (Box){page.x + page.width - 66, page.y + 4, 66, BUTTON_HEIGHT}, close);
    Column beside = column_indented(&page, 0, 74);
    column_title(&beside, drawing->theme->ink, title->text);
    page.y = beside.y;
    column_text(&page, style_body(frame), legend->text);
    draw_help_cards(&page, legend->next);
    scroll_end(&page, SCROLL_OVERLAY);
}
