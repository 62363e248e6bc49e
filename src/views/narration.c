#include "views/narration.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static const char *const EDGES[] = {"AB", "BC", "CA"};

static const char *const SIGNS_LISTING[] = {"ab = side(A, B, P)", "bc = side(B, C, P)",
                                            "ca = side(C, A, P)", "inside if all three agree"};
static const char *const WEIGHTS_LISTING[] = {"C gets AB × AP", "A gets BC × BP", "B gets CA × CP",
                                              "divide each by their sum"};
static const char *const SHORTCUT_LISTING[] = {"ab = AB × AP > 0",           "ac = AC × AP > 0",
                                               "if ab = ac, return OUTSIDE", "bc = BC × BP > 0",
                                               "if bc ≠ ab, return OUTSIDE", "return INSIDE"};
static const char *const SPLIT_LISTING[] = {
    "measure every height",        "classify by the signs",      "sign rule: use N or -N",
    "start at the highest vertex", "walk back while h ≥ 0",      "walk on while h ≥ 0",
    "cut at both ends of the run", "the rest is the other piece"};

Listing narrate_listing(const View *view) {
    static const int split_lines[] = {
        [HP_STEP_HEIGHT] = 0,  [HP_STEP_CLASSIFY] = 1,  [HP_STEP_SIGN_RULE] = 2,
        [HP_STEP_HIGHEST] = 3, [HP_STEP_WALK_BACK] = 4, [HP_STEP_STOP_BACK] = 4,
        [HP_STEP_WALK_ON] = 5, [HP_STEP_STOP_ON] = 5,   [HP_STEP_CUT] = 6,
        [HP_STEP_SHARE] = 6,   [HP_STEP_REST] = 7};
    const Study *study = view->study;
    const hp_step *step =
        study->current ? study->current : &study->trace.steps[study->trace.count - 1];
    const int index = (int)(step - study->trace.steps);
    if (study->subject == SUBJECT_POLYGON)
        return (Listing){SPLIT_LISTING, COUNT_OF(SPLIT_LISTING), split_lines[step->kind]};
    if (study->triangle.shortcut)
        return (Listing){SHORTCUT_LISTING, COUNT_OF(SHORTCUT_LISTING), index};
    return (Listing){view->state->setup.topic == TOPIC_WEIGHTS ? WEIGHTS_LISTING : SIGNS_LISTING,
                     COUNT_OF(SIGNS_LISTING), index};
}

Phrase narrate_equals(Phrase value) {
    const size_t mark = strncmp(value.text, "≈", strlen("≈")) ? 0 : strlen("≈");
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s %.200s", mark ? "≈" : "=", value.text + mark);
    return phrase;
}

const char *narrate_side(const View *view, int sign) {
    return sign == 0 ? "on" : (sign > 0) != view->state->setup.y_down ? "left of" : "right of";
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

static void narrate_shortcut(const TriangleStudy *triangle, size_t steps, Buffer *text) {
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

static void narrate_rejection(const TriangleStudy *triangle, Buffer *text) {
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

void narrate_location(const View *view, Buffer *text) {
    const TriangleStudy *triangle = &view->study->triangle;
    const hp_location *location = &triangle->location;
    const bool weighs = view->state->setup.topic == TOPIC_WEIGHTS;
    if (triangle->shortcut)
        narrate_shortcut(triangle, view->study->trace.count, text);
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
                      narrate_side(view, triangle->winding));
    else if (location->place == HP_ON_EDGE)
        buffer_add(text, "One cross product is exactly 0, and the other two agree.");
    else if (location->place == HP_ON_VERTEX)
        buffer_add(text, "Two cross products are exactly 0: their edges meet at P.");
    else
        narrate_rejection(triangle, text);
}

static void narrate_triangle_step(const View *view, const hp_step *step, Buffer *text) {
    const char from = (char)('A' + step->from), to = (char)('A' + step->to);
    if (view->study->complete) {
        narrate_location(view, text);
    } else if (step->kind == HP_STEP_COMPARE) {
        buffer_add(text, step->from == 0
                             ? "The tests on AB and AC differ, so P may be between them: go on."
                             : "BC agrees with AB, so nothing rejects P.");
    } else {
        buffer_format(text, "%c%c × %cP is %s", from, to, from,
                      number_signed(step->value, DIGITS).text);
        if (view->study->triangle.shortcut)
            buffer_format(
                text, " in plain doubles, so “> 0” is %s%s.", step->sign > 0 ? "true" : "false",
                step->from == 0 && step->to == 2 ? "; this arrow runs from A, to reuse AP" : "");
        else if (view->state->setup.topic == TOPIC_WEIGHTS)
            buffer_format(text, ": twice the area of %c%cP, the part opposite %c.", from, to,
                          (char)('A' + (step->to + 1) % 3));
        else
            buffer_format(text, ", so P is %s the line from %c to %c.",
                          narrate_side(view, step->sign), from, to);
    }
}

const char *narrate_configuration(hp_configuration configuration) {
    static const char *const reasons[] = {
        [HP_SPLIT_BY_PLANE] = "there are heights of both signs",
        [HP_POSITIVE_SIDE_STRICT] = "every height is above 0",
        [HP_POSITIVE_SIDE_VERTEX] = "one point is at height 0, and the rest are above",
        [HP_POSITIVE_SIDE_EDGE] = "an edge is at height 0, and the rest is above",
        [HP_NEGATIVE_SIDE_STRICT] = "every height is below 0",
        [HP_NEGATIVE_SIDE_VERTEX] = "one point is at height 0, and the rest are below",
        [HP_NEGATIVE_SIDE_EDGE] = "an edge is at height 0, and the rest is below",
        [HP_COINCIDENT_WITH_PLANE] = "every height is exactly 0",
        [HP_INVALID_POLYGON] = "it is not a convex polygon"};
    return reasons[configuration];
}

static void add_factor(Buffer *text, hp_value value, const char *after) {
    buffer_format(text, "%s%s", number_factor(value, DIGITS).text, after);
}

static void narrate_height(const Study *study, const hp_step *step, Buffer *text) {
    const hp_plane plane = cutter_plane(study->cutter);
    const hp_vec3 vertex = study->shape->points[step->from];
    const double coordinates[] = {vertex.x, vertex.y, vertex.z};
    const int axes = study->shape->spatial ? 3 : 2;
    hp_value normal[3], constant;
    hp_plane_values(&plane, normal, &constant);
    buffer_format(text, "V%zu is at height ", step->from);
    for (int i = 0; i < axes; i++) {
        add_factor(text, normal[i], "·");
        add_factor(text, hp_value_of(coordinates[i]), i + 1 < axes ? " + " : " - ");
    }
    add_factor(text, constant, " ");
    buffer_format(text, "%s, %s.", narrate_equals(number_signed(step->value, DIGITS)).text,
                  step->sign > 0   ? "on the positive side"
                  : step->sign < 0 ? "on the negative side"
                                   : "on neither side");
}

static void narrate_cut(const Study *study, const hp_step *step, Buffer *text) {
    const hp_step *heights = study->trace.steps;
    buffer_format(text, "From V%zu to V%zu the height is 0 at t = ", step->from, step->to);
    add_factor(text, heights[step->from].value, " / (");
    add_factor(text, heights[step->from].value, " - ");
    add_factor(text, heights[step->to].value, ") ");
    buffer_format(text, "%s, so X%d = %s joins both pieces.",
                  narrate_equals(number(step->value, DIGITS)).text, step == study->polygon.ends[1],
                  number_point(step->point, study->shape->spatial, DIGITS).text);
}

static void narrate_split_step(const Study *study, const hp_step *step, Buffer *text) {
    const bool turned = study->polygon.run_sign < 0;
    const char *way =
        step->kind == HP_STEP_WALK_BACK || step->kind == HP_STEP_STOP_BACK ? "back" : "on";
    const hp_configuration configuration = study->polygon.answer->split.configuration;
    switch (step->kind) {
    case HP_STEP_HEIGHT: narrate_height(study, step, text); break;
    case HP_STEP_CLASSIFY:
        buffer_format(text, "The configuration is %s, because %s.",
                      hp_configuration_name(configuration), narrate_configuration(configuration));
        break;
    case HP_STEP_SIGN_RULE:
        buffer_format(text,
                      "N's largest component, %c, is negative, so the walk uses -N and counts the "
                      "negative side as high: N and -N then make the same cut.",
                      (char)('x' + step->from));
        break;
    case HP_STEP_HIGHEST:
        buffer_format(text,
                      "V%zu is the highest vertex%s, so the run of the %s piece starts there.",
                      step->from, turned ? " for -N" : "", turned ? "negative" : "positive");
        break;
    case HP_STEP_WALK_BACK:
    case HP_STEP_WALK_ON:
        buffer_format(text, "Walking %s from V%zu, V%zu is %s, so it joins the run.", way,
                      step->from, step->to,
                      study->trace.steps[step->to].sign ? "on the same side" : "at height 0");
        break;
    case HP_STEP_STOP_BACK:
    case HP_STEP_STOP_ON:
        buffer_format(text,
                      "Walking %s from V%zu, V%zu is on the other side, so the run ends at V%zu.",
                      way, step->from, step->to, step->from);
        break;
    case HP_STEP_CUT: narrate_cut(study, step, text); break;
    case HP_STEP_SHARE:
        buffer_format(
            text,
            "The run ends at V%zu, at height 0, so V%zu joins both pieces and no edge is cut.",
            step->from, step->from);
        break;
    default:
        buffer_format(text, "What the run left out makes the %s piece%s.",
                      turned ? "positive" : "negative",
                      turned ? ", now that the sign rule's swap is undone" : "");
        break;
    }
}

void narrate_step(const View *view, Buffer *text) {
    if (view->study->subject == SUBJECT_POLYGON)
        narrate_split_step(view->study, view->study->current, text);
    else
        narrate_triangle_step(view, view->study->current, text);
}
