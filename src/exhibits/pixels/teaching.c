/* The question on the next pixel's value, and the sketch of a row of values. */
#include "exhibits/pixels/teaching.h"

#include "exhibits/common/lessons.h"
#include "exhibits/key.h"

/* So many pixels to the right of P. */
static Number value_at(Arena *arena, Arrow edge, int pixels) {
    return cross_product(arena, edge.from, edge.to,
                         vector_add(arena, edge.p, vector_whole(pixels, 0, 0)));
}

static void ask_next(const Scene *figure, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Arrow edge = arrow_named(figure, *values);
    const Vector along = vector_subtract(arena, edge.to, edge.from);
    const Number here = value_at(arena, edge, 0), next = value_at(arena, edge, 1);
    key->name = (Phrase){"next"};
    key->right = value_of(next);
    key->hint = phrase_of(
        "Only %cP.x changes, and it grows by 1. In the cross product it is multiplied by −%s.y.",
        edge.name[0], edge.name);
    key_give_point(key, edge.name, along, false);
    key_give(key, phrase_of("value at P = %s", signed_text(here).text));
    key_work(key, (Working){key->name,
                            phrase_of("value at P - %s.y", edge.name),
                            {""},
                            phrase_of("= %s", signed_text(next).text)});
    key_slip(key, value_of(number_add(arena, here, along.y)),
             phrase_of("adds %s.y", edge.name).text, "That product is the one that is subtracted.");
    key_slip(key, value_of(number_add(arena, here, along.x)), "is one pixel up",
             "A step to the right changes the other product.");
    key_slip(key, value_of(number_negate(along.y)), "is only the change",
             "Add it to the value at P.");
}

static void paint_row(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    /* The pixel after the last is an empty outline. */
    for (int i = (int)values[1]; i <= (int)values[2] + 1; i++) {
        const double x = edge.p.x.nearest + i, y = edge.p.y.nearest, half = 0.47;
        const hp_vec3 corners[] = {{x - half, y - half, 0},
                                   {x + half, y - half, 0},
                                   {x + half, y + half, 0},
                                   {x - half, y + half, 0}};
        const Number value = value_at(drawing->arena, edge, i);
        const Color color = theme_sign(drawing->theme, number_sign(value));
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
