/* The triangle's panel: the verdict, P, and a card for each edge or weight. */
#include "exhibits/triangle/panel.h"

#include "exhibits/common/claim.h"
#include "exhibits/common/shapes.h"
#include "exhibits/triangle/narration.h"
#include "exhibits/triangle/results.h"

static void draw_cross_cards(const Drawing *drawing, Column *column) {
    const TriangleResults *results = triangle_results(drawing);
    for (int i = 0; i < 3; i++) {
        /* The shortcut takes AC before BC. */
        const EdgeTest *edge = &results->edges[results->is_shortcut ? (3 - i) % 3 : i];
        const Working working = edge_working(drawing, edge);
        const Phrase name =
            phrase_of("%c%c × %cP", 'A' + edge->from, 'A' + edge->to, 'A' + edge->from);
        const char *unknown = drawing->setup->hidden ? "= ?" : "skipped";
        card_value(drawing, column, name.text, edge->sign,
                   edge->step ? working.result.text : unknown, working.numbers.text);
    }
}

static void draw_weight_cards(const Drawing *drawing, Column *column) {
    const TriangleResults *results = triangle_results(drawing);
    for (int corner = 0; corner < 3; corner++) {
        const EdgeTest *edge = &results->edges[(corner + 1) % 3];
        Working working = {.result = {"= ?"}};
        if (edge->step && triangle_winding(results))
            working = working_weight(&results->facts, corner);
        const Phrase terms = phrase_of("%c%c × %cP / whole %s", 'A' + edge->from, 'A' + edge->to,
                                       'A' + edge->from, working.numbers.text);
        card_value(drawing, column, phrase_of("Weight of %c", 'A' + corner).text, edge->sign,
                   working.result.text, terms.text);
    }
}

static void choose_rule(Change *change, int rule) {
    rule_choose(change->setup, rule);
}

static void draw_owners(const Drawing *drawing, Column *column) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    const Display *display = drawing->display;
    card_headline(drawing, column, drawing->theme->ink,
                  display->probe ? narrate_owners(drawing).text : "Who owns an edge?",
                  narrate_rule(triangle_results(drawing)->rule), 2);
    if (display->probe)
        card_probe(drawing, column);
    column->y += 6;
    column_heading(column, "BOUNDARY RULE");
    widget_tabs(column, exhibit_action(choose_rule, 0), rules, RULE_WORD_COUNT,
                (int)setup_value(drawing->setup, &RULE_OPTION));
    column->y += 18;
    column_text(column, style_body(drawing->frame),
                "Put P on an edge that two triangles share. The Pixels view, key 4, has an Owners "
                "tab that shows every gap and double hit at once.");
}

static void draw_verdict(const Drawing *drawing, Column *column) {
    const TriangleResults *results = triangle_results(drawing);
    const bool inside =
        results->is_shortcut ? results->accepts : results->facts.location.place == HP_INSIDE;
    Buffer sentence = {0};
    narrate_location(drawing, &sentence);
    card_headline(drawing, column,
                  theme_sign(drawing->theme, inside ? shared_sign(&results->facts.location) : 0),
                  narrate_verdict(results).text, buffer_text(&sentence), 2);
    buffer_free(&sentence);
}

void triangle_panel(const Drawing *drawing, Column *column) {
    claim_card(drawing, column);
    if (triangle_results(drawing)->tab == TAB_OWNERS) {
        draw_owners(drawing, column);
    } else if (!drawing->display->probe) {
        card_no_probe(drawing, column);
    } else {
        draw_verdict(drawing, column);
        card_probe(drawing, column);
        if (triangle_results(drawing)->tab == TAB_WEIGHTS)
            draw_weight_cards(drawing, column);
        else
            draw_cross_cards(drawing, column);
        /* It comes and goes as P moves, so it is last, where it pushes nothing about. */
        card_doubles(drawing, column,
                     triangle_doubles_remark(&triangle_results(drawing)->facts).text);
    }
}
