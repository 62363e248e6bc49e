/* The words that lessons use about a point, an arrow and a triangle: conditions for `goal`,
 * quantities for `predict` and sketches for `draw`. Each part ends with the table of its words, and
 * assets/lessons/README.md describes them for authors. */
#include "exhibits/triangle/triangle.h"

#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/key.h"

static const char *const CORNERS[] = {"A", "B", "C", NULL};
#define CORNER_ARGUMENT                                                                            \
    { .kind = ARGUMENT_CHOICE, .name = "corner", .words = CORNERS }

/* Which of the shortcut's three returns is taken: 0, 1 or 2. */
static size_t shortcut_exit(const Shape *triangle, Vector p) {
    Trace trace = {.wanted = SIZE_MAX};
    triangle_shortcut(triangle->points, p, &trace);
    return trace.step.kind == SHORTCUT_FIRST_EXIT    ? 0
           : trace.step.kind == SHORTCUT_SECOND_EXIT ? 1
                                                     : 2;
}

static size_t count_owners(const Scene *scene, Rule rule, Vector p) {
    Arena arena = {0};
    const size_t count = scene_find_owners(&arena, scene, rule, p).count;
    arena_free(&arena);
    return count;
}

/* ---- Conditions ---- */

/* A goal is tried on every triangle, so this saves time by skipping the other facts. */
static hp_location locate(const Attempt *attempt) {
    return triangle_locate(attempt->shape->points, attempt->p, NULL);
}

static bool is_at(const Attempt *attempt, const Number *place) {
    return locate(attempt).place == (hp_place)place->nearest;
}

static bool has_signs(const Attempt *attempt, const Number *signs) {
    const hp_location at = locate(attempt);
    return at.signs[0] == number_sign(signs[0]) && at.signs[1] == number_sign(signs[1]) &&
           at.signs[2] == number_sign(signs[2]);
}

static bool is_y_down(const Attempt *attempt, const Number *none) {
    (void)none;
    return attempt->setup->y_down;
}

static bool exits_early(const Attempt *attempt, const Number *none) {
    (void)none;
    return shortcut_exit(attempt->shape, attempt->p) == 0;
}

static bool exits_late(const Attempt *attempt, const Number *none) {
    (void)none;
    return shortcut_exit(attempt->shape, attempt->p) == 1;
}

static bool has_weight(const Attempt *attempt, const Number *values) {
    Number weights[3];
    return triangle_weights(attempt->arena, attempt->shape->points, attempt->p, weights, NULL) &&
           number_equal(weights[(int)values[0].nearest], values[1]);
}

static bool has_weight_sign(const Attempt *attempt, const Number *values) {
    Number weights[3];
    return triangle_weights(attempt->arena, attempt->shape->points, attempt->p, weights, NULL) &&
           number_sign(weights[(int)values[0].nearest]) == number_sign(values[1]);
}

/* P is on the boundary of two triangles or more. */
static bool is_shared(const Attempt *attempt, const Number *none) {
    (void)none;
    return count_owners(attempt->scene, RULE_INCLUSIVE, attempt->p) >=
           count_owners(attempt->scene, RULE_STRICT, attempt->p) + 2;
}

static bool has_owners(const Attempt *attempt, const Number *count) {
    return count_owners(attempt->scene, rule_in_force(attempt->setup), attempt->p) ==
           (size_t)count->nearest;
}

static bool has_rule(const Attempt *attempt, const Number *rule) {
    return setup_value(attempt->setup, &RULE_OPTION) == rule->nearest;
}

static bool is_degenerate(const Attempt *attempt, const Number *none) {
    (void)none;
    return locate(attempt).degenerate;
}

const Condition TRIANGLE_CONDITIONS[] = {
    {{"probe", {{.kind = ARGUMENT_CHOICE, .name = "place", .words = PLACE_WORDS}}},
     ABOUT_ANY_TRIANGLE,
     is_at,
     true},
    {{"signs", {{.kind = ARGUMENT_SIGN}, {.kind = ARGUMENT_SIGN}, {.kind = ARGUMENT_SIGN}}},
     ABOUT_ANY_TRIANGLE,
     has_signs,
     true},
    {{.word = "y-down"}, ABOUT_SCENE, is_y_down, false},
    {{.word = "early-exit"}, ABOUT_ANY_TRIANGLE, exits_early, true},
    {{.word = "late-exit"}, ABOUT_ANY_TRIANGLE, exits_late, true},
    {{"weight", {CORNER_ARGUMENT, {.kind = ARGUMENT_NUMBER}}},
     ABOUT_ANY_TRIANGLE,
     has_weight,
     true},
    {{"sign-of-weight", {CORNER_ARGUMENT, {.kind = ARGUMENT_SIGN}}},
     ABOUT_ANY_TRIANGLE,
     has_weight_sign,
     true},
    {{.word = "shared"}, ABOUT_SCENE, is_shared, true},
    {{"owners",
      {{.kind = ARGUMENT_WHOLE, .name = "the count of owners", .high = SCENE_POINT_LIMIT}}},
     ABOUT_SCENE,
     has_owners,
     true},
    {{"rule", {{.kind = ARGUMENT_CHOICE, .name = "rule", .words = RULE_WORDS}}},
     ABOUT_SCENE,
     has_rule,
     false},
    {{.word = "degenerate"}, ABOUT_ANY_TRIANGLE, is_degenerate, false},
    {.holds = NULL}};

/* ---- Quantities ----
 * Each `ask_` function fills in a key: the right answer, a hint, the working, and the wrong answers
 * that common slips lead to, each with its reply. */

/* For a count, or for the index of a choice. */
static Value value_of_whole(size_t whole) {
    return value_of(number_whole((int32_t)whole));
}

static void give_points(AnswerKey *key, const Scene *scene, const char *names) {
    for (; *names; names++)
        key_give_point(key, (char[]){*names, '\0'}, point_named(scene, *names), false);
}

static Working working_arrow(char from, char to, Vector arrow) {
    return (Working){phrase_of("%c%c", from, to),
                     phrase_of("%c - %c", to, from),
                     {""},
                     phrase_of("= %s", vector_text(arrow, false, PRINT_PLAIN, NULL).text)};
}

static void ask_arrow(const Scene *scene, const double *values, AnswerKey *key) {
    const Arrow arrow = arrow_named(scene, *values);
    const char from = arrow.name[0], to = arrow.name[1];
    const Vector right = vector_subtract(key->arena, arrow.to, arrow.from);
    key->form = FORM_POINT;
    key->name = phrase_of("%s", arrow.name);
    key->right = value_of_point(right, false);
    key->hint = phrase_of("Take %c's x from %c's x. Then do the same with y.", from, to);
    give_points(key, scene, arrow.name);
    key_work(key, working_arrow(from, to, right));
    key_slip(key, value_of_point(vector_negate(right), false), "points backwards",
             phrase_of("An arrow is its end minus its start: %c − %c.", to, from).text);
    key_slip(key, value_of_point(arrow.to, false), phrase_of("is %c itself", to).text,
             phrase_of("The arrow starts at %c, so take %c away.", from, from).text);
    key_slip(key, value_of_point(vector_add(key->arena, arrow.to, arrow.from), false),
             "is their sum", "Subtract. Taking away a negative number adds.");
    key_slip(key, value_of_point((Vector){.x = right.y, .y = right.x}, false), "has y first",
             "Across comes first, and then up.");
}

static void work_cross(AnswerKey *key, Arrow edge) {
    const char from = edge.name[0];
    key_work(key,
             working_arrow(from, edge.name[1], vector_subtract(key->arena, edge.to, edge.from)));
    key_work(key, working_arrow(from, 'P', vector_subtract(key->arena, edge.p, edge.from)));
    key_work(key, working_cross(edge.name, edge.from, edge.to, edge.p, NULL));
}

static void ask_cross(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const Arrow edge = arrow_named(scene, *values);
    const char from = edge.name[0];
    const Vector u = vector_subtract(arena, edge.to, edge.from),
                 v = vector_subtract(arena, edge.p, edge.from);
    const Number cross = cross_product(arena, edge.from, edge.to, edge.p);
    key->name = phrase_of("%s×%cP", edge.name, from);
    key->right = value_of(cross);
    key->hint = phrase_of("The arrows are %s %s and %cP %s. Now use (a, b) × (c, d) = a·d − b·c.",
                          edge.name, working_arrow(from, edge.name[1], u).result.text, from,
                          working_arrow(from, 'P', v).result.text);
    give_points(key, scene, phrase_of("%sP", edge.name).text);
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

static void ask_sign(const Scene *scene, const double *values, AnswerKey *key) {
    const Arrow edge = arrow_named(scene, *values);
    const char from = edge.name[0], to = edge.name[1];
    const int sign = cross_sign(edge.from, edge.to, edge.p);
    key_offer(key, FORM_CHOICE, (const char *const[]){"positive", "negative", "zero", NULL});
    key->right = value_of_whole(sign_item(sign));
    key->hint = phrase_of("Work out %s × %cP from the coordinates.", edge.name, from);
    work_cross(key, edge);
    key_slip(key, value_of_whole(sign_item(0)), "",
             phrase_of("It is 0 only when P is on the line through %c and %c.", from, to).text);
    key_slip(key, value_of_whole(sign_item(-sign)), "",
             scene->setup.y_down
                 ? "The formula sees only the numbers, and not which way y is drawn."
                 : phrase_of("Stand at %c and face %c. Your left is positive.", from, to).text);
}

static hp_location work_three_crosses(const Scene *scene, AnswerKey *key) {
    const TriangleFacts facts = facts_named(key->arena, scene);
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

static void ask_signs(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const hp_location location = work_three_crosses(scene, key);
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

static void ask_place(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    static const size_t choices[] = {
        [HP_INSIDE] = 0, [HP_ON_EDGE] = 1, [HP_ON_VERTEX] = 2, [HP_OUTSIDE] = 3};
    const hp_location location = work_three_crosses(scene, key);
    const int *s = location.signs;
    key_offer(key, FORM_CHOICE,
              (const char *const[]){"inside", "on an edge", "on a corner", "outside", NULL});
    key->right = value_of_whole(choices[location.place]);
    key->hint =
        (Phrase){"A + and a − together mean outside. Otherwise count the zeros: none, one or two."};
    if (location.degenerate)
        return;
    if (location.place == HP_OUTSIDE && !(s[0] && s[1] && s[2]))
        key_slip(key, value_of_whole(choices[HP_ON_EDGE]), "",
                 "One sign is 0, so P is on that edge's line. But look at the other two.");
    if (location.place != HP_OUTSIDE && s[0] + s[1] + s[2] < 0)
        key_slip(key, value_of_whole(choices[HP_OUTSIDE]), "",
                 "Negative need not mean outside. Only a + together with a − does.");
    if (location.place != HP_OUTSIDE)
        key_slip(key, value_of_whole(choices[HP_INSIDE]), "",
                 "No two signs are opposite. But is any of them 0?");
}

static void ask_exit(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const Vector *corners = triangle_named(scene)->points, p = scene_probe(scene);
    const size_t exit = shortcut_exit(triangle_named(scene), p);
    key_offer(key, FORM_CHOICE,
              (const char *const[]){"false, at the first test", "false, at the second test",
                                    "true, at the end", NULL});
    key->right = value_of_whole(exit);
    key->hint = (Phrase){"Is AB × AP above 0? Is AC × AP? The same answer twice ends it. If not, "
                         "BC must agree with AB."};
    key_work(key, working_plain_cross("AB", corners[0], corners[1], p, NULL));
    key_work(key, working_plain_cross("AC", corners[0], corners[2], p, NULL));
    if (exit > 0)
        key_work(key, working_plain_cross("BC", corners[1], corners[2], p, NULL));
    key_slip(key, value_of_whole(0), "",
             "The first test ends it only if ab and ac are equal. Here they differ.");
    if (exit == 0)
        key_slip(key, value_of_whole(1), "", "It never gets that far. Compare AB and AC again.");
}

static const char *lacks_area(const Scene *scene, const double *values) {
    const char *lack = lacks_triangle_or_probe(scene, values);
    if (lack)
        return lack;
    const Vector *corners = triangle_named(scene)->points;
    return cross_sign(corners[0], corners[1], corners[2]) ? NULL : "a triangle with an area";
}

static void ask_weight(const Scene *scene, const double *values, AnswerKey *key) {
    const int corner = (int)*values, opposite = (corner + 1) % 3, name = 'A' + corner;
    const TriangleFacts facts = facts_named(key->arena, scene);
    key->name = phrase_of("w%c", name);
    key->right = value_of(facts.weights[corner]);
    key->hint = phrase_of(
        "Take the value of %s, the edge opposite %c, and divide it by the sum of all three.",
        EDGE_WORDS[opposite], name);
    for (int i = 0; i < 3; i++) {
        const Working working = working_edge(&facts, i);
        key_give(key, phrase_of("%s %s", working.name.text, working.result.text));
        key_slip(key, value_of(facts.weights[i]), phrase_of("is %c's weight", 'A' + i).text,
                 phrase_of(
                     "%c's part is the one that does not touch %c. It grows as P moves towards %c.",
                     name, name, name)
                     .text);
    }
    key_work(key, working_weight(&facts, corner));
    key_slip(key, value_of(facts.crosses[opposite]), "is the right part, undivided",
             "A weight is a share of the whole.");
}

static void ask_owners(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const Vector p = scene_probe(scene);
    key->name = (Phrase){"owners"};
    key->right = value_of_whole(count_owners(scene, rule_in_force(&scene->setup), p));
    key->hint = (Phrase){
        "Apply the rule to each triangle on its own. P's sign is 0 for any edge that it is on."};
    key_slip(key, value_of_whole(count_owners(scene, RULE_INCLUSIVE, p)),
             "counts every triangle that P touches",
             "This rule does not always accept a sign of 0.");
    key_slip(key, value_of_whole(count_owners(scene, RULE_STRICT, p)), "leaves out every edge",
             "This rule can accept a sign of 0.");
    key_slip(key, value_of_whole(1), "is what we would like",
             "But each triangle decides alone, and knows nothing of its neighbour.");
}

static const char *lacks_one_owner(const Scene *scene, const double *values) {
    const char *lack = lacks_triangle_or_probe(scene, values);
    if (lack)
        return lack;
    const size_t owners = count_owners(scene, rule_in_force(&scene->setup), scene_probe(scene));
    return scene->shape_count <= 9 && owners == 1 ? NULL
                                                  : "at most 9 shapes, just one of which owns P";
}

static void ask_owner(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    key->form = FORM_CHOICE;
    const bool nudges = setup_value(&scene->setup, &RULE_OPTION) == RULE_TOP_LEFT;
    key->hint = phrase_of(
        nudges
            ? "Move P a hair to the right. If it is still on an edge, move it a hair down as well."
            : "Apply the rule to each triangle that P touches.");
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        key->labels[key->label_count++] = phrase_of("triangle %zu", i + 1);
        if (!scene_tests_on_floor(scene, shape))
            continue;
        if (triangle_covers(shape->points, scene_probe(scene), rule_in_force(&scene->setup)))
            key->right = value_of_whole(i);
        else if (triangle_covers(shape->points, scene_probe(scene), RULE_INCLUSIVE))
            key_slip(
                key, value_of_whole(i), "",
                nudges ? "P touches that one. But a hair to the right, and then down, takes it out."
                       : "P touches that one, but this rule turns it down there.");
    }
}

const Quantity TRIANGLE_QUANTITIES[] = {
    {{"arrow", {ARROW_ARGUMENT}}, lacks_arrow, ask_arrow},
    {{"cross", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_cross},
    {{"sign", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, ask_sign},
    {{.word = "signs"}, lacks_triangle_or_probe, ask_signs},
    {{.word = "place"}, lacks_triangle_or_probe, ask_place},
    {{.word = "exit"}, lacks_triangle_or_probe, ask_exit},
    {{"weight", {CORNER_ARGUMENT}}, lacks_area, ask_weight},
    {{.word = "owners"}, lacks_triangle_or_probe, ask_owners},
    {{.word = "owner"}, lacks_one_owner, ask_owner},
    {.lacks = NULL}};

/* ---- Sketches ---- */

static hp_line ends_of(Arrow arrow) {
    return (hp_line){vector_nearest_xy(arrow.from), vector_nearest_xy(arrow.to)};
}

static void paint_arrow(const Drawing *drawing, const double *values) {
    const hp_line ends = ends_of(arrow_named(drawing->scene, *values));
    sketch_arrow(drawing, ends.q, ends.r, 7, drawing->theme->ink);
}

/* The arrow's two components, as the legs of a right triangle. */
static void paint_legs(const Drawing *drawing, const double *values) {
    const hp_line ends = ends_of(arrow_named(drawing->scene, *values));
    const hp_vec2 turn = {ends.r.x, ends.q.y};
    sketch_segment(drawing, ends.q, turn, PATH_DASHED, 1.5, drawing->theme->dim);
    sketch_segment(drawing, turn, ends.r, PATH_DASHED, 1.5, drawing->theme->dim);
}

static void label_legs(const Drawing *drawing, const double *values) {
    const Arrow arrow = arrow_named(drawing->scene, *values);
    const Vector legs = vector_subtract(drawing->arena, arrow.to, arrow.from);
    const hp_line ends = ends_of(arrow);
    const hp_vec2 turn = {ends.r.x, ends.q.y};
    if (number_sign(legs.x))
        sketch_label_beside(drawing, ends.q, turn, ends.r, drawing->theme->dim,
                            number_text(legs.x, PRINT_PLAIN, NULL).text);
    if (number_sign(legs.y))
        sketch_label_beside(drawing, turn, ends.r, ends.q, drawing->theme->dim,
                            number_text(legs.y, PRINT_PLAIN, NULL).text);
}

/* Its sides are the edge and the arrow to P, so its signed area is their cross product. */
static void find_parallelogram(Arrow edge, hp_vec3 corners[4]) {
    corners[0] = vector_nearest(edge.from);
    corners[1] = vector_nearest(edge.to);
    corners[3] = vector_nearest(edge.p);
    corners[2] = space_step(corners[3], space_minus(corners[1], corners[0]), 1);
}

static void reach_area(const Scene *scene, const double *values, Bounds *bounds) {
    hp_vec3 corners[4];
    find_parallelogram(arrow_named(scene, *values), corners);
    bounds_add(bounds, corners[2]);
}

static void paint_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const Color color = theme_sign(drawing->theme, cross_sign(edge.from, edge.to, edge.p));
    const hp_line ends = ends_of(edge);
    hp_vec3 corners[4];
    find_parallelogram(edge, corners);
    plot_polygon(drawing->canvas, drawing->camera, corners, 4,
                 (Paint){color_faded(color, 0.26), color_faded(color, 0.8), 1.25});
    sketch_arrow(drawing, ends.q, ends.r, 7, drawing->theme->ink);
    sketch_arrow(drawing, ends.q, vector_nearest_xy(edge.p), 7, drawing->theme->ink);
}

static void label_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const Number cross = cross_product(drawing->arena, edge.from, edge.to, edge.p);
    const hp_line ends = ends_of(edge);
    hp_vec3 corners[4];
    find_parallelogram(edge, corners);
    if (number_sign(cross) == 0)
        sketch_label_beside(drawing, ends.q, ends.r,
                            point_step(ends.q, point_turned(point_minus(ends.q, ends.r)), 1),
                            drawing->theme->ink, "area 0");
    else
        sketch_label_within(drawing, corners, 4, theme_sign(drawing->theme, number_sign(cross)),
                            signed_text(cross).text);
}

/* Tints the two sides of an edge's line, and gives each its sign. */
static void paint_sides(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const hp_line line = ends_of(edge);
    Point ends[2];
    if (point_equal(line.q, line.r) || !plot_visible_line(drawing->camera, line, ends))
        return;
    const Plane plane = half_space_of_line(drawing->arena, edge.from, edge.to).plane;
    const Point left = camera_project_direction(drawing->camera, plane_unit_normal(&plane));
    for (int sign = -1; sign <= 1; sign += 2) {
        plot_half_plane(drawing->canvas, drawing->camera, line, sign,
                        color_faded(theme_sign(drawing->theme, sign), 0.1));
        sketch_badge(drawing, point_step(point_between(ends[0], ends[1], 0.87), left, 34 * sign),
                     sign);
    }
    canvas_line(drawing->canvas, ends[0], ends[1], 1, drawing->theme->dim);
}

/* The whole line that an edge lies on. */
static void paint_extension(const Drawing *drawing, const double *values) {
    const hp_line line = ends_of(arrow_named(drawing->scene, *values));
    Point ends[2];
    if (!point_equal(line.q, line.r) && plot_visible_line(drawing->camera, line, ends))
        canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1.25, drawing->theme->dim);
}

static void draw_edge(const Drawing *drawing, Arrow edge, int sign) {
    triangle_draw_edge(drawing, vector_nearest(edge.from), vector_nearest(edge.to), sign,
                       vector_nearest(edge.p));
}

static void paint_edges(const Drawing *drawing, const double *values) {
    (void)values;
    for (int i = 0; i < 3; i++)
        draw_edge(drawing, arrow_named(drawing->scene, i), SIGN_UNKNOWN);
}

static void paint_sign(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    draw_edge(drawing, edge, cross_sign(edge.from, edge.to, edge.p));
}

static void paint_signs(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_location location = facts_named(drawing->arena, drawing->scene).location;
    if (location.place != HP_OUTSIDE)
        triangle_light(drawing, triangle_named(drawing->scene), shared_sign(&location));
    for (int i = 0; i < 3; i++)
        draw_edge(drawing, arrow_named(drawing->scene, i), location.signs[i]);
}

/* The three triangles that the edges make with P. */
static void paint_parts(const Drawing *drawing, const double *values) {
    (void)values;
    const TriangleFacts facts = facts_named(drawing->arena, drawing->scene);
    const hp_vec3 *corners = triangle_named(drawing->scene)->nearest;
    for (int i = 0; i < 3; i++) {
        const hp_vec3 part[] = {corners[i], corners[(i + 1) % 3], vector_nearest(facts.p)};
        const Color color = theme_sign(drawing->theme, facts.location.signs[i]);
        plot_polygon(drawing->canvas, drawing->camera, part, 3,
                     (Paint){color_faded(color, 0.12 + 0.12 * i), color_faded(color, 0.8), 1.25});
    }
}

static void label_parts(const Drawing *drawing, const double *values) {
    (void)values;
    const TriangleFacts facts = facts_named(drawing->arena, drawing->scene);
    const hp_vec3 *corners = triangle_named(drawing->scene)->nearest;
    for (int i = 0; i < 3; i++) {
        const hp_vec3 part[] = {corners[i], corners[(i + 1) % 3], vector_nearest(facts.p)};
        sketch_label_within(drawing, part, 3, drawing->theme->ink,
                            signed_text(facts.crosses[i]).text);
    }
}

static void label_numbers(const Drawing *drawing, const double *values) {
    (void)values;
    for (size_t i = 0; i < drawing->scene->shape_count; i++)
        sketch_label_within(drawing, drawing->scene->shapes[i]->nearest,
                            drawing->scene->shapes[i]->count, drawing->theme->ink,
                            phrase_of("%zu", i + 1).text);
}

static void paint_owners(const Drawing *drawing, const double *values) {
    (void)values;
    const Scene *scene = drawing->scene;
    const Vector p = scene_probe(scene);
    const ShapeList owners =
        scene_find_owners(drawing->arena, scene, rule_in_force(drawing->setup), p);
    for (size_t i = 0; i < owners.count; i++) {
        const Shape *shape = scene->shapes[owners.indices[i]];
        const hp_location location = triangle_locate(shape->points, p, NULL);
        triangle_light(drawing, shape, shared_sign(&location));
    }
}

/* Whether P is on a horizontal edge, which a nudge to the right would not take it off. */
static bool is_on_level_edge(const Scene *scene) {
    const Vector p = scene_probe(scene);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (size_t j = 0; j < shape->count; j++) {
            const Vector a = shape->points[j], b = shape->points[(j + 1) % shape->count];
            if (number_equal(a.y, p.y) && number_equal(b.y, p.y) &&
                (number_compare(a.x, p.x) <= 0) != (number_compare(b.x, p.x) <= 0))
                return true;
        }
    }
    return false;
}

/* The top-left rule's nudge, far larger than life: right, and then down if that is needed. */
static void paint_nudge(const Drawing *drawing, const double *values) {
    (void)values;
    const Point p = vector_on_screen(drawing, scene_probe(drawing->scene)), turn = {p.x + 64, p.y};
    mark_arrow(drawing->frame, p, turn, drawing->theme->ink);
    if (is_on_level_edge(drawing->scene))
        mark_arrow(drawing->frame, turn, (Point){turn.x, turn.y + 24}, drawing->theme->ink);
}

const Sketch TRIANGLE_SKETCHES[] = {
    {{"arrow", {ARROW_ARGUMENT}}, lacks_arrow, .paint = paint_arrow},
    {{"legs", {ARROW_ARGUMENT}}, lacks_arrow, paint_legs, .label = label_legs},
    {{"area", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, paint_area, label_area, false, reach_area},
    {{"sides", {EDGE_ARGUMENT}}, lacks_arrow, paint_sides, NULL, .is_backdrop = true},
    {{"extension", {EDGE_ARGUMENT}}, lacks_arrow, .paint = paint_extension},
    {{"sign", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, .paint = paint_sign},
    {{.word = "edges"}, lacks_triangle, .paint = paint_edges},
    {{.word = "signs"}, lacks_triangle_or_probe, .paint = paint_signs},
    {{.word = "parts"}, lacks_triangle_or_probe, paint_parts, .label = label_parts},
    {{.word = "numbers"}, lacks_triangle, NULL, .label = label_numbers},
    {{.word = "owners"}, lacks_triangle_or_probe, paint_owners, NULL, .is_backdrop = true},
    {{.word = "nudge"}, lacks_triangle_or_probe, .paint = paint_nudge},
    {.lacks = NULL}};
