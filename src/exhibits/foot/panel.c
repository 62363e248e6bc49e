/* Says which side of the triangle's plane P is on and where its foot is, with the working. */
#include "exhibits/foot/panel.h"

#include "exhibits/common/panel.h"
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

static void add_verdict(const Drawing *drawing, Blocks *out) {
    const FootResults *results = foot_results(drawing);
    const TriangleFacts *facts = &results->facts;
    const Phrase title =
        phrase_of("P is %s", number_sign(facts->height) ? "off ABC's plane"
                                                        : narrate_place(&facts->location).text);
    add_answer(drawing, out, facts->place == HP_INSIDE, title.text, explain(results).text, 3);
}

static Working unless_hidden(const Drawing *drawing, Working working) {
    return foot_results(drawing)->is_answered
               ? working
               : (Working){working.name, working.formula, .result = {"= ?"}};
}

static void add_signed(const Drawing *drawing, Blocks *out, Working working, int sign) {
    add_value(out, unless_hidden(drawing, working),
              foot_results(drawing)->is_answered ? sign : SIGN_UNKNOWN);
}

static void add_signs(const Drawing *drawing, Blocks *out) {
    const TriangleFacts *facts = &foot_results(drawing)->facts;
    add_heading(out, "WHICH SIDE OF THE PLANE");
    add_working(out, unless_hidden(drawing, working_triangle_normal(facts)));
    add_signed(drawing, out, working_triangle_height(facts), number_sign(facts->height));
    add_heading(out, "WHERE THE FOOT IS");
    for (int edge = 0; edge < 3; edge++)
        add_signed(drawing, out, working_edge(facts, edge), facts->location.signs[edge]);
}

static void add_weights(const Drawing *drawing, Blocks *out) {
    const TriangleFacts *facts = &foot_results(drawing)->facts;
    add_heading(out, "THE FOOT");
    add_working(out, unless_hidden(drawing, working_foot(facts)));
    add_heading(out, "ITS WEIGHTS");
    add_sentence(out,
                 "Each is the number of the opposite edge over N·N, so A has (BC×BP)·N / (N·N).");
    for (int corner = 0; corner < 3; corner++) {
        Working working = working_weight(facts, corner);
        working.name = phrase_of("Weight of %c", 'A' + corner);
        add_signed(drawing, out, working, facts->location.signs[(corner + 1) % 3]);
    }
}

void foot_panel(const Drawing *drawing, Blocks *out) {
    static const Button add = {
        "Add P", {.command = "pin"}, BUTTON_PRIMARY, .hint = "Space does the same."};
    const FootResults *results = foot_results(drawing);
    if (!drawing->display->probe) {
        add_headline(out, "Where is P?", "The scene has no point to test against this triangle.");
        add_buttons(out, &add, 1);
        return;
    }
    add_verdict(drawing, out);
    add_probe(drawing, out);
    if (results->has_area)
        (results->shows_weights ? add_weights : add_signs)(drawing, out);
}
