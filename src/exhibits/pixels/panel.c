/* The panel of the Pixels view, from its headline down to its controls. */
#include "exhibits/pixels/panel.h"

#include "exhibits/common/cards.h"
#include "exhibits/common/rule.h"
#include "exhibits/pixels/cells.h"
#include "exhibits/pixels/narration.h"
#include "exhibits/pixels/settings.h"

enum { ROW_HEIGHT = 32 };

static void draw_headline(const Drawing *drawing, Column *column) {
    const PixelResults *results = pixel_results(drawing);
    const size_t count = results->owner_count;
    Phrase title = pixel_verdict(results);
    if (results->request.tab == PIXELS_OWNERS)
        title = phrase_of("Pixel %s has %s owner%s", pixel_name(results).text,
                          count ? phrase_of("%zu", count).text : "no", count > 1 ? "s" : "");
    card_headline(drawing, column, drawing->theme->ink, title.text, pixel_reason(drawing).text, 2);
}

/* A heading over a card of three rows. Returns the first row. */
static Box begin_rows(Column *column, const char *heading) {
    column_heading(column, heading);
    const Box card = column_row(column, 3 * ROW_HEIGHT + 10);
    canvas_box(&column->frame->canvas, card, 8, column->frame->theme->card);
    column->y += 12;
    return (Box){card.x + 14, card.y + 5, card.width - 28, ROW_HEIGHT};
}

static void draw_weights(const Drawing *drawing, Column *column) {
    static const Color colors[] = {
        {0xff, 0x50, 0x50, 255}, {0x3c, 0xd2, 0x48, 255}, {0x50, 0x72, 0xff, 255}};
    const PixelResults *results = pixel_results(drawing);
    const bool is_known = results->is_covered && results->winding && !drawing->setup->hidden;
    const Box row = begin_rows(column, "COLOUR");
    const TextStyle style = {FONT_MONO, row.width > 280 ? 15 : 12, drawing->theme->ink};
    Phrase texts[3];
    double text_width = 0.3 * row.width;
    for (int corner = 0; corner < 3; corner++) {
        texts[corner] = is_known ? pixel_weight_text(results, corner)
                                 : phrase_of("%s", drawing->setup->hidden ? "?" : "none");
        text_width =
            fmax(text_width, canvas_text_width(drawing->canvas, style, texts[corner].text));
    }
    for (int corner = 0; corner < 3; corner++) {
        const double y = box_centre(row).y + corner * ROW_HEIGHT;
        Box bar = {row.x + 26, y - 7, row.width - 36 - text_width, 14};
        canvas_text(drawing->canvas, (Point){row.x + 2, y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 15, drawing->theme->ink},
                    (char[]){(char)('A' + corner), '\0'});
        canvas_box(drawing->canvas, bar, 4, color_faded(colors[corner], 0.12));
        bar.width *= is_known ? clamp(results->facts.weights[corner].nearest, 0, 1) : 0;
        canvas_box(drawing->canvas, bar, 4, colors[corner]);
        canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT, style,
                    texts[corner].text);
    }
}

static void draw_counts(const Drawing *drawing, Column *column) {
    static const char *const names[] = {[OWNED_ONCE] = "Filled once",
                                        [OWNED_BY_NONE] = "Gaps on shared edges",
                                        [OWNED_BY_MANY] = "Double hits"};
    const Coverage *coverage = &pixel_results(drawing)->coverage;
    if (coverage->triangles.shown < coverage->triangles.total) {
        column_text(column, style_body(drawing->frame),
                    "There are too many triangles in view to count the gaps and double hits. Try "
                    "larger pixels, or zoom in.");
        column->y += 12;
        return;
    }
    const Box row = begin_rows(column, "PIXELS IN VIEW");
    for (Ownership kind = 0; kind < OWNERSHIP_COUNT; kind++) {
        const double y = box_centre(row).y + (int)kind * ROW_HEIGHT;
        ownership_mark(drawing->frame, (Point){row.x + 8, y}, 7, kind);
        canvas_text(drawing->canvas, (Point){row.x + 26, y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 15, drawing->theme->ink}, names[kind]);
        canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT,
                    (TextStyle){FONT_MONO, 15, drawing->theme->ink},
                    drawing->setup->hidden ? "?" : phrase_of("%zu", coverage->counts[kind]).text);
    }
}

static void draw_lesson(const Drawing *drawing, Column *column) {
    static const char *const sentences[] = {
        [PIXELS_FILL] =
            "One step right adds the same number every time, so a pixel costs three additions.",
        [PIXELS_COLOURS] =
            "Each value, over the sum of all three, is the share of the opposite corner's colour.",
        [PIXELS_OWNERS] = ("A mesh should fill each pixel once. The rules differ only for a centre "
                           "exactly on an edge: drag corners to get some.")};
    const PixelResults *results = pixel_results(drawing);
    column_text(column, style_body(drawing->frame), sentences[results->request.tab]);
    column->y += 12;
    if (results->request.tab == PIXELS_COLOURS) {
        draw_weights(drawing, column);
    } else if (results->request.tab == PIXELS_OWNERS) {
        draw_counts(drawing, column);
    } else if (!drawing->setup->hidden) {
        column_format(column, style_body(drawing->frame),
                      "Only the bounding box is scanned. ABC fills %zu of its %zu pixels in view.",
                      results->coverage.filled, grid_size(&results->block.grid));
        column->y += 16;
    }
}

static Phrase side_text(double side) {
    const int exponent = ilogb(side);
    if (exponent < -10 || exponent > 10)
        return phrase_of("2^%d", exponent);
    return side < 1 ? phrase_of("1/%.0f", 1 / side) : phrase_of("%.0f", side);
}

static void draw_controls(const Drawing *drawing, Column *column) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    column_heading(column, "BOUNDARY RULE");
    widget_tabs(column, exhibit_action(pixels_choose_rule, 0), rules, RULE_WORD_COUNT,
                (int)pixel_rule(drawing->setup));
    column->y += 10;
    const Button buttons[] = {
        {"Larger", exhibit_action(pixels_resize, 1), BUTTON_RAISED,
         !pixels_can_grow(drawing->display), "Double the pixels' side.\tSo do ] and the wheel."},
        {"Smaller", exhibit_action(pixels_resize, -1), BUTTON_RAISED,
         !pixels_can_shrink(drawing->display), "Halve the pixels' side.\tSo do [ and the wheel."}};
    Box row = column_row(column, BUTTON_HEIGHT);
    for (int i = 0; i < 2; i++) {
        const double width = button_width(drawing->frame, buttons[i].label) - 6;
        widget_button(drawing->frame, (Box){box_right(row) - width, row.y, width, row.height},
                      buttons[i]);
        row.width -= width + 6;
    }
    text_fitted(drawing->frame, (Point){row.x, box_centre(row).y}, ALIGN_LEFT,
                style_body(drawing->frame), row.width,
                phrase_of("%s %s", row.width > 140 ? "Pixel side" : "Side",
                          side_text(pixel_side(drawing->display)).text)
                    .text);
}

void pixels_panel(const Drawing *drawing, Column *column) {
    if (!drawing->shape) {
        card_empty(drawing, column, "No triangle to draw",
                   "This view fills flat triangles with pixels, as a graphics card does.");
        return;
    }
    const NumberTable table = pixel_table(drawing);
    draw_headline(drawing, column);
    number_table_draw(column, &table, ROW_HEIGHT + 2);
    column->y += 10;
    draw_lesson(drawing, column);
    draw_controls(drawing, column);
}
