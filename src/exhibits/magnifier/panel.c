/* Counts the wrong signs, and shows the ringed cell's arithmetic in full. */
#include "exhibits/magnifier/panel.h"

#include "exhibits/common/cards.h"
#include "exhibits/magnifier/controls.h"
#include "number/text.h"

#include <stdio.h>
#include <string.h>

/* Plain arithmetic can overflow, and then its results are no numbers. */
static Phrase overflow_text(double value, const char *plus) {
    return isnan(value) ? phrase_of("NaN") : phrase_of("%s∞", value < 0 ? "-" : plus);
}

static Phrase plain_text(Arena *arena, double value) {
    return isfinite(value) ? number_text(number_of_double(arena, value), PRINT_SIGNED, NULL)
                           : overflow_text(value, "+");
}

static Phrase exact_text(Arena *arena, hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const Number cross = cross_product(arena, vector_of_doubles(arena, point_on_floor(a)),
                                       vector_of_doubles(arena, point_on_floor(b)),
                                       vector_of_doubles(arena, point_on_floor(p)));
    return number_text(cross, PRINT_SIGNED, NULL);
}

static void draw_entry(const Drawing *drawing, Column *column, const char *name, Color color,
                       const char *value) {
    const TextStyle name_style = {FONT_MONO, 13, drawing->theme->dim},
                    style = {FONT_MONO, 13, color};
    const double width = canvas_text(drawing->canvas, (Point){column->x, column->y + 10},
                                     ALIGN_LEFT, name_style, name);
    if (width + 8 + canvas_text_width(drawing->canvas, style, value) > column->width)
        column->y += 18;
    text_fitted(drawing->frame, (Point){column->x + column->width, column->y + 10}, ALIGN_RIGHT,
                style, column->width, value);
    column->y += 20;
}

static void draw_number(const Drawing *drawing, Column *column, const char *name, double value) {
    const Phrase text =
        isfinite(value) ? double_text(value == 0 ? 0 : value) : overflow_text(value, "");
    draw_entry(drawing, column, name, drawing->theme->ink, text.text);
}

static void draw_answer(const Drawing *drawing, Column *column, const char *name, MapKind map,
                        Phrase value) {
    const Display *display = drawing->display;
    const Magnifier *magnifier = maps_of(drawing);
    const signed char real = magnifier->signs[map][cell_y(drawing)][cell_x(drawing)];
    const int sign = display->setup.hidden ? SIGN_UNKNOWN : (int)real;
    const bool wrong = sign != SIGN_UNKNOWN &&
                       sign != magnifier->signs[MAP_EXACT][cell_y(drawing)][cell_x(drawing)];
    char label[32];
    snprintf(label, sizeof label, "%s%s", name, wrong ? ": wrong" : "");
    const int shown = sign == SIGN_NAN ? SIGN_UNKNOWN : sign;
    mark_badge(drawing->frame, (Point){column->x + 8, column->y + 10}, 8, shown);
    Column rest = column_indented(column, 24, 0);
    draw_entry(drawing, &rest, label, sign_color(drawing->frame, shown),
               sign == SIGN_UNKNOWN ? "?" : value.text);
    column->y = rest.y + 2;
}

static void draw_cell(const Drawing *drawing, Column *column) {
    const Magnifier *magnifier = maps_of(drawing);
    const hp_vec2 p = {magnifier->xs[cell_x(drawing)], magnifier->ys[cell_y(drawing)]};
    const PlainCross cross = magnifier_arithmetic(magnifier, cell_x(drawing), cell_y(drawing));
    const char from = (char)('A' + magnifier->edge), to = (char)('A' + (magnifier->edge + 1) % 3);
    char names[5][48];
    snprintf(names[0], sizeof names[0], "%c%c × %cP IN THE RINGED CELL", from, to, from);
    snprintf(names[1], sizeof names[1], "%cP.x", from);
    snprintf(names[2], sizeof names[2], "%cP.y", from);
    snprintf(names[3], sizeof names[3], "%c%c.x·%cP.y", from, to, from);
    snprintf(names[4], sizeof names[4], "%c%c.y·%cP.x", from, to, from);

    column_heading(column, names[0]);
    const Card card = card_begin(column, drawing->theme->card);
    Column rows = column_indented(column, 12, 12);
    rows.y += 8;
    draw_number(drawing, &rows, "P.x", p.x);
    draw_number(drawing, &rows, "P.y", p.y);
    draw_number(drawing, &rows, names[1], cross.offset.x);
    draw_number(drawing, &rows, names[2], cross.offset.y);
    draw_number(drawing, &rows, names[3], cross.left);
    draw_number(drawing, &rows, names[4], cross.right);
    canvas_box(drawing->canvas, (Box){rows.x, rows.y + 5, rows.width, 1}, 0, drawing->theme->axis);
    rows.y += 12;
    const Phrase plain = plain_text(drawing->arena, cross.value);
    const bool zeroed = magnifier->signs[MAP_EPSILON][cell_y(drawing)][cell_x(drawing)] == 0;
    draw_answer(drawing, &rows, "plain", MAP_PLAIN, plain);
    draw_answer(drawing, &rows, "epsilon", MAP_EPSILON, zeroed ? (Phrase){"taken as 0"} : plain);
    draw_answer(drawing, &rows, "exact", MAP_EXACT,
                exact_text(drawing->arena, magnifier->a, magnifier->b, p));
    card_end(column, card, rows.y + 6);
}

static void draw_headline(const Drawing *drawing, Column *column) {
    const Magnifier *magnifier = maps_of(drawing);
    if (!magnifier) {
        card_headline(drawing, column, drawing->theme->ink, "Nothing to magnify",
                      "This triangle has no edge whose surroundings fit in this precision.", 3);
        return;
    }
    const size_t wrong = magnifier->wrong[MAP_PLAIN];
    const char *fault = magnifier->range_fault, *kind = magnifier->in_floats ? "float" : "double";
    const Phrase cause =
        !wrong   ? phrase_of("Here it is lucky, but on other edges it is not.")
        : !fault ? phrase_of("Rounding spoils the cells that stand out.")
        : !strcmp(fault, "overflow")
            ? phrase_of("The products overflow a %s, and ∞ − ∞ is NaN, which has no sign.", kind)
            : phrase_of("The products underflow: they are too small for a %s.", kind);
    const Phrase sentence =
        phrase_of("Plain arithmetic was tried on %d neighbouring %ss at edge %c%c. %s",
                  MAGNIFIER_SIZE * MAGNIFIER_SIZE, kind, 'A' + magnifier->edge,
                  'A' + (magnifier->edge + 1) % 3, cause.text);
    const Phrase title = wrong ? phrase_of("%zu wrong sign%s", wrong, wrong == 1 ? "" : "s")
                               : phrase_of("No wrong signs here");
    card_headline(drawing, column, drawing->theme->ink, title.text, sentence.text, 3);
}

static void draw_legend(const Drawing *drawing, Column *column) {
    static const char *const names[] = {"positive", "zero", "negative"};
    column->y += 16;
    column_heading(column, "EACH CELL SHOWS THE SIGN COMPUTED THERE");
    const Box row = column_row(column, 22);
    for (int i = 0; i < 3; i++) {
        const Point at = {row.x + row.width * i / 3 + 8, box_centre(row).y};
        mark_badge(drawing->frame, at, 8, 1 - i);
        text_fitted(drawing->frame, (Point){at.x + 13, at.y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 14, drawing->theme->dim}, row.width / 3 - 21, names[i]);
    }
    if (maps_of(drawing)->range_fault && !strcmp(maps_of(drawing)->range_fault, "overflow"))
        column_text(column, style_body(drawing->frame), "A grey cell is NaN.");
}

void epsilon_draw(const Drawing *drawing, Column *column) {
    const Setup *setup = drawing->setup;
    column_format(column, style_code(drawing->frame), "epsilon = %s",
                  double_text(magnifier_epsilon(setup)).text);
    widget_slider(drawing->frame, column_row(column, 28), exhibit_action(set_epsilon, 0),
                  EPSILON_STEPS, epsilon_step(setup),
                  "A cross product this close to 0 is taken as 0.\t[ and ] change it too.");
}

void magnifier_panel(const Drawing *drawing, Column *column) {
    static const char *const precisions[] = {"double", "float"};
    const bool is_lucky =
        maps_of(drawing) && !maps_of(drawing)->wrong[MAP_PLAIN] && !drawing->setup->hidden;
    const Button examples[] = {
        {is_lucky ? "See it go wrong →" : "A rough edge", exhibit_action(open_example, 1),
         is_lucky ? BUTTON_PRIMARY : BUTTON_RAISED, false,
         "An everyday triangle on which signs come out reversed.\tUndo brings your scene back."},
        {"Kettner's example", exhibit_action(open_example, 0), BUTTON_RAISED, false,
         "P near (0.5, 0.5), against the line through (12, 12) and (24, 24).\tUndo brings your "
         "scene back."}};
    const Setup *setup = drawing->setup;
    if (!drawing->shape) {
        card_empty(drawing, column, "No triangle", "This view magnifies the edge of a triangle.");
        return;
    }
    column_heading(column, "FLOATING POINT");
    draw_headline(drawing, column);
    column->y += 4;
    if (!scene_lesson(drawing->scene)) {
        widget_buttons(column, examples, 2);
        column->y += 16;
    }
    widget_tabs(column, exhibit_action(set_precision, 0), precisions, 2,
                magnifier_in_floats(setup));
    column->y += 14;
    epsilon_draw(drawing, column);
    column->y += 14;
    if (maps_of(drawing))
        draw_cell(drawing, column);
    if (maps_of(drawing) && !setup->hidden)
        draw_legend(drawing, column);
}
