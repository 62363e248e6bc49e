/* Is P in the triangle? Each of four tabs answers with its own algorithm: the three signs, the
 * classic shortcut, the barycentric weights, and the rules for who owns a shared edge.
 *
 * All of them start from one cross product for each edge. So `triangle_test` runs the tab's
 * algorithm up to the current step and notes which edges it has reached, and the panel and the
 * picture show those, whichever algorithm it was. The numbers themselves come from the facts. */
#include "exhibits/triangle/triangle.h"

#include "exhibits/common/board.h"
#include "exhibits/common/claim.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"

#include <string.h>

static const Topic TOPICS[] = {[TAB_SIGNS] = {"signs", "Signs"},
                               [TAB_SHORTCUT] = {"shortcut", "Shortcut"},
                               [TAB_WEIGHTS] = {"weights", "Weights"},
                               [TAB_OWNERS] = {"owners", "Owners"},
                               {NULL, NULL}};

/* ---- Running the test ---- */

typedef struct {
    const Listing *listing;
    StepKind edges[3]; /* the lines that work out the cross products */
} Algorithm;

static Algorithm run_algorithm(TriangleTest *test, Arena *arena) {
    const bool by_rule = test->tab == TAB_OWNERS;
    const Vector *corners = test->facts.corners, p = test->facts.p;
    if (test->is_shortcut) {
        test->accepts = triangle_shortcut(corners, p, &test->trace);
        return (Algorithm){&LISTING_SHORTCUT, {SHORTCUT_AB, SHORTCUT_BC, SHORTCUT_AC}};
    }
    if (test->tab == TAB_WEIGHTS) {
        Number weights[3];
        triangle_weights(arena, corners, p, weights, &test->trace);
        test->accepts = test->facts.place != HP_OUTSIDE;
        return (Algorithm){&LISTING_WEIGHTS, {WEIGHTS_AB, WEIGHTS_BC, WEIGHTS_CA}};
    }
    if (by_rule && test->rule >= RULE_TOP_LEFT) {
        test->accepts = triangle_owns(corners, p, test->rule == RULE_TOP_LEFT_Y_DOWN, &test->trace);
        return (Algorithm){&LISTING_OWNS, {OWNS_AB, OWNS_BC, OWNS_CA}};
    }
    const hp_place place = triangle_locate(corners, p, &test->trace).place;
    test->accepts = by_rule && test->rule == RULE_STRICT ? place == HP_INSIDE : place != HP_OUTSIDE;
    return (Algorithm){&LISTING_LOCATE, {LOCATE_AB, LOCATE_BC, LOCATE_CA}};
}

/* The edge's cross product as the shortcut works it out. */
static PlainCross edge_in_doubles(const TriangleFacts *facts, const EdgeTest *edge) {
    return cross_in_doubles(vector_nearest_xy(facts->corners[edge->from]),
                            vector_nearest_xy(facts->corners[edge->to]),
                            vector_nearest_xy(facts->p));
}

Steps triangle_test(TriangleTest *test, TriangleTab tab, const Vector corners[3], Vector p,
                    const Display *display, Arena *arena) {
    const Rule rule = rule_in_force(&display->setup);
    *test = (TriangleTest){tab, rule, triangle_facts(arena, corners, p, false),
                           .trace.wanted = step_wanted(display)};
    test->facts.shape = focused_shape(display);
    test->is_shortcut = tab == TAB_SHORTCUT || (tab == TAB_OWNERS && rule == RULE_CLASSIC);
    if (tab == TAB_OWNERS)
        test->owners = scene_find_owners(arena, &display->scene, rule, p);
    const Algorithm algorithm = run_algorithm(test, arena);
    /* Owners has one step more, which counts them over the whole scene. */
    const Steps steps =
        steps_of(display, algorithm.listing, &test->trace, test->trace.count + (tab == TAB_OWNERS));

    for (int i = 0; i < 3; i++) {
        EdgeTest *edge = &test->edges[i];
        const bool is_ac = i == 2 && test->is_shortcut;
        *edge = (EdgeTest){is_ac ? 0 : i, is_ac ? 2 : (i + 1) % 3, .sign = SIGN_UNKNOWN};
        edge->step = display->setup.hidden ? NULL : trace_find(&test->trace, algorithm.edges[i]);
        if (!edge->step)
            continue;
        edge->sign = test->is_shortcut ? epsilon_sign(edge_in_doubles(&test->facts, edge).value, 0)
                                       : test->facts.location.signs[i];
        if (steps.is_stepping && edge->step->kind == test->trace.step.kind)
            test->current = edge;
    }
    return steps;
}

static Steps compute(void *state, const Display *display, Arena *arena) {
    /* Until there is a P, there is no answer to show. */
    Display shown = *display;
    shown.setup.hidden |= !display->probe;
    return triangle_test(state, (TriangleTab)topic_shown(TOPICS, display),
                         focused_shape(display)->points, probe_on_floor(display), &shown, arena);
}

/* ---- The answer and its reason ---- */

Phrase triangle_place_title(const TriangleFacts *facts) {
    const hp_location *location = &facts->location;
    const char *probe = probe_subject(facts->shape);
    switch (location->place) {
    case HP_INSIDE: return phrase_of("%s is inside", probe);
    case HP_ON_EDGE:
        return phrase_of("%s is on edge %s", probe,
                         triangle_edge_name(facts, location->index).text);
    case HP_ON_VERTEX:
        return phrase_of("%s is on corner %s", probe,
                         corner_name(facts->shape, (size_t)location->index).text);
    default: return phrase_of("%s is outside", probe);
    }
}

static Phrase answer_title(const TriangleTest *test) {
    if (test->tab == TAB_OWNERS && test->owners.count > 1)
        return phrase_of("P has %zu owners", test->owners.count);
    if (test->tab == TAB_OWNERS)
        return phrase_of(test->owners.count ? "P has 1 owner" : "P has no owner");
    if (test->tab == TAB_SHORTCUT)
        return phrase_of(test->accepts ? "The shortcut says inside" : "The shortcut says outside");
    return triangle_place_title(&test->facts);
}

static const char *why_the_shortcut_errs(const TriangleTest *test) {
    const char *cause = "A test for > 0 has no third answer.";
    for (int i = 0; i < 3; i++) {
        const EdgeTest *edge = &test->edges[i];
        /* The shortcut's AC runs against CA, so its sign is the opposite. */
        const int exact = test->facts.location.signs[i] * (i == 2 ? -1 : 1);
        if (!edge->step || edge->sign == exact)
            continue;
        const char *fault = range_fault(edge_in_doubles(&test->facts, edge), false);
        if (fault)
            return strcmp(fault, "overflow") == 0 ? "An overflow has spoilt a sign."
                                                  : "An underflow has spoilt a sign.";
        cause = "Rounding has changed a sign.";
    }
    return cause;
}

static Phrase shortcut_reason(const TriangleTest *test) {
    const hp_location *location = &test->facts.location;
    const Phrase place = triangle_place_title(&test->facts);
    if (test->accepts != (location->place != HP_OUTSIDE))
        return phrase_of("It disagrees with the exact answer: %s. %s", place.text,
                         why_the_shortcut_errs(test));
    if (location->place == HP_ON_EDGE || location->place == HP_ON_VERTEX)
        return phrase_of("%s, which the shortcut happens to accept.", place.text);
    return with_corner_names(
        test->facts.shape,
        test->accepts ? "AB and AC differ, and BC agrees with AB. The exact answer is the same."
        : test->trace.step.kind != SHORTCUT_FIRST_EXIT
            ? "The tests on AB and AC differ, but BC does not agree with AB, which rules P out."
        : test->edges[0].sign == 0 || test->edges[2].sign == 0
            ? "0 is not > 0, so the tests on AB and AC agree, and BC is never needed."
            : "AB and AC agree, so P is not between them, and BC is never needed.");
}

static Phrase weights_reason(const hp_location *location) {
    if (location->degenerate)
        return (Phrase){
            "The triangle has no area, so it has no weights: it is only a segment or a point."};
    if (location->place == HP_OUTSIDE)
        return (Phrase){"The weights still add up to 1, but outside at least one is negative."};
    return (Phrase){
        "Each is the share of the area opposite its corner. They blend colours across a triangle."};
}

int triangle_rejecting_edges(const TriangleFacts *facts, Phrase names[3]) {
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (facts->location.signs[i] * number_sign(facts->whole) < 0)
            names[count++] = triangle_edge_name(facts, i);
    return count;
}

static Phrase signs_reason(const TriangleFacts *facts, bool y_down) {
    const int winding = number_sign(facts->whole);
    if (winding == 0)
        return (Phrase){
            "The triangle has no area, so it has no inside: it is only a segment or a point."};
    if (facts->place == HP_INSIDE)
        return phrase_of((winding > 0) != y_down
                             ? "All three signs agree: P is left of every edge."
                             : "All three signs agree: P is right of every edge.");
    if (facts->place == HP_ON_EDGE)
        return (Phrase){"One cross product is exactly 0, and the other two agree."};
    if (facts->place == HP_ON_VERTEX)
        return (Phrase){"Two cross products are exactly 0: their edges meet at P."};
    Phrase edges[3] = {{""}};
    if (triangle_rejecting_edges(facts, edges) == 1)
        return phrase_of("The signs disagree: P is on the far side of %s, which rejects it.",
                         edges[0].text);
    return phrase_of("The signs disagree: P is on the far side of both %s and %s.", edges[0].text,
                     edges[1].text);
}

static const char *rule_reason(Rule rule) {
    switch (rule) {
    case RULE_CLASSIC:
        return "The shortcut accepts some edges and not others, depending on the order of the "
               "corners.";
    case RULE_STRICT: return "Only the inside counts, so nobody owns a shared edge.";
    case RULE_INCLUSIVE: return "The whole boundary counts, so both neighbours own a shared edge.";
    default:
        return "A point counts if a tiny move right, then a far smaller one down, would take it "
               "inside.";
    }
}

static Phrase answer_reason(const Drawing *drawing, const TriangleTest *test) {
    switch (test->tab) {
    case TAB_SIGNS: return signs_reason(&test->facts, drawing->setup->y_down);
    case TAB_SHORTCUT: return shortcut_reason(test);
    case TAB_WEIGHTS: return weights_reason(&test->facts.location);
    default: return phrase_of("%s", rule_reason(test->rule));
    }
}

/* ---- The panel ---- */

static Working edge_working(Arena *arena, const TriangleTest *test, const EdgeTest *edge) {
    const TriangleFacts *facts = &test->facts;
    if (!test->is_shortcut)
        return working_edge(facts, edge->from);
    const char ends[] = {(char)('A' + edge->from), (char)('A' + edge->to), '\0'};
    const Neighbours set = neighbours_of_crosses(arena, facts);
    return working_with_names(facts->shape,
                              working_plain_cross(ends, facts->corners[edge->from],
                                                  facts->corners[edge->to], facts->p, &set));
}

/* "AB × AP" */
static Phrase cross_name(const TriangleTest *test, const EdgeTest *edge) {
    return with_corner_names(
        test->facts.shape,
        phrase_of("%c%c × %cP", 'A' + edge->from, 'A' + edge->to, 'A' + edge->from).text);
}

static void add_cross_products(const Drawing *drawing, const TriangleTest *test, Blocks *out) {
    for (int i = 0; i < 3; i++) {
        /* The shortcut takes AC before BC. */
        const EdgeTest *edge = &test->edges[test->is_shortcut ? (3 - i) % 3 : i];
        Working working = edge_working(drawing->arena, test, edge);
        working.name = cross_name(test, edge);
        if (!edge->step)
            working.result = phrase_of(drawing->setup->hidden ? "= ?" : "skipped");
        add_value(out, working, edge->sign);
    }
}

static void add_weights(const TriangleTest *test, Blocks *out) {
    for (int corner = 0; corner < 3; corner++) {
        const EdgeTest *opposite = &test->edges[(corner + 1) % 3];
        Working working = {.result = {"= ?"}};
        if (opposite->step && !test->facts.location.degenerate)
            working = working_weight(&test->facts, corner);
        working.name =
            phrase_of("Weight of %s", corner_name(test->facts.shape, (size_t)corner).text);
        working.formula = (Phrase){""};
        working.numbers =
            phrase_of("= %s / whole %s", cross_name(test, opposite).text, working.numbers.text);
        add_value(out, working, opposite->sign);
    }
}

static void choose_rule(Change *change, int rule) {
    rule_choose(change->setup, rule);
}

void triangle_add_rules(Blocks *out, Rule chosen) {
    static const char *const labels[] = {"Classic", "Strict", "Inclusive", "Top-left"};
    add_heading(out, "BOUNDARY RULE");
    add_tabs(out, exhibit_action(choose_rule, 0), labels, RULE_WORD_COUNT, (int)chosen);
}

static void explain_owners(const Drawing *drawing, const TriangleTest *test, Blocks *out) {
    const bool has_probe = drawing->display->probe;
    add_answer(drawing, out, 0, has_probe ? answer_title(test).text : "Who owns an edge?",
               rule_reason(test->rule), 2);
    if (has_probe)
        add_probe(drawing, out);
    triangle_add_rules(out, (Rule)setup_value(drawing->setup, &RULE_OPTION));
    add_sentence(out, "Put P on an edge that two triangles share. The Pixels view, key 4, has an "
                      "Owners tab that shows every gap and double hit at once.");
}

static void explain(const Drawing *drawing, Blocks *out) {
    const TriangleTest *test = drawing->state;
    claim_card(drawing, out);
    if (test->tab == TAB_OWNERS) {
        explain_owners(drawing, test, out);
        return;
    }
    if (!drawing->display->probe) {
        explain_no_probe(out);
        return;
    }
    const bool is_inside = test->is_shortcut ? test->accepts : test->facts.place == HP_INSIDE;
    add_answer(drawing, out, is_inside ? shared_sign(&test->facts.location) : 0,
               answer_title(test).text, answer_reason(drawing, test).text, 2);
    add_probe(drawing, out);
    if (test->tab == TAB_WEIGHTS)
        add_weights(test, out);
    else
        add_cross_products(drawing, test, out);
    if (test->tab == TAB_WEIGHTS)
        add_triangle_values(drawing->shape, drawing->steps.is_complete ? &test->facts : NULL, out);
    /* This comes and goes as P moves, so it is last, where it moves no other block. */
    add_doubles_remark(drawing, out, triangle_doubles_remark(&test->facts).text);
}

/* ---- The steps ---- */

static LineValue value_of_working(Working working, int sign) {
    const char *result = working.result.text;
    return (LineValue){phrase_of("%s", *result == '=' ? result + strlen("= ") : result), sign};
}

/* For a line that nudges P off an edge. With y down, the code ran on the mirror image. */
static int nudged_sign(const TriangleTest *test, const Step *step) {
    return test->rule == RULE_TOP_LEFT_Y_DOWN ? -step->value : step->value;
}

/* What is shown beside a line of the listing. */
static LineValue value_of_line(const Drawing *drawing, const Step *step) {
    const TriangleTest *test = drawing->state;
    const TriangleFacts *facts = &test->facts;
    const int kind = (int)step->kind;
    if (kind >= LOCATE_AB && kind <= LOCATE_CA)
        return value_of_sign(step->value);
    if (kind >= OWNS_AB && kind <= OWNS_CA)
        return value_of_sign(facts->location.signs[kind - OWNS_AB]);
    if (kind >= WEIGHTS_AB && kind <= WEIGHTS_CA)
        return value_of_working(working_edge(facts, kind - WEIGHTS_AB), step->value);
    if (kind >= WEIGHTS_A && kind <= WEIGHTS_C)
        return value_of_working(working_weight(facts, kind - WEIGHTS_A), step->value);
    if (kind >= OWNS_NUDGE_AB && kind <= OWNS_NUDGE_CA)
        return facts->location.signs[kind - OWNS_NUDGE_AB] ? value_of_truth(false)
                                                           : value_of_sign(nudged_sign(test, step));
    switch (kind) {
    case LOCATE_ZEROS: return (LineValue){phrase_of("%d", step->value), 0};
    case LOCATE_NO_AREA: return (LineValue){phrase_of("%s", PLACE_WORDS[facts->place]), 0};
    case WEIGHTS_WHOLE:
        return (LineValue){number_text(facts->whole, PRINT_SIGNED, NULL), step->value};
    case OWNS_AGREE: return value_of_truth(test->accepts);
    /* Beside "return false", true or false would look like what was returned. */
    case SHORTCUT_FIRST_EXIT:
    case SHORTCUT_SECOND_EXIT:
    case WEIGHTS_NO_AREA: return (LineValue){phrase_of(step->value ? "exits" : "goes on"), 0};
    case LOCATE_OUTSIDE:
    case SHORTCUT_INSIDE:
    case WEIGHTS_DONE: return (LineValue){0};
    default: return value_of_truth(step->value);
    }
}

/* "AB = B − A = (8, 2)" */
static Phrase arrow_text(const Drawing *drawing, int from, Vector a, int to, Vector b) {
    const Phrase letters = phrase_of("%c%c = %c − %c", from, to, to, from);
    return phrase_of(
        "%s = %s", with_corner_names(drawing->shape, letters.text).text,
        vector_text(vector_subtract(drawing->arena, b, a), false, PRINT_PLAIN, NULL).text);
}

static void narrate_edge(const Drawing *drawing, const TriangleTest *test, Narration *narration) {
    const EdgeTest *edge = test->current;
    const int from = 'A' + edge->from, to = 'A' + edge->to;
    const Vector *corners = test->facts.corners, start = corners[edge->from];
    narration->workings[0] = edge_working(drawing->arena, test, edge);
    buffer_format(&narration->remark, "%s and %s. ",
                  arrow_text(drawing, from, start, to, corners[edge->to]).text,
                  arrow_text(drawing, from, start, 'P', test->facts.p).text);
    if (test->is_shortcut) {
        narration->title = phrase_of(edge->step->value ? "%s is above 0" : "%s is not above 0",
                                     cross_name(test, edge).text);
        buffer_add(&narration->remark,
                   edge == &test->edges[2]
                       ? with_corner_names(drawing->shape,
                                           "This arrow runs from A, against the other two.")
                             .text
                       : "This code rounds as it goes.");
    } else if (test->tab == TAB_WEIGHTS) {
        narration->title =
            with_corner_names(drawing->shape, phrase_of("Measure %c%cP, the part opposite %c", from,
                                                        to, 'A' + (edge->to + 1) % 3)
                                                  .text);
        buffer_add(&narration->remark, "The cross product is twice its area, with a sign.");
    } else {
        const bool is_left = (edge->sign > 0) != drawing->setup->y_down;
        narration->title = phrase_of(edge->sign == 0 ? "P is on the line from %c to %c"
                                     : is_left       ? "P is left of the line from %c to %c"
                                                     : "P is right of the line from %c to %c",
                                     from, to);
        narration->title = with_corner_names(drawing->shape, narration->title.text);
        buffer_add(&narration->remark, "Left and right are as you face along the edge.");
    }
}

static void narrate_nudge(const TriangleTest *test, int edge, Narration *narration) {
    if (test->facts.location.signs[edge] != 0) {
        narration->title = phrase_of("P is off the line %s, so its sign stays",
                                     triangle_edge_name(&test->facts, edge).text);
        buffer_add(&narration->remark, "Only a sign of 0 needs the rule.");
        return;
    }
    /* The code ran on the triangle as the screen shows it, so + is left there. */
    const int sign = test->trace.step.value;
    narration->title = phrase_of(sign > 0   ? "A nudge takes P left of %s"
                                 : sign < 0 ? "A nudge takes P right of %s"
                                            : "A nudge takes P on %s",
                                 triangle_edge_name(&test->facts, edge).text);
    buffer_add(&narration->remark, rule_reason(RULE_TOP_LEFT));
}

/* The lines that always say the same. If a line returns, the answer is narrated instead. */
static void narrate_plain_line(const Shape *triangle, const Step *step, Narration *narration) {
    static const char ZEROS[] = "Each 0 is an edge whose line goes through P.";
    static const struct {
        const char *title, *remark;
    } LINES[STEP_KINDS] = {
        [LOCATE_OPPOSITE] = {"No two signs are opposite", "The product of two signs is negative "
                                                          "only when one is + and the other is −."},
        [LOCATE_ZEROS] = {"Count the signs that are 0", ZEROS},
        [LOCATE_INSIDE] = {"Some sign is 0, so P is not inside", ZEROS},
        [LOCATE_ON_EDGE] = {"More than one sign is 0", ZEROS},
        [LOCATE_ON_VERTEX] = {"All three signs are 0", "So A, B, C and P lie on one line."},
        [SHORTCUT_FIRST_EXIT] = {"AB and AC differ, so go on",
                                 "Both arrows leave A, so a point between them is left of one and "
                                 "right of the other."},
        [SHORTCUT_SECOND_EXIT] = {"BC agrees with AB", "So nothing rejects P."},
        [WEIGHTS_WHOLE] = {"The three parts make the whole",
                           "Wherever P is, they add up to AB × AC: twice the area of ABC."},
        [WEIGHTS_NO_AREA] = {"The triangle has an area", "So there is something to divide by."}};
    const bool are_opposite = step->kind == LOCATE_OPPOSITE && step->value;
    narration->title = with_corner_names(triangle, are_opposite ? "Two signs are opposite"
                                                                : LINES[step->kind].title);
    buffer_add(&narration->remark, with_corner_names(triangle, LINES[step->kind].remark).text);
}

static void narrate_answer(const Drawing *drawing, const TriangleTest *test, Narration *narration) {
    narration->title = answer_title(test);
    if (test->tab == TAB_OWNERS && drawing->steps.is_complete) {
        buffer_add(&narration->remark, "The same test is put to every triangle. In a mesh, each "
                                       "point should have exactly one owner.");
        return;
    }
    buffer_add(&narration->remark, answer_reason(drawing, test).text);
    const Phrase in_doubles = triangle_doubles_remark(&test->facts);
    if (test->tab == TAB_OWNERS)
        narration->title =
            phrase_of(test->accepts ? "This triangle owns P" : "This triangle does not own P");
    else if (*in_doubles.text)
        buffer_format(&narration->remark, " %s", in_doubles.text);
}

static void narrate(const Drawing *drawing, Narration *narration) {
    const TriangleTest *test = drawing->state;
    const int kind = (int)test->trace.step.kind;
    values_fill(drawing, narration, value_of_line);
    if (drawing->steps.shown >= test->trace.count) {
        narrate_answer(drawing, test, narration);
        if (test->tab == TAB_WEIGHTS && drawing->shape->values &&
            !test->facts.location.degenerate) {
            narration->title =
                with_corner_names(drawing->shape, "The weights blend the values at P");
            add_blends(add_card(&narration->after, "values"), &test->facts);
        }
    } else if (test->current) {
        narrate_edge(drawing, test, narration);
    } else if (kind >= OWNS_NUDGE_AB && kind <= OWNS_NUDGE_CA) {
        narrate_nudge(test, kind - OWNS_NUDGE_AB, narration);
    } else if (kind >= WEIGHTS_A && kind <= WEIGHTS_C) {
        const int corner = kind - WEIGHTS_A;
        narration->title = phrase_of("%s gets the share that lies opposite it",
                                     corner_name(drawing->shape, (size_t)corner).text);
        narration->workings[0] = working_weight(&test->facts, corner);
    } else {
        narrate_plain_line(drawing->shape, &test->trace.step, narration);
    }
}

/* ---- The exhibit ---- */

static bool has_owners(const Display *display) {
    const Scene *scene = &display->scene;
    /* A lesson's page keeps to its own tab. */
    if (scene_is_guided(scene))
        return topic_shown(TOPICS, display) == TAB_OWNERS;
    const size_t first = scene_first_written(scene, KEYWORD_TRIANGLE);
    return (first && explains_triangle(scene, scene->shapes[first - 1])) ||
           explains_triangle(scene, focused_shape(display));
}

/* From another tab, the first press only opens Owners. */
static void next_rule(Change *change, int by) {
    if (topic_shown(TOPICS, change->display) == TAB_OWNERS)
        rule_choose(change->setup, (int)setup_value(change->setup, &RULE_OPTION) + by);
    change->topic = TOPICS[TAB_OWNERS].word;
}

static const char *hint(const Drawing *drawing) {
    if (!drawing->setup->pinned)
        return "Move over a triangle to test it.\tDrag a corner to reshape it.\tDrag across a "
               "polygon to cut it.\tSpace pins P.";
    return "P is pinned: drag it, or press Space to free it.\t→ steps through the test.";
}

const Exhibit TRIANGLE_EXHIBIT = {
    .view = &BOARD,
    .can_explain = explains_triangle,
    .uses_probe = true,
    .topics = TOPICS,
    .options = (const Term *const[]){&RULE_OPTION, NULL},
    .commands =
        (const ExhibitCommand[]){{"Next boundary rule", 'o', next_rule, 1, has_owners}, {0}},
    .conditions = TRIANGLE_CONDITIONS,
    .quantities = TRIANGLE_QUANTITIES,
    .sketches = TRIANGLE_SKETCHES,
    .state_size = sizeof(TriangleTest),
    .compute = compute,
    .picture = triangle_picture,
    .explain = explain,
    .narrate = narrate,
    .hint = hint};
