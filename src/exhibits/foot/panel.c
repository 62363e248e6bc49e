/* Says which side of the triangle's plane P is on and where its foot is, with the working. */
#include "exhibits/foot/panel.h"

#include "exhibits/common/cards.h"
#include "exhibits/foot/results.h"
#include "exhibits/triangle/narration.h"

static Phrase explain(const FootResults *results) {
    static const char *const signs[] = {[HP_OUTSIDE] = "at least one sign is negative",
                                        [HP_INSIDE] = "all three signs are positive",
                                        [HP_ON_EDGE] = "one sign is 0 and the others positive",
                                        [HP_ON_VERTEX] = "two signs are 0"};
    const hp_location *location = &results->facts.location;
    const int side = number_sign(results->facts.height);
    if (!results->has_area)
        return phrase_of("The triangle has no area, so N is 0 and there is no plane and no foot: "
                         "it is only a segment or a point.");
    if (side == 0)
        return phrase_of("P is in the plane, so it is its own foot F, and %s.",
                         signs[location->place]);
    return phrase_of("P is on the %s. Its foot F is %s: %s.",
                     side > 0 ? "positive side, where N points" : "negative side, away from N",
                     narrate_place(location).text, signs[location->place]);
}

static void draw_verdict(const Drawing *drawing, Column *column) {
    const FootResults *results = foot_results(drawing);
    const TriangleFacts *facts = &results->facts;
    const Phrase title =
        phrase_of("P is %s", number_sign(facts->height) ? "off ABC's plane"
                                                        : narrate_place(&facts->location).text);
    card_headline(drawing, column, theme_sign(drawing->theme, facts->place == HP_INSIDE),
                  title.text, explain(results).text, 3);
}

static void draw_card(const Drawing *drawing, Column *column, Working working, int sign) {
    if (foot_results(drawing)->is_answered)
        card_value(drawing, column, working.name.text, sign, working.result.text,
                   working.numbers.text);
    else
        card_value(drawing, column, working.name.text, SIGN_UNKNOWN, "= ?", "");
}

static void draw_working(const Drawing *drawing, Column *column, Working working) {
    if (!foot_results(drawing)->is_answered)
        working = (Working){working.name, working.formula, .result = {"= ?"}};
    working_draw(column, &working);
    column->y += 10;
}

static void draw_signs(const Drawing *drawing, Column *column) {
    const TriangleFacts *facts = &foot_results(drawing)->facts;
    column_heading(column, "WHICH SIDE OF THE PLANE");
    draw_working(drawing, column, working_triangle_normal(facts));
    draw_card(drawing, column, working_triangle_height(facts), number_sign(facts->height));
    column->y += 6;
    column_heading(column, "WHERE THE FOOT IS");
    for (int edge = 0; edge < 3; edge++)
        draw_card(drawing, column, working_edge(facts, edge), facts->location.signs[edge]);
}

static void draw_weights(const Drawing *drawing, Column *column) {
    const TriangleFacts *facts = &foot_results(drawing)->facts;
    column_heading(column, "THE FOOT");
    draw_working(drawing, column, working_foot(facts));
    column_heading(column, "ITS WEIGHTS");
    column_text(column, style_body(drawing->frame),
                "Each is the number of the opposite edge over N·N, so A has (BC×BP)·N / (N·N).");
    column->y += 8;
    for (int corner = 0; corner < 3; corner++) {
        Working working = working_weight(facts, corner);
        working.name = phrase_of("Weight of %c", 'A' + corner);
        draw_card(drawing, column, working, facts->location.signs[(corner + 1) % 3]);
    }
}

static void offer_probe(const Drawing *drawing, Column *column) {
    const Button add = {"Add P", {.command = "pin"}, BUTTON_PRIMARY, false, "Space does the same."};
    column_headline(column, drawing->theme->ink, "Where is P?",
                    "The scene has no point to test against this triangle.");
    column->y += 14;
    widget_buttons(column, &add, 1);
}

void foot_panel(const Drawing *drawing, Column *column) {
    const FootResults *results = foot_results(drawing);
    if (!drawing->display->probe) {
        offer_probe(drawing, column);
        return;
    }
    draw_verdict(drawing, column);
    card_probe(drawing, column);
    if (results->has_area)
        (results->shows_weights ? draw_weights : draw_signs)(drawing, column);
}
