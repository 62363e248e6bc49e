#include "exhibits/narration.h"

#include "ui/marks.h"

enum { USUAL_SIZE = 14, LEAST_SIZE = 11 };

void narration_free(Narration *narration) {
    buffer_free(&narration->remark);
    buffer_free(&narration->pieces[0]);
    buffer_free(&narration->pieces[1]);
}

LineValue value_of_sign(int sign) {
    return (LineValue){phrase_of("%s", sign > 0 ? "+1" : sign < 0 ? "-1" : "0"), sign};
}

LineValue value_of_truth(bool truth) {
    return (LineValue){phrase_of("%s", truth ? "true" : "false"), 0};
}

static bool fits(const Column *column, double size, const char *text) {
    return canvas_text_width(&column->frame->canvas, (TextStyle){FONT_MONO, size, {0}}, text) <=
           column->width;
}

void formula_draw(Column *column, Color color, const char *text) {
    TextStyle style = {FONT_MONO, USUAL_SIZE, color};
    while (style.size > LEAST_SIZE && !fits(column, style.size, text))
        style.size--;
    column_text(column, style, text);
}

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
                                            (TextStyle){FONT_MONO, USUAL_SIZE, {0}}, name.text);
    Column below = column_indented(column, column->width > 300 ? indent : 0, 0);
    const Phrase both = phrase_of("%s%s%s", numbers, *numbers ? " " : "", result);
    const bool shares_line = fits(&below, USUAL_SIZE, both.text);
    if (!shares_line && fits(&below, LEAST_SIZE, numbers))
        formula_draw(&below, theme->ink, numbers);
    formula_draw(&below, theme->ink, shares_line ? both.text : result);
    column->y = below.y;
}

typedef struct {
    double size, widths[TABLE_SIZE], whole;
    int first;
} TableLayout;

static TableLayout measure_table(const Canvas *canvas, const NumberTable *table, double least_width,
                                 double size, int first) {
    TableLayout layout = {.size = size, .first = first};
    for (int i = first; i < TABLE_SIZE; i++) {
        double widest = 0;
        for (int row = 0; row < TABLE_SIZE; row++)
            widest = fmax(widest, canvas_text_width(canvas, (TextStyle){FONT_MONO, size, {0}},
                                                    table->rows[row].cells[i].text));
        layout.whole += layout.widths[i] = fmax(least_width, widest + size);
    }
    return layout;
}

static TableLayout fit_table(const Canvas *canvas, const NumberTable *table, double room) {
    const double least = fmin(70, floor(room / TABLE_SIZE));
    TableLayout layout = measure_table(canvas, table, least, USUAL_SIZE + 1, 0);
    while (layout.whole > room && layout.size > LEAST_SIZE)
        layout = measure_table(canvas, table, least, layout.size - 1, 0);
    while (layout.whole > room && layout.first + 1 < TABLE_SIZE)
        layout = measure_table(canvas, table, least, layout.size, layout.first + 1);
    return layout;
}

void number_table_draw(Column *column, const NumberTable *table, double row_height) {
    Frame *frame = column->frame;
    const Theme *theme = frame->theme;
    const TableLayout layout = fit_table(&frame->canvas, table, column->width - 76);
    const double heading_y = box_centre(column_row(column, 24)).y;
    const Box card = column_row(column, TABLE_SIZE * row_height + 6);
    const double first_y = card.y + 3 + row_height / 2;
    canvas_box(&frame->canvas, card, 8, theme->card);
    for (int row = 0; row < TABLE_SIZE; row++) {
        const double y = first_y + row * row_height;
        mark_badge(frame, (Point){card.x + 22, y}, 9, table->rows[row].sign);
        canvas_text(&frame->canvas, (Point){card.x + 40, y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 15, theme->ink}, table->rows[row].name);
    }
    double x = box_right(card) - 14 - layout.whole;
    for (int i = layout.first; i < TABLE_SIZE; i++) {
        x += layout.widths[i];
        canvas_text(&frame->canvas, (Point){x, heading_y}, ALIGN_RIGHT,
                    (TextStyle){FONT_BOLD, 11, theme->dim}, table->headings[i]);
        for (int row = 0; row < TABLE_SIZE; row++) {
            const Color color =
                i + 1 < TABLE_SIZE ? theme->dim : sign_color(frame, table->rows[row].sign);
            canvas_text(&frame->canvas, (Point){x, first_y + row * row_height}, ALIGN_RIGHT,
                        (TextStyle){FONT_MONO, layout.size, color}, table->rows[row].cells[i].text);
        }
    }
}

void pieces_draw(Column *column, const Buffer pieces[2]) {
    for (int i = 0; i < 2; i++) {
        const int sign = i ? -1 : 1;
        mark_badge(column->frame, (Point){column->x + 10, column->y + 10}, 9, sign);
        Column list = column_indented(column, 30, 0);
        if (pieces[i].length)
            column_text(&list, (TextStyle){FONT_MONO, 15, theme_sign(column->frame->theme, sign)},
                        pieces[i].bytes);
        else
            column_text(&list, style_body(column->frame), "empty");
        column->y = fmax(list.y, column->y + 21) + 6;
    }
}
