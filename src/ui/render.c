/* Paints blocks down a column, with one function for each kind. All the panel's type sizes and
 * spacing are chosen here, in table.c and in code.c, so whoever adds a block chooses none. */
#include "ui/render.h"

#include "ui/code.h"
#include "ui/field.h"
#include "ui/marks.h"
#include "ui/table.h"
#include "ui/widgets.h"

#include <string.h>

enum { FORMULA_SIZE = 14, LEAST_SIZE = 11, SMALL_BUTTON_HEIGHT = 26, STEADY_CARD_HEIGHT = 108 };

/* The size of words and formulas, which a lesson has larger where there is room. */
static double grown(const Column *column, double size) {
    return size + column->frame->extra_type;
}

static bool fits(const Column *column, double size, const char *text) {
    return canvas_text_width(&column->frame->canvas, (TextStyle){FONT_MONO, size, {0}}, text) <=
           column->width;
}

/* ---- Words ---- */

static void draw_headline(Column *column, const Block *block) {
    const TextStyle body = style_body(column->frame);
    column_title(column, theme_sign(column->frame->theme, block->sign), block->text);
    const double least_bottom = column->y + block->least_lines * style_line_height(body);
    column_text(column, body, block->detail);
    column->y = fmax(column->y, least_bottom);
}

static void draw_title(Column *column, const Block *block) {
    const Color ink = column->frame->theme->ink;
    if (!block->least_lines) {
        column_text(column,
                    (TextStyle){FONT_BOLD, grown(column, column->width > 300 ? 24 : 19), ink},
                    block->text);
        return;
    }
    /* A wide column holds on one line what takes a narrow one two. */
    const bool is_narrow = column->width < 440;
    const double least_bottom = column->y + block->least_lines * (is_narrow ? 24 : 19);
    column_text(column, (TextStyle){FONT_BOLD, is_narrow ? 16 : 20, ink}, block->text);
    column->y = fmax(column->y, least_bottom);
}

/* The type shrinks to fit, and only then does the formula wrap. */
static void draw_formula(Column *column, Color color, const char *text) {
    TextStyle style = {FONT_MONO, grown(column, FORMULA_SIZE), color};
    while (style.size > LEAST_SIZE && !fits(column, style.size, text))
        style.size--;
    column_text(column, style, text);
}

static void draw_formula_text(Column *column, const Block *block) {
    const Theme *theme = column->frame->theme;
    if (block->has_sign)
        column_text(column, (TextStyle){FONT_MONO, 15, theme_sign(theme, block->sign)},
                    block->text);
    else
        draw_formula(column, block->tone == TONE_QUIET ? theme->dim : theme->ink, block->text);
}

static void draw_sentence_text(Column *column, const Block *block) {
    TextStyle style = style_body(column->frame);
    if (block->tone == TONE_STRONG)
        style.color = column->frame->theme->ink;
    if (block->tone == TONE_QUIET)
        style.size--;
    if (block->tone == TONE_BOLD)
        style = (TextStyle){FONT_BOLD, grown(column, 16), column->frame->theme->ink};
    column_text(column, style, block->text);
}

/* A sentence or a formula, between its sign and its buttons. */
static void draw_line(Column *column, const Block *block) {
    Frame *frame = column->frame;
    Column words = column_indented(column, block->has_sign ? 30 : 0, 0);
    if (block->has_sign)
        mark_badge(frame, (Point){column->x + 10, column->y + 10}, 9, block->sign);
    for (size_t i = block->button_count; i-- > 0;) {
        const double width = fmax(52, button_width(frame, block->buttons[i].label) - 4);
        widget_button(frame,
                      (Box){words.x + words.width - width, column->y, width, SMALL_BUTTON_HEIGHT},
                      block->buttons[i]);
        words.width -= width + 6;
    }
    words.y += block->button_count ? 3 : 0;
    (block->kind == BLOCK_FORMULA ? draw_formula_text : draw_sentence_text)(&words, block);
    column->y = words.y;
}

/* ---- Arithmetic ---- */

/* The arithmetic for a point's x and y, on a line each, if that is what the text is and it fits. */
static void draw_pair(Column *column, const char *text) {
    const char *comma = strchr(text, ',');
    if (!comma || strchr(comma + 1, ','))
        return;
    const Phrase x = phrase_of("%.*s", (int)(comma + 1 - text), text),
                 y = phrase_of("  %s", comma + 1);
    for (int i = 0; i < 2 && fits(column, LEAST_SIZE, x.text) && fits(column, LEAST_SIZE, y.text);
         i++)
        draw_formula(column, column->frame->theme->ink, i ? y.text : x.text);
}

/* No sum is broken: one that is too long is set smaller, or its numbers are left out. */
static void draw_working(Column *column, const Working *working) {
    const Theme *theme = column->frame->theme;
    const char *numbers = working->numbers.text, *result = working->result.text;
    if (!*working->formula.text) {
        draw_formula(column, theme->ink, phrase_of("%s %s", working->name.text, result).text);
        return;
    }
    const Phrase name = phrase_of("%-2s ", working->name.text);
    draw_formula(column, theme->dim, phrase_of("%s= %s", name.text, working->formula.text).text);
    const double indent =
        canvas_text_width(&column->frame->canvas,
                          (TextStyle){FONT_MONO, grown(column, FORMULA_SIZE), {0}}, name.text);
    Column below = column_indented(column, column->width > 300 ? indent : 0, 0);
    const Phrase both = phrase_of("%s%s%s", numbers, *numbers ? " " : "", result);
    const bool shares_line = fits(&below, grown(column, FORMULA_SIZE), both.text);
    if (!shares_line && fits(&below, LEAST_SIZE, numbers))
        draw_formula(&below, theme->ink, numbers);
    else if (!shares_line)
        draw_pair(&below, numbers);
    draw_formula(&below, theme->ink, shares_line ? both.text : result);
    column->y = below.y;
}

/* A name and its result, over the arithmetic that gives it. */
static void draw_value(Column *column, const Block *block) {
    Frame *frame = column->frame;
    const Working *working = block->working;
    const Card card = card_begin(column, frame->theme->card);
    const double indent = column->width > 280 ? 52 : 40;
    Column inside = column_indented(column, indent, 14);
    inside.y += 9;
    const TextStyle name = {FONT_BOLD, 16, frame->theme->ink};
    const bool wraps = canvas_text_width(&frame->canvas, name, working->name.text) > inside.width;
    if (wraps)
        column_text(&inside, name, working->name.text);
    const Box row = column_row(&inside, 24);
    const double y = box_centre(row).y;
    const double room = row.width - 8 -
                        canvas_text(&frame->canvas, (Point){row.x, y}, ALIGN_LEFT, name,
                                    wraps ? "" : working->name.text);
    const char *result = working->result.text;
    TextStyle style = {FONT_MONO, 18, sign_color(frame, block->sign)};
    if (canvas_text_width(&frame->canvas, style, result) > room)
        style.size = 15;
    if (canvas_text_width(&frame->canvas, style, result) > room)
        draw_formula(&inside, style.color, result);
    else
        canvas_text(&frame->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style, result);

    /* The numbers lose the = that they start with, and are left out if they would have to wrap. */
    const char *numbers = working->numbers.text + (*working->numbers.text == '=' ? 2 : 0);
    if (fits(&inside, LEAST_SIZE, numbers))
        draw_formula(&inside, frame->theme->dim, numbers);
    const Box box = card_end(column, card, fmax(inside.y, box_bottom(row) + 20) + 9);
    mark_badge(frame, (Point){box.x + indent / 2, box_centre(box).y}, 12, block->sign);
}

static void draw_shares(Column *column, const Block *block) {
    Canvas *canvas = &column->frame->canvas;
    const Theme *theme = column->frame->theme;
    canvas_text(canvas, (Point){column->x + column->width, column->y + 8.5}, ALIGN_RIGHT,
                (TextStyle){FONT_MONO, 12, theme->dim}, block->detail);
    column_heading(column, block->text);
    const Box bar = column_row(column, 12);
    const double middle = bar.width * block->value;
    canvas_box(canvas, (Box){bar.x, bar.y, middle - 1, 12}, 3, theme->positive);
    canvas_box(canvas, (Box){bar.x + middle + 1, bar.y, bar.width - middle - 1, 12}, 3,
               theme->negative);
}

/* ---- Controls ---- */

static void draw_slider(Column *column, const Block *block) {
    column_text(column, (TextStyle){FONT_MONO, 15, column->frame->theme->ink}, block->text);
    widget_slider(column->frame, column_row(column, 28), block->action, block->steps, block->value,
                  block->hint);
}

/* A short dash for each page, ending at `end`. Returns where they start. */
static double draw_page_dashes(Frame *frame, const Button *pages, int count, Point end) {
    const Theme *theme = frame->theme;
    const double pitch = count > 5 ? 12 : 24, left = end.x - pitch * count + 4;
    for (int i = 0; i < count; i++) {
        const Box box = {left + pitch * i, end.y - 12, pitch - 4, 24};
        const bool hot =
            frame_add_area(frame, (Area){AREA_BUTTON, box, pages[i].action, .hint = pages[i].hint});
        const Color color = pages[i].look == BUTTON_CHOSEN          ? theme->ink
                            : hot || pages[i].look == BUTTON_RAISED ? theme->shape
                                                                    : theme->axis;
        canvas_box(&frame->canvas, (Box){box.x, end.y - 2.5, box.width, 5}, 2.5, color);
    }
    return left;
}

static void draw_pages(Column *column, const Block *block) {
    Frame *frame = column->frame;
    const Box row = column_row(column, 22);
    Point end = {box_right(row), box_centre(row).y};
    for (size_t i = block->button_count; i-- > (size_t)block->steps;) {
        widget_button(frame, (Box){end.x - 18, end.y - 14, 28, 28}, block->buttons[i]);
        end.x -= 26;
    }
    if (block->steps)
        end.x = draw_page_dashes(frame, block->buttons, block->steps, end) - 8;
    const TextStyle style = {FONT_BOLD, 12, frame->theme->dim};
    const double room = end.x - row.x;
    const bool has_room = canvas_text_width(&frame->canvas, style, block->text) <= room;
    text_fitted(frame, (Point){row.x, end.y}, ALIGN_LEFT, style, room,
                has_room ? block->text : block->detail);
}

/* Returns where the next would start. The first `needed` are squeezed if they do not fit, and any
 * others are left out, though they may run a little way into the margin. */
static double draw_left_buttons(Frame *frame, Box row, const Block *block, size_t needed) {
    double x = row.x;
    for (size_t i = 0; i < block->button_count; i++) {
        const Button button = block->buttons[i];
        x += i == 0 ? 0 : button.look == BUTTON_PLAIN && i < needed ? 4 : 8;
        /* Where there is room, Next stretches to lie under a pointer that has just clicked Step
         * through. */
        const bool stretches =
            row.width > 376 && button.look == BUTTON_PRIMARY && i == 1 && block->button_count == 2;
        double width = fmax(stretches ? 170 : 0, button_width(frame, button.label));
        if (i < needed)
            width = fmin(width, box_right(row) - x);
        else if (x + width > box_right(row) + (needed > 1 ? 0 : 10))
            break;
        widget_button(frame, (Box){x, row.y, width, row.height}, button);
        x += width;
    }
    return x + 8;
}

/* The buttons at the right get their room first, and the sentence last. */
static void draw_bar(Column *column, const Blocks *parts) {
    Frame *frame = column->frame;
    Box row = column_row(column, BUTTON_HEIGHT);
    const Block *right = parts->last;
    for (size_t i = right == parts->first ? 0 : right->button_count; i-- > 0;) {
        const double width = button_width(frame, right->buttons[i].label);
        widget_button(frame, (Box){box_right(row) - width, row.y, width, row.height},
                      right->buttons[i]);
        row.width -= width + 2;
    }
    const double left = draw_left_buttons(frame, row, parts->first, right == parts->first ? 1 : 2);
    const Block *sentence = blocks_find_kind(parts, BLOCK_SENTENCE);
    const TextStyle style = {FONT_TEXT, 14, frame->theme->dim};
    const Point end = {box_right(row) - 6, box_centre(row).y};
    if (sentence && canvas_text_width(&frame->canvas, style, sentence->text) < end.x - left)
        canvas_text(&frame->canvas, end, ALIGN_RIGHT, style, sentence->text);
}

/* ---- Tasks and questions ---- */

static void draw_ticked(Column *column, bool has_tick, TextStyle style, const char *text) {
    Frame *frame = column->frame;
    const Point at = {column->x + 8, column->y + grown(column, 15) * 0.72};
    if (has_tick)
        mark_tick(frame, at, 6, frame->theme->ink);
    else
        canvas_disc(&frame->canvas, at, 2.5, frame->theme->shape);
    Column words = column_indented(column, 24, 0);
    column_text(&words, style, text);
    column->y = words.y;
}

static void draw_goal(Column *column, const Block *block) {
    const Color color = block->is_done ? column->frame->theme->ink : column->frame->theme->dim;
    draw_ticked(column, block->is_done,
                block->is_code ? (TextStyle){FONT_MONO, grown(column, 17), color}
                               : (TextStyle){FONT_TEXT, grown(column, 15), color},
                block->text);
}

static TextStyle choice_style(const Column *column, const Block *block, Color color) {
    return block->is_code ? (TextStyle){FONT_MONO, grown(column, 14), color}
                          : (TextStyle){FONT_TEXT, grown(column, 15), color};
}

/* A choice is a numbered button whose words may wrap. */
static void draw_choice(Column *column, const Block *block, size_t index, double padding) {
    Frame *frame = column->frame;
    const Theme *theme = frame->theme;
    const Button *choice = &block->buttons[index];
    const TextStyle style =
        choice_style(column, block, choice->disabled ? color_faded(theme->dim, 0.55) : theme->ink);
    Column words = column_indented(column, 32, 10);
    words.y += padding;
    const Box box =
        column_row(column, text_height(frame, style, words.width, choice->label) + 2 * padding);
    const bool hot = !choice->disabled &&
                     frame_add_area(frame, (Area){AREA_BUTTON, box, .action = choice->action});
    canvas_box(&frame->canvas, box, 7,
               choice->disabled ? theme->panel
                                : color_mixed(theme->axis, theme->shape, hot ? 0.4 : 0));
    canvas_text(&frame->canvas, (Point){box.x + 16, words.y + style_line_height(style) / 2},
                ALIGN_CENTRE, (TextStyle){FONT_TEXT, 12, theme->dim},
                choice->disabled ? "×" : phrase_of("%zu", index + 1).text);
    column_text(&words, style, choice->label);
}

/* Once the question is answered, only the right choice is left. */
static void draw_choices(Column *column, const Block *block) {
    const double padding = block->button_count > 6 && !column->frame->is_touched ? 3 : 7;
    for (size_t i = 0; i < block->button_count; i++) {
        if (!block->is_done) {
            column->y += i ? padding - 1 : 0;
            draw_choice(column, block, i, padding);
        } else if (block->buttons[i].look == BUTTON_CHOSEN) {
            draw_ticked(column, true, choice_style(column, block, column->frame->theme->ink),
                        block->buttons[i].label);
        }
    }
}

/* The name goes above the field if it would leave too little room beside it. */
static void draw_field(Column *column, const Block *block) {
    Frame *frame = column->frame;
    const Phrase name = phrase_of("%s =", block->text);
    const TextStyle style = {FONT_MONO, grown(column, 15), frame->theme->ink};
    const double check_width =
        button_width(frame, block->buttons->label) + (column->width > 300 ? 16 : 0);
    double indent = *block->text ? canvas_text_width(&frame->canvas, style, name.text) + 10 : 0;
    if (indent > 0 && column->width - indent - check_width < 110) {
        column_text(column, style, name.text);
        column->y += 4;
        indent = 0;
    }
    Box row = column_row(column, 36);
    /* Until the page has scrolled as far as its place, the field waits at the foot of the panel. */
    const Box panel = frame->canvas.clip;
    if (box_bottom(row) + 6 > box_bottom(panel) && panel.height > 3 * row.height) {
        row.y = box_bottom(panel) - 6 - row.height;
        const Box ground = {panel.x + 1, row.y - 8, panel.width - 1, row.height + 14};
        canvas_box(&frame->canvas, ground, 0, frame->theme->card);
        frame_add_area(frame, (Area){.kind = AREA_INERT, .box = ground});
    }
    if (indent > 0)
        canvas_text(&frame->canvas, (Point){row.x, box_centre(row).y}, ALIGN_LEFT, style,
                    name.text);
    const Box field = {row.x + indent, row.y, row.width - indent - check_width - 10, row.height};
    field_draw(frame, field, block->field, block->has_keyboard, block->action);
    widget_button(frame,
                  (Box){box_right(row) - check_width, row.y + 1, check_width, row.height - 2},
                  *block->buttons);
}

/* Short formulas go side by side, as far as they fit. */
static void draw_row(Column *column, const Blocks *formulas) {
    const TextStyle style = {FONT_MONO, grown(column, FORMULA_SIZE), column->frame->theme->dim};
    Box rest = {0};
    for (const Block *formula = formulas->first; formula; formula = formula->next) {
        if (canvas_text_width(&column->frame->canvas, style, formula->text) > rest.width)
            rest = column_row(column, grown(column, 21));
        const double width = 22 + text_fitted(column->frame, (Point){rest.x, box_centre(rest).y},
                                              ALIGN_LEFT, style, rest.width, formula->text);
        rest.x += width;
        rest.width -= width;
    }
}

/* ---- The space between blocks ---- */

static double usual_gap(const Block *above, const Block *below) {
    if (above->ends_page)
        return above->kind == BLOCK_BUTTONS || above->look == CARD_BAR ? 22 : 36;
    switch (above->kind) {
    case BLOCK_HEADING: return 0;
    case BLOCK_TABS: return below->kind == BLOCK_HEADLINE || below->kind == BLOCK_TITLE ? 10 : 16;
    case BLOCK_PAGES: return 2;
    case BLOCK_TITLE: return above->least_lines ? 0 : 8;
    case BLOCK_CODE: return below->kind == BLOCK_TABLE ? 4 : above->is_running ? 12 : 14;
    default: break;
    }
    if (below->kind == BLOCK_HEADING || above->look == CARD_PROSE || above->look == CARD_STEADY)
        return 16;
    if (above->look != CARD_BOX || below->look != CARD_BOX)
        return 14;
    if (above->kind != BLOCK_VALUE && above->has_sign && below->has_sign)
        return 6;
    if (below->kind == BLOCK_FORMULA && above->kind == BLOCK_FORMULA && !above->button_count)
        return below->has_sign || above->has_sign ? 6 : 0;
    if (above->kind == BLOCK_HEADLINE)
        return below->kind == BLOCK_BUTTONS && !above->least_lines ? 14 : 6;
    if (above->kind == BLOCK_SHARES)
        return 6;
    if (above->kind != below->kind)
        return above->kind == BLOCK_FORMULA ? 10 : 12;
    return above->kind == BLOCK_WORKING ? 4 : above->kind == BLOCK_CARD ? 14 : 8;
}

/* `look` is that of the card that both are in. */
static double gap_between(const Block *above, const Block *below, CardLook look) {
    switch (look) {
    case CARD_PROSE: return above->kind == BLOCK_FORMULA && below->kind == BLOCK_FORMULA ? 1 : 7;
    case CARD_REPLY: return above->tone == TONE_BOLD ? 3 : 6;
    case CARD_STEADY: return 6;
    case CARD_ROOMY:
        if (above->kind == BLOCK_HEADING)
            return 0;
        return above->kind == BLOCK_GOAL                      ? 3
               : below->kind == BLOCK_GOAL && !below->is_code ? 8
                                                              : 10;
    default: return usual_gap(above, below);
    }
}

/* ---- Cards and lists ---- */

/* NOLINTBEGIN(misc-no-recursion): a card holds blocks */
static void draw_list(Column *column, const Blocks *blocks, CardLook look);

static void draw_box(Column *column, const Block *block) {
    const bool is_roomy = block->look == CARD_ROOMY;
    const double end = is_roomy ? 14 : 10;
    double left = is_roomy ? 16 : 14, right = block->look == CARD_STEADY ? 12 : 14;
    /* A question's controls fill its card, so its margins are even, and slim in a narrow panel. */
    if (block_is(block, "question"))
        left = right = column->width > 300 ? 16 : 10;
    const Card card = card_begin(column, column->frame->theme->card);
    Column inside = column_indented(column, left, right);
    inside.y += end;
    draw_list(&inside, &block->inside, block->look);
    const double least_height = block->look == CARD_STEADY ? STEADY_CARD_HEIGHT : 0;
    card_end(column, card, fmax(inside.y + end, card.top + least_height));
}

static void draw_reply(Column *column, const Block *block) {
    Column words = column_indented(column, 16, 0);
    draw_list(&words, &block->inside, CARD_REPLY);
    canvas_box(&column->frame->canvas, (Box){column->x, column->y, 3, words.y - column->y}, 1.5,
               column->frame->theme->ink);
    column->y = words.y;
}

static void draw_card(Column *column, const Block *block) {
    switch (block->look) {
    case CARD_BOX:
    case CARD_ROOMY:
    case CARD_STEADY: draw_box(column, block); break;
    case CARD_REPLY: draw_reply(column, block); break;
    case CARD_PROSE: draw_list(column, &block->inside, CARD_PROSE); break;
    case CARD_ROW: draw_row(column, &block->inside); break;
    case CARD_BAR: draw_bar(column, &block->inside); break;
    }
}

/* Running code gives up lines to keep what follows it in view. This is the room to leave for that.
 * It depends only on the kinds of block, so that the code stands still from step to step. */
static double room_under_code(const Block *code) {
    double room = code->next && code->next->kind == BLOCK_TABLE ? 180 : STEADY_CARD_HEIGHT + 44;
    for (const Block *block = code->next; block; block = block->next)
        room += block->has_sign ? 33 : 0;
    return room;
}

static void draw_block(Column *column, const Block *block) {
    switch (block->kind) {
    case BLOCK_HEADLINE: draw_headline(column, block); break;
    case BLOCK_TITLE: draw_title(column, block); break;
    case BLOCK_PAGES: draw_pages(column, block); break;
    case BLOCK_HEADING: column_heading(column, block->text); break;
    case BLOCK_SENTENCE:
    case BLOCK_FORMULA: draw_line(column, block); break;
    case BLOCK_WORKING: draw_working(column, block->working); break;
    case BLOCK_VALUE: draw_value(column, block); break;
    case BLOCK_TABLE: table_draw(column, &block->table); break;
    case BLOCK_SHARES: draw_shares(column, block); break;
    case BLOCK_DIAGRAM: block->paint(block->context, column); break;
    case BLOCK_CODE: code_draw_in_panel(column, block, room_under_code(block)); break;
    case BLOCK_GOAL: draw_goal(column, block); break;
    case BLOCK_CHOICES: draw_choices(column, block); break;
    case BLOCK_FIELD: draw_field(column, block); break;
    case BLOCK_BUTTONS: widget_buttons(column, block->buttons, block->button_count); break;
    case BLOCK_TABS: widget_tabs(column, block->buttons, block->button_count); break;
    case BLOCK_SLIDER: draw_slider(column, block); break;
    case BLOCK_CARD: draw_card(column, block); break;
    }
}

/* Notes where a page's question and reply were drawn, so that the editor can scroll to them. */
static void note_anchors(Frame *frame, const Block *block, double top, double bottom) {
    const double origin =
        frame->scrolls[SCROLL_PANEL].box.y - round(frame->scrolls[SCROLL_PANEL].offset);
    const double start = top - origin - 8, end = bottom - origin + 6;
    if ((block_is(block, "task") || block_is(block, "question")) &&
        frame->anchors[ANCHOR_QUESTION] == 0)
        frame->anchors[ANCHOR_QUESTION] = start;
    if (block_is(block, "question"))
        frame->anchors[ANCHOR_FIELD_END] = end;
    if (block_is(block, "reply")) {
        frame->anchors[ANCHOR_REPLY] = start;
        frame->anchors[ANCHOR_REPLY_END] = end;
    }
}

static void draw_list(Column *column, const Blocks *blocks, CardLook look) {
    for (const Block *block = blocks->first; block; block = block->next) {
        const double top = column->y;
        draw_block(column, block);
        note_anchors(column->frame, block, top, column->y);
        column->y += block->next ? gap_between(block, block->next, look) : 0;
    }
}
/* NOLINTEND(misc-no-recursion) */

void render_blocks(Column *column, const Blocks *blocks) {
    draw_list(column, blocks, CARD_BOX);
}
