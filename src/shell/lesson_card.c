#include "shell/lesson_card.h"

#include "base/utf8.h"
#include "course/goals.h"
#include "ui/marks.h"

#include <stdio.h>
#include <string.h>

Phrase title_to_show(const Display *display) {
    const char *title = display->hides_title ? "" : scene_title(&display->scene);
    const size_t length = utf8_floor(title, strnlen(title, sizeof(Phrase) - sizeof "…"));
    return phrase_of("%.*s%s", (int)length, title, title[length] ? "…" : "");
}

static void draw_goals(const Drawing *drawing, const Lesson *lesson, Column *column) {
    Frame *frame = column->frame;
    double x = 0;
    for (size_t i = 0; i < lesson->goal_count; i++) {
        const bool met = drawing->display->goals_met >> i & 1;
        const TextStyle style = {FONT_TEXT, 14, met ? frame->theme->ink : frame->theme->dim};
        const char *label = lesson->goals[i].label;
        const double width =
            22 + text_fitted(frame, NOWHERE, ALIGN_LEFT, style, column->width, label);
        if (i == 0 || x + width > column->width) {
            x = 0;
            column->y += 24;
        }
        const Point at = {column->x + x + 8, column->y - 10};
        if (met) {
            canvas_disc(&frame->canvas, at, 8, frame->theme->ink);
            mark_tick(frame, at, 4, frame->theme->card);
        } else {
            mark_ring(frame, at, 7, 1.5, frame->theme->shape);
        }
        text_fitted(frame, (Point){at.x + 14, at.y}, ALIGN_LEFT, style, column->width - 22, label);
        x += width + 14;
    }
}

static void draw_task(const Drawing *drawing, const Lesson *lesson, Column *column) {
    const Theme *theme = column->frame->theme;
    if (!*lesson->task && !lesson->goal_count)
        return;
    const Card card = card_begin(column, theme->card);
    Column inside = column_indented(column, 14, 12);
    inside.y += 10;
    column_text(&inside, (TextStyle){FONT_BOLD, 15, theme->ink}, lesson->task);
    inside.y += 2;
    draw_goals(drawing, lesson, &inside);
    card_end(column, card, inside.y + 10);
}

static void draw_header(const Shell *shell, const Drawing *drawing, Column *column) {
    Frame *frame = column->frame;
    const bool solved =
        lesson_is_solved(drawing->display) && scene_lesson(drawing->scene)->goal_count;
    const bool has_next = drawing->display->lesson < shell->course.count;
    char heading[48] = "LESSON";
    Column words =
        column_indented(column, 0, column->width > 400 ? (drawing->display->lesson ? 254 : 84) : 0);
    if (drawing->display->lesson)
        snprintf(heading, sizeof heading, "LESSON %d OF %d", drawing->display->lesson,
                 shell->course.count);
    column_format(&words, (TextStyle){FONT_BOLD, 12, frame->theme->dim}, "%s%s", heading,
                  solved ? "  ·  SOLVED" : "");
    column_text(&words, (TextStyle){FONT_BOLD, 21, frame->theme->ink},
                title_to_show(drawing->display).text);
    const double right = column->x + column->width, y = column->y + 6;
    if (words.width < column->width)
        widget_button(frame, (Box){words.x + words.width + 6, y, 76, BUTTON_HEIGHT},
                      (Button){"Restart",
                               {.command = COMMAND_RESET},
                               BUTTON_PLAIN,
                               false,
                               "Put everything back as the lesson began.\tR does the same."});
    if (words.width < column->width && drawing->display->lesson) {
        widget_button(frame, (Box){right - 164, y, 36, BUTTON_HEIGHT},
                      (Button){"←",
                               {.command = COMMAND_PREVIOUS_LESSON},
                               BUTTON_RAISED,
                               false,
                               "The lesson before.\tPage Up does the same."});
        widget_button(frame, (Box){right - 120, y, 120, BUTTON_HEIGHT},
                      (Button){has_next ? "Next lesson" : "My scene",
                               {.command = COMMAND_NEXT_LESSON},
                               solved ? BUTTON_PRIMARY : BUTTON_RAISED,
                               false,
                               "Go on.\tPage Down does the same."});
    }
    column->y = words.y + 6;
}

void lesson_card_draw(const Shell *shell, const Drawing *drawing, Column *column) {
    const Lesson *lesson = scene_lesson(drawing->scene);
    const Theme *theme = column->frame->theme;
    const bool explains =
        lesson_is_solved(drawing->display) && *lesson->explanation && !drawing->setup->hidden;
    const TextStyle style = {FONT_TEXT, 15, explains ? theme->ink : theme->dim};
    draw_header(shell, drawing, column);
    /* With nothing to do, the explanation cannot wait for it to be done. */
    if (column->width < 520 || lesson->goal_count == 0) {
        column_text(column, style_body(column->frame), lesson->text);
        column->y += 8;
        draw_task(drawing, lesson, column);
        column->y += explains ? 8 : 0;
        column_text(column, style, explains ? lesson->explanation : "");
        return;
    }
    Column words = column_indented(column, 0, column->width * 0.42 + 20);
    Column task = column_indented(column, column->width * 0.58, 0);
    column_text(&words, style, explains ? lesson->explanation : lesson->text);
    draw_task(drawing, lesson, &task);
    /* The other text is set out of sight, only to learn its height. */
    Column unseen = {column->frame, NOWHERE.x, column->y, words.width};
    column_text(&unseen, style, explains ? lesson->text : lesson->explanation);
    column->y = fmax(task.y, fmax(words.y, unseen.y));
}
