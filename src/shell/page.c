#include "shell/page.h"

#include "base/memory.h"
#include "base/text.h"
#include "course/goals.h"
#include "course/study.h"
#include "shell/listing.h"
#include "shell/prose.h"
#include "shell/question.h"
#include "ui/marks.h"
#include "ui/render.h"

#include <string.h>

Phrase title_to_show(const Display *display) {
    const char *title = display->hides_title ? "" : scene_title(&display->scene);
    const size_t length = utf8_floor(title, strnlen(title, sizeof(Phrase) - sizeof "…"));
    return phrase_of("%.*s%s", (int)length, title, title[length] ? "…" : "");
}

/* One for each page, which a click turns to. Returns where they start. */
static double draw_pips(const Drawing *drawing, const Lesson *lesson, Point end) {
    const Study *study = &drawing->display->study;
    const double pitch = lesson->page_count > 5 ? 12 : 24,
                 left = end.x - pitch * (double)lesson->page_count + 4;
    for (size_t i = 0; i < lesson->page_count; i++) {
        const Box box = {left + pitch * (double)i, end.y - 12, pitch - 4, 24};
        const bool hot = frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON,
                                                               .box = box,
                                                               .action = {"page", (int)i, NULL},
                                                               .hint = "Turn to this page."});
        const Color color = i == study->page                    ? drawing->theme->ink
                            : hot || study->pages_done >> i & 1 ? drawing->theme->shape
                                                                : drawing->theme->axis;
        canvas_box(drawing->canvas, (Box){box.x, end.y - 2.5, box.width, 5}, 2.5, color);
    }
    return left;
}

static void draw_heading(const Shell *shell, const Drawing *drawing, Column *column) {
    const Lesson *lesson = scene_lesson(drawing->scene);
    const int number = drawing->display->lesson;
    const Box row = column_row(column, 22);
    Point end = {box_right(row), box_centre(row).y};
    if (number) {
        widget_button(drawing->frame, (Box){end.x - 18, end.y - 14, 28, 28},
                      (Button){"×",
                               {.command = "own-scene"},
                               .hint = "Leave the course. Your place is kept."});
        end.x -= 26;
    }
    if (lesson && lesson->page_count > 1)
        end.x = draw_pips(drawing, lesson, end) - 8;
    const char *chapter = number ? shell->course.lessons[number - 1].chapter : "";
    const TextStyle style = {FONT_BOLD, 12, drawing->theme->dim};
    Phrase heading =
        number ? phrase_of("%s %d", lesson ? "LESSON" : "SCENE", number) : (Phrase){"LESSON"};
    Phrase longer = phrase_of("%.80s  ·  %s", chapter, heading.text);
    for (char *at = longer.text; *at; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    if (*chapter && strlen(chapter) <= 80 &&
        canvas_text_width(drawing->canvas, style, longer.text) <= end.x - row.x)
        heading = longer;
    text_fitted(drawing->frame, (Point){row.x, end.y}, ALIGN_LEFT, style, end.x - row.x,
                heading.text);
    column->y += 2;
    column_text(column, (TextStyle){FONT_BOLD, column->width > 300 ? 24 : 19, drawing->theme->ink},
                title_to_show(drawing->display).text);
    column->y += 8;
}

static void draw_goal(const Drawing *drawing, Column *column, const Goal *goal, bool is_met) {
    const Point at = {column->x + 8, column->y + 11};
    if (is_met)
        mark_tick(drawing->frame, at, 6, drawing->theme->ink);
    else
        canvas_disc(drawing->canvas, at, 2.5, drawing->theme->shape);
    Column words = column_indented(column, 24, 0);
    column_text(&words,
                (TextStyle){FONT_TEXT, 15, is_met ? drawing->theme->ink : drawing->theme->dim},
                goal->label.bytes);
    column->y = words.y + 3;
}

static void draw_task(const Drawing *drawing, const Page *page, Column *column) {
    const Card card = card_begin(column, drawing->theme->card);
    Column inside = column_indented(column, 16, 14);
    inside.y += 14;
    column_text(&inside, (TextStyle){FONT_BOLD, 16, drawing->theme->ink}, buffer_text(&page->task));
    inside.y += page->goal_count && page->task.length ? 8 : 0;
    for (size_t i = 0; i < page->goal_count; i++)
        draw_goal(drawing, &inside, &page->goals[i], drawing->display->goals_met >> i & 1);
    card_end(column, card, inside.y + 12);
    column->y += 14;
}

static const char *hint_of(const Shell *shell, const Page *page) {
    return page->hint.length ? page->hint.bytes : page->question.line ? shell->key.hint.text : "";
}

static void draw_reply(const Drawing *drawing, Column *column, const char *verdict,
                       const char *reply, const char *more) {
    if (!*verdict && !*reply && !*more)
        return;
    scroll_anchor(column, ANCHOR_REPLY);
    Column words = column_indented(column, 16, 0);
    column_text(&words, (TextStyle){FONT_BOLD, 16, drawing->theme->ink}, verdict);
    words.y += *verdict && (*reply || *more) ? 3 : 0;
    prose_draw(&words, drawing->theme->dim, reply);
    words.y += *reply && *more ? 6 : 0;
    prose_draw(&words, drawing->theme->dim, more);
    canvas_box(drawing->canvas, (Box){column->x, column->y, 3, words.y - column->y}, 1.5,
               drawing->theme->ink);
    column->y = words.y + 14;
    scroll_anchor(column, ANCHOR_REPLY_END);
}

static void draw_help(const Shell *shell, const Drawing *drawing, const Page *page,
                      Column *column) {
    const Study *study = &drawing->display->study;
    const char *hint = study->shows_hint ? hint_of(shell, page) : "";
    draw_reply(drawing, column, study->verdict.text, study->reply.text,
               strcmp(hint, study->reply.text) != 0 ? hint : "");
    const Button buttons[] = {
        {"Hint", {.command = "hint"}, BUTTON_RAISED, false, "A nudge, without the answer."},
        {study->misses && shell->key.working_count ? "Show the working" : "Show me",
         {.command = "show-me"},
         BUTTON_RAISED,
         study->next_move > 0,
         "See it done.\tShift+Enter does the same."}};
    const bool offers_hint = shell_allows(shell, "hint");
    const size_t count = (size_t)offers_hint + shell_allows(shell, "show-me");
    if (count)
        widget_buttons(column, buttons + !offers_hint, count);
}

static void draw_recap(const Drawing *drawing, const Page *page, Column *column) {
    const Card card = card_begin(column, drawing->theme->card);
    Column inside = column_indented(column, 16, 14);
    inside.y += 12;
    column_heading(&inside, "TO REMEMBER");
    prose_draw(&inside, drawing->theme->ink, page->recap.bytes);
    card_end(column, card, inside.y + 12);
    column->y += 14;
}

static void draw_outcome(const Shell *shell, const Drawing *drawing, const Page *page,
                         Column *column) {
    const Study *study = &drawing->display->study;
    draw_reply(drawing, column, page->goal_count ? "Solved." : study->verdict.text,
               buffer_text(&page->explanation), "");
    for (size_t i = 0; page->question.line && i < shell->key.working_count; i++) {
        working_draw(column, &shell->key.workings[i]);
        column->y += i + 1 < shell->key.working_count ? 4 : 14;
    }
    if (page_shows(page, SHOW_DIAGRAM) && !study_shows_panel(drawing->display)) {
        Blocks said = {.arena = drawing->arena};
        drawing->exhibit->explain(drawing, &said);
        const Block *diagram = blocks_find(&said, "tree");
        if (diagram) {
            diagram->paint(diagram->context, column);
            column->y += 14;
        }
    }
    if (page->recap.length)
        draw_recap(drawing, page, column);
    Button buttons[2];
    size_t count = 0;
    if (page_shows(page, SHOW_STEPS) && shell_allows(shell, "step-on"))
        buttons[count++] =
            (Button){"Step through the code",
                     {.command = "step-on"},
                     BUTTON_RAISED,
                     false,
                     "Follow the code on this figure, line by line.\t→ does the same."};
    if (shell_allows(shell, "full-working"))
        buttons[count++] = (Button){study->shows_panel ? "Hide the full working" : "Full working",
                                    {.command = "full-working"},
                                    BUTTON_RAISED,
                                    false,
                                    "All that the demo says about this figure."};
    if (count)
        widget_buttons(column, buttons, count);
}

void page_draw(const Shell *shell, const Drawing *drawing, Column *column) {
    const Display *display = drawing->display;
    const Page *page = display_page(display);
    draw_heading(shell, drawing, column);
    if (!page)
        return;
    prose_draw(column, drawing->theme->dim, buffer_text(&page->text));
    column->y += page->text.length ? 16 : 0;
    if (page_shows(page, SHOW_CODE) && drawing->steps.listing) {
        listing_draw_whole(column, drawing->steps.listing,
                           question_is_open(display) && page->question.choice_count
                               ? question_spoiler(shell)
                               : "");
        column->y += 14;
    }
    scroll_anchor(column, ANCHOR_QUESTION);
    if (page->task.length || page->goal_count)
        draw_task(drawing, page, column);
    if (page->question.line)
        question_draw(shell, drawing, column);
    if (question_is_open(display) || display->goals_met != all_goals(display))
        draw_help(shell, drawing, page, column);
    else if (!display->setup.hidden)
        draw_outcome(shell, drawing, page, column);
}

static const char *next_label(const Shell *shell, const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    if (!page_is_done(display))
        return "Skip →";
    if (lesson && display->study.page + 1 < lesson->page_count)
        return "Next →";
    if (lesson_has_exercises(lesson))
        return "More →";
    if (!course_neighbour(&shell->course, display->lesson, 1))
        return "Finish";
    return lesson ? "Next lesson →" : "Next →";
}

void page_draw_turning(const Shell *shell, const Drawing *drawing, Box row) {
    const Display *display = drawing->display;
    const Button next = {next_label(shell, display),
                         {.command = "next-page"},
                         page_is_done(display) ? BUTTON_PRIMARY : BUTTON_PLAIN,
                         false,
                         "Page Down does the same."};
    const Button others[] = {
        {"← Back",
         {.command = "previous-page"},
         BUTTON_RAISED,
         !shell_allows(shell, "previous-page"),
         "Page Up does the same."},
        {"Restart", {.command = "reset"}, BUTTON_PLAIN, false, "Put this page back as it began."}};
    const bool has_pages = display->lesson || scene_lesson(drawing->scene)->page_count > 1;
    if (study_has_next_page(display)) {
        const double width = button_width(drawing->frame, next.label);
        row.width -= width;
        widget_button(drawing->frame, (Box){box_right(row), row.y, width, row.height}, next);
    }
    for (size_t i = !has_pages; i < COUNT_OF(others); i++) {
        const double width = fmin(button_width(drawing->frame, others[i].label), row.width - 2);
        widget_button(drawing->frame, (Box){row.x, row.y, width, row.height}, others[i]);
        row.x += width + 4;
        row.width -= width + 4;
    }
}
