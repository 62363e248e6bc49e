/* What a lesson can say about a polygon and a line or plane: the conditions of its goals, the
 * quantities that it can ask for, and the sketches that it can draw. Each part ends with its table
 * of words, which assets/lessons/README.md describes for teachers.
 *
 * All of it is worked out from the page's scene, so a teacher never writes down an answer. */
#include "exhibits/common/lessons.h"
#include "exhibits/key.h"
#include "exhibits/planes.h"
#include "exhibits/split/split.h"

/* More would not fit the buttons of a question. */
enum { MOST_ASKED_VERTICES = 9 };

#define VERTEX_ARGUMENT                                                                            \
    { ARGUMENT_WHOLE, "the vertex", .high = MOST_ASKED_VERTICES - 1, .letter = "V" }

/* ---- Goals ---- */

static bool is_halved(const Attempt *attempt, const Number *percent) {
    Arena *arena = attempt->arena;
    const SplitFacts facts = split_facts(arena, attempt->shape, attempt->cutter);
    if (facts.configuration != HP_SPLIT_BY_PLANE)
        return false;
    const Areas areas = split_areas(arena, &facts);
    const Number off_half = number_subtract(
        arena, number_multiply(arena, areas.share, number_whole(100)), number_whole(50));
    return areas.are_known && number_compare(number_abs(off_half), *percent) <= 0;
}

bool page_is_about_area(const Page *page) {
    for (size_t i = 0; page && i < page->goal_count; i++)
        for (size_t j = 0; j < page->goals[i].condition_count; j++)
            if (page->goals[i].conditions[j]->holds == is_halved)
                return true;
    return false;
}

static bool has_configuration(const Attempt *attempt, const Number *wanted) {
    const SplitFacts facts = split_facts(attempt->arena, attempt->shape, attempt->cutter);
    return attempt->cutter && number_equal(number_whole((int32_t)facts.configuration), *wanted);
}

/* In the order of how many points the intersection has. */
static const char *const CONTACTS[] = {"nothing", "vertex", "edge", NULL};

static bool touches(const Attempt *attempt, const Number *contact) {
    const SplitFacts facts = split_facts(attempt->arena, attempt->shape, attempt->cutter);
    return facts.configuration >= HP_POSITIVE_SIDE_STRICT &&
           facts.configuration <= HP_NEGATIVE_SIDE_EDGE &&
           facts.intersection_count == (size_t)contact->nearest;
}

static bool is_dented(const Attempt *attempt, const Number *none) {
    (void)none;
    return attempt->shape->check.defect == HP_DEFECT_REFLEX_CORNER &&
           !shape_is_tangled(attempt->shape);
}

/* The k for which N is k times what it was when the page opened, or 0 if the line has moved. */
static Number stretch_of_line(const Attempt *attempt) {
    const HalfSpace *is = scene_cutter(attempt->scene), *was = scene_cutter(attempt->opened);
    if (!half_space_is_line(is) || !half_space_is_line(was) ||
        plane_side(&was->plane, is->q) != 0 || plane_side(&was->plane, is->r) != 0)
        return number_whole(0);
    const int axis = vector_main_axis(was->plane.normal);
    return number_divide(attempt->arena, vector_at(is->plane.normal, axis),
                         vector_at(was->plane.normal, axis));
}

static bool has_longer_normal(const Attempt *attempt, const Number *factor) {
    return number_compare(number_abs(stretch_of_line(attempt)), *factor) >= 0;
}

static bool is_flipped(const Attempt *attempt, const Number *none) {
    (void)none;
    return number_sign(stretch_of_line(attempt)) < 0;
}

/* As hp_configuration numbers them, which halfplane.h keeps for good. */
static const char *const CONFIGURATIONS[] = {"SPLIT_BY_PLANE",       "POSITIVE_SIDE_STRICT",
                                             "POSITIVE_SIDE_VERTEX", "POSITIVE_SIDE_EDGE",
                                             "NEGATIVE_SIDE_STRICT", "NEGATIVE_SIDE_VERTEX",
                                             "NEGATIVE_SIDE_EDGE",   "COINCIDENT_WITH_PLANE",
                                             "INVALID_POLYGON",      NULL};

const Condition SPLIT_CONDITIONS[] = {
    {{"halved", {{ARGUMENT_PERCENT, .name = "the percentage"}}},
     ABOUT_ANY_POLYGON,
     .holds = is_halved},
    {{"longer-normal", {{ARGUMENT_POSITIVE, .name = "the factor"}}},
     ABOUT_SCENE,
     .holds = has_longer_normal},
    {{.word = "flipped"}, ABOUT_SCENE, .holds = is_flipped},
    {{"configuration", {{ARGUMENT_CHOICE, "configuration", .words = CONFIGURATIONS}}},
     ABOUT_ANY_POLYGON,
     .holds = has_configuration},
    {{"touches", {{ARGUMENT_CHOICE, "contact", .words = CONTACTS}}},
     ABOUT_ANY_POLYGON,
     .holds = touches},
    {{.word = "dented"}, ABOUT_ANY_POLYGON, .holds = is_dented},
    {.holds = NULL}};

/* ---- What a scene needs for a question or a sketch ---- */

static SplitFacts facts_of(Arena *arena, const Scene *scene) {
    return split_facts(arena, scene_subject(scene, KEYWORD_POLYGON), scene_cutter(scene));
}

/* A page names a crossing by its edge, or as X0 or X1, which arrive as -1 and -2. Returns NULL if
 * there is no such crossing. */
static const Crossing *crossing_named(const SplitFacts *facts, double edge) {
    if (edge >= 0)
        return split_crossing_on(facts, (size_t)edge);
    for (size_t i = 0; i < facts->crossing_count; i++)
        if (facts->crossings[i].number == (size_t)(-1 - edge))
            return &facts->crossings[i];
    return NULL;
}

/* Each of these returns what the scene is missing, or NULL. */

static const char *lacks_cut(const Scene *scene, const double *values) {
    (void)values;
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    if (!polygon || polygon->count < 3 || polygon->count > MOST_ASKED_VERTICES)
        return "a polygon of 3 to 9 vertices";
    return scene_cutter(scene) ? NULL : "a line or a plane";
}

static const char *lacks_vertex(const Scene *scene, const double *values) {
    const char *lack = lacks_cut(scene, values);
    if (!lack && (size_t)values[0] >= scene_subject(scene, KEYWORD_POLYGON)->count)
        return "a polygon with that vertex";
    return lack;
}

static const char *lacks_crossing(const Scene *scene, const double *values) {
    const char *lack = lacks_cut(scene, values);
    if (lack)
        return lack;
    Arena arena = {0};
    const SplitFacts facts = facts_of(&arena, scene);
    if (!crossing_named(&facts, values[0]))
        lack = "an edge whose ends have opposite signs, or the name of its crossing";
    arena_free(&arena);
    return lack;
}

static const char *lacks_split(const Scene *scene, const double *values) {
    const char *lack = lacks_cut(scene, values);
    Arena arena = {0};
    if (!lack && facts_of(&arena, scene).configuration != HP_SPLIT_BY_PLANE)
        lack = "a convex polygon that is split in two";
    arena_free(&arena);
    return lack;
}

static const char *lacks_piece(const Scene *scene, const double *values) {
    const char *lack = values[0] == 0 ? "+ or -" : lacks_split(scene, values);
    Arena arena = {0};
    if (!lack && facts_of(&arena, scene).crossing_count > 2)
        lack = "at most two crossings";
    arena_free(&arena);
    return lack;
}

/* The sketches of heights are drawn on the floor. */
static const char *lacks_flat_vertex(const Scene *scene, const double *values) {
    const char *lack = lacks_vertex(scene, values);
    return !lack && scene_is_spatial(scene) ? "a 2D polygon and a line" : lack;
}

static const char *lacks_flat_crossing(const Scene *scene, const double *values) {
    const char *lack = lacks_crossing(scene, values);
    return !lack && scene_is_spatial(scene) ? "a 2D polygon and a line" : lack;
}

/* ---- Questions ---- */

/* Each fills in a key: the right answer, what is given, the working, and what each common slip
 * would lead to. */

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

static void ask_normal(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const HalfSpace *line = scene_cutter(scene);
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

static void ask_constant(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    Arena *arena = key->arena;
    const HalfSpace *line = scene_cutter(scene);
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

static void ask_height(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = facts_of(arena, scene);
    const size_t vertex = (size_t)values[0];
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

static void ask_sides(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = facts_of(key->arena, scene);
    Value reversed = {0};
    key_offer_signs(key);
    key->hint =
        (Phrase){"Start at V0. A vertex is + on the side that N points to, and 0 on the line."};
    for (size_t i = 0; i < facts.shape->count; i++) {
        value_add(&key->right, sign_item(facts.signs[i]));
        value_add(&reversed, sign_item(-facts.signs[i]));
        const Working height = working_height(&facts, i, NULL);
        key_work(key,
                 (Working){.name = height.name,
                           .result = phrase_of("%s %s", height.numbers.text, height.result.text)});
    }
    key_slip(key, reversed, "has every sign reversed",
             scene->setup.y_down || scene_is_spatial(scene)
                 ? "The positive side is the one that N points to."
                 : "The positive side is the one that N points to: the left, going from Q to R.");
}

static void ask_t(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = facts_of(arena, scene);
    const Crossing *crossing = crossing_named(&facts, values[0]);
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

static void ask_crossing(const Scene *scene, const double *values, AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = facts_of(arena, scene);
    const Crossing *crossing = crossing_named(&facts, values[0]);
    const size_t from = crossing->edge, to = (from + 1) % facts.shape->count;
    const Vector a = facts.shape->points[from], b = facts.shape->points[to];
    const Vector step = vector_subtract(arena, crossing->at, a);
    const bool spatial = facts.shape->written.has_z;
    key->form = FORM_POINT;
    key->name = crossing_name(crossing);
    key->right = value_of_point(crossing->at, spatial);
    key->hint = phrase_of(
        "t = h%zu / (h%zu − h%zu). Take t of the arrow V%zu − V%zu, and add that to V%zu.", from,
        from, to, to, from, from);
    give_vertex(key, facts.shape, from);
    give_vertex(key, facts.shape, to);
    give_result(key, working_height(&facts, from, NULL));
    give_result(key, working_height(&facts, to, NULL));
    key_work(key, working_t(crossing, NULL));
    key_work(key, working_crossing(crossing, &key->corners));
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

/* What a student may leave out of a piece. */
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

static void ask_piece(const Scene *scene, const double *values, AnswerKey *key) {
    const SplitFacts facts = facts_of(key->arena, scene);
    const int sign = (int)values[0];
    offer_vertices(key, FORM_RING, &facts);
    for (size_t i = 0; i < facts.crossing_count; i++)
        key->labels[crossing_label(&facts, &facts.crossings[i])] =
            crossing_name(&facts.crossings[i]);
    key->label_count += facts.crossing_count;
    key->right = piece_value(&facts, sign, OMIT_NOTHING);
    key->hint = phrase_of("Go once round from V0. Take each vertex that is %s or 0, and each "
                          "crossing as you pass it.",
                          sign > 0 ? "+" : "−");
    key_slip(key, piece_value(&facts, -sign, OMIT_NOTHING), "is the other piece",
             sign > 0 ? "The positive piece takes the vertices whose heights are + or 0."
                      : "The negative piece takes the vertices whose heights are − or 0.");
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

static void ask_crossings(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = facts_of(key->arena, scene);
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

static void ask_configuration(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = facts_of(key->arena, scene);
    const size_t right = facts.configuration; /* the choices are in hp_configuration's order */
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
    /* Each negative configuration comes three after its positive twin. */
    if (right >= HP_POSITIVE_SIDE_STRICT && right <= HP_NEGATIVE_SIDE_EDGE)
        key_slip(key, value_of_count(right < HP_NEGATIVE_SIDE_STRICT ? right + 3 : right - 3), "",
                 "You have counted the zeros well. Now look at the other signs.");
}

/* The vertices from i to j at the end of the walk. */
static void ask_run(const Scene *scene, const double *values, AnswerKey *key) {
    (void)values;
    const SplitFacts facts = facts_of(key->arena, scene);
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
    if (facing < 0)
        phrase_add(&key->hint, "The sign rule reverses every height first. ");
    phrase_add(
        &key->hint,
        "Start at the highest vertex. Go each way round, and stop before the first negative one.");
    key_slip(key, every, "takes every vertex that is not negative",
             "The walk stops at the first negative vertex each way, and never looks past it.");
}

/* ---- A value, at a crossing or at P. LessonQuestion says what its `values` are ---- */

/* A triangle is cut if there is no polygon. */
static const Shape *valued_shape(const Scene *scene, const double *values) {
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    return values[1] != 0 && polygon ? polygon : scene_subject(scene, KEYWORD_TRIANGLE);
}

static size_t value_asked(const Scene *scene, const double *values) {
    const Name *name = &scene_lesson(scene)->pages[(size_t)values[0]].question.value_name;
    return shape_find_value(valued_shape(scene, values), name->text);
}

static const char *lacks_value(const Scene *scene, const double *values) {
    const Shape *shape = valued_shape(scene, values);
    if (!shape || value_asked(scene, values) == shape->value_count)
        return values[1] != 0 ? "a shape with values of that name"
                              : "a triangle with values of that name";
    if (values[1] == 0)
        return !scene->probe            ? "a probe"
               : shape_is_convex(shape) ? NULL
                                        : "a triangle with an area";
    Arena arena = {0};
    const SplitFacts facts = split_facts(&arena, shape, scene_cutter(scene));
    const bool is_crossed = crossing_named(&facts, values[2]);
    arena_free(&arena);
    return is_crossed ? NULL
                      : "an edge whose ends have opposite signs, or the name of its crossing";
}

static void give_value(AnswerKey *key, const Shape *shape, const Values *values, size_t index,
                       Phrase name) {
    key_give(key, phrase_of("%s.%s = %s", name.text, shape->value_names[index].text,
                            number_text(values->of[index], PRINT_GIVEN, NULL).text));
}

static void ask_blend(const Scene *scene, const Shape *shape, size_t index, AnswerKey *key) {
    Arena *arena = key->arena;
    TriangleFacts facts = triangle_facts(arena, shape->points, scene_probe(scene),
                                         scene_tests_in_space(scene, shape));
    facts.shape = shape;
    const Number *w = facts.weights, third = number_fraction(1, 3);
    key->right = value_of(values_blend(arena, shape->values, w).of[index]);
    key->hint =
        (Phrase){"Multiply each corner's value by that corner's weight, and add the three."};
    for (size_t i = 0; i < 3; i++) {
        give_value(key, shape, &shape->values[i], index, corner_name(shape, i));
        give_result(key, working_weight(&facts, (int)i));
    }
    key_work(key, working_blend(&facts, index));
    key_slip(
        key,
        value_of(values_blend(arena, shape->values, (Number[]){third, third, third}).of[index]),
        "is the plain average", "Each corner counts for its weight, and not for a third.");
}

static void ask_carried(const Scene *scene, const Shape *shape, size_t index, double edge,
                        AnswerKey *key) {
    Arena *arena = key->arena;
    const SplitFacts facts = split_facts(arena, shape, scene_cutter(scene));
    const Crossing *crossing = crossing_named(&facts, edge);
    const Corner a = crossing->corner.origin->a, b = crossing->corner.origin->b;
    const bool is_lettered = shape->written.keyword == KEYWORD_TRIANGLE && !scene_is_spatial(scene);
    const Phrase from = (is_lettered ? corner_name : vertex_name)(shape, a.vertex),
                 to = (is_lettered ? corner_name : vertex_name)(shape, b.vertex);
    key->right = value_of(crossing->corner.values->of[index]);
    key->hint = phrase_of("A value goes by the same t as the point. Take t of the change from %s "
                          "to %s, and add that to the first.",
                          from.text, to.text);
    give_value(key, shape, a.values, index, from);
    give_value(key, shape, b.values, index, to);
    key_give(key, phrase_of("t %s, from %s", working_t(crossing, NULL).result.text, from.text));
    key_work(key, working_carried(shape, crossing->corner, crossing_name(crossing).text, index));
    key_slip(key, value_of(corner_between(arena, b, a, crossing->t).values->of[index]),
             phrase_of("is t of the way from %s", to.text).text,
             phrase_of("t was measured from %s, so start there.", from.text).text);
    key_slip(key, value_of(number_subtract(arena, key->right.items[0], a.values->of[index])),
             "is only the change", phrase_of("Add it to the value at %s.", from.text).text);
}

static void ask_value(const Scene *scene, const double *values, AnswerKey *key) {
    const Shape *shape = valued_shape(scene, values);
    const size_t index = value_asked(scene, values);
    key->name = phrase_of("%s", shape->value_names[index].text);
    if (values[1] != 0)
        ask_carried(scene, shape, index, values[2], key);
    else
        ask_blend(scene, shape, index, key);
}

const Quantity SPLIT_QUANTITIES[] = {
    {{"value", {{.kind = ARGUMENT_VALUE}}}, lacks_value, ask_value},
    {{.word = "normal"}, lacks_line, ask_normal},
    {{.word = "constant"}, lacks_line, ask_constant},
    {{"height", {VERTEX_ARGUMENT}}, lacks_vertex, ask_height},
    {{.word = "sides"}, lacks_cut, ask_sides},
    {{"t", {{.kind = ARGUMENT_EDGE}}}, lacks_crossing, ask_t},
    {{"crossing", {{.kind = ARGUMENT_EDGE}}}, lacks_crossing, ask_crossing},
    {{"piece", {{.kind = ARGUMENT_SIGN}}}, lacks_piece, ask_piece},
    {{.word = "crossings"}, lacks_cut, ask_crossings},
    {{.word = "configuration"}, lacks_cut, ask_configuration},
    {{.word = "run"}, lacks_split, ask_run},
    {.lacks = NULL}};

/* ---- Sketches ---- */

static hp_vec2 tip_of_normal(hp_line line) {
    const hp_vec2 tip = point_step(line.q, point_turned(point_minus(line.r, line.q)), 1);
    return (hp_vec2){clamp_finite(tip.x), clamp_finite(tip.y)};
}

static void reach_normal(const Scene *scene, const double *values, Bounds *bounds) {
    (void)values;
    bounds_add(bounds, point_on_floor(tip_of_normal(half_space_nearest_line(scene_cutter(scene)))));
}

/* At its true length, with a right angle at its foot. */
static void paint_normal(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    const Point q = floor_on_screen(drawing, line.q);
    const Point along = point_direction(q, floor_on_screen(drawing, line.r));
    const Point across = point_direction(q, floor_on_screen(drawing, tip_of_normal(line)));
    const Point angle[] = {point_step(q, along, 16),
                           point_step(point_step(q, along, 16), across, 16),
                           point_step(q, across, 16)};
    if (box_contains(drawing->camera->box, q))
        canvas_stroke(drawing->canvas, angle, 3, PATH_OPEN, 1.25, drawing->theme->dim);
    sketch_arrow(drawing, line.q, tip_of_normal(line), 0, drawing->theme->positive);
}

static void label_normal(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    const Point tip = floor_on_screen(drawing, tip_of_normal(line));
    mark_label(drawing->frame, tip, point_minus(tip, floor_on_screen(drawing, line.q)),
               drawing->theme->positive, "N");
}

/* A vertex, and the foot of its perpendicular on the line. */
typedef struct {
    size_t vertex;
    hp_vec2 top, foot;
    Color color;
} Stick;

static Stick stick_of(const Drawing *drawing, const SplitFacts *facts, size_t vertex) {
    const hp_vec3 top = facts->shape->nearest[vertex];
    return (Stick){vertex, point_flat(top), point_flat(plane_foot(&facts->cutter->plane, top)),
                   theme_sign(drawing->theme, facts->signs[vertex])};
}

static void paint_stick(const Drawing *drawing, const SplitFacts *facts, Stick stick) {
    sketch_segment(drawing, stick.top, stick.foot, PATH_DASHED, 2, stick.color);
    sketch_badge(drawing, floor_on_screen(drawing, stick.top), facts->signs[stick.vertex]);
}

/* Beside the stick, on the side that faces away from `away`. If the picture ends there, the label
 * would be pushed back over the stick, so it goes beyond the vertex. */
static void label_stick(const Drawing *drawing, const SplitFacts *facts, Stick stick,
                        hp_vec2 away) {
    const Phrase height = signed_text(split_height(drawing->arena, facts, stick.vertex));
    const Phrase text = phrase_of("h%zu = %s", stick.vertex, height.text);
    const Point top = floor_on_screen(drawing, stick.top);
    const Point foot = floor_on_screen(drawing, stick.foot);
    const Point middle = point_between(top, foot, 0.5);
    const double width =
        canvas_text_width(drawing->canvas, (TextStyle){FONT_BOLD, 16, stick.color}, text.text);
    const Box box = drawing->camera->box;
    const double room =
        floor_on_screen(drawing, away).x < middle.x ? box_right(box) - middle.x : middle.x - box.x;
    if (room < width && box_contains(box, top))
        mark_label(drawing->frame, top, point_minus(top, foot), stick.color, text.text);
    else
        sketch_label_beside(drawing, stick.top, stick.foot, away, stick.color, text.text);
}

static void reach_height(const Scene *scene, const double *values, Bounds *bounds) {
    const Shape *polygon = scene_subject(scene, KEYWORD_POLYGON);
    bounds_add(bounds, plane_foot(&scene_cutter(scene)->plane,
                                  polygon->nearest[(size_t)*values % polygon->count]));
}

static void paint_height(const Drawing *drawing, const double *values) {
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    paint_stick(drawing, &facts, stick_of(drawing, &facts, (size_t)values[0]));
}

static void label_height(const Drawing *drawing, const double *values) {
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    label_stick(drawing, &facts, stick_of(drawing, &facts, (size_t)values[0]),
                point_flat(shape_centre(facts.shape)));
}

static void paint_badges(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    for (size_t i = 0; i < facts.shape->count; i++)
        sketch_badge(drawing, on_screen(drawing, facts.shape->nearest[i]), facts.signs[i]);
}

static void mark_crossing(const Drawing *drawing, hp_vec3 x) {
    mark_knob(drawing->frame, on_screen(drawing, x), 7, drawing->theme->ink);
    mark_take(drawing->frame, box_around(on_screen(drawing, x), 7));
}

static void reach_similar(const Scene *scene, const double *values, Bounds *bounds) {
    Arena arena = {0};
    const SplitFacts facts = facts_of(&arena, scene);
    for (size_t end = 0; end < 2; end++)
        reach_height(scene, &(double){(double)(crossing_named(&facts, *values)->edge + end)},
                     bounds);
    arena_free(&arena);
}

/* Each end of the edge makes a right triangle with the line, and the two are similar. */
static void paint_similar(const Drawing *drawing, const double *values) {
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    const Crossing *crossing = crossing_named(&facts, values[0]);
    const hp_vec3 x = vector_nearest(crossing->at);
    for (size_t end = 0; end < 2; end++) {
        const Stick stick = stick_of(drawing, &facts, (crossing->edge + end) % facts.shape->count);
        const hp_vec3 corners[] = {point_on_floor(stick.top), point_on_floor(stick.foot), x};
        plot_polygon(drawing->canvas, drawing->camera, corners, 3,
                     (Paint){.fill = color_faded(stick.color, 0.26)});
        sketch_segment(drawing, stick.top, point_flat(x), PATH_OPEN, 4, stick.color);
        paint_stick(drawing, &facts, stick);
    }
    mark_crossing(drawing, x);
}

static void label_similar(const Drawing *drawing, const double *values) {
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    const Crossing *crossing = crossing_named(&facts, values[0]);
    const hp_vec2 x = vector_nearest_xy(crossing->at);
    for (size_t end = 0; end < 2; end++) {
        const Stick stick = stick_of(drawing, &facts, (crossing->edge + end) % facts.shape->count);
        label_stick(drawing, &facts, stick, x);
        sketch_label_beside(drawing, stick.top, x, stick.foot, stick.color, end ? "1 − t" : "t");
    }
    const Stick first = stick_of(drawing, &facts, crossing->edge);
    mark_label(
        drawing->frame, floor_on_screen(drawing, x),
        point_minus(floor_on_screen(drawing, first.top), floor_on_screen(drawing, first.foot)),
        drawing->theme->ink, crossing_name(crossing).text);
}

static void paint_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    for (size_t i = 0; i < facts.crossing_count; i++)
        mark_crossing(drawing, vector_nearest(facts.crossings[i].at));
}

static void label_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = facts_of(drawing->arena, drawing->scene);
    const Point centre = on_screen(drawing, shape_centre(facts.shape));
    for (size_t i = 0; i < facts.crossing_count; i++) {
        const Point at = vector_on_screen(drawing, facts.crossings[i].at);
        mark_label(drawing->frame, at, point_minus(at, centre), drawing->theme->ink,
                   crossing_name(&facts.crossings[i]).text);
    }
}

/* One list of the cut edge by edge, even for a polygon with a dent, to show how that goes wrong. */
static void paint_piece(const Drawing *drawing, const double *values) {
    Arena *arena = drawing->arena;
    const SplitFacts facts = facts_of(arena, drawing->scene);
    const Pieces lists =
        polygon_cut(arena, outline_of(arena, facts.shape->points, facts.shape->count),
                    &facts.cutter->plane, NULL);
    const int sign = values[0] < 0 ? -1 : 1;
    const Outline list = sign > 0 ? lists.positive : lists.negative;
    if (list.count >= 3)
        plot_polygon(
            drawing->canvas, drawing->camera, outline_nearest(arena, list), list.count,
            (Paint){piece_fill(drawing->theme, sign), theme_sign(drawing->theme, sign), 3});
}

const Sketch SPLIT_SKETCHES[] = {
    {{.word = "normal"}, lacks_line, paint_normal, .label = label_normal, .reach = reach_normal},
    {{"height", {VERTEX_ARGUMENT}},
     lacks_flat_vertex,
     paint_height,
     .label = label_height,
     .reach = reach_height},
    {{.word = "badges"}, lacks_cut, .paint = paint_badges},
    {{"similar", {{.kind = ARGUMENT_EDGE}}},
     lacks_flat_crossing,
     paint_similar,
     .label = label_similar,
     .reach = reach_similar},
    {{.word = "crossings"}, lacks_cut, paint_crossings, .label = label_crossings},
    {{"piece", {{.kind = ARGUMENT_SIGN}}}, lacks_cut, paint_piece, .is_backdrop = true},
    {.lacks = NULL}};
