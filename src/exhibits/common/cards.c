#include "exhibits/common/cards.h"

#include <stdio.h>
#include <string.h>

Phrase narrate_equals(Phrase value) {
    const size_t mark = strncmp(value.text, "≈", strlen("≈")) ? 0 : strlen("≈");
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s %.200s", mark ? "≈" : "=", value.text + mark);
    return phrase;
}

const char *narrate_side(const Drawing *drawing, int sign) {
    return sign == 0 ? "on" : (sign > 0) != drawing->setup->y_down ? "left of" : "right of";
}

void card_headline(const Drawing *drawing, Column *column, Color color, const char *title,
                   const char *sentence, int lines) {
    TextStyle style = style_body(drawing->frame);
    Buffer narration = {0};
    char step_title[64];
    if (drawing->setup->hidden) {
        color = drawing->theme->ink;
        title = "What do you predict?";
        sentence = "The answers are hidden. H reveals them.";
    } else if (drawing->steps.is_stepping) {
        drawing->exhibit->narrate(drawing, &narration);
        sentence = buffer_text(&narration);
        style.color = drawing->theme->ink;
    }
    if (drawing->steps.is_stepping && !drawing->steps.is_complete) {
        snprintf(step_title, sizeof step_title, "Step %zu of %zu", drawing->steps.shown,
                 drawing->steps.count);
        color = drawing->theme->ink;
        title = step_title;
    }
    column_title(column, color, title);
    const double bottom = column->y + lines * style_line_height(style);
    column_text(column, style, sentence);
    column->y = fmax(column->y, bottom) + 6;
    buffer_free(&narration);
}

void card_listing(const Drawing *drawing, Column *column, Listing listing) {
    const bool hidden = drawing->setup->hidden;
    char count[48];
    snprintf(count, sizeof count, "%zu of %zu", drawing->steps.shown, drawing->steps.count);
    column->y += 14;
    if (!hidden)
        text_fitted(drawing->frame, (Point){column->x + column->width, column->y + 8.5},
                    ALIGN_RIGHT, (TextStyle){FONT_TEXT, 13, drawing->theme->dim},
                    column->width - 110, count);
    column_heading(column, "STEP THROUGH");

    const Card card = card_begin(column, drawing->theme->card);
    Column lines = column_indented(column, 12, 8);
    lines.y += 6;
    for (int i = 0; i < listing.count; i++) {
        const bool lit = i == listing.current && !hidden;
        Column row = column_indented(&lines, -8, -4);
        const Card light = card_begin(&row, lit ? drawing->theme->axis : drawing->theme->card);
        lines.y += 1.5;
        column_text(&lines,
                    (TextStyle){FONT_MONO, 13, lit ? drawing->theme->ink : drawing->theme->dim},
                    listing.lines[i]);
        lines.y += 1.5;
        card_end(&row, light, lines.y);
    }
    card_end(column, card, lines.y + 6);
}

void card_probe(const Drawing *drawing, Column *column) {
    const Display *display = drawing->display;
    const Button pin = {display->setup.pinned ? "Free" : "Pin",
                        {.command = COMMAND_PIN},
                        BUTTON_RAISED,
                        false,
                        "A pinned P stays put, and can be dragged.\tSpace pins and frees it."};
    widget_button(drawing->frame, (Box){column->x + column->width - 52, column->y, 52, 26}, pin);
    Column text = column_indented(column, 0, 58);
    text.y += 3;
    column_format(&text, style_code(drawing->frame), "P = %s",
                  number_point(point_on_floor(display->probe), false, DIGITS).text);
    column->y = text.y + 11;
}

/* A name and its value, over the arithmetic that gives it. */
void card_value(const Drawing *drawing, Column *column, const char *name, int sign,
                const char *value, const char *terms, bool lit) {
    const Card card = card_begin(column, lit ? drawing->theme->axis : drawing->theme->card);
    const double indent = column->width > 280 ? 52 : 40;
    Column inside = column_indented(column, indent, 14);
    inside.y += 9;
    const Box row = column_row(&inside, 24);
    const double y = box_centre(row).y;
    const double room =
        row.width - 8 -
        text_fitted(drawing->frame, (Point){row.x, y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 16, drawing->theme->ink}, row.width, name);
    TextStyle style = {FONT_MONO, 18, sign_color(drawing->frame, sign)};
    if (canvas_text_width(drawing->canvas, style, value) > room)
        style.size = 15;
    if (canvas_text_width(drawing->canvas, style, value) > room)
        column_text(&inside, style, value);
    else
        canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style, value);
    column_text(&inside, (TextStyle){FONT_MONO, 15, drawing->theme->dim}, terms);
    const Box box = card_end(column, card, inside.y + 9);
    mark_badge(drawing->frame, (Point){box.x + indent / 2, box_centre(box).y}, 12, sign);
    column->y += 8;
}

void card_no_probe(const Drawing *drawing, Column *column) {
    column_title(column, drawing->theme->ink, "Where is P?");
    column_text(column, style_body(drawing->frame),
                "Move the pointer over the picture, and P follows it.");
}

void card_tabs(const Drawing *drawing, Column *column) {
    const Topic *topics = drawing->exhibit->topics;
    const char *labels[8];
    int count = 0;
    for (; topics[count].word; count++)
        labels[count] = topics[count].label;
    widget_tabs(column, (Action){.command = COMMAND_TOPIC}, labels, count,
                topic_shown(topics, drawing->setup));
    column->y += 10;
}

void card_empty(const Drawing *drawing, Column *column, const char *title, const char *sentence) {
    static const Button buttons[] = {
        {.label = "Add a triangle", .action.command = COMMAND_ADD_TRIANGLE, .look = BUTTON_RAISED},
        {.label = "Add a polygon", .action.command = COMMAND_ADD_POLYGON, .look = BUTTON_RAISED}};
    const View *view = drawing->exhibit->view;
    column_title(column, drawing->theme->ink, title);
    column_text(column, style_body(drawing->frame), sentence);
    column->y += 14;
    widget_buttons(column, buttons + !view->shows_triangles,
                   (size_t)view->shows_triangles + view->shows_polygons);
}
