/* Counts the wrong signs, and shows the ringed cell's arithmetic in full. */
#include "exhibits/magnifier/panel.h"

#include "exhibits/common/panel.h"
#include "exhibits/magnifier/controls.h"
#include "number/text.h"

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

static Row number_row(const Blocks *out, Phrase name, double value) {
    const Phrase text =
        isfinite(value) ? double_text(value == 0 ? 0 : value) : overflow_text(value, "");
    return (Row){.name = blocks_keep(out, name.text), .cells[2] = blocks_keep(out, text.text)};
}

static Row answer_row(const Drawing *drawing, const Blocks *out, const char *name, MapKind map,
                      Phrase value) {
    const Magnifier *magnifier = maps_of(drawing);
    const bool hidden = drawing->setup->hidden;
    const signed char sign = magnifier->signs[map][cell_y(drawing)][cell_x(drawing)];
    const bool is_wrong =
        !hidden && sign != magnifier->signs[MAP_EXACT][cell_y(drawing)][cell_x(drawing)];
    return (Row){.name = is_wrong ? blocks_keep(out, phrase_of("%s: wrong", name).text) : name,
                 .cells[2] = hidden ? "?" : blocks_keep(out, value.text),
                 .has_sign = true,
                 .sign = hidden || sign == SIGN_NAN ? SIGN_UNKNOWN : (int)sign};
}

static void add_cell(const Drawing *drawing, Blocks *out) {
    const Magnifier *magnifier = maps_of(drawing);
    const hp_vec2 p = {magnifier->xs[cell_x(drawing)], magnifier->ys[cell_y(drawing)]};
    const PlainCross cross = magnifier_arithmetic(magnifier, cell_x(drawing), cell_y(drawing));
    const int from = 'A' + magnifier->edge, to = 'A' + (magnifier->edge + 1) % 3;
    const Phrase plain = plain_text(drawing->arena, cross.value);
    const bool zeroed = magnifier->signs[MAP_EPSILON][cell_y(drawing)][cell_x(drawing)] == 0;
    Row rows[] = {
        number_row(out, (Phrase){"P.x"}, p.x),
        number_row(out, (Phrase){"P.y"}, p.y),
        number_row(out, phrase_of("%cP.x", from), cross.offset.x),
        number_row(out, phrase_of("%cP.y", from), cross.offset.y),
        number_row(out, phrase_of("%c%c.x·%cP.y", from, to, from), cross.left),
        number_row(out, phrase_of("%c%c.y·%cP.x", from, to, from), cross.right),
        answer_row(drawing, out, "plain", MAP_PLAIN, plain),
        answer_row(drawing, out, "epsilon", MAP_EPSILON, zeroed ? (Phrase){"taken as 0"} : plain),
        answer_row(drawing, out, "exact", MAP_EXACT,
                   exact_text(drawing->arena, magnifier->a, magnifier->b, p))};
    add_heading(out, phrase_of("%c%c × %cP IN THE RINGED CELL", from, to, from).text);
    add_table(out, "cell",
              (Table){TABLE_PRINTOUT, {NULL, NULL, "Value"}, rows, .count = COUNT_OF(rows)});
}

static void add_count(const Drawing *drawing, Blocks *out) {
    const Magnifier *magnifier = maps_of(drawing);
    if (!magnifier) {
        add_answer(drawing, out, 0, "Nothing to magnify",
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
    add_answer(drawing, out, 0, title.text, sentence.text, 3);
}

static void paint_legend(const void *context, Column *column) {
    static const char *const names[] = {"positive", "zero", "negative"};
    const Drawing *drawing = context;
    const Box row = column_row(column, 22);
    for (int i = 0; i < 3; i++) {
        const Point at = {row.x + row.width * i / 3 + 8, box_centre(row).y};
        mark_badge(drawing->frame, at, 8, 1 - i);
        text_fitted(drawing->frame, (Point){at.x + 13, at.y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 14, drawing->theme->dim}, row.width / 3 - 21, names[i]);
    }
}

static void add_legend(const Drawing *drawing, Blocks *out) {
    add_heading(out, "EACH CELL SHOWS THE SIGN COMPUTED THERE");
    blocks_add(out, (Block){BLOCK_DIAGRAM, "legend", "The colours of positive, zero and negative.",
                            .paint = paint_legend, .context = drawing});
    if (maps_of(drawing)->range_fault && !strcmp(maps_of(drawing)->range_fault, "overflow"))
        add_sentence(out, "A grey cell is NaN.");
}

void add_epsilon_slider(const Drawing *drawing, Blocks *out) {
    const Setup *setup = drawing->setup;
    const Phrase label = phrase_of("epsilon = %s", double_text(magnifier_epsilon(setup)).text);
    blocks_add(out, (Block){BLOCK_SLIDER, "epsilon", label.text,
                            .action = exhibit_action(set_epsilon, 0),
                            .hint = "A cross product this close to 0 is taken as 0.\t[ and ] "
                                    "change it too.",
                            .value = epsilon_step(setup), .steps = EPSILON_STEPS});
}

void magnifier_panel(const Drawing *drawing, Blocks *out) {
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
        explain_no_shape(drawing, out, "No triangle",
                         "This view magnifies the edge of a triangle.");
        return;
    }
    add_heading(out, "FLOATING POINT");
    add_count(drawing, out);
    if (!scene_lesson(drawing->scene))
        add_buttons(out, examples, COUNT_OF(examples));
    add_tabs(out, exhibit_action(set_precision, 0), precisions, 2, magnifier_in_floats(setup));
    add_epsilon_slider(drawing, out);
    if (maps_of(drawing))
        add_cell(drawing, out);
    if (maps_of(drawing) && !setup->hidden)
        add_legend(drawing, out);
}
