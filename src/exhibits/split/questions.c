/* The keys to a lesson's questions about a split: each right answer, its working, and the answers
 * that common slips lead to. */
#include "exhibits/split/questions.h"

#include "exhibits/common/lessons.h"
#include "exhibits/key.h"
#include "exhibits/split/subject.h"

static void give_result(AnswerKey *key, Working working) {
    key_give(key, phrase_of("%s %s", working.name.text, working.result.text));
}

static void give_vertex(AnswerKey *key, const Shape *polygon, size_t vertex) {
    key_give_point(key, phrase_of("V%zu", vertex).text, polygon->points[vertex],
                   polygon->written.has_z);
}

static Value value_of_count(size_t count) {
    return value_of(number_whole((int32_t)count));
}

static void ask_normal(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const HalfSpace *line = scene_cutter(figure);
    const Vector n = line->plane.normal;
    key->form = FORM_POINT;
    key->name = (Phrase){"N"};
    key->right = value_of_point(n, false);
    key->hint =
        (Phrase){"Work out QR = R − Q. A quarter turn to the left takes (x, y) to (−y, x)."};
    key_give_point(key, "Q", line->q, false);
    key_give_point(key, "R", line->r, false);
    key_work(key, working_normal(line, false));
    key_slip(key, value_of_point(vector_negate(n), false), "is QR turned right",
             "Turn it left: (x, y) becomes (−y, x).");
    key_slip(key, (Value){{n.y, number_negate(n.x)}, 2}, "is QR itself",
             "Now turn it: swap the two numbers, and negate the new first one.");
    key_slip(key, (Value){{number_negate(n.x), n.y}, 2}, "is only swapped",
             "The new first number must change its sign too.");
}

static void ask_constant(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    Arena *arena = key->arena;
    const HalfSpace *line = scene_cutter(figure);
    const Vector n = line->plane.normal, q = line->q;
    key->name = (Phrase){"c"};
    key->right = value_of(line->plane.constant);
    key->hint = (Phrase){"Multiply N's x by Q's x, and N's y by Q's y. Add the two."};
    give_result(key, working_normal(line, false));
    key_give_point(key, "Q", q, false);
    key_work(key, working_constant(line));
    key_slip(key, value_of(number_negate(line->plane.constant)), "has the wrong sign",
             "c is N·Q as it stands. The minus comes later, in N·V − c.");
    key_slip(key, value_of(vector_cross(arena, n, q).z), "is a cross product",
             "A dot product pairs x with x and y with y, and adds.");
    key_slip(key,
             value_of(number_subtract(arena, number_multiply(arena, n.x, q.x),
                                      number_multiply(arena, n.y, q.y))),
             "subtracts the products", "A dot product adds them.");
}

static void ask_height(const Scene *figure, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = subject_facts(arena, figure);
    const size_t vertex = (size_t)*values;
    const Vector n = facts.cutter->plane.normal;
    const Number c = facts.cutter->plane.constant, height = split_height(arena, &facts, vertex);
    const Number dot = number_add(arena, height, c);
    const Number z_term = number_multiply(arena, n.z, facts.shape->points[vertex].z);
    bool is_exact = true;
    const Number length = number_root(arena, vector_dot(arena, n, n), &is_exact);
    key->name = phrase_of("h%zu", vertex);
    key->right = value_of(height);
    key->hint = phrase_of(
        "Multiply N and V%zu coordinate by coordinate, and add up. Then take c away.", vertex);
    give_result(key, working_normal(facts.cutter, facts.shape->written.has_z));
    give_result(key, working_constant(facts.cutter));
    give_vertex(key, facts.shape, vertex);
    key_work(key, working_height(&facts, vertex, NULL));
    key_slip(key, value_of(dot), "leaves out c",
             "That is N·V. Take c away, so that the line itself is at height 0.");
    key_slip(key, value_of(number_add(arena, dot, c)), "adds c",
             "Subtract it, and mind its own sign.");
    key_slip(key, value_of(number_negate(height)), "has the wrong sign",
             "It is N·V − c, in that order: positive on the side that N points to.");
    key_slip(key, value_of(number_subtract(arena, height, z_term)), "leaves out z",
             "In space the dot product has three terms.");
    key_slip(key, value_of(number_divide(arena, height, length)), "is the distance",
             "A height is not divided by the length of N.");
}

static void ask_sides(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = subject_facts(key->arena, figure);
    Value reversed = {0};
    key_offer_signs(key);
    key->hint = (Phrase){"Start at V0. A vertex is + on the side that N points to, which is the "
                         "left of QR, and 0 on the line."};
    for (size_t i = 0; i < facts.shape->count; i++) {
        value_add(&key->right, sign_item(facts.signs[i]));
        value_add(&reversed, sign_item(-facts.signs[i]));
        const Working height = working_height(&facts, i, NULL);
        key_work(key,
                 (Working){.name = height.name,
                           .result = phrase_of("%s %s", height.numbers.text, height.result.text)});
    }
    key_slip(key, reversed, "has every sign reversed",
             "The positive side is the one that N points to: the left, going from Q to R.");
}

static void ask_t(const Scene *figure, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = subject_facts(arena, figure);
    const Crossing *crossing = crossing_named(&facts, *values);
    const size_t a = crossing->edge, b = (a + 1) % facts.shape->count;
    const Number ha = crossing->heights[0], hb = crossing->heights[1], t = crossing->t;
    const Number sum = number_add(arena, ha, hb);
    const Phrase first = number_text(number_abs(ha), PRINT_PLAIN, NULL),
                 second = number_text(number_abs(hb), PRINT_PLAIN, NULL);
    key->name = (Phrase){"t"};
    key->right = value_of(t);
    key->hint =
        phrase_of("From V%zu the height must change by %s, out of %s + %s along the whole edge.", a,
                  first.text, first.text, second.text);
    give_result(key, working_height(&facts, a, NULL));
    give_result(key, working_height(&facts, b, NULL));
    key_work(key, working_t(crossing, NULL));
    key_slip(key, value_of(number_subtract(arena, number_whole(1), t)),
             phrase_of("is measured from V%zu", b).text, key->hint.text);
    if (number_sign(sum) != 0)
        key_slip(key, value_of(number_divide(arena, ha, sum)), "adds the heights",
                 "Their signs differ, so the whole change is the first minus the second.");
    key_slip(key, value_of(number_divide(arena, number_negate(ha), hb)), "compares the two parts",
             "t compares the first part with the whole edge.");
    key_slip(key, value_of(number_negate(t)), "is not on the edge",
             "t lies between 0 and 1. Divide by the first height minus the second, in that order.");
}

static void ask_crossing(const Scene *figure, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = subject_facts(arena, figure);
    const Crossing *crossing = crossing_named(&facts, *values);
    const size_t from = crossing->edge, to = (from + 1) % facts.shape->count;
    const Vector a = facts.shape->points[from], b = facts.shape->points[to];
    const Vector step = vector_subtract(arena, crossing->at, a);
    const bool spatial = facts.shape->written.has_z;
    key->form = FORM_POINT;
    key->name = crossing_name(&facts, crossing);
    key->right = value_of_point(crossing->at, spatial);
    key->hint = phrase_of(
        "t = h%zu / (h%zu − h%zu). Take t of the arrow V%zu − V%zu, and add that to V%zu.", from,
        from, to, to, from, from);
    give_vertex(key, facts.shape, from);
    give_vertex(key, facts.shape, to);
    give_result(key, working_height(&facts, from, NULL));
    give_result(key, working_height(&facts, to, NULL));
    key_work(key, working_t(crossing, NULL));
    key_work(key, working_crossing(&facts, crossing, NULL));
    key_slip(key, value_of_point(vector_subtract(arena, b, step), spatial),
             phrase_of("is t of the way from V%zu", to).text,
             phrase_of("t was measured from V%zu, so start there.", from).text);
    key_slip(key, value_of_point(step, spatial), "is only the step",
             phrase_of("Add it to V%zu, where the edge starts.", from).text);
    key_slip(key,
             value_of_point(vector_add(arena, a, vector_scale(arena, b, crossing->t)), spatial),
             phrase_of("uses V%zu in place of the arrow", to).text,
             phrase_of("The arrow along the edge is V%zu − V%zu.", to, from).text);
    key_slip(key, value_of_point(vector_subtract(arena, a, step), spatial), "goes backwards",
             phrase_of("The arrow is V%zu − V%zu, in that order.", to, from).text);
}

static void offer_vertices(AnswerKey *key, Form form, const SplitFacts *facts) {
    key->form = form;
    for (size_t i = 0; i < facts->shape->count; i++)
        key->labels[key->label_count++] = phrase_of("V%zu", i);
}

typedef enum { OMIT_NOTHING, OMIT_ZEROS, OMIT_CLOSING_CROSSING, OMIT_CROSSINGS } Omission;

/* The labels are the vertices, and then the one or two crossings. */
static size_t crossing_label(const SplitFacts *facts, const Crossing *crossing) {
    return facts->shape->count + (facts->crossing_count == 2 && crossing->number > 0);
}

static Value piece_value(const SplitFacts *facts, int sign, Omission omission) {
    Value piece = {0};
    for (size_t i = 0; i < facts->shape->count; i++) {
        const Crossing *crossing = split_crossing_on(facts, i);
        if (facts->signs[i] == sign || (facts->signs[i] == 0 && omission != OMIT_ZEROS))
            value_add(&piece, i);
        if (crossing && omission != OMIT_CROSSINGS &&
            (omission != OMIT_CLOSING_CROSSING || i + 1 < facts->shape->count))
            value_add(&piece, crossing_label(facts, crossing));
    }
    return piece;
}

static const char *lacks_piece(const Scene *figure, const double *values) {
    const char *lack = *values == 0 ? "+ or -" : lacks_split(figure, values);
    if (lack)
        return lack;
    Arena arena = {0};
    const size_t crossing_count = subject_facts(&arena, figure).crossing_count;
    arena_free(&arena);
    return crossing_count <= 2 ? NULL : "at most two crossings";
}

static void ask_piece(const Scene *figure, const double *values, AnswerKey *key) {
    const SplitFacts facts = subject_facts(key->arena, figure);
    const int sign = (int)*values;
    offer_vertices(key, FORM_RING, &facts);
    for (size_t i = 0; i < facts.crossing_count; i++)
        key->labels[crossing_label(&facts, &facts.crossings[i])] =
            crossing_name(&facts, &facts.crossings[i]);
    key->label_count += facts.crossing_count;
    key->right = piece_value(&facts, sign, OMIT_NOTHING);
    key->hint = phrase_of("Go once round from V0. Take each vertex that is %s or 0, and each "
                          "crossing as you pass it.",
                          sign > 0 ? "+" : "−");
    key_slip(key, piece_value(&facts, -sign, OMIT_NOTHING), "is the other piece",
             "The positive side is the left, going from Q to R.");
    key_slip(key, piece_value(&facts, sign, OMIT_ZEROS), "drops a vertex at 0",
             "A vertex on the line is a corner of both pieces.");
    key_slip(key, piece_value(&facts, sign, OMIT_CLOSING_CROSSING), "forgets the closing edge",
             phrase_of("The last edge runs from V%zu back to V0, and the line crosses it.",
                       facts.shape->count - 1)
                 .text);
    key_slip(key, piece_value(&facts, sign, OMIT_CROSSINGS), "has no crossings",
             "Each crossing is a new corner, of both pieces.");
}

static void give_signs(AnswerKey *key, const SplitFacts *facts) {
    Phrase signs = {"signs:"};
    for (size_t i = 0; i < facts->shape->count; i++)
        phrase_add(&signs, facts->signs[i] > 0 ? " +" : facts->signs[i] < 0 ? " -" : " 0");
    key_give(key, signs);
}

static void ask_crossings(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = subject_facts(key->arena, figure);
    key->name = (Phrase){"crossings"};
    key->right = value_of_count(facts.crossing_count);
    key->hint =
        (Phrase){"Go once round, and count the edges with + at one end and − at the other."};
    give_signs(key, &facts);
    if (split_crossing_on(&facts, facts.shape->count - 1))
        key_slip(key, value_of_count(facts.crossing_count - 1), "forgets the closing edge",
                 "The last vertex is joined to V0.");
    key_slip(key, value_of_count(2), "is the usual number",
             "Count them for these signs. A vertex at 0 makes no crossing.");
}

static void ask_configuration(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = subject_facts(key->arena, figure);
    const size_t right = facts.configuration;
    key_offer(
        key, FORM_CHOICE,
        (const char *const[]){"split in two", "all positive", "positive, touching at a vertex",
                              "positive, touching along an edge", "all negative",
                              "negative, touching at a vertex", "negative, touching along an edge",
                              "lying in the plane", "not convex", NULL});
    key->right = value_of_count(right);
    key->hint =
        (Phrase){"Is there both a + and a −? If not, see which there is, and count the zeros."};
    give_signs(key, &facts);
    if (right == HP_INVALID_POLYGON)
        return;
    key_slip(key, value_of_count(HP_SPLIT_BY_PLANE), "",
             "A split needs a + and a −. A zero is neither.");
    if (right >= HP_POSITIVE_SIDE_STRICT && right <= HP_NEGATIVE_SIDE_EDGE)
        key_slip(key, value_of_count(right < HP_NEGATIVE_SIDE_STRICT ? right + 3 : right - 3), "",
                 "You have counted the zeros well. Now look at the other signs.");
}

static void ask_run(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = subject_facts(key->arena, figure);
    const size_t count = facts.shape->count;
    Trace trace = {.wanted = SIZE_MAX};
    polygon_walk(key->arena, outline_of(key->arena, facts.shape->points, count),
                 &facts.cutter->plane, &trace);
    const size_t first = (size_t)trace_find(&trace, WALK_IN)->value,
                 last = (size_t)trace_find(&trace, WALK_OUT)->value;
    const int facing = trace_find(&trace, WALK_SIGN_RULE)->value ? -1 : 1;
    Value every = {0};
    offer_vertices(key, FORM_RING, &facts);
    for (size_t i = 0; i <= (last + count - first) % count; i++)
        value_add(&key->right, (first + i) % count);
    for (size_t i = 0; i < facts.shape->count; i++) {
        give_result(key, working_height(&facts, i, NULL));
        if (facts.signs[i] * facing >= 0)
            value_add(&every, i);
    }
    key->hint = phrase_of(
        "%sStart at the highest vertex. Go each way round, and stop before the first negative one.",
        facing < 0 ? "The sign rule reverses every height first. " : "");
    key_slip(key, every, "takes every vertex that is not negative",
             "The walk stops at the first negative vertex each way, and never looks past it.");
}

const Quantity SPLIT_QUANTITIES[] = {
    {{.word = "normal"}, lacks_line, ask_normal},
    {{.word = "constant"}, lacks_line, ask_constant},
    {{"height", {VERTEX_ARGUMENT}}, lacks_vertex, ask_height},
    {{.word = "sides"}, lacks_subject, ask_sides},
    {{"t", {{.kind = ARGUMENT_EDGE}}}, lacks_crossed_edge, ask_t},
    {{"crossing", {{.kind = ARGUMENT_EDGE}}}, lacks_crossed_edge, ask_crossing},
    {{"piece", {{.kind = ARGUMENT_SIGN}}}, lacks_piece, ask_piece},
    {{.word = "crossings"}, lacks_subject, ask_crossings},
    {{.word = "configuration"}, lacks_subject, ask_configuration},
    {{.word = "run"}, lacks_split, ask_run},
    {.lacks = NULL}};
