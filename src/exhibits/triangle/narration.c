#include "exhibits/triangle/narration.h"

#include "base/memory.h"
#include "exhibits/triangle/results.h"

#include <stdio.h>

static const char *const EDGES[] = {"AB", "BC", "CA"};

static const char *const SIGNS_LISTING[] = {"ab = side(A, B, P)", "bc = side(B, C, P)",
                                            "ca = side(C, A, P)", "inside if all three agree"};
static const char *const WEIGHTS_LISTING[] = {"C gets AB × AP", "A gets BC × BP", "B gets CA × CP",
                                              "divide each by their sum"};
static const char *const SHORTCUT_LISTING[] = {"ab = AB × AP > 0",           "ac = AC × AP > 0",
                                               "if ab = ac, return OUTSIDE", "bc = BC × BP > 0",
                                               "if bc ≠ ab, return OUTSIDE", "return INSIDE"};

Listing triangle_listing(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    return (Listing){results->shortcut             ? SHORTCUT_LISTING
                     : results->tab == TAB_WEIGHTS ? WEIGHTS_LISTING
                                                   : SIGNS_LISTING,
                     results->shortcut ? 6 : 4, (int)drawing->steps.shown - 1};
}

Phrase narrate_place(const hp_location *location) {
    Phrase phrase;
    if (location->place == HP_ON_EDGE)
        snprintf(phrase.text, sizeof phrase.text, "on edge %s", EDGES[location->index]);
    else if (location->place == HP_ON_VERTEX)
        snprintf(phrase.text, sizeof phrase.text, "on corner %c", 'A' + location->index);
    else
        phrase = location->place == HP_INSIDE ? (Phrase){"inside"} : (Phrase){"outside"};
    return phrase;
}

static void narrate_shortcut(const TriangleResults *triangle, size_t steps, Buffer *text) {
    const hp_location *location = &triangle->location;
    const bool on_boundary = location->place == HP_ON_EDGE || location->place == HP_ON_VERTEX;
    if (triangle->shortcut_says_inside != (location->place != HP_OUTSIDE))
        buffer_format(
            text, "It disagrees with the exact answer: P is %s. %s", narrate_place(location).text,
            on_boundary ? "A test for > 0 has no third answer." : "Rounding has changed a sign.");
    else if (on_boundary)
        buffer_format(text, "P is %s, which the shortcut happens to accept.",
                      narrate_place(location).text);
    else if (triangle->shortcut_says_inside)
        buffer_add(text, "AB and AC differ, and BC agrees with AB. The exact answer is the same.");
    else if (steps == 3 && (location->signs[0] == 0 || location->signs[2] == 0))
        buffer_add(text, "0 is not > 0, so the tests on AB and AC agree, and BC is never needed.");
    else if (steps == 3)
        buffer_add(text, "AB and AC agree, so P is not between them, and BC is never needed.");
    else
        buffer_add(
            text,
            "The tests on AB and AC differ, but BC does not agree with AB, which rules P out.");
}

static void narrate_rejection(const TriangleResults *triangle, Buffer *text) {
    const char *edges[3] = {"", "", ""};
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (triangle->location.signs[i] == -triangle->winding)
            edges[count++] = EDGES[i];
    if (count == 1)
        buffer_format(text, "The signs disagree: P is on the far side of %s, which rejects it.",
                      edges[0]);
    else
        buffer_format(text, "The signs disagree: P is on the far side of both %s and %s.", edges[0],
                      edges[1]);
}

void narrate_location(const Drawing *drawing, Buffer *text) {
    const TriangleResults *triangle = triangle_results(drawing);
    const hp_location *location = &triangle->location;
    const bool weighs = triangle_results(drawing)->tab == TAB_WEIGHTS;
    if (triangle->shortcut)
        narrate_shortcut(triangle, triangle_results(drawing)->trace.count, text);
    else if (location->degenerate)
        buffer_format(text,
                      "The triangle has no area, so it has no %s: it is only a segment or a point.",
                      weighs ? "weights" : "inside");
    else if (weighs)
        buffer_add(text,
                   location->place == HP_OUTSIDE
                       ? "The weights still add up to 1, but outside at least one is negative."
                       : "Each corner's weight is the share of the area that lies opposite it.");
    else if (location->place == HP_INSIDE)
        buffer_format(text, "All three signs agree: P is %s every edge.",
                      narrate_side(drawing, triangle->winding));
    else if (location->place == HP_ON_EDGE)
        buffer_add(text, "One cross product is exactly 0, and the other two agree.");
    else if (location->place == HP_ON_VERTEX)
        buffer_add(text, "Two cross products are exactly 0: their edges meet at P.");
    else
        narrate_rejection(triangle, text);
}

void triangle_narrate(const Drawing *drawing, Buffer *text) {
    const hp_step *step = triangle_results(drawing)->current;
    const char from = (char)('A' + step->from), to = (char)('A' + step->to);
    if (drawing->steps.is_complete) {
        narrate_location(drawing, text);
    } else if (step->kind == HP_STEP_COMPARE) {
        buffer_add(text, step->from == 0
                             ? "The tests on AB and AC differ, so P may be between them: go on."
                             : "BC agrees with AB, so nothing rejects P.");
    } else {
        buffer_format(text, "%c%c × %cP is %s", from, to, from,
                      number_signed(step->value, DIGITS).text);
        if (triangle_results(drawing)->shortcut)
            buffer_format(
                text, " in plain doubles, so “> 0” is %s%s.", step->sign > 0 ? "true" : "false",
                step->from == 0 && step->to == 2 ? "; this arrow runs from A, to reuse AP" : "");
        else if (triangle_results(drawing)->tab == TAB_WEIGHTS)
            buffer_format(text, ": twice the area of %c%cP, the part opposite %c.", from, to,
                          (char)('A' + (step->to + 1) % 3));
        else
            buffer_format(text, ", so P is %s the line from %c to %c.",
                          narrate_side(drawing, step->sign), from, to);
    }
}
