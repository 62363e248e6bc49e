/* Puts the explained pixel into words, for the panel and beside the listing. */
#include "exhibits/pixels/narration.h"

#include "exhibits/common/panel.h"

#include <string.h>

static const char *const EDGES[] = {"AB", "BC", "CA"};

/* With all its digits, unless P is pinned far out of view. */
static Phrase index_text(Number index) {
    return fabs(index.nearest) < 0x1p53 ? phrase_of("%.0f", index.nearest)
                                        : number_text(index, PRINT_PLAIN, NULL);
}

Phrase pixel_name(const PixelResults *results) {
    return phrase_of("(%s, %s)", index_text(results->pixel.x).text,
                     index_text(results->pixel.y).text);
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
    static const char *const judges[] = {[RULE_CLASSIC] = "the classic shortcut",
                                         [RULE_STRICT] = "the strict rule",
                                         [RULE_INCLUSIVE] = "the inclusive rule",
                                         [RULE_TOP_LEFT] = "the top-left rule"};
    const int index = results->facts.location.index;
    const Rule rule = results->request.view.rule;
    const bool is_edge = results->facts.location.place == HP_ON_EDGE;
    if (is_edge && rule == RULE_TOP_LEFT)
        return phrase_of(
            "is on %s, which is %s", EDGES[index],
            kinds[edge_kind(results->facts.corners, index, results->request.view.y_down)]);
    const Phrase place =
        is_edge ? phrase_of("%s", EDGES[index]) : phrase_of("corner %c", 'A' + index);
    return phrase_of("is on %s, which %s %s", place.text, judges[rule],
                     results->is_covered ? "accepts" : "rejects");
}

static Phrase where_centre_is(const Drawing *drawing) {
    const PixelResults *results = pixel_results(drawing);
    const hp_location *location = &results->facts.location;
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
    return phrase_of("Its centre, %s, %s.",
                     vector_text(pixel_results(drawing)->facts.p, false, PRINT_GIVEN, NULL).text,
                     where_centre_is(drawing).text);
}

Table pixel_table(const Drawing *drawing) {
    const bool hidden = drawing->setup->hidden;
    Number cells[3][3];
    Neighbours set = {0};
    for (int row = 0; row < 3; row++) {
        const Edge *edge = &pixel_results(drawing)->edges[row];
        cells[row][0] = number_subtract(drawing->arena, edge->value, edge->right);
        cells[row][1] = edge->right;
        cells[row][2] = edge->value;
        for (int i = 0; i < 3; i++)
            neighbours_add(drawing->arena, &set, cells[row][i]);
    }
    neighbours_sort(&set);
    const Blocks texts = {.arena = drawing->arena};
    const Table table = {TABLE_NUMBERS,
                         {"BEFORE", "STEP →", "HERE"},
                         arena_new(drawing->arena, 3, sizeof(Row)),
                         .count = 3};
    for (int row = 0; row < 3; row++) {
        table.rows[row] = (Row){.name = EDGES[row],
                                .has_sign = true,
                                .sign = hidden ? SIGN_UNKNOWN : number_sign(cells[row][2])};
        for (int i = 0; i < 3; i++)
            table.rows[row].cells[i] =
                hidden ? "?"
                       : blocks_keep(&texts, number_text(cells[row][i], PRINT_SIGNED, &set).text);
    }
    return table;
}

/* Where they are short decimals, the table's own numbers make the fraction, so that it can be
 * checked. */
Phrase pixel_weight_text(const PixelResults *results, int corner) {
    const TriangleFacts *facts = &results->facts;
    const Number part = facts->crosses[(corner + 1) % 3];
    const Phrase top =
        number_text(results->winding < 0 ? number_negate(part) : part, PRINT_PLAIN, NULL);
    const Phrase bottom = number_text(number_abs(facts->whole), PRINT_PLAIN, NULL);
    const char *const plain = "-.0123456789";
    if (!top.text[strspn(top.text, plain)] && !bottom.text[strspn(bottom.text, plain)])
        return phrase_of("%s/%s", top.text, bottom.text);
    return number_text(facts->weights[corner], PRINT_SHARE, NULL);
}

static LineValue value_of_line(const PixelResults *results, const Table *table, StepKind kind) {
    switch (kind) {
    case FILL_AB:
    case FILL_BC:
    case FILL_CA: return (LineValue){phrase_of("step %s", table->rows[kind - FILL_AB].cells[1]), 0};
    case FILL_ROW: return (LineValue){phrase_of("y = %zu", results->row), 0};
    case FILL_DOWN_AB:
    case FILL_DOWN_BC:
    case FILL_DOWN_CA: {
        const Number start = results->edges[kind - FILL_DOWN_AB].start;
        return (LineValue){number_text(start, PRINT_SIGNED, NULL), number_sign(start)};
    }
    case FILL_COLUMN: return (LineValue){phrase_of("x = %zu", results->column), 0};
    case FILL_PIXEL: return value_of_truth(results->is_covered);
    default:
        return (LineValue){phrase_of("%s", table->rows[kind - FILL_RIGHT_AB].cells[2]),
                           table->rows[kind - FILL_RIGHT_AB].sign};
    }
}

void pixels_narrate(const Drawing *drawing, Narration *narration) {
    const PixelResults *results = pixel_results(drawing);
    narration->title = pixel_verdict(results);
    narration->progress = phrase_of("%zu filled", results->coverage.filled);
    narration->table = pixel_table(drawing);
    for (StepKind kind = FILL_AB; kind <= FILL_PIXEL; kind++)
        narration->values[listing_row(drawing->steps.listing, kind)] =
            value_of_line(results, &narration->table, kind);
    buffer_add(&narration->remark, pixel_reason(drawing).text);
    if (results->request.tab == PIXELS_COLOURS && results->is_covered && results->winding)
        buffer_format(&narration->remark, " It is %s red, %s green and %s blue.",
                      pixel_weight_text(results, 0).text, pixel_weight_text(results, 1).text,
                      pixel_weight_text(results, 2).text);
}
