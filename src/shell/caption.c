#include "shell/caption.h"

#include "shell/listing.h"
#include "ui/marks.h"

#include <string.h>

enum { LARGEST_SIZE = 24, LEAST_SIZE = 13 };

static TextStyle sized(const Caption *caption, Font font, double share, Color color) {
    return (TextStyle){font, round(caption->size * share), color};
}

static double width_of(const Caption *caption, TextStyle style, const char *text) {
    return canvas_text_width(caption->drawing->canvas, style, text);
}

static double height_in(const Column *column, double width, TextStyle style, const char *text) {
    Column unseen = {column->frame, NOWHERE.x, 0, width};
    column_text(&unseen, style, text);
    return unseen.y;
}

/* In lines of about one length, so that no word is left alone on the last. */
static void draw_balanced(Column *column, TextStyle style, const char *text) {
    const double height = height_in(column, column->width, style, text);
    const double step = column->width / 16;
    Column narrower = *column;
    while (height > style_line_height(style) && narrower.width > column->width / 2 &&
           height_in(column, narrower.width - step, style, text) <= height)
        narrower.width -= step;
    column_text(&narrower, style, text);
    column->y = narrower.y;
}

/* Smaller type is better than a broken formula, up to a point. */
static void draw_formula(const Caption *caption, Column *column, const char *text) {
    TextStyle style = sized(caption, FONT_MONO, 0.92, caption->drawing->theme->ink);
    while (style.size > caption->size * 0.7 && width_of(caption, style, text) > column->width)
        style.size--;
    column_text(column, style, text);
}

static void draw_words(const Caption *caption, Column *column, const Cue *cue) {
    const char *text = cue_words(display_page(caption->drawing->display), cue->kind) + cue->first;
    for (const char *end = text + cue->count; text < end;) {
        const char *stop = memchr(text, '\n', (size_t)(end - text));
        const bool is_formula = *text == '\t';
        stop = stop ? stop : end;
        Buffer line = {0};
        buffer_append(&line, text + is_formula,
                      (size_t)(stop - text) - is_formula - (stop[-1] == ' '));
        if (is_formula)
            draw_formula(caption, column, buffer_text(&line));
        else
            draw_balanced(column, sized(caption, FONT_TEXT, 1, caption->drawing->theme->ink),
                          buffer_text(&line));
        buffer_free(&line);
        text = stop + 1;
    }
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

static void draw_task(const Caption *caption, Column *column) {
    const Drawing *drawing = caption->drawing;
    const Page *page = display_page(drawing->display);
    draw_balanced(column, sized(caption, FONT_BOLD, 1, drawing->theme->ink),
                  buffer_text(&page->task));
    column->y += page->goal_count && page->task.length ? caption->size / 4 : 0;
    Flow flow = {column, 0, column->y};
    for (size_t i = 0; i < page->goal_count; i++) {
        const bool is_met = drawing->display->goals_met >> i & 1;
        const TextStyle style =
            sized(caption, FONT_TEXT, 0.88, is_met ? drawing->theme->ink : drawing->theme->dim);
        const char *label = page->goals[i].label.bytes;
        const double indent = style.size * 1.3;
        const Column place =
            flow_place(&flow, indent + width_of(caption, style, label) + 2, style.size * 1.5, 0);
        const Point at = {place.x + style.size * 0.45, place.y + style_line_height(style) / 2};
        if (is_met)
            mark_tick(drawing->frame, at, style.size * 0.38, style.color);
        else
            canvas_disc(drawing->canvas, at, 3, drawing->theme->shape);
        Column words = column_indented(&place, indent, 0);
        column_text(&words, style, label);
        flow_end(&flow, words.y);
    }
}

/* Numbered, so that a class can vote. */
static void draw_choice(const Caption *caption, Flow *flow, size_t index) {
    const Drawing *drawing = caption->drawing;
    const Theme *theme = drawing->theme;
    const AnswerKey *key = &caption->shell->key;
    const Page *page = display_page(drawing->display);
    const bool is_open = question_is_open(drawing->display);
    const bool is_lit = !is_open && index == (size_t)key->right.items[0].nearest;
    const bool is_code = page_shows(page, SHOW_CODE) && !page->question.quantity;
    const TextStyle style = sized(caption, is_code ? FONT_MONO : FONT_TEXT, 0.88,
                                  is_lit    ? theme->panel
                                  : is_open ? theme->ink
                                            : theme->shape);
    const double indent = style.size * 1.7, margin = style.size * 0.6, padding = style.size / 8;
    const char *label = key->labels[index].text;
    Column place = flow_place(flow, indent + width_of(caption, style, label) + 2 + margin,
                              style.size / 2, style.size / 4);
    const Card card = card_begin(&place, is_lit ? theme->ink : theme->card);
    Column words = column_indented(&place, indent, margin);
    words.y += padding;
    const Point at = {place.x + indent / 2, words.y + style_line_height(style) / 2};
    if (is_lit)
        mark_tick(drawing->frame, at, style.size * 0.36, style.color);
    else
        canvas_text(drawing->canvas, at, ALIGN_CENTRE,
                    (TextStyle){FONT_BOLD, style.size, is_open ? theme->dim : theme->shape},
                    phrase_of("%zu", index + 1).text);
    column_text(&words, style, label);
    flow_end(flow, box_bottom(card_end(&place, card, words.y + padding)));
}

/* The answer takes the place of a question mark, and nothing else moves. */
static void draw_answer(const Caption *caption, Flow *flow) {
    const Theme *theme = caption->drawing->theme;
    const AnswerKey *key = &caption->shell->key;
    const bool is_open = question_is_open(caption->drawing->display);
    const TextStyle style = sized(caption, FONT_MONO, 1, is_open ? theme->ink : theme->panel);
    const Phrase name = phrase_of("%s%s", key->name.text, *key->name.text ? " = " : "");
    const Phrase answer = phrase_of("%s%s", name.text, value_text(key, &key->right).text);
    const Phrase shown = is_open ? phrase_of("%s?", name.text) : answer;
    const double margin = style.size * 0.6;
    Column place =
        flow_place(flow, width_of(caption, style, answer.text) + 2 + 2 * margin, 0, style.size / 4);
    place.width = fmin(place.width, width_of(caption, style, shown.text) + 2 + 2 * margin);
    const Card card = card_begin(&place, is_open ? theme->card : theme->ink);
    Column words = column_indented(&place, margin, margin);
    column_text(&words, style, shown.text);
    flow_end(flow, box_bottom(card_end(&place, card, words.y)));
}

/* What is given stands before the answer, but beside the question if choices need the rows. */
static void draw_question(const Caption *caption, Column *column) {
    const Theme *theme = caption->drawing->theme;
    const AnswerKey *key = &caption->shell->key;
    const TextStyle style = sized(caption, FONT_BOLD, 1, theme->ink);
    const char *words = display_page(caption->drawing->display)->question.words.bytes;
    Flow flow = {column, width_of(caption, style, words) + caption->size, column->y};
    draw_balanced(column, style, words);
    if (key->form != FORM_CHOICE) {
        column->y += caption->size / 4;
        flow = (Flow){column, 0, column->y};
    }
    flow.top += caption->size / 9;
    for (size_t i = 0; i < key->given_count; i++)
        flow_text(caption, &flow, sized(caption, FONT_MONO, 0.84, theme->ink), key->given[i].text);
    flow.top -= caption->size / 9;
    if (key->form != FORM_CHOICE) {
        draw_answer(caption, &flow);
        return;
    }
    flow = (Flow){column, 0, column->y + caption->size / 4};
    for (size_t i = 0; i < key->label_count; i++)
        draw_choice(caption, &flow, i);
}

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
static void draw_workings(const Caption *caption, Column *column, const Cue *cue) {
    const TextStyle style = sized(caption, FONT_MONO, 0.92, caption->drawing->theme->ink);
    for (size_t i = cue->first; i < cue->first + cue->count; i++) {
        const Working *working = &caption->shell->key.workings[i];
        const Phrase whole = working_line(working, cue->count < 3, true);
        if (cue->count == 3 || !*working->formula.text ||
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

/* ---- What the exhibit says ---- */

static void draw_headline(const Caption *caption, Column *column) {
    const Block *headline = caption->headline;
    column_text(
        column,
        sized(caption, FONT_BOLD, 1.25, theme_sign(caption->drawing->theme, headline->sign)),
        headline->text);
    if (!caption->drawing->setup->hidden)
        draw_balanced(column, sized(caption, FONT_TEXT, 0.9, caption->drawing->theme->ink),
                      headline->detail);
}

/* As much of the step's last working as fits beside the title. */
static void draw_step_working(const Caption *caption, Point end, double room) {
    const Working *workings = caption->narration->workings;
    const Working *working = &workings[*workings[1].name.text != '\0'];
    const TextStyle style = sized(caption, FONT_MONO, 0.7, caption->drawing->theme->ink);
    for (int parts = 2; parts >= 0 && *working->name.text; parts--) {
        const Phrase line = working_line(working, parts > 1, parts > 0);
        if (width_of(caption, style, line.text) <= room) {
            canvas_text(caption->drawing->canvas, end, ALIGN_RIGHT, style, line.text);
            return;
        }
    }
}

static void draw_step(const Caption *caption, Column *column) {
    const TextStyle style = sized(caption, FONT_BOLD, 0.92, caption->drawing->theme->ink);
    const char *title = caption->narration->title.text;
    draw_step_working(caption,
                      (Point){column->x + column->width, column->y + style_line_height(style) / 2},
                      column->width - width_of(caption, style, title) - 24);
    column_text(column, style, title);
    listing_draw_current(caption->drawing, column, caption->narration, round(caption->size * 0.7));
}

void caption_draw(const Caption *caption, Column *column) {
    const Cue *cue = &caption->shell->script.cues[caption->shell->cue];
    if (caption->drawing->steps.is_stepping)
        draw_step(caption, column);
    else if (cue->kind == CUE_TASK)
        draw_task(caption, column);
    else if (cue->kind == CUE_QUESTION)
        draw_question(caption, column);
    else if (cue->kind == CUE_WORKING)
        draw_workings(caption, column, cue);
    else if (cue->kind == CUE_HEADLINE)
        draw_headline(caption, column);
    else
        draw_words(caption, column, cue);
}

double caption_fit(Caption *caption, double width, double height) {
    for (int size = LARGEST_SIZE;; size--) {
        Column unseen = {caption->drawing->frame, NOWHERE.x, NOWHERE.y, width};
        caption->size = size;
        caption_draw(caption, &unseen);
        if (unseen.y - NOWHERE.y <= height || size == LEAST_SIZE)
            return unseen.y - NOWHERE.y;
    }
}
