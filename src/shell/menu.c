/* The menus that hang from the top bar. Most are a plain list of commands. The Course menu is a map
 * of the lessons, with the chapters side by side.
 *
 * A menu first adds its blocks to the frame, and is then painted from them. Its title only names
 * it, and is not painted. Each row is a block with one button, which is BUTTON_CHOSEN while the
 * arrow keys are on it. */
#include "shell/menu.h"

#include "exhibits/table.h"
#include "ui/marks.h"

#include <string.h>

enum { TOUCHED_ROW_HEIGHT = 44 };

/* ---- What both kinds share ---- */

/* A command that cannot be used is listed in grey. Those for lessons are left out instead. */
static bool is_listed(const Shell *shell, const Display *display, const Entry *entry) {
    const Menu menu = entry->menu;
    return (!entry->view || entry->view == display_view(display)) &&
           (shell->menu == menu || (shell->menu == MENU_ALL && menu != MENU_NONE)) &&
           (entry->is_available || (menu != MENU_COURSE && menu != MENU_LESSON));
}

int menu_rows(const Shell *shell, const Display *display, Entry rows[ENTRY_LIMIT]) {
    int count = 0;
    for (int i = 0; i < shell->entry_count; i++)
        if (is_listed(shell, display, &shell->entries[i]))
            rows[count++] = shell->entries[i];
    for (int i = 0; i < shell->course.count && shell->menu == MENU_COURSE; i++)
        rows[count++] = (Entry){.label = shell->course.lessons[i].title,
                                .action = {"lesson", i + 1, NULL},
                                .is_available = true};
    return count;
}

static Block *add_row(Blocks *blocks, Button button, bool is_chosen) {
    button.look = is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN;
    return add_buttons(blocks, &button, 1);
}

/* The empty box. A click anywhere else under the top bar closes the menu. */
static void draw_ground(const Shell *shell, const Drawing *drawing, Box box) {
    const Box below_bar = {0, box_bottom(shell->layout.top), shell->width, shell->height};
    canvas_clip(drawing->canvas, below_bar);
    frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = below_bar, .action = {"answer", ANSWER_CANCEL, NULL}});
    widget_popup(drawing->frame, box);
}

/* Makes the row clickable, and lights it if the arrows are on it, or else if the pointer is. */
static void draw_row_ground(const Shell *shell, Frame *frame, Box box, const Button *button) {
    const bool hot =
        !button->disabled &&
        frame_add_area(frame, (Area){.kind = AREA_BUTTON, .box = box, .action = button->action});
    if (button->look == BUTTON_CHOSEN || (hot && shell->menu_row < 0))
        canvas_box(&frame->canvas, box, 6, frame->theme->card);
}

/* ---- A list of commands ---- */

enum { COMMAND_HEIGHT = 29, PADDING = 6 };

/* A card for each menu that is listed, in which a row's detail is its key. Returns how many rows.
 */
static int add_commands(const Shell *shell, const Display *display, Blocks *out) {
    Entry rows[ENTRY_LIMIT];
    const int count = menu_rows(shell, display, rows);
    blocks_add(out, (Block){BLOCK_TITLE, "menu", .text = menu_name(shell->menu)});
    Blocks *card = NULL;
    for (int i = 0; i < count; i++) {
        if (i == 0 || rows[i].menu != rows[i - 1].menu)
            card = add_card(out, NULL);
        const Button button = {rows[i].label, rows[i].action, .disabled = !rows[i].is_available};
        Block *row = add_row(card, button, i == shell->menu_row);
        if (!shell->is_touched)
            row->detail = blocks_keep(out, shortcut_name(rows[i].shortcuts[0]).text);
    }
    return count;
}

static void draw_command(const Shell *shell, Frame *frame, Box box, const Block *row) {
    draw_row_ground(shell, frame, box, row->buttons);
    const double y = box_centre(box).y, opacity = row->buttons->disabled ? 0.4 : 1;
    const double key_width = canvas_text(
        &frame->canvas, (Point){box_right(box) - 12, y}, ALIGN_RIGHT,
        (TextStyle){FONT_TEXT, 13, color_faded(frame->theme->dim, opacity)}, row->detail);
    const TextStyle style = {FONT_TEXT, 15, color_faded(frame->theme->ink, opacity)};
    text_fitted(frame, (Point){box.x + 10, y}, ALIGN_LEFT, style, box.width - 30 - key_width,
                row->buttons->label);
}

void menu_draw(const Shell *shell, const Drawing *drawing, double left) {
    Blocks *blocks = &drawing->frame->blocks[REGION_OVERLAY];
    const int count = add_commands(shell, drawing->display, blocks);
    const double top = box_bottom(shell->layout.top) + 4;
    const double width = fmin(310, shell->width - 16);
    const double row_height = shell->is_touched ? TOUCHED_ROW_HEIGHT : COMMAND_HEIGHT;
    const double height = count * row_height + 2 * PADDING;
    const Box box = {clamp(left, 8, shell->width - width - 8), top, width,
                     fmin(height, shell->height - top - 8)};
    draw_ground(shell, drawing, box);

    double offset = shell->scrolls[SCROLL_OVERLAY];
    if (offset < 0)
        offset =
            clamp((shell->menu_row + 0.5) * row_height - box.height / 2, 0, height - box.height);
    Column column = scroll_begin(drawing->frame, SCROLL_OVERLAY, box, PADDING, offset);
    column.y += PADDING;
    for (const Block *card = blocks->first->next; card; card = card->next) {
        for (const Block *row = card->inside.first; row; row = row->next)
            draw_command(shell, drawing->frame, column_row(&column, row_height), row);
        if (card->next)
            canvas_box(drawing->canvas, (Box){column.x + 8, column.y, column.width - 16, 1}, 0,
                       drawing->theme->axis);
    }
    column.y += PADDING;
    scroll_end(&column, SCROLL_OVERLAY);
}

/* ---- The course map ---- */

enum { MARGIN = 20, GAP = 16, LEAST_COLUMN = 250, LESSON_HEIGHT = 28, HEADING_HEIGHT = 34 };

/* Returns how many. They come before the lessons among the menu's rows. */
static int add_course_commands(const Shell *shell, const Display *display, Blocks *out) {
    Entry rows[ENTRY_LIMIT] = {0};
    const int count = menu_rows(shell, display, rows) - shell->course.count;
    const int next = course_to_continue(&shell->course);
    const Phrase onward = shell->course.current ? phrase_of("Continue with lesson %d →", next)
                                                : phrase_of("Start with lesson %d →", next);
    Button buttons[ENTRY_LIMIT - LESSON_LIMIT];
    for (int i = 0; i < count; i++) {
        const bool takes_enter = i == shell->menu_row || (i == 0 && shell->menu_row < 0);
        buttons[i] = (Button){action_is(rows[i].action, "continue") ? onward.text : rows[i].label,
                              rows[i].action, .look = takes_enter ? BUTTON_PRIMARY : BUTTON_RAISED};
    }
    add_buttons(out, buttons, (size_t)count)->id = "course-commands";
    return count;
}

static const char *const MARK_SIGNS[] = {[PAGE_NOT_DONE] = "·",
                                         [PAGE_DONE] = "✓",
                                         [PAGE_SHOWN] = "△",
                                         [PAGE_LATER] = "○",
                                         [PAGE_FIRST_TRY] = "●"};
static const char MARKS_KEY[] = "Each page:  ● first try   ○ later   △ shown   ✓ done";

/* A sign for each page, or "" until one is done. */
static Phrase marks_text(const CourseLesson *lesson) {
    Phrase signs = {""};
    for (size_t i = 0; i < lesson->page_count && pages_never_done(lesson) != all_pages(lesson); i++)
        phrase_add(&signs, MARK_SIGNS[lesson->marks[i]]);
    return signs;
}

/* The commands, and then a heading for each chapter and a row for each lesson. A row's text is the
 * lesson's number, and its detail the marks. It is strong for the current lesson, and quiet for one
 * that has a fault. */
static void add_course(const Shell *shell, const Display *display, Blocks *out) {
    const Course *course = &shell->course;
    const int current = display->lesson ? display->lesson : course_to_continue(course);
    blocks_add(out, (Block){BLOCK_TITLE, "course-map", .text = menu_name(MENU_COURSE)});
    const int first_row = add_course_commands(shell, display, out);
    if (course->current)
        blocks_add(out, (Block){BLOCK_SENTENCE, "marks-key", .text = MARKS_KEY});
    for (int i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->lessons[i];
        if (*lesson->chapter && (i == 0 || strcmp(lesson->chapter, lesson[-1].chapter) != 0))
            add_heading(out, lesson->chapter);
        const Phrase faulty = phrase_of("Faulty: %.100s", lesson->title);
        const Button button = {lesson->fault ? faulty.text : lesson->title,
                               .action = {"lesson", i + 1, NULL}};
        Block *row = add_row(out, button, first_row + i == shell->menu_row);
        row->text = blocks_keep(out, phrase_of("%d", i + 1).text);
        row->detail = blocks_keep(out, marks_text(lesson).text);
        row->is_done = lesson->is_finished;
        row->tone = i + 1 == current ? TONE_STRONG : lesson->fault ? TONE_QUIET : TONE_USUAL;
    }
}

static void draw_lesson(const Shell *shell, Frame *frame, Box box, const Block *row) {
    const Theme *theme = frame->theme;
    const double y = box_centre(box).y;
    draw_row_ground(shell, frame, box, row->buttons);
    if (row->is_done)
        mark_tick(frame, (Point){box_right(box) - 14, y}, 5, theme->ink);
    canvas_text(&frame->canvas, (Point){box.x + 24, y}, ALIGN_RIGHT,
                (TextStyle){FONT_TEXT, 13, theme->dim}, row->text);
    const double end = box_right(box) - (row->is_done || *row->detail ? 24 : 2);
    const double marks_width = canvas_text(&frame->canvas, (Point){end - 2, y}, ALIGN_RIGHT,
                                           (TextStyle){FONT_TEXT, 11, theme->dim}, row->detail);
    const TextStyle style = {row->tone == TONE_STRONG ? FONT_BOLD : FONT_TEXT, 15,
                             row->tone == TONE_QUIET ? theme->dim : theme->ink};
    text_fitted(frame, (Point){box.x + 32, y}, ALIGN_LEFT, style,
                end - box.x - 32 - (*row->detail ? marks_width + 8 : 0), row->buttons->label);
}

/* The lessons are shared among up to three columns. A chapter is kept in one column, unless that
 * makes the column much too long. Returns the y of the lesson that the arrows are on. */
static double draw_lessons(const Shell *shell, Column *page, const Block *first) {
    const Course *course = &shell->course;
    const int columns = (int)clamp(floor((page->width + GAP) / (LEAST_COLUMN + GAP)), 1, 3);
    const int share = (course->count + columns - 1) / columns;
    const double pitch = (page->width + GAP) / columns, top = page->y;
    const double row_height = shell->is_touched ? TOUCHED_ROW_HEIGHT : LESSON_HEIGHT;
    Column column = {page->frame, page->x, top, pitch - GAP};
    double chosen_y = 0;
    int in_column = 0, used = 1;
    for (const Block *block = first; block; block = block->next) {
        const bool is_heading = block->kind == BLOCK_HEADING;
        const bool may_start_column =
            is_heading || in_column >= share + 4 ||
            !*course->lessons[block->buttons->action.argument - 1].chapter;
        if (used < columns && in_column >= share && may_start_column) {
            column = (Column){page->frame, column.x + pitch, top, column.width};
            in_column = 0;
            used++;
        }
        if (is_heading) {
            const Point at = {column.x + 8, column_row(&column, HEADING_HEIGHT).y + 22};
            text_fitted(page->frame, at, ALIGN_LEFT,
                        (TextStyle){FONT_BOLD, 13, page->frame->theme->dim}, column.width - 8,
                        block->text);
            continue;
        }
        if (block->buttons->look == BUTTON_CHOSEN)
            chosen_y = column.y;
        draw_lesson(shell, page->frame, column_row(&column, row_height), block);
        in_column++;
        page->y = fmax(page->y, column.y);
    }
    return chosen_y;
}

/* Returns the y of the lesson that the arrows are on. */
static double draw_course(const Shell *shell, Column *page, const Blocks *blocks) {
    const Block *commands = blocks_find(blocks, "course-commands");
    page->y += MARGIN;
    widget_buttons(page, commands->buttons, commands->button_count);
    page->y += 8;
    const Block *key = blocks_find(blocks, "marks-key");
    if (key)
        text_fitted(page->frame, (Point){page->x + 8, column_row(page, 24).y + 14}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 13, page->frame->theme->dim}, page->width - 8,
                    key->text);
    const double chosen_y = draw_lessons(shell, page, (key ? key : commands)->next);
    page->y += MARGIN - 4;
    return chosen_y;
}

void course_map_draw(const Shell *shell, const Drawing *drawing) {
    Blocks *blocks = &drawing->frame->blocks[REGION_OVERLAY];
    add_course(shell, drawing->display, blocks);
    const double top = box_bottom(shell->layout.top) + 4;
    const double width = fmin(shell->course.count > 9 ? 1100 : 530, shell->width - 16);
    /* It is drawn once out of sight, to find its height. */
    Column unseen = {drawing->frame, NOWHERE.x, 0, width - 2 * MARGIN};
    const double chosen_y = draw_course(shell, &unseen, blocks);
    const Box box = {shell->width - width - 8, top, width, fmin(unseen.y, shell->height - top - 8)};
    draw_ground(shell, drawing, box);
    const double offset = shell->scrolls[SCROLL_OVERLAY] < 0
                              ? clamp(chosen_y - box.height / 2, 0, unseen.y - box.height)
                              : shell->scrolls[SCROLL_OVERLAY];
    Column page = scroll_begin(drawing->frame, SCROLL_OVERLAY, box, MARGIN, offset);
    draw_course(shell, &page, blocks);
    scroll_end(&page, SCROLL_OVERLAY);
}
