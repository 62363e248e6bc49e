#include "shell/question.h"

#include "ui/marks.h"

const char *question_spoiler(const Shell *shell) {
    return shell->key.form == FORM_CHOICE
               ? shell->key.labels[(size_t)shell->key.right.items[0].nearest].text
               : "";
}

static TextStyle answer_style(const Shell *shell, const Drawing *drawing, Color color) {
    const bool is_code = page_shows(display_page(drawing->display), SHOW_CODE) &&
                         !display_page(drawing->display)->question.quantity;
    return shell->key.form != FORM_CHOICE ? (TextStyle){FONT_MONO, 17, color}
           : is_code                      ? (TextStyle){FONT_MONO, 14, color}
                                          : (TextStyle){FONT_TEXT, 15, color};
}

/* A choice is a button whose words may wrap. */
static void draw_choice(const Shell *shell, const Drawing *drawing, Column *column, size_t index) {
    const Theme *theme = drawing->theme;
    const bool is_missed = drawing->display->study.choices_missed >> index & 1;
    const TextStyle style =
        answer_style(shell, drawing, is_missed ? color_faded(theme->dim, 0.55) : theme->ink);
    const double padding = shell->key.label_count > 6 && !shell->is_touched ? 3 : 7;
    Column unseen = {column->frame, NOWHERE.x, 0, column->width - 42};
    column_text(&unseen, style, shell->key.labels[index].text);
    const Box box = column_row(column, unseen.y + 2 * padding);
    const bool hot =
        !is_missed && frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON,
                                                            .box = box,
                                                            .action = {"pick", (int)index, NULL}});
    canvas_box(drawing->canvas, box, 7,
               is_missed ? theme->panel : color_mixed(theme->axis, theme->shape, hot ? 0.4 : 0));
    canvas_text(drawing->canvas,
                (Point){box.x + 16, box.y + padding + style_line_height(style) / 2}, ALIGN_CENTRE,
                (TextStyle){FONT_TEXT, 12, theme->dim},
                is_missed ? "×" : phrase_of("%zu", index + 1).text);
    Column words = {column->frame, box.x + 32, box.y + padding, unseen.width};
    column_text(&words, style, shell->key.labels[index].text);
    column->y += padding - 1;
}

static void draw_field(const Shell *shell, const Drawing *drawing, Column *column) {
    const Button check = {
        "Check", {.command = "check"}, BUTTON_PRIMARY, false, "Enter does the same."};
    const Phrase name = phrase_of("%s =", shell->key.name.text);
    const TextStyle style = {FONT_MONO, 15, drawing->theme->ink};
    const double check_width =
        button_width(drawing->frame, check.label) + (column->width > 300 ? 16 : 0);
    double indent =
        *shell->key.name.text ? canvas_text_width(drawing->canvas, style, name.text) + 10 : 0;
    if (indent > 0 && column->width - indent - check_width < 110) {
        column_text(column, style, name.text);
        column->y += 4;
        indent = 0;
    }
    const Box row = column_row(column, 36);
    if (indent > 0)
        canvas_text(drawing->canvas, (Point){row.x, box_centre(row).y}, ALIGN_LEFT, style,
                    name.text);
    const Box field = {row.x + indent, row.y, row.width - indent - check_width - 10, row.height};
    frame_add_area(drawing->frame,
                   (Area){.kind = AREA_BUTTON, .box = field, .action = {.command = "type-answer"}});
    field_draw(drawing->frame, field, &shell->answer, shell->is_answering);
    widget_button(drawing->frame,
                  (Box){box_right(row) - check_width, row.y + 1, check_width, row.height - 2},
                  check);
}

static void draw_chips(const Shell *shell, Column *column) {
    Button chips[LABEL_LIMIT + 1];
    const size_t count = shell->key.label_count;
    for (size_t i = 0; i < count; i++)
        chips[i] = (Button){
            shell->key.labels[i].text, {"pick", (int)i, NULL}, BUTTON_ON_CARD, false, NULL};
    chips[count] = (Button){"Clear", {"pick", -1, NULL}, BUTTON_PLAIN, !*shell->answer.text, NULL};
    widget_buttons(column, chips, count + 1);
    column->y += 10;
}

static void draw_answer(const Shell *shell, const Drawing *drawing, Column *column) {
    const AnswerKey *key = &shell->key;
    mark_tick(drawing->frame, (Point){column->x + 8, column->y + 11}, 6, drawing->theme->ink);
    Column words = column_indented(column, 26, 0);
    column_format(&words, answer_style(shell, drawing, drawing->theme->ink), "%s%s%s",
                  key->name.text, *key->name.text ? " = " : "", value_text(key, &key->right).text);
    column->y = words.y;
}

/* Side by side, as far as they fit. */
static void draw_given(const AnswerKey *key, Column *column) {
    const TextStyle style = {FONT_MONO, 14, column->frame->theme->dim};
    Box rest = {0};
    for (size_t i = 0; i < key->given_count; i++) {
        if (canvas_text_width(&column->frame->canvas, style, key->given[i].text) > rest.width)
            rest = column_row(column, 21);
        const double width = 22 + text_fitted(column->frame, (Point){rest.x, box_centre(rest).y},
                                              ALIGN_LEFT, style, rest.width, key->given[i].text);
        rest.x += width;
        rest.width -= width;
    }
    column->y += key->given_count ? 10 : 0;
}

void question_draw(const Shell *shell, const Drawing *drawing, Column *column) {
    const AnswerKey *key = &shell->key;
    const Card card = card_begin(column, drawing->theme->card);
    Column inside =
        column_indented(column, column->width > 300 ? 16 : 10, column->width > 300 ? 16 : 10);
    inside.y += 14;
    column_text(&inside, (TextStyle){FONT_BOLD, 16, drawing->theme->ink},
                display_page(drawing->display)->question.words.bytes);
    inside.y += 10;
    draw_given(key, &inside);
    if (!question_is_open(drawing->display)) {
        draw_answer(shell, drawing, &inside);
    } else if (key->form == FORM_CHOICE) {
        for (size_t i = 0; i < key->label_count; i++)
            draw_choice(shell, drawing, &inside, i);
        inside.y -= 4;
    } else {
        if (key->label_count)
            draw_chips(shell, &inside);
        draw_field(shell, drawing, &inside);
    }
    card_end(column, card, inside.y + 14);
    column->y += 14;
    scroll_anchor(column, ANCHOR_FIELD_END);
}
