/* Paints blocks down a column, with one function for each kind. All the panel's type sizes and
 * spacing are chosen here and in table.c, so whoever adds a block chooses none. */
#include "ui/render.h"

#include "ui/marks.h"
#include "ui/table.h"
#include "ui/widgets.h"

enum { FORMULA_SIZE = 14, LEAST_SIZE = 11, SMALL_BUTTON_HEIGHT = 26 };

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

void formula_draw(Column *column, Color color, const char *text) {
    TextStyle style = {FONT_MONO, FORMULA_SIZE, color};
    while (style.size > LEAST_SIZE && !fits(column, style.size, text))
        style.size--;
    column_text(column, style, text);
}

static void draw_formula_text(Column *column, const Block *block) {
    const Theme *theme = column->frame->theme;
    if (block->has_sign)
        column_text(column, (TextStyle){FONT_MONO, 15, theme_sign(theme, block->sign)},
                    block->text);
    else if (block->tone == TONE_FAINT)
        column_text(column, (TextStyle){FONT_MONO, LEAST_SIZE, theme->shape}, block->text);
    else
        formula_draw(column, block->tone == TONE_QUIET ? theme->dim : theme->ink, block->text);
}

static void draw_sentence_text(Column *column, const Block *block) {
    TextStyle style = style_body(column->frame);
    if (block->tone == TONE_STRONG)
        style.color = column->frame->theme->ink;
    if (block->tone == TONE_QUIET)
        style.size = 14;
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

void working_draw(Column *column, const Working *working) {
    const Theme *theme = column->frame->theme;
    const char *numbers = working->numbers.text, *result = working->result.text;
    if (!*working->formula.text) {
        formula_draw(column, theme->ink, phrase_of("%s %s", working->name.text, result).text);
        return;
    }
    const Phrase name = phrase_of("%-2s ", working->name.text);
    formula_draw(column, theme->dim, phrase_of("%s= %s", name.text, working->formula.text).text);
    const double indent = canvas_text_width(&column->frame->canvas,
                                            (TextStyle){FONT_MONO, FORMULA_SIZE, {0}}, name.text);
    Column below = column_indented(column, column->width > 300 ? indent : 0, 0);
    const Phrase both = phrase_of("%s%s%s", numbers, *numbers ? " " : "", result);
    const bool shares_line = fits(&below, FORMULA_SIZE, both.text);
    if (!shares_line && fits(&below, LEAST_SIZE, numbers))
        formula_draw(&below, theme->ink, numbers);
    formula_draw(&below, theme->ink, shares_line ? both.text : result);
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
    const Box row = column_row(&inside, 24);
    const double y = box_centre(row).y;
    const double room =
        row.width - 8 -
        text_fitted(frame, (Point){row.x, y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 16, frame->theme->ink}, row.width, working->name.text);
    const char *result = working->result.text;
    TextStyle style = {FONT_MONO, 18, sign_color(frame, block->sign)};
    if (canvas_text_width(&frame->canvas, style, result) > room)
        style.size = 15;
    if (canvas_text_width(&frame->canvas, style, result) > room)
        formula_draw(&inside, style.color, result);
    else
        canvas_text(&frame->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style, result);

    /* The numbers lose the = that they start with, and are left out if they would have to wrap. */
    const char *numbers = working->numbers.text + (*working->numbers.text == '=' ? 2 : 0);
    if (fits(&inside, LEAST_SIZE, numbers))
        formula_draw(&inside, frame->theme->dim, numbers);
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
    column_text(column, style_code(column->frame), block->text);
    widget_slider(column->frame, column_row(column, 28), block->action, block->steps, block->value,
                  block->hint);
}

/* ---- The list ---- */

static double gap_between(const Block *above, const Block *below) {
    if (above->kind == BLOCK_HEADING)
        return 0;
    if (below->kind == BLOCK_HEADING)
        return 16;
    if (below->kind == BLOCK_FORMULA && above->kind == BLOCK_FORMULA)
        return below->has_sign || above->has_sign ? 6 : 0;
    if (above->kind == BLOCK_HEADLINE)
        return below->kind == BLOCK_BUTTONS && !above->least_lines ? 14 : 6;
    if (above->kind == BLOCK_SHARES)
        return 6;
    if (above->kind != below->kind)
        return above->kind == BLOCK_FORMULA ? 10 : 12;
    return above->kind == BLOCK_WORKING ? 4 : above->kind == BLOCK_CARD ? 14 : 8;
}

/* NOLINTBEGIN(misc-no-recursion): a card holds blocks */
static void draw_card(Column *column, const Block *block) {
    const Card card = card_begin(column, column->frame->theme->card);
    Column inside = column_indented(column, 14, 14);
    inside.y += 10;
    render_blocks(&inside, &block->inside);
    card_end(column, card, inside.y + 10);
}

static void draw_block(Column *column, const Block *block) {
    switch (block->kind) {
    case BLOCK_HEADLINE: draw_headline(column, block); break;
    case BLOCK_HEADING: column_heading(column, block->text); break;
    case BLOCK_SENTENCE:
    case BLOCK_FORMULA: draw_line(column, block); break;
    case BLOCK_WORKING: working_draw(column, block->working); break;
    case BLOCK_VALUE: draw_value(column, block); break;
    case BLOCK_TABLE: table_draw(column, &block->table); break;
    case BLOCK_SHARES: draw_shares(column, block); break;
    case BLOCK_DIAGRAM: block->paint(block->context, column); break;
    case BLOCK_BUTTONS: widget_buttons(column, block->buttons, block->button_count); break;
    case BLOCK_TABS: widget_tabs(column, block->buttons, block->button_count); break;
    case BLOCK_SLIDER: draw_slider(column, block); break;
    case BLOCK_CARD: draw_card(column, block); break;
    default: break;
    }
}

void render_blocks(Column *column, const Blocks *blocks) {
    for (const Block *block = blocks->first; block; block = block->next) {
        draw_block(column, block);
        column->y += block->next ? gap_between(block, block->next) : 0;
    }
}
/* NOLINTEND(misc-no-recursion) */
