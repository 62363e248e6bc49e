#include "exhibits/pixels/teaching.h"

#include "exhibits/common/sketch.h"
#include "exhibits/key.h"
#include "report/numbers.h"

/* So many pixels to the right of P. */
static Ratio value_at(Arrow edge, double pixels) {
    return ratio_of_value(
        hp_cross_value(edge.from, edge.to, (hp_vec2){edge.p.x + pixels, edge.p.y}));
}

static void ask_next(const Scene *figure, const double *values, AnswerKey *key) {
    const Arrow edge = arrow_named(figure, *values);
    const hp_vec2 along = point_minus(edge.to, edge.from);
    const Phrase before = signed_text(value_at(edge, 0));
    const double here = ratio_double(value_at(edge, 0));
    key->name = (Phrase){"next"};
    key->right = value_of(ratio_double(value_at(edge, 1)));
    key->hint = phrase_of(
        "Only %cP.x changes, and it grows by 1. In the cross product it is multiplied by −%s.y.",
        edge.name[0], edge.name);
    const hp_value offset[] = {hp_difference_value(edge.to.x, edge.from.x),
                               hp_difference_value(edge.to.y, edge.from.y)};
    key_give(key, phrase_of("%s = %s", edge.name, number_tuple(offset, 2, 8).text));
    key_give(key, phrase_of("value at P = %s", before.text));
    key_work(key, (Working){key->name,
                            phrase_of("value at P - %s.y", edge.name),
                            {""},
                            phrase_of("= %s", signed_text(value_at(edge, 1)).text)});
    key_slip(key, value_of(here + along.y), phrase_of("adds %s.y", edge.name).text,
             "That product is the one that is subtracted.");
    key_slip(key, value_of(here + along.x), "is one pixel up",
             "A step to the right changes the other product.");
    key_slip(key, value_of(-along.y), "is only the change", "Add it to the value at P.");
}

static void paint_row(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    /* The pixel after the last is an empty outline. */
    for (int i = (int)values[1]; i <= (int)values[2] + 1; i++) {
        const double x = edge.p.x + i, y = edge.p.y, half = 0.47;
        const hp_vec3 corners[] = {{x - half, y - half, 0},
                                   {x + half, y - half, 0},
                                   {x + half, y + half, 0},
                                   {x - half, y + half, 0}};
        const Ratio value = value_at(edge, i);
        const Color color = theme_sign(drawing->theme, value.top.sign);
        const bool is_known = i <= (int)values[2];
        plot_polygon(drawing->canvas, drawing->camera, corners, 4,
                     (Paint){color_mixed(drawing->theme->background, color, is_known ? 0.24 : 0),
                             is_known ? color : drawing->theme->dim, 1.25});
        const Point centre = floor_on_screen(drawing, (hp_vec2){x, y});
        const double side = 1 / drawing->camera->unit;
        const TextStyle style = {FONT_BOLD, clamp(floor(side / 2.6), 9, 16), drawing->theme->ink};
        if (is_known && box_contains(drawing->camera->box, centre) &&
            canvas_text_width(drawing->canvas, style, signed_text(value).text) <= side)
            canvas_text(drawing->canvas, (Point){centre.x, centre.y - fmin(side / 4, 18)},
                        ALIGN_CENTRE, style, signed_text(value).text);
        mark_take(drawing->frame, box_around(centre, fmin(side, 100) / 2.2));
    }
}

#define PIXEL_ARGUMENT                                                                             \
    { .kind = ARGUMENT_WHOLE, .name = "the pixel", .low = -12, .high = 12 }

const Quantity PIXELS_QUANTITIES[] = {{{"next", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_next},
                                      {.lacks = NULL}};
const Sketch PIXELS_SKETCHES[] = {{{"row", {EDGE_ARGUMENT, PIXEL_ARGUMENT, PIXEL_ARGUMENT}},
                                   lacks_arrow_or_probe,
                                   paint_row,
                                   NULL,
                                   false},
                                  {.lacks = NULL}};
