#include "shell/course_map.h"

#include "shell/menu.h"
#include "ui/marks.h"

#include <string.h>

enum { MARGIN = 20, GAP = 16, LEAST_COLUMN = 250, ROW_HEIGHT = 28, HEADING_HEIGHT = 34 };

static bool starts_chapter(const Course *course, int index) {
    return index == 0 ||
           (*course->lessons[index].chapter &&
            strcmp(course->lessons[index].chapter, course->lessons[index - 1].chapter) != 0);
}

/* `row` is its place among the menu's rows, for the arrows. */
static void draw_lesson(const Shell *shell, const Drawing *drawing, Box box, int index, int row) {
    const CourseLesson *lesson = &shell->course.lessons[index];
    const Theme *theme = drawing->theme;
    const bool hot = frame_add_area(
        drawing->frame,
        (Area){.kind = AREA_BUTTON, .box = box, .action = {"lesson", index + 1, NULL}});
    const bool is_current =
        index + 1 ==
        (drawing->display->lesson ? drawing->display->lesson : course_to_continue(&shell->course));
    const double y = box_centre(box).y;
    if (row == shell->menu_row || (hot && shell->menu_row < 0))
        canvas_box(drawing->canvas, box, 6, theme->card);
    if (lesson->is_finished)
        mark_tick(drawing->frame, (Point){box_right(box) - 14, y}, 5, theme->ink);
    canvas_text(drawing->canvas, (Point){box.x + 24, y}, ALIGN_RIGHT,
                (TextStyle){FONT_TEXT, 13, theme->dim}, phrase_of("%d", index + 1).text);
    text_fitted(drawing->frame, (Point){box.x + 32, y}, ALIGN_LEFT,
                (TextStyle){is_current ? FONT_BOLD : FONT_TEXT, 15,
                            lesson->fault ? theme->dim : theme->ink},
                box.width - (lesson->is_finished ? 56 : 34),
                lesson->fault ? phrase_of("Faulty: %.100s", lesson->title).text : lesson->title);
}

/* A chapter moves to the next column as a whole, unless it is too long for one. */
static void draw_lessons(const Shell *shell, const Drawing *drawing, Column *page, int first_row,
                         double *chosen_y) {
    const Course *course = &shell->course;
    const int columns = (int)clamp(floor((page->width + GAP) / (LEAST_COLUMN + GAP)), 1, 3);
    const int share = (course->count + columns - 1) / columns;
    const double pitch = (page->width + GAP) / columns, top = page->y;
    const double row_height = shell->is_touched ? TOUCHED_ROW_HEIGHT : ROW_HEIGHT;
    Column column = {page->frame, page->x, top, pitch - GAP};
    for (int i = 0, in_column = 0, used = 1; i < course->count; i++, in_column++) {
        if (used < columns && in_column >= share &&
            (starts_chapter(course, i) || !*course->lessons[i].chapter || in_column >= share + 4)) {
            column = (Column){page->frame, column.x + pitch, top, column.width};
            in_column = 0;
            used++;
        }
        if (starts_chapter(course, i) && *course->lessons[i].chapter)
            text_fitted(page->frame,
                        (Point){column.x + 8, column_row(&column, HEADING_HEIGHT).y + 22},
                        ALIGN_LEFT, (TextStyle){FONT_BOLD, 13, drawing->theme->dim},
                        column.width - 8, course->lessons[i].chapter);
        if (first_row + i == shell->menu_row)
            *chosen_y = column.y;
        draw_lesson(shell, drawing, column_row(&column, row_height), i, first_row + i);
        page->y = fmax(page->y, column.y);
    }
}

/* Returns where the lesson that the arrows have chosen is. */
static double draw_contents(const Shell *shell, const Drawing *drawing, Column *page) {
    Entry rows[ENTRY_LIMIT];
    const int commands = menu_rows(shell, drawing->display, rows) - shell->course.count;
    const Phrase onward =
        phrase_of("%s lesson %d →", shell->course.current ? "Continue with" : "Start with",
                  course_to_continue(&shell->course));
    Button buttons[ENTRY_LIMIT - LESSON_LIMIT];
    for (int i = 0; i < commands; i++)
        buttons[i] =
            (Button){action_is(rows[i].action, "continue") ? onward.text : rows[i].info.label,
                     rows[i].action,
                     i == shell->menu_row || (i == 0 && shell->menu_row < 0) ? BUTTON_PRIMARY
                                                                             : BUTTON_RAISED,
                     false, NULL};
    page->y += MARGIN;
    widget_buttons(page, buttons, (size_t)commands);
    page->y += 8;
    double chosen_y = 0;
    draw_lessons(shell, drawing, page, commands, &chosen_y);
    page->y += MARGIN - 4;
    return chosen_y;
}

void course_map_draw(const Shell *shell, const Drawing *drawing) {
    const double top = box_bottom(shell->layout.top) + 4;
    const double width = fmin(shell->course.count > 9 ? 960 : 530, shell->width - 16);
    Column unseen = {drawing->frame, NOWHERE.x, 0, width - 2 * MARGIN};
    const double chosen_y = draw_contents(shell, drawing, &unseen);
    const Box box = {shell->width - width - 8, top, width, fmin(unseen.y, shell->height - top - 8)};
    menu_draw_ground(shell, drawing, box);
    const double offset = shell->scrolls[SCROLL_OVERLAY] < 0
                              ? clamp(chosen_y - box.height / 2, 0, unseen.y - box.height)
                              : shell->scrolls[SCROLL_OVERLAY];
    Column page = scroll_begin(drawing->frame, SCROLL_OVERLAY, box, MARGIN, offset);
    draw_contents(shell, drawing, &page);
    scroll_end(&page, SCROLL_OVERLAY);
}
