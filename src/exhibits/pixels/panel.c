/* The panel of the Pixels view, from its headline down to its controls. */
#include "exhibits/pixels/panel.h"

#include "exhibits/common/panel.h"
#include "exhibits/pixels/cells.h"
#include "exhibits/pixels/narration.h"
#include "exhibits/pixels/settings.h"

static void add_verdict(const Drawing *drawing, Blocks *out) {
    const PixelResults *results = pixel_results(drawing);
    const size_t count = results->owner_count;
    const Phrase name = pixel_name(results);
    const Phrase title = results->request.tab != PIXELS_OWNERS ? pixel_verdict(results)
                         : count == 0 ? phrase_of("Pixel %s has no owner", name.text)
                         : count == 1 ? phrase_of("Pixel %s has 1 owner", name.text)
                                      : phrase_of("Pixel %s has %zu owners", name.text, count);
    add_answer(drawing, out, 0, title.text, pixel_reason(drawing).text, 2);
}

static void add_weights(const Drawing *drawing, Blocks *out) {
    const PixelResults *results = pixel_results(drawing);
    const bool is_known = results->is_covered && results->winding && !drawing->setup->hidden;
    Row rows[] = {{.name = "A"}, {.name = "B"}, {.name = "C"}};
    for (int corner = 0; corner < 3; corner++) {
        rows[corner].cells[2] = is_known ? blocks_keep(out, pixel_weight_text(results, corner).text)
                                : drawing->setup->hidden ? "?"
                                                         : "none";
        rows[corner].bar = is_known ? clamp(results->facts.weights[corner].nearest, 0, 1) : 0;
    }
    add_heading(out, "COLOUR");
    add_table(out, "colour", (Table){TABLE_COLOURS, {NULL, NULL, "Share"}, rows, .count = 3});
}

static void add_counts(const Drawing *drawing, Blocks *out) {
    const Coverage *coverage = &pixel_results(drawing)->coverage;
    if (coverage->triangles.shown < coverage->triangles.total) {
        add_sentence(out, "There are too many triangles in view to count the gaps and double hits. "
                          "Try larger pixels, or zoom in.");
        return;
    }
    Row rows[] = {[OWNED_ONCE] = {"Filled once", .symbol = SYMBOL_SQUARE},
                  [OWNED_BY_NONE] = {"Gaps on shared edges", .symbol = SYMBOL_RING},
                  [OWNED_BY_MANY] = {"Double hits", .symbol = SYMBOL_DISC}};
    for (Ownership kind = 0; kind < OWNERSHIP_COUNT; kind++)
        rows[kind].cells[2] = drawing->setup->hidden
                                  ? "?"
                                  : blocks_keep(out, phrase_of("%zu", coverage->counts[kind]).text);
    add_heading(out, "PIXELS IN VIEW");
    add_table(out, "owners",
              (Table){TABLE_LIST, {NULL, NULL, "Pixels"}, rows, .count = OWNERSHIP_COUNT});
}

static void explain_tab(const Drawing *drawing, Blocks *out) {
    static const char *const sentences[] = {
        [PIXELS_FILL] =
            "One step right adds the same number every time, so a pixel costs three additions.",
        [PIXELS_COLOURS] =
            "Each value, over the sum of all three, is the share of the opposite corner's colour.",
        [PIXELS_OWNERS] = ("A mesh should fill each pixel once. The rules differ only for a centre "
                           "exactly on an edge: drag corners to get some.")};
    const PixelResults *results = pixel_results(drawing);
    add_sentence(out, "%s", sentences[results->request.tab]);
    if (results->request.tab == PIXELS_COLOURS)
        add_weights(drawing, out);
    else if (results->request.tab == PIXELS_OWNERS)
        add_counts(drawing, out);
    else if (!drawing->setup->hidden)
        add_sentence(out,
                     "Only the bounding box is scanned. ABC fills %zu of its %zu pixels in view.",
                     results->coverage.filled, grid_size(&results->block.grid))
            ->id = "filled";
}

static Phrase side_text(double side) {
    const int exponent = ilogb(side);
    if (exponent < -10 || exponent > 10)
        return phrase_of("2^%d", exponent);
    return side < 1 ? phrase_of("1/%.0f", 1 / side) : phrase_of("%.0f", side);
}

static void add_controls(const Drawing *drawing, Blocks *out) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    add_heading(out, "BOUNDARY RULE");
    add_tabs(out, exhibit_action(pixels_choose_rule, 0), rules, RULE_WORD_COUNT,
             (int)pixel_rule(drawing->setup));
    const Button buttons[] = {
        {"Smaller", exhibit_action(pixels_resize, -1), BUTTON_RAISED,
         !pixels_can_shrink(drawing->display), "Halve the pixels' side.\tSo do [ and the wheel."},
        {"Larger", exhibit_action(pixels_resize, 1), BUTTON_RAISED,
         !pixels_can_grow(drawing->display), "Double the pixels' side.\tSo do ] and the wheel."}};
    const Phrase side = phrase_of("Pixel side %s", side_text(pixel_side(drawing->display)).text);
    blocks_add(out, (Block){BLOCK_SENTENCE, "pixel-side", side.text, .buttons = buttons,
                            .button_count = COUNT_OF(buttons)});
}

void pixels_panel(const Drawing *drawing, Blocks *out) {
    if (!drawing->shape) {
        explain_no_shape(drawing, out, "No triangle to draw",
                         "This view fills flat triangles with pixels, as a graphics card does.");
        return;
    }
    add_verdict(drawing, out);
    add_table(out, "edges", pixel_table(drawing));
    explain_tab(drawing, out);
    add_controls(drawing, out);
}
