#include "exhibits/narration.h"

#include "ui/marks.h"

enum { USUAL_SIZE = 14, LEAST_SIZE = 11 };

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
