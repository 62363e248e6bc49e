#include "exhibits/triangle/panel.h"

#include "exhibits/common/shapes.h"
#include "exhibits/triangle/narration.h"
#include "exhibits/triangle/picture.h"
#include "exhibits/triangle/results.h"

#include <stdio.h>

typedef struct {
    const char *name;
    int edge, from, to;
} Cross;

static const Cross CROSSES[] = {{"AB × AP", 0, 0, 1}, {"BC × BP", 1, 1, 2}, {"CA × CP", 2, 2, 0}};
static const Cross SHORTCUT[] = {{"AB × AP", 0, 0, 1}, {"AC × AP", 2, 0, 2}, {"BC × BP", 1, 1, 2}};

static void draw_cross_cards(const Drawing *drawing, Column *column) {
    const TriangleResults *results = triangle_results(drawing);
    const hp_vec2 *corners = results->corners.corners;
    for (int i = 0; i < 3; i++) {
        const Cross cross = results->shortcut ? SHORTCUT[i] : CROSSES[i];
        const hp_step *side = results->sides[cross.edge];
        const Phrase value = side ? narrate_equals(number_signed(side->value, DIGITS))
                             : drawing->steps.is_complete ? (Phrase){"skipped"}
                                                          : (Phrase){"= ?"};
        const Phrase terms = number_cross_terms(corners[cross.from], corners[cross.to],
                                                drawing->display->probe, DIGITS);
        card_value(drawing, column, cross.name, edge_sign(results, cross.edge), value.text,
                   terms.text, side && side == results->current);
    }
}

static void draw_weight_cards(const Drawing *drawing, Column *column) {
    static const char *const names[] = {"Weight of C", "Weight of A", "Weight of B"};
    const TriangleResults *results = triangle_results(drawing);
    const hp_vec2 *corners = results->corners.corners;
    const hp_value whole = hp_cross_value(corners[0], corners[1], corners[2]);
    for (int edge = 0; edge < 3; edge++) {
        const hp_step *side = results->sides[edge];
        const bool divided = side && drawing->steps.is_complete && results->winding;
        Phrase value = {"= ?"};
        Buffer terms = {0};
        if (divided) {
            value = narrate_equals(number(number_quotient(side->value, whole), DIGITS));
            buffer_format(&terms, "%s: %s / %s", CROSSES[edge].name,
                          number(side->value, DIGITS).text, number(whole, DIGITS).text);
        } else {
            buffer_format(&terms, "%s: %s", CROSSES[edge].name,
                          side ? number(side->value, DIGITS).text : "?");
        }
        card_value(drawing, column, names[edge], edge_sign(results, edge), value.text,
                   buffer_text(&terms), side && side == results->current);
        buffer_free(&terms);
    }
}

static void draw_lattice_counts(const Drawing *drawing, Column *column) {
    static const char *const names[SAMPLE_KINDS] = {[SAMPLE_ONE_OWNER] = "One owner",
                                                    [SAMPLE_NO_OWNER] = "No owner",
                                                    [SAMPLE_MANY_OWNERS] = "Two or more"};
    column_heading(column, "SAMPLE POINTS IN VIEW");
    const Card card = card_begin(column, drawing->theme->card);
    Column rows = column_indented(column, 40, 14);
    rows.y += 6;
    for (SampleKind kind = SAMPLE_ONE_OWNER; kind < SAMPLE_KINDS; kind++) {
        const Box row = column_row(&rows, 30);
        const double y = box_centre(row).y;
        char count[24] = "?";
        if (!drawing->setup->hidden)
            snprintf(count, sizeof count, "%zu", triangle_results(drawing)->lattice.counts[kind]);
        owners_draw_sample(drawing->frame, (Point){row.x - 20, y}, kind);
        const double width = canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT,
                                         (TextStyle){FONT_MONO, 16, drawing->theme->ink}, count);
        text_fitted(drawing->frame, (Point){row.x, y}, ALIGN_LEFT,
                    (TextStyle){FONT_TEXT, 15, drawing->theme->ink}, row.width - width - 8,
                    names[kind]);
    }
    card_end(column, card, rows.y + 6);
    column->y += 10;
    column_text(column, style_body(drawing->frame),
                "“No owner” counts only the points that triangles surround: the cracks in a mesh.");
}

static void choose_rule(Change *change, int rule) {
    setup_set(change->setup, &RULE_OPTION, rule);
}

static void draw_owners(const Drawing *drawing, Column *column) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    static const char *const meanings[] = {
        "The shortcut accepts some edges and not others, depending on the order of the corners.",
        "Only the inside counts, so nobody owns a shared edge.",
        "The whole boundary counts, so both neighbours own a shared edge.",
        "A point counts if a tiny move right, then a far smaller one down, would take it inside."};
    const Display *display = drawing->display;
    const size_t owners =
        scene_count_owners(drawing->scene, triangle_results(drawing)->rule, display->probe);
    char title[48];
    snprintf(title, sizeof title, "P has %zu owner%s", owners, owners == 1 ? "" : "s");
    card_headline(drawing, column, drawing->theme->ink,
                  !display->has_probe ? "Who owns an edge?"
                  : owners            ? title
                                      : "P has no owner",
                  meanings[triangle_results(drawing)->rule], 2);
    if (display->has_probe)
        card_probe(drawing, column);
    column->y += 6;
    column_heading(column, "BOUNDARY RULE");
    widget_tabs(column, exhibit_action(choose_rule, 0), rules, RULE_COUNT,
                (int)triangle_results(drawing)->rule);
    column->y += 18;
    draw_lattice_counts(drawing, column);
}

static void draw_verdict(const Drawing *drawing, Column *column) {
    const TriangleResults *triangle = triangle_results(drawing);
    const bool inside =
        triangle->shortcut ? triangle->shortcut_says_inside : triangle->location.place == HP_INSIDE;
    Buffer title = {0}, sentence = {0};
    if (triangle->shortcut)
        buffer_format(&title, "It says %s", inside ? "inside" : "outside");
    else
        buffer_format(&title, "P is %s", narrate_place(&triangle->location).text);
    narrate_location(drawing, &sentence);
    card_headline(drawing, column,
                  theme_sign(drawing->theme, inside ? shared_sign(&triangle->location) : 0),
                  buffer_text(&title), buffer_text(&sentence), 2);
    buffer_free(&title);
    buffer_free(&sentence);
}

void triangle_panel(const Drawing *drawing, Column *column) {
    column_heading(column, "POINT IN TRIANGLE");
    card_tabs(drawing, column);
    if (triangle_results(drawing)->tab == TAB_OWNERS) {
        draw_owners(drawing, column);
    } else if (!drawing->display->has_probe) {
        card_no_probe(drawing, column);
    } else {
        draw_verdict(drawing, column);
        card_probe(drawing, column);
        if (triangle_results(drawing)->tab == TAB_WEIGHTS)
            draw_weight_cards(drawing, column);
        else
            draw_cross_cards(drawing, column);
        card_listing(drawing, column, triangle_listing(drawing));
    }
}
