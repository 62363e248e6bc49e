#include "views/lesson_card.h"

#include "ui/marks.h"
#include "ui/widgets.h"

#include <stdio.h>

bool lesson_is_solved(const ViewState *state) {
    const Lesson *lesson = scene_lesson(state->scene);
    return lesson && state->goals_met == (1u << lesson->goal_count) - 1;
}

static void draw_goals(const ViewState *state, const Lesson *lesson, Column *column) {
    Frame *frame = column->frame;
    double x = 0;
    for (size_t i = 0; i < lesson->goal_count; i++) {
        const bool met = state->goals_met >> i & 1;
        const TextStyle style = {FONT_TEXT, 14, met ? frame->theme->ink : frame->theme->dim};
        const char *label = lesson->goals[i].label;
        const double width = 22 + canvas_text_width(&frame->canvas, style, label);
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

static void draw_task(const ViewState *state, const Lesson *lesson, Column *column) {
    const Theme *theme = column->frame->theme;
    if (!*lesson->task && !lesson->goal_count)
        return;
    const Card card = card_begin(column, theme->card);
    Column inside = column_indented(column, 14, 12);
    inside.y += 10;
    column_text(&inside, (TextStyle){FONT_BOLD, 15, theme->ink}, lesson->task);
    inside.y += 2;
    draw_goals(state, lesson, &inside);
    card_end(column, card, inside.y + 10);
}

static void draw_header(const ViewState *state, Column *column) {
    Frame *frame = column->frame;
    const bool solved = lesson_is_solved(state) && scene_lesson(state->scene)->goal_count;
    const bool has_next = state->lesson < state->lesson_count;
    char heading[48] = "LESSON";
    Column words = column_indented(column, 0, column->width > 400 ? (state->lesson ? 254 : 84) : 0);
    if (state->lesson)
        snprintf(heading, sizeof heading, "LESSON %d OF %d", state->lesson, state->lesson_count);
    column_format(&words, (TextStyle){FONT_BOLD, 12, frame->theme->dim}, "%s%s", heading,
                  solved ? "  ·  SOLVED" : "");
    column_text(&words, (TextStyle){FONT_BOLD, 21, frame->theme->ink}, scene_title(state->scene));
    const double right = column->x + column->width, y = column->y + 6;
    if (words.width < column->width)
        widget_button(frame, (Box){words.x + words.width + 6, y, 76, BUTTON_HEIGHT},
                      (Button){"Restart",
                               {COMMAND_RESET, 0},
                               BUTTON_PLAIN,
                               false,
                               "Put everything back as the lesson began.\tR does the same."});
    if (words.width < column->width && state->lesson) {
        widget_button(frame, (Box){right - 164, y, 36, BUTTON_HEIGHT},
                      (Button){"←",
                               {COMMAND_PREVIOUS_LESSON, 0},
                               BUTTON_RAISED,
                               false,
                               "The lesson before.\tPage Up does the same."});
        widget_button(frame, (Box){right - 120, y, 120, BUTTON_HEIGHT},
                      (Button){has_next ? "Next lesson" : "My scene",
                               {COMMAND_NEXT_LESSON, 0},
                               solved ? BUTTON_PRIMARY : BUTTON_RAISED,
                               false,
                               "Go on.\tPage Down does the same."});
    }
    column->y = words.y + 6;
}

void lesson_card_draw(const ViewState *state, Column *column) {
    const Lesson *lesson = scene_lesson(state->scene);
    const Theme *theme = column->frame->theme;
    const bool explains = lesson_is_solved(state) && *lesson->explanation && !state->setup.hidden;
    const TextStyle style = {FONT_TEXT, 15, explains ? theme->ink : theme->dim};
    draw_header(state, column);
    /* With nothing to do, the explanation cannot wait for it to be done. */
    if (column->width < 520 || lesson->goal_count == 0) {
        column_text(column, style_body(column->frame), lesson->text);
        column->y += 8;
        draw_task(state, lesson, column);
        column->y += explains ? 8 : 0;
        column_text(column, style, explains ? lesson->explanation : "");
        return;
    }
    Column words = column_indented(column, 0, column->width * 0.42 + 20);
    Column task = column_indented(column, column->width * 0.58, 0);
    column_text(&words, style, explains ? lesson->explanation : lesson->text);
    draw_task(state, lesson, &task);
    /* The other text is set out of sight, only to learn its height. */
    Column unseen = {column->frame, NOWHERE.x, column->y, words.width};
    column_text(&unseen, style, explains ? lesson->text : lesson->explanation);
    column->y = fmax(task.y, fmax(words.y, unseen.y));
}
