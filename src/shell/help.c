#include "shell/help.h"

#include "base/memory.h"
#include "shell/dialog.h"
#include "shell/entries.h"

static void draw_entry(Column *column, const char *label, const char *keys) {
    Frame *frame = column->frame;
    const double width =
        canvas_text(&frame->canvas, (Point){column->x + column->width, column->y + 10}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, frame->theme->dim}, keys);
    Column words = column_indented(column, 0, width + 8);
    column_text(&words, (TextStyle){FONT_TEXT, 14, frame->theme->ink}, label);
    column->y = words.y + 2;
}

static void draw_gestures(Column *column) {
    static const char *const pointer[][2] = {{"Test a point", "move"},
                                             {"Reshape, slide or turn", "drag a handle"},
                                             {"New line; in 3D, orbit", "drag elsewhere"},
                                             {"No snapping", "Shift+drag"},
                                             {"Type coordinates", "double-click"},
                                             {"Zoom", "wheel"},
                                             {"Pan", "right drag"}};
    static const char *const arrows[][2] = {
        {"Move the selection", "Tab, arrows"}, {"In fine steps", "Alt+arrows"},
        {"Raise or lower it", "Ctrl+↑ ↓"},     {"Pan, orbit, pick a cell", "Shift+arrows"},
        {"Scroll the panel", "↑ ↓"},           {"Cancel or close", "Esc"}};
    column_heading(column, "POINTER");
    for (size_t i = 0; i < COUNT_OF(pointer); i++)
        draw_entry(column, pointer[i][0], pointer[i][1]);
    column->y += 16;
    column_heading(column, "ARROWS");
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        draw_entry(column, arrows[i][0], arrows[i][1]);
}

static void draw_presenting(Column *column) {
    column_heading(column, "PRESENTING");
    draw_entry(column, "Go on", "Page Down or →");
    draw_entry(column, "Go back", "Page Up or ←");
}

static void draw_commands(const Shell *shell, const Drawing *drawing, Column *column, Menu menu) {
    static const char *const headings[] = {
        [MENU_FILE] = "FILE", "EDIT", "EXPLAIN", "VIEW", [MENU_LESSON] = "COURSE"};
    column_heading(column, headings[menu]);
    Entry entries[ENTRY_LIMIT];
    for (int i = 0, count = entries_list(shell, drawing->display, entries); i < count; i++) {
        const CommandInfo *command = &entries[i].info;
        if ((command->menu == MENU_COURSE ? MENU_LESSON : command->menu) != menu ||
            !command->shortcuts[0].key)
            continue;
        Buffer keys = {0};
        buffer_add(&keys, shortcut_name(command->shortcuts[0]).text);
        if (command->shortcuts[1].key)
            buffer_format(&keys, " or %s", shortcut_name(command->shortcuts[1]).text);
        const View *view = entries[i].view;
        draw_entry(column,
                   view ? phrase_of("%s (%s)", command->label, view->label).text : command->label,
                   buffer_text(&keys));
        buffer_free(&keys);
    }
}

void help_draw(const Shell *shell, const Drawing *drawing) {
    /* MENU_NONE stands for the gestures, and MENU_ALL for the keys of a presentation. */
    static const Menu order[] = {MENU_NONE, MENU_EXPLAIN, MENU_EDIT, MENU_VIEW,
                                 MENU_FILE, MENU_LESSON,  MENU_ALL};
    enum { MOST_COLUMNS = 4, GAP = 32 };
    const double width = fmin(1180, shell->width - 24), height = fmin(750, shell->height - 24);
    const Box box = {round((shell->width - width) / 2), round((shell->height - height) / 2), width,
                     height};
    overlay_draw_veil(shell, drawing);
    widget_popup(drawing->frame, box);

    Column page =
        scroll_begin(drawing->frame, SCROLL_OVERLAY, box, 26, shell->scrolls[SCROLL_OVERLAY]);
    page.y += 16;
    widget_button(drawing->frame, (Box){page.x + page.width - 66, page.y + 4, 66, BUTTON_HEIGHT},
                  (Button){.label = "Close",
                           .action = {"answer", ANSWER_CANCEL, NULL},
                           .look = BUTTON_RAISED});
    Column title = column_indented(&page, 0, 74);
    column_title(&title, drawing->theme->ink, "Controls");
    page.y = title.y;
    column_text(&page, style_body(drawing->frame),
                "Blue is positive, orange is negative, and zero has no colour. A number with ≈ is "
                "rounded.");

    const int count = (int)clamp(floor((page.width + GAP) / (240 + GAP)), 1, MOST_COLUMNS);
    const double pitch = (page.width + GAP) / count;
    Column columns[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS; i++)
        columns[i] = (Column){drawing->frame, page.x + i * pitch, page.y, pitch - GAP};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        Column *shortest = &columns[0];
        for (int j = 1; j < count; j++)
            if (columns[j].y < shortest->y)
                shortest = &columns[j];
        shortest->y += 16;
        if (order[i] == MENU_NONE)
            draw_gestures(shortest);
        else if (order[i] == MENU_ALL)
            draw_presenting(shortest);
        else
            draw_commands(shell, drawing, shortest, order[i]);
        page.y = fmax(page.y, shortest->y + 16);
    }
    scroll_end(&page, SCROLL_OVERLAY);
}
