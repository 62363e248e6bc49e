#include "exhibits/pixels/narration.h"

#include "exhibits/common/cards.h"

#include <string.h>

static const char *const EDGES[] = {"AB", "BC", "CA"};

Phrase pixel_name(const PixelResults *results) {
    return phrase_of("(%.0f, %.0f)", results->pixel.x, results->pixel.y);
}

/* Another triangle may cover what this one does not. */
Phrase pixel_verdict(const PixelResults *results) {
    return results->is_covered ? phrase_of("Pixel %s is covered", pixel_name(results).text)
                               : phrase_of("ABC misses pixel %s", pixel_name(results).text);
}

static Phrase on_boundary(const PixelResults *results) {
    static const char *const kinds[] = {[EDGE_OTHER] = "neither a top nor a left edge",
                                        [EDGE_LEFT] = "a left edge",
                                        [EDGE_TOP] = "a top edge"};
    static const char *const judges[] = {[HP_RULE_CLASSIC] = "the classic shortcut",
                                         [HP_RULE_STRICT] = "the strict rule",
                                         [HP_RULE_INCLUSIVE] = "the inclusive rule",
                                         [HP_RULE_TOP_LEFT] = "the top-left rule"};
    const int index = results->location.index;
    const hp_rule rule = results->request.view.rule;
    const bool is_edge = results->location.place == HP_ON_EDGE;
    if (is_edge && rule == HP_RULE_TOP_LEFT)
        return phrase_of("is on %s, which is %s", EDGES[index],
                         kinds[edge_kind(&results->corners, index, results->request.view.y_down)]);
    const Phrase place =
        is_edge ? phrase_of("%s", EDGES[index]) : phrase_of("corner %c", 'A' + index);
    return phrase_of("is on %s, which %s %s", place.text, judges[rule],
                     results->is_covered ? "accepts" : "rejects");
}

static Phrase where_centre_is(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const hp_location *location = &results->location;
    if (location->place == HP_ON_EDGE || location->place == HP_ON_VERTEX)
        return on_boundary(results);
    if (results->is_covered != (location->place == HP_INSIDE))
        return phrase_of("is %s, but the shortcut's plain doubles get it wrong",
                         results->is_covered ? "outside" : "inside");
    if (location->place == HP_INSIDE)
        return phrase_of("is %s every edge", narrate_side(drawing, results->winding));
    if (results->winding == 0)
        return phrase_of("is off the triangle, which has no area");
    Phrase edges = {""};
    for (int i = 0; i < 3; i++)
        if (location->signs[i] == -results->winding) {
            phrase_add(&edges, *edges.text ? " and " : "");
            phrase_add(&edges, EDGES[i]);
        }
    return phrase_of("is on the far side of %s", edges.text);
}

Phrase pixel_reason(const Drawing *drawing) {
    const hp_vec3 centre = point_on_floor(pixel_results(drawing)->centre);
    return phrase_of("Its centre, %s, %s.", number_point(centre, false, 17).text,
                     where_centre_is(drawing).text);
}

NumberTable pixel_table(const Drawing *drawing) {
    const hp_pixel *pixel = &pixel_results(drawing)->trace.step.pixel;
    const hp_value *const columns[] = {pixel->before, pixel->step, pixel->here};
    const bool hidden = drawing->setup->hidden;
    Neighbours set = {0};
    for (int i = 0; i < 3; i++)
        for (int edge = 0; edge < 3; edge++)
            neighbours_add(&set, ratio_of_value(columns[i][edge]));
    neighbours_sort(&set);
    NumberTable table = {.headings = {"BEFORE", "STEP →", "HERE"}};
    for (int edge = 0; edge < 3; edge++) {
        table.rows[edge].name = EDGES[edge];
        table.rows[edge].sign = hidden ? SIGN_UNKNOWN : pixel->signs[edge];
        for (int i = 0; i < 3; i++)
            table.rows[edge].cells[i] =
                hidden ? (Phrase){"?"}
                       : figure_text(ratio_of_value(columns[i][edge]), FIGURE_SIGNED, &set);
    }
    neighbours_free(&set);
    return table;
}

static hp_value whole_of(const PixelResults *results) {
    const hp_vec2 *corners = results->corners.corners;
    return hp_cross_value(corners[0], corners[1], corners[2]);
}

static hp_value part_of(const PixelResults *results, int corner) {
    return results->trace.step.pixel.here[(corner + 1) % 3];
}

double pixel_weight_of(const PixelResults *results, int corner) {
    return hp_value_ratio(part_of(results, corner), whole_of(results));
}

/* Where they are short, the table's own numbers make the fraction, so that it can be checked. */
Phrase pixel_weight_text(const PixelResults *results, int corner) {
    hp_value part = part_of(results, corner), whole = whole_of(results);
    part.fraction = part.fraction * results->winding + 0;
    whole.fraction *= results->winding;
    const Phrase fraction =
        phrase_of("%s/%s", number(part, DIGITS).text, number(whole, DIGITS).text);
    if (!strstr(fraction.text, "≈") && !strchr(fraction.text, 'e'))
        return fraction;
    const Phrase result = working_weight(&results->corners, corner, results->centre).result;
    return phrase_of("%s", result.text + (*result.text == '=' ? 2 : 0));
}

static LineValue value_of_line(const PixelResults *results, const NumberTable *table,
                               const hp_trace_step *step) {
    switch (step->kind) {
    case HP_FILL_AB: return (LineValue){phrase_of("step %s", table->rows[0].cells[1].text), 0};
    case HP_FILL_BC: return (LineValue){phrase_of("step %s", table->rows[1].cells[1].text), 0};
    case HP_FILL_CA: return (LineValue){phrase_of("step %s", table->rows[2].cells[1].text), 0};
    case HP_FILL_ROW: return (LineValue){phrase_of("y = %zu", results->row), 0};
    case HP_FILL_COLUMN: return (LineValue){phrase_of("x = %zu", step->number), 0};
    case HP_FILL_RIGHT_AB: return (LineValue){table->rows[0].cells[2], table->rows[0].sign};
    case HP_FILL_RIGHT_BC: return (LineValue){table->rows[1].cells[2], table->rows[1].sign};
    case HP_FILL_RIGHT_CA: return (LineValue){table->rows[2].cells[2], table->rows[2].sign};
    case HP_FILL_PIXEL: return value_of_truth(step->pixel.covered);
    default:
        return (LineValue){figure_text(ratio_of_value(step->value), FIGURE_SIGNED, NULL),
                           hp_value_sign(step->value)};
    }
}

void pixels_narrate(const Drawing *drawing, Narration *narration) {
    const PixelResults *results = pixel_results(drawing);
    narration->title = pixel_verdict(results);
    narration->progress = phrase_of("%zu filled", results->coverage.filled);
    narration->has_table = true;
    narration->table = pixel_table(drawing);
    for (hp_trace_kind kind = 0; kind < HP_TRACE_KINDS; kind++) {
        const hp_trace_step *step = hp_tracer_find(&results->trace, kind);
        if (step)
            narration->values[hp_listing_row(drawing->steps.listing, step)] =
                value_of_line(results, &narration->table, step);
    }
    buffer_add(&narration->remark, pixel_reason(drawing).text);
    if (results->request.tab == PIXELS_COLOURS && results->is_covered && results->winding)
        buffer_format(&narration->remark, " It is %s red, %s green and %s blue.",
                      pixel_weight_text(results, 0).text, pixel_weight_text(results, 1).text,
                      pixel_weight_text(results, 2).text);
}
