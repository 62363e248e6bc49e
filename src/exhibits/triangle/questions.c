/* The keys to the questions about a point, an arrow and a triangle: the answer, its working, and
 * what the common slips lead to. */
#include "exhibits/triangle/questions.h"

#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/key.h"

static Value value_of_flat(Vector p) {
    return value_of_point(p, false);
}

/* A count, or a place among the labels. */
static Value value_of_whole(size_t whole) {
    return value_of(number_whole((int32_t)whole));
}

static void give_points(AnswerKey *key, const Scene *figure, const char *names) {
    for (; *names; names++)
        key_give_point(key, (char[]){*names, '\0'}, point_named(figure, *names), false);
}

static Working working_arrow(char from, char to, Vector arrow) {
    return (Working){phrase_of("%c%c", from, to),
                     phrase_of("%c - %c", to, from),
                     {""},
                     phrase_of("= %s", vector_text(arrow, false, PRINT_PLAIN, NULL).text)};
}

static void ask_arrow(const Scene *figure, const double *values, AnswerKey *key) {
    const Arrow arrow = arrow_named(figure, *values);
    const char from = arrow.name[0], to = arrow.name[1];
    const Vector right = vector_subtract(key->arena, arrow.to, arrow.from);
    key->form = FORM_POINT;
    key->name = phrase_of("%s", arrow.name);
    key->right = value_of_flat(right);
    key->hint = phrase_of("Take %c's x from %c's x. Then do the same with y.", from, to);
    give_points(key, figure, arrow.name);
    key_work(key, working_arrow(from, to, right));
    key_slip(key, value_of_flat(vector_negate(right)), "points backwards",
             phrase_of("An arrow is its end minus its start: %c − %c.", to, from).text);
    key_slip(key, value_of_flat(arrow.to), phrase_of("is %c itself", to).text,
             phrase_of("The arrow starts at %c, so take %c away.", from, from).text);
    key_slip(key, value_of_flat(vector_add(key->arena, arrow.to, arrow.from)), "is their sum",
             "Subtract. Taking away a negative number adds.");
    key_slip(key, value_of_flat((Vector){.x = right.y, .y = right.x}), "has y first",
             "Across comes first, and then up.");
}

static void work_cross(AnswerKey *key, Arrow edge) {
    const char from = edge.name[0];
    key_work(key,
             working_arrow(from, edge.name[1], vector_subtract(key->arena, edge.to, edge.from)));
    key_work(key, working_arrow(from, 'P', vector_subtract(key->arena, edge.p, edge.from)));
    key_work(key, working_cross(edge.name, edge.from, edge.to, edge.p, NULL));
}

static void ask_cross(const Scene *figure, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Arrow edge = arrow_named(figure, *values);
    const char from = edge.name[0];
    const Vector u = vector_subtract(arena, edge.to, edge.from),
                 v = vector_subtract(arena, edge.p, edge.from);
    const Number cross = cross_product(arena, edge.from, edge.to, edge.p);
    key->name = phrase_of("%s×%cP", edge.name, from);
    key->right = value_of(cross);
    key->hint = phrase_of("The arrows are %s %s and %cP %s. Now use (a, b) × (c, d) = a·d − b·c.",
                          edge.name, working_arrow(from, edge.name[1], u).result.text, from,
                          working_arrow(from, 'P', v).result.text);
    give_points(key, figure, phrase_of("%sP", edge.name).text);
    work_cross(key, edge);
    key_slip(key, value_of(number_negate(cross)), "has the two arrows swapped",
             phrase_of("The order sets the sign. %s comes first: its x times %cP's y, minus the "
                       "other product.",
                       edge.name, from)
                 .text);
    key_slip(key, value_of(vector_cross(arena, u, edge.p).z),
             phrase_of("uses P in place of %cP", from).text,
             phrase_of("Both arrows start at %c, so work out %cP = P − %c first.", from, from, from)
                 .text);
    const Number sum =
        number_add(arena, number_multiply(arena, u.x, v.y), number_multiply(arena, u.y, v.x));
    key_slip(key, value_of(sum), "adds the two products",
             "Subtract the second, and mind its own sign.");
    key_slip(key, value_of(vector_cross(arena, edge.to, edge.p).z),
             "uses points in place of arrows",
             phrase_of("Take %c from both of them first.", from).text);
    key_slip(key, value_of(vector_dot(arena, u, v)), "pairs x with x",
             "A cross product pairs each x with the other arrow's y.");
    key_slip(key, value_of(number_divide(arena, cross, number_whole(2))), "is the triangle's area",
             "The cross product is twice that: the whole parallelogram.");
}

static void ask_sign(const Scene *figure, const double *values, AnswerKey *key) {
    const Arrow edge = arrow_named(figure, *values);
    const int sign = cross_sign(edge.from, edge.to, edge.p);
    key_offer(key, FORM_CHOICE, (const char *const[]){"positive", "negative", "zero", NULL});
    key->right = value_of_whole(sign_item(sign));
    key->hint = phrase_of("Work out %s × %cP from the coordinates.", edge.name, edge.name[0]);
    work_cross(key, edge);
    key_slip(key, value_of_whole(sign_item(0)), "",
             phrase_of("It is 0 only when P is on the line through %c and %c.", edge.name[0],
                       edge.name[1])
                 .text);
    key_slip(key, value_of_whole(sign_item(-sign)), "",
             figure->setup.y_down
                 ? "The formula sees only the numbers, and not which way y is drawn."
                 : phrase_of("Stand at %c and face %c. Your left is positive.", edge.name[0],
                             edge.name[1])
                       .text);
}

static hp_location work_three_crosses(const Scene *figure, AnswerKey *key) {
    const TriangleFacts facts = facts_named(key->arena, figure);
    for (int edge = 0; edge < 3; edge++)
        key_work(key, working_edge(&facts, edge));
    return facts.location;
}

static Value value_of_signs(int ab, int bc, int ca) {
    Value value = {0};
    value_add(&value, sign_item(ab));
    value_add(&value, sign_item(bc));
    value_add(&value, sign_item(ca));
    return value;
}

static void ask_signs(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const hp_location location = work_three_crosses(figure, key);
    const int *s = location.signs;
    key_offer_signs(key);
    key->right = value_of_signs(s[0], s[1], s[2]);
    key->hint = (Phrase){
        "Work out AB × AP, BC × BP and CA × CP. Or walk each edge, and see which hand P is on."};
    key_slip(key, value_of_signs(-s[0], -s[1], -s[2]), "has every sign reversed",
             "Follow the letters: A to B, B to C, and C back to A.");
    key_slip(key, value_of_signs(s[0], s[1], -s[2]), "has the last sign reversed",
             "The third edge runs from C to A, and not from A to C.");
}

static void ask_place(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    static const size_t order[] = {
        [HP_INSIDE] = 0, [HP_ON_EDGE] = 1, [HP_ON_VERTEX] = 2, [HP_OUTSIDE] = 3};
    const hp_location location = work_three_crosses(figure, key);
    const int *s = location.signs;
    key_offer(key, FORM_CHOICE,
              (const char *const[]){"inside", "on an edge", "on a corner", "outside", NULL});
    key->right = value_of_whole(order[location.place]);
    key->hint =
        (Phrase){"A + and a − together mean outside. Otherwise count the zeros: none, one or two."};
    if (location.degenerate)
        return;
    if (location.place == HP_OUTSIDE && !(s[0] && s[1] && s[2]))
        key_slip(key, value_of_whole(order[HP_ON_EDGE]), "",
                 "One sign is 0, so P is on that edge's line. But look at the other two.");
    if (location.place != HP_OUTSIDE && s[0] + s[1] + s[2] < 0)
        key_slip(key, value_of_whole(order[HP_OUTSIDE]), "",
                 "Negative need not mean outside. Only a + together with a − does.");
    if (location.place != HP_OUTSIDE)
        key_slip(key, value_of_whole(order[HP_INSIDE]), "",
                 "No two signs are opposite. But is any of them 0?");
}

static void ask_exit(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    Trace trace = {.wanted = SIZE_MAX};
    triangle_shortcut(triangle_named(figure)->points, scene_probe(figure), &trace);
    const size_t exit = trace.step.kind == SHORTCUT_FIRST_EXIT    ? 0
                        : trace.step.kind == SHORTCUT_SECOND_EXIT ? 1
                                                                  : 2;
    key_offer(key, FORM_CHOICE,
              (const char *const[]){"false, at the first test", "false, at the second test",
                                    "true, at the end", NULL});
    key->right = value_of_whole(exit);
    key->hint = (Phrase){"Is P left of AB? Is it left of AC? The same answer twice ends it. If "
                         "not, BC must agree with AB."};
    for (int i = 0; i < (exit ? 3 : 2); i++) {
        const Arrow edge = arrow_named(figure, (const double[]){0, 3, 1}[i]);
        key_work(key, working_plain_cross(edge.name, edge.from, edge.to, edge.p, NULL));
    }
    key_slip(key, value_of_whole(0), "",
             "The first test ends it only if ab and ac are equal. Here they differ.");
    if (exit == 0)
        key_slip(key, value_of_whole(1), "", "It never gets that far. Compare AB and AC again.");
}

static const char *lacks_area(const Scene *figure, const double *values) {
    const char *lack = lacks_triangle_or_probe(figure, values);
    if (lack)
        return lack;
    const Vector *corners = triangle_named(figure)->points;
    return cross_sign(corners[0], corners[1], corners[2]) ? NULL : "a triangle with an area";
}

static void ask_weight(const Scene *figure, const double *values, AnswerKey *key) {
    const int corner = (int)*values, opposite = (corner + 1) % 3;
    const TriangleFacts facts = facts_named(key->arena, figure);
    key->name = phrase_of("w%c", 'A' + corner);
    key->right = value_of(facts.weights[corner]);
    key->hint = phrase_of(
        "Take the value of %s, the edge opposite %c, and divide it by the sum of all three.",
        EDGE_WORDS[opposite], 'A' + corner);
    for (int i = 0; i < 3; i++) {
        const Working working = working_edge(&facts, i);
        key_give(key, phrase_of("%s %s", working.name.text, working.result.text));
        key_slip(key, value_of(facts.weights[i]), phrase_of("is %c's weight", 'A' + i).text,
                 phrase_of(
                     "%c's part is the one that does not touch %c. It grows as P moves towards %c.",
                     'A' + corner, 'A' + corner, 'A' + corner)
                     .text);
    }
    key_work(key, working_weight(&facts, corner));
    key_slip(key, value_of(facts.crosses[opposite]), "is the right part, undivided",
             "A weight is a share of the whole.");
}

static size_t count_owners(const Scene *figure, Rule rule) {
    Arena arena = {0};
    const size_t count = scene_find_owners(&arena, figure, rule, scene_probe(figure)).count;
    arena_free(&arena);
    return count;
}

static void ask_owners(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    key->name = (Phrase){"owners"};
    key->right = value_of_whole(count_owners(figure, rule_in_force(&figure->setup)));
    key->hint = (Phrase){
        "Apply the rule to each triangle on its own. P's sign is 0 for any edge that it is on."};
    key_slip(key, value_of_whole(count_owners(figure, RULE_INCLUSIVE)),
             "counts every triangle that P touches",
             "This rule does not always accept a sign of 0.");
    key_slip(key, value_of_whole(count_owners(figure, RULE_STRICT)), "leaves out every edge",
             "This rule can accept a sign of 0.");
    key_slip(key, value_of_whole(1), "is what we would like",
             "But each triangle decides alone, and knows nothing of its neighbour.");
}

static const char *lacks_one_owner(const Scene *figure, const double *values) {
    const char *lack = lacks_triangle_or_probe(figure, values);
    return lack || (figure->shape_count <= 9 &&
                    count_owners(figure, rule_in_force(&figure->setup)) == 1)
               ? lack
               : "at most 9 shapes, just one of which owns P";
}

static void ask_owner(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    key->form = FORM_CHOICE;
    key->hint = (Phrase){
        "Move P a hair to the right. If it is still on an edge, move it a hair down as well."};
    for (size_t i = 0; i < figure->shape_count; i++) {
        const Shape *shape = figure->shapes[i];
        key->labels[key->label_count++] = phrase_of("triangle %zu", i + 1);
        if (!scene_tests_on_floor(figure, shape))
            continue;
        if (triangle_covers(shape->points, scene_probe(figure), rule_in_force(&figure->setup)))
            key->right = value_of_whole(i);
        else if (triangle_covers(shape->points, scene_probe(figure), RULE_INCLUSIVE))
            key_slip(key, value_of_whole(i), "",
                     "P touches that one. But a hair to the right, and then down, takes it out.");
    }
}

static const char *const CORNERS[] = {"A", "B", "C", NULL};

const Quantity TRIANGLE_QUANTITIES[] = {
    {{"arrow", {ARROW_ARGUMENT}}, lacks_arrow, ask_arrow},
    {{"cross", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_cross},
    {{"sign", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_sign},
    {{.word = "signs"}, lacks_triangle_or_probe, ask_signs},
    {{.word = "place"}, lacks_triangle_or_probe, ask_place},
    {{.word = "exit"}, lacks_triangle_or_probe, ask_exit},
    {{"weight", {{.kind = ARGUMENT_CHOICE, .name = "corner", .words = CORNERS}}},
     lacks_area,
     ask_weight},
    {{.word = "owners"}, lacks_triangle_or_probe, ask_owners},
    {{.word = "owner"}, lacks_one_owner, ask_owner},
    {.lacks = NULL}};
