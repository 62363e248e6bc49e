/* Headlines, P, and the cards that show a value over its arithmetic. */
#include "exhibits/common/cards.h"

const char *narrate_side(const Drawing *drawing, int sign) {
    return sign == 0 ? "on" : (sign > 0) != drawing->setup->y_down ? "left of" : "right of";
}

void card_headline(const Drawing *drawing, Column *column, Color color, const char *title,
                   const char *sentence, int lines) {
    const bool hidden = drawing->setup->hidden;
    const double top = column_headline(
        column, hidden ? drawing->theme->ink : color, hidden ? "What do you predict?" : title,
        hidden ? "The answers are hidden. H reveals them." : sentence);
    column->y = fmax(column->y, top + lines * style_line_height(style_body(drawing->frame))) + 6;
}

void card_doubles(const Drawing *drawing, Column *column, const char *remark) {
    if (!*remark || drawing->setup->hidden)
        return;
    const Button why = {"Magnify",
                        {"view", MAGNIFYING_VIEW, NULL},
                        BUTTON_RAISED,
                        false,
                        "See what a program that works in doubles makes of this.\tKey 3."};
    /* A lesson keeps to its own view. */
    const double width =
        scene_is_guided(drawing->scene) ? 0 : button_width(drawing->frame, why.label);
    Column text = column_indented(column, 0, width + 6);
    text.y += 5;
    column_text(&text, (TextStyle){FONT_TEXT, 14, drawing->theme->dim}, remark);
    if (width > 0)
        widget_button(drawing->frame,
                      (Box){column->x + column->width - width, column->y + 2, width, 26}, why);
    column->y = text.y + 12;
}

void card_probe(const Drawing *drawing, Column *column) {
    const Display *display = drawing->display;
    const Button pin = {display->setup.pinned ? "Free" : "Pin",
                        {.command = "pin"},
                        BUTTON_RAISED,
                        false,
                        "A pinned P stays put, and can be dragged.\tSpace pins and frees it."};
    const bool in_space =
        (display->scene.probe && display->scene.probe->written.has_z) || drawing->camera->orbits;
    if (!in_space)
        widget_button(drawing->frame, (Box){column->x + column->width - 52, column->y, 52, 26},
                      pin);
    Column text = column_indented(column, 0, in_space ? 0 : 58);
    text.y += 3;
    formula_draw(
        &text, drawing->theme->ink,
        phrase_of("P = %s", vector_text(probe_in_space(display), in_space, PRINT_GIVEN, NULL).text)
            .text);
    column->y = text.y + 11;
}

/* A name and its value, over the arithmetic that gives it. */
void card_value(const Drawing *drawing, Column *column, const char *name, int sign,
                const char *value, const char *terms) {
    const Card card = card_begin(column, drawing->theme->card);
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
        formula_draw(&inside, style.color, value);
    else
        canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style, value);
    /* Without the = that they start with. Numbers that would have to wrap are left out. */
    terms += *terms == '=' ? 2 : 0;
    if (canvas_text_width(drawing->canvas, (TextStyle){FONT_MONO, 11, {0}}, terms) <= inside.width)
        formula_draw(&inside, drawing->theme->dim, terms);
    inside.y = fmax(inside.y, box_bottom(row) + 20);
    const Box box = card_end(column, card, inside.y + 9);
    mark_badge(drawing->frame, (Point){box.x + indent / 2, box_centre(box).y}, 12, sign);
    column->y += 8;
}

void card_no_probe(const Drawing *drawing, Column *column) {
    column_headline(column, drawing->theme->ink, "Where is P?",
                    "Move the pointer over the picture, and P follows it.");
}

void card_in_space(const Drawing *drawing, Column *column, const char *title) {
    const Button buttons[] = {
        {"Open the 3D view",
         {"view", ORBITING_VIEW, NULL},
         BUTTON_PRIMARY,
         false,
         "Key 2 does the same."},
        {"Put P on the floor", {.command = "pin"}, BUTTON_RAISED, false, "Space does the same."}};
    const bool p_is_raised = number_sign(scene_probe(drawing->scene).z);
    column_headline(
        column, drawing->theme->ink, title,
        phrase_of("%s three coordinates, and from above only shadows can be seen. The 3D view, key "
                  "2, has the answer.",
                  p_is_raised ? "P has" : "The corners have")
            .text);
    column->y += 14;
    widget_buttons(column, buttons, 1 + (size_t)p_is_raised);
}

void card_empty(const Drawing *drawing, Column *column, const char *title, const char *sentence) {
    static const Button buttons[] = {
        {.label = "Add a triangle", .action.command = "add-triangle", .look = BUTTON_RAISED},
        {.label = "Add a polygon", .action.command = "add-polygon", .look = BUTTON_RAISED}};
    const View *view = drawing->exhibit->view;
    if (!view_has_lines(view) && scene_has_triangle_in_space(drawing->scene)) {
        card_in_space(drawing, column, "Every triangle is in space");
        return;
    }
    column_headline(column, drawing->theme->ink, title, sentence);
    column->y += 14;
    widget_buttons(column, buttons, 1 + (size_t)view_has_lines(view));
}
