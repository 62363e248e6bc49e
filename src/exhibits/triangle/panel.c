/* The triangle's panel: the verdict, P, and a card for each edge or weight. */
#include "exhibits/triangle/panel.h"

#include "exhibits/common/claim.h"
#include "exhibits/common/picture.h"
#include "exhibits/triangle/narration.h"
#include "exhibits/triangle/results.h"

static void add_cross_products(const Drawing *drawing, Blocks *out) {
    const TriangleResults *results = triangle_results(drawing);
    for (int i = 0; i < 3; i++) {
        /* The shortcut takes AC before BC. */
        const EdgeTest *edge = &results->edges[results->is_shortcut ? (3 - i) % 3 : i];
        Working working = edge_working(drawing, edge);
        working.name = phrase_of("%c%c × %cP", 'A' + edge->from, 'A' + edge->to, 'A' + edge->from);
        if (!edge->step)
            working.result = phrase_of("%s", drawing->setup->hidden ? "= ?" : "skipped");
        add_value(out, working, edge->sign);
    }
}

static void add_weights(const Drawing *drawing, Blocks *out) {
    const TriangleResults *results = triangle_results(drawing);
    for (int corner = 0; corner < 3; corner++) {
        const EdgeTest *edge = &results->edges[(corner + 1) % 3];
        Working working = {.result = {"= ?"}};
        if (edge->step && triangle_winding(results))
            working = working_weight(&results->facts, corner);
        working.name = phrase_of("Weight of %c", 'A' + corner);
        working.numbers = phrase_of("= %c%c × %cP / whole %s", 'A' + edge->from, 'A' + edge->to,
                                    'A' + edge->from, working.numbers.text);
        working.formula = (Phrase){""};
        add_value(out, working, edge->sign);
    }
}

static void choose_rule(Change *change, int rule) {
    rule_choose(change->setup, rule);
}

static void explain_owners(const Drawing *drawing, Blocks *out) {
    static const char *const rules[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    const Display *display = drawing->display;
    add_answer(drawing, out, 0, display->probe ? narrate_owners(drawing).text : "Who owns an edge?",
               narrate_rule(triangle_results(drawing)->rule), 2);
    if (display->probe)
        add_probe(drawing, out);
    add_heading(out, "BOUNDARY RULE");
    add_tabs(out, exhibit_action(choose_rule, 0), rules, RULE_WORD_COUNT,
             (int)setup_value(drawing->setup, &RULE_OPTION));
    add_sentence(out, "Put P on an edge that two triangles share. The Pixels view, key 4, has an "
                      "Owners tab that shows every gap and double hit at once.");
}

static void add_verdict(const Drawing *drawing, Blocks *out) {
    const TriangleResults *results = triangle_results(drawing);
    const bool inside =
        results->is_shortcut ? results->accepts : results->facts.location.place == HP_INSIDE;
    Buffer sentence = {0};
    narrate_location(drawing, &sentence);
    add_answer(drawing, out, inside ? shared_sign(&results->facts.location) : 0,
               narrate_verdict(results).text, buffer_text(&sentence), 2);
    buffer_free(&sentence);
}

void triangle_panel(const Drawing *drawing, Blocks *out) {
    const TriangleResults *results = triangle_results(drawing);
    claim_card(drawing, out);
    if (results->tab == TAB_OWNERS) {
        explain_owners(drawing, out);
    } else if (!drawing->display->probe) {
        explain_no_probe(out);
    } else {
        add_verdict(drawing, out);
        add_probe(drawing, out);
        (results->tab == TAB_WEIGHTS ? add_weights : add_cross_products)(drawing, out);
        /* It comes and goes as P moves, so it is last, where it pushes nothing about. */
        add_doubles_remark(drawing, out, triangle_doubles_remark(&results->facts).text);
    }
}
