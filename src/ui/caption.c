/* Sets blocks large. A caption is wide and low, so goals, choices and what is given go side by side
 * where the panel would stack them. Every length is in proportion to one size of type, and that is
 * found by setting the caption out of sight, smaller and smaller, until it fits. */
#include "ui/caption.h"

#include "ui/code.h"
#include "ui/marks.h"
#include "ui/widgets.h"

#include <string.h>

enum { LARGEST_SIZE = 24, LEAST_SIZE = 13, FOOTER_BUTTON_WIDTH = 40 };

/* ---- Words ---- */

static TextStyle sized(const Caption *caption, Font font, double share) {
    return (TextStyle){font, round(caption->size * share), caption->frame->theme->ink};
}

static double width_of(const Caption *caption, TextStyle style, const char *text) {
    return canvas_text_width(&caption->frame->canvas, style, text);
}

/* In lines of about one length, so that no word is left alone on the last. */
static void draw_balanced(Column *column, TextStyle style, const char *text) {
    const double height = text_height(column->frame, style, column->width, text);
    const double step = column->width / 16;
    Column narrower = *column;
    while (height > style_line_height(style) && narrower.width > column->width / 2 &&
           text_height(column->frame, style, narrower.width - step, text) <= height)
        narrower.width -= step;
    column_text(&narrower, style, text);
    column->y = narrower.y;
}

/* Smaller type is better than a broken formula, up to a point. */
static void draw_formula(const Caption *caption, Column *column, const char *text) {
    TextStyle style = sized(caption, FONT_MONO, 0.92);
    while (style.size > caption->size * 0.7 && width_of(caption, style, text) > column->width)
        style.size--;
    column_text(column, style, text);
}

static void draw_prose(const Caption *caption, Column *column, const Blocks *prose) {
    for (const Block *block = prose->first; block; block = block->next)
        if (block->kind == BLOCK_FORMULA)
            draw_formula(caption, column, block->text);
        else
            draw_balanced(column, sized(caption, FONT_TEXT, 1), block->text);
}

static void draw_headline(const Caption *caption, Column *column, const Block *headline) {
    TextStyle style = sized(caption, FONT_BOLD, 1.25);
    style.color = theme_sign(caption->frame->theme, headline->sign);
    column_text(column, style, headline->text);
    draw_balanced(column, sized(caption, FONT_TEXT, 0.9), headline->detail);
}

/* ---- Things side by side, on more rows if they need them ---- */

typedef struct {
    Column *column;
    double x, top; /* where the next may go; x is from the column's left */
} Flow;

/* Returns a column for the thing, whose end is to be given to flow_end. */
static Column flow_place(Flow *flow, double width, double gap, double leading) {
    if (flow->x > 0 && flow->x + width > flow->column->width)
        *flow = (Flow){flow->column, 0, flow->column->y + leading};
    const Column place = {flow->column->frame, flow->column->x + flow->x, flow->top,
                          fmin(width, flow->column->width)};
    flow->x += width + gap;
    return place;
}

static void flow_end(const Flow *flow, double bottom) {
    flow->column->y = fmax(flow->column->y, bottom);
}

static void flow_text(const Caption *caption, Flow *flow, TextStyle style, const char *text) {
    Column place = flow_place(flow, width_of(caption, style, text) + 2, caption->size * 1.3, 0);
    column_text(&place, style, text);
    flow_end(flow, place.y);
}

/* ---- Tasks and questions ---- */

static void draw_goal(const Caption *caption, Flow *flow, const Block *goal) {
    Frame *frame = caption->frame;
    TextStyle style = sized(caption, FONT_TEXT, 0.88);
    style.color = goal->is_done ? frame->theme->ink : frame->theme->dim;
    const double indent = style.size * 1.3;
    const Column place =
        flow_place(flow, indent + width_of(caption, style, goal->text) + 2, style.size * 1.5, 0);
    const Point at = {place.x + style.size * 0.45, place.y + style_line_height(style) / 2};
    if (goal->is_done)
        mark_tick(frame, at, style.size * 0.38, style.color);
    else
        canvas_disc(&frame->canvas, at, 3, frame->theme->shape);
    Column words = column_indented(&place, indent, 0);
    column_text(&words, style, goal->text);
    flow_end(flow, words.y);
}

static void draw_task(const Caption *caption, Column *column, const Blocks *task) {
    Flow flow = {column, 0, column->y};
    for (const Block *block = task->first; block; block = block->next) {
        if (block->kind == BLOCK_GOAL) {
            draw_goal(caption, &flow, block);
        } else {
            draw_balanced(column, sized(caption, FONT_BOLD, 1), block->text);
            flow.top = column->y + caption->size / 4;
        }
    }
}

/* Numbered, so that a class can vote. */
static void draw_choice(const Caption *caption, Flow *flow, const Block *choices, size_t index) {
    Frame *frame = caption->frame;
    const Theme *theme = frame->theme;
    const char *label = choices->buttons[index].label;
    const bool is_lit = choices->buttons[index].look == BUTTON_CHOSEN;
    TextStyle style = sized(caption, choices->is_code ? FONT_MONO : FONT_TEXT, 0.88);
    style.color = is_lit ? theme->panel : choices->is_done ? theme->dim : theme->ink;
    const double indent = style.size * 1.7, margin = style.size * 0.6, padding = style.size / 8;
    Column place = flow_place(flow, indent + width_of(caption, style, label) + 2 + margin,
                              style.size / 2, style.size / 4);
    const Card card = card_begin(&place, is_lit ? theme->ink : theme->card);
    Column words = column_indented(&place, indent, margin);
    words.y += padding;
    const Point at = {place.x + indent / 2, words.y + style_line_height(style) / 2};
    if (is_lit)
        mark_tick(frame, at, style.size * 0.36, style.color);
    else
        canvas_text(&frame->canvas, at, ALIGN_CENTRE,
                    (TextStyle){FONT_BOLD, style.size, theme->dim},
                    phrase_of("%zu", index + 1).text);
    column_text(&words, style, label);
    flow_end(flow, box_bottom(card_end(&place, card, words.y + padding)));
}

/* The answer takes the place of a question mark, and nothing else moves. */
static void draw_answer(const Caption *caption, Flow *flow, const Block *answer) {
    const Theme *theme = caption->frame->theme;
    TextStyle style = sized(caption, FONT_MONO, 1);
    style.color = answer->is_done ? theme->panel : theme->ink;
    const double margin = style.size * 0.6;
    const double advance = width_of(caption, style, "0000000000") / 10;
    const double width = width_of(caption, style, answer->text) + 2 + 2 * margin;
    const double final_width = (double)answer->final_length * advance + 4 + 2 * margin;
    Column place = flow_place(flow, fmax(width, final_width), 0, style.size / 4);
    place.width = fmin(place.width, width);
    const Card card = card_begin(&place, answer->is_done ? theme->ink : theme->card);
    Column words = column_indented(&place, margin, margin);
    column_text(&words, style, answer->text);
    flow_end(flow, box_bottom(card_end(&place, card, words.y)));
}

/* What is given stands before the answer, but beside the question if choices need the rows. */
static void draw_question(const Caption *caption, Column *column, const Blocks *question) {
    const Block *prompt = blocks_find(question, "prompt"), *given = blocks_find(question, "given");
    const Block *answer = question->last;
    const TextStyle style = sized(caption, FONT_BOLD, 1);
    const char *words = prompt ? prompt->text : "";
    Flow flow = {column, width_of(caption, style, words) + caption->size, column->y};
    draw_balanced(column, style, words);
    if (answer->kind != BLOCK_CHOICES) {
        column->y += caption->size / 4;
        flow = (Flow){column, 0, column->y};
    }
    flow.top += caption->size / 9;
    for (const Block *block = given ? given->inside.first : NULL; block; block = block->next)
        flow_text(caption, &flow, sized(caption, FONT_MONO, 0.84), block->text);
    flow.top -= caption->size / 9;
    if (answer->kind != BLOCK_CHOICES) {
        draw_answer(caption, &flow, answer);
        return;
    }
    flow = (Flow){column, 0, column->y + caption->size / 4};
    for (size_t i = 0; i < answer->button_count; i++)
        draw_choice(caption, &flow, answer, i);
}

/* ---- Workings and steps ---- */

static Phrase working_line(const Working *working, bool has_formula, bool has_numbers) {
    Phrase line = working->name;
    if (has_formula && *working->formula.text)
        phrase_add(&line, phrase_of(" = %s", working->formula.text).text);
    if (has_numbers && *working->numbers.text)
        phrase_add(&line, phrase_of(" %s", working->numbers.text).text);
    phrase_add(&line, phrase_of(" %s", working->result.text).text);
    return line;
}

/* One that is too long for a line goes on under its first =. Three have no room for formulas. */
static void draw_workings(const Caption *caption, Column *column, const Block *first) {
    const TextStyle style = sized(caption, FONT_MONO, 0.92);
    const bool are_three = first->next && first->next->next;
    for (const Block *block = first; block; block = block->next) {
        const Working *working = block->working;
        const Phrase whole = working_line(working, !are_three, true);
        if (are_three || !*working->formula.text ||
            width_of(caption, style, whole.text) <= column->width) {
            draw_formula(caption, column, whole.text);
            continue;
        }
        draw_formula(caption, column,
                     phrase_of("%s = %s", working->name.text, working->formula.text).text);
        Column below = column_indented(
            column, width_of(caption, style, phrase_of("%s ", working->name.text).text), 0);
        draw_formula(caption, &below,
                     working_line(working, false, true).text + strlen(working->name.text) + 1);
        column->y = below.y;
    }
}

/* As much of it as fits in `room`, ending at `end`. */
static void draw_short_working(const Caption *caption, const Working *working, Point end,
                               double room) {
    const TextStyle style = sized(caption, FONT_MONO, 0.7);
    for (int parts = 2; parts >= 0; parts--) {
        const Phrase line = working_line(working, parts > 1, parts > 0);
        if (width_of(caption, style, line.text) <= room) {
            canvas_text(&caption->frame->canvas, end, ALIGN_RIGHT, style, line.text);
            return;
        }
    }
}

/* A title, with any working beside it, over the code or the values. */
static void draw_step(const Caption *caption, Column *column, const Blocks *step) {
    const TextStyle style = sized(caption, FONT_BOLD, 0.92);
    const char *title = step->first->text;
    const Block *working = step->first->next, *last = step->last;
    const Point end = {column->x + column->width, column->y + style_line_height(style) / 2};
    if (working != last)
        draw_short_working(caption, working->working, end,
                           column->width - width_of(caption, style, title) - 24);
    column_text(column, style, title);
    if (last->kind == BLOCK_CODE)
        code_draw_in_caption(column, last, round(caption->size * 0.7));
    for (const Block *line = last->inside.first; line; line = line->next)
        column_text(column, sized(caption, FONT_MONO, 0.7),
                    line->working ? working_line(line->working, false, true).text : line->text);
}

/* ---- The whole caption ---- */

/* Its first block tells what sort of caption it is. */
void caption_draw(const Caption *caption, Column *column) {
    const Block *first = caption->blocks->first;
    if (!first)
        return;
    if (first->kind == BLOCK_TITLE)
        draw_step(caption, column, caption->blocks);
    else if (first->kind == BLOCK_WORKING)
        draw_workings(caption, column, first);
    else if (first->kind == BLOCK_HEADLINE)
        draw_headline(caption, column, first);
    else if (block_is(first, "task"))
        draw_task(caption, column, &first->inside);
    else if (block_is(first, "question"))
        draw_question(caption, column, &first->inside);
    else
        draw_prose(caption, column, &first->inside);
}

Caption caption_fit(Frame *frame, const Blocks *blocks, double width, double room) {
    for (int size = LARGEST_SIZE;; size--) {
        Caption caption = {frame, blocks, size, 0};
        Column unseen = {frame, NOWHERE.x, NOWHERE.y, width};
        caption_draw(&caption, &unseen);
        caption.height = unseen.y - NOWHERE.y;
        if (caption.height <= room || size == LEAST_SIZE)
            return caption;
    }
}

/* ---- The footer ---- */

static void draw_footer_words(Frame *frame, Point at, double room, const Block *block) {
    const Color color = theme_sign(frame->theme, block->sign);
    if (block->kind == BLOCK_HEADLINE) {
        text_fitted(frame, at, ALIGN_LEFT, (TextStyle){FONT_BOLD, 17, color}, room, block->text);
    } else if (block->has_sign) {
        TextStyle style = {FONT_MONO, 17, color};
        while (style.size > 9 && canvas_text_width(&frame->canvas, style, block->text) > room - 34)
            style.size--;
        mark_badge(frame, (Point){at.x + 9, at.y}, 9, block->sign);
        text_fitted(frame, (Point){at.x + 26, at.y}, ALIGN_LEFT, style, room - 34, block->text);
    } else {
        const TextStyle bold = {FONT_BOLD, 13, frame->theme->dim};
        const double indent =
            *block->detail ? canvas_text(&frame->canvas, at, ALIGN_LEFT, bold, block->detail) + 10
                           : 0;
        text_fitted(frame, (Point){at.x + indent, at.y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 13, frame->theme->dim}, room - indent, block->text);
    }
}

void caption_draw_footer(Frame *frame, Box row, const Blocks *blocks) {
    const Block *buttons = blocks->last;
    for (size_t i = buttons->button_count; i-- > 0;) {
        const Button button = buttons->buttons[i];
        const double width = fmax(FOOTER_BUTTON_WIDTH, button_width(frame, button.label));
        row.width -= width;
        widget_button(frame, (Box){box_right(row), row.y + 1, width, row.height - 3}, button);
    }
    int count = 0;
    for (const Block *block = blocks->first; block != buttons; block = block->next)
        count++;
    Point at = {row.x, box_centre(row).y};
    for (const Block *block = blocks->first; block != buttons; block = block->next) {
        const double room = (row.width - 10) / count;
        draw_footer_words(frame, at, room, block);
        at.x += room;
    }
}
