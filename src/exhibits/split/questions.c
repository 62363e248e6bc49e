#include "exhibits/split/questions.h"

#include "canvas/vector.h"
#include "exhibits/common/named.h"
#include "exhibits/key.h"
#include "exhibits/split/subject.h"
#include "explain/working.h"
#include "explain/facts.h"

/* N and c, each rounded once. */
typedef struct {
    hp_vec3 normal;
    double constant;
} Equation;

static Equation equation_of(Cutter cutter) {
    const hp_exact_plane plane = cut_plane(cutter);
    return (Equation){{ratio_double(ratio_of_big(&plane.normal[0])),
                       ratio_double(ratio_of_big(&plane.normal[1])),
                       ratio_double(ratio_of_big(&plane.normal[2]))},
                      ratio_double(ratio_of_big(&plane.constant))};
}

static void give_result(AnswerKey *key, Working working) {
    key_give(key, phrase_of("%s %s", working.name.text, working.result.text));
}

static void give_vertex(AnswerKey *key, const Subject *subject, size_t vertex) {
    key_give_point(key, phrase_of("V%zu", vertex).text, subject->polygon->points[vertex],
                   subject->polygon->spatial);
}

static Working height_working(const Subject *subject, size_t vertex) {
    return working_height(subject->polygon, subject->cutter, vertex, NULL);
}

static double height_of(const Subject *subject, size_t vertex) {
    return ratio_double(cut_height(subject->cutter, subject->polygon->points[vertex]));
}

static void ask_normal(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const hp_vec3 n = equation_of(scene_cutter(figure)).normal;
    key->form = FORM_POINT;
    key->name = (Phrase){"N"};
    key->right = value_of_point(n, false);
    key->hint =
        (Phrase){"Work out QR = R − Q. A quarter turn to the left takes (x, y) to (−y, x)."};
    key_give_point(key, "Q", point_on_floor(figure->lines[0].q), false);
    key_give_point(key, "R", point_on_floor(figure->lines[0].r), false);
    key_work(key, working_normal(scene_cutter(figure), false));
    key_slip(key, (Value){{-n.x, -n.y}, 2}, "is QR turned right",
             "Turn it left: (x, y) becomes (−y, x).");
    key_slip(key, (Value){{n.y, -n.x}, 2}, "is QR itself",
             "Now turn it: swap the two numbers, and negate the new first one.");
    key_slip(key, (Value){{-n.x, n.y}, 2}, "is only swapped",
             "The new first number must change its sign too.");
}

static void ask_constant(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Cutter cutter = scene_cutter(figure);
    const Equation line = equation_of(cutter);
    const hp_vec2 q = cutter.line.q;
    key->name = (Phrase){"c"};
    key->right = value_of(line.constant);
    key->hint = (Phrase){"Multiply N's x by Q's x, and N's y by Q's y. Add the two."};
    give_result(key, working_normal(cutter, false));
    key_give_point(key, "Q", point_on_floor(q), false);
    key_work(key, working_constant(cutter));
    key_slip(key, value_of(-line.constant), "has the wrong sign",
             "c is N·Q as it stands. The minus comes later, in N·V − c.");
    key_slip(key, value_of(line.normal.x * q.y - line.normal.y * q.x), "is a cross product",
             "A dot product pairs x with x and y with y, and adds.");
    key_slip(key, value_of(line.normal.x * q.x - line.normal.y * q.y), "subtracts the products",
             "A dot product adds them.");
}

static void ask_height(const Scene *figure, const double *values, AnswerKey *key) {
    const Subject subject = subject_of(figure);
    const size_t vertex = (size_t)*values;
    const Equation plane = equation_of(subject.cutter);
    const double height = height_of(&subject, vertex);
    key->name = phrase_of("h%zu", vertex);
    key->right = value_of(height);
    key->hint = phrase_of(
        "Multiply N and V%zu coordinate by coordinate, and add up. Then take c away.", vertex);
    give_result(key, working_normal(subject.cutter, subject.polygon->spatial));
    give_result(key, working_constant(subject.cutter));
    give_vertex(key, &subject, vertex);
    key_work(key, height_working(&subject, vertex));
    key_slip(key, value_of(height + plane.constant), "leaves out c",
             "That is N·V. Take c away, so that the line itself is at height 0.");
    key_slip(key, value_of(height + 2 * plane.constant), "adds c",
             "Subtract it, and mind its own sign.");
    key_slip(key, value_of(-height), "has the wrong sign",
             "It is N·V − c, in that order: positive on the side that N points to.");
    key_slip(key, value_of(height - plane.normal.z * subject.polygon->points[vertex].z),
             "leaves out z", "In space the dot product has three terms.");
    key_slip(key, value_of(height / space_length(plane.normal)), "is the distance",
             "A height is not divided by the length of N.");
}

static void ask_sides(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Subject subject = subject_of(figure);
    Value reversed = {0};
    key_offer_signs(key);
    key->hint = (Phrase){"Start at V0. A vertex is + on the side that N points to, which is the "
                         "left of QR, and 0 on the line."};
    for (size_t i = 0; i < subject.count; i++) {
        value_add(&key->right, sign_item(subject.signs[i]));
        value_add(&reversed, sign_item(-subject.signs[i]));
        const Working height = height_working(&subject, i);
        key_work(key,
                 (Working){.name = height.name,
                           .result = phrase_of("%s %s", height.numbers.text, height.result.text)});
    }
    key_slip(key, reversed, "has every sign reversed",
             "The positive side is the one that N points to: the left, going from Q to R.");
}

static void ask_t(const Scene *figure, const double *values, AnswerKey *key) {
    const Subject subject = subject_of(figure);
    const size_t a = crossed_edge(&subject, *values), b = (a + 1) % subject.count;
    const double ha = height_of(&subject, a), hb = height_of(&subject, b);
    const double t = ratio_double(cut_t(subject.polygon, subject.cutter, a));
    key->name = (Phrase){"t"};
    key->right = value_of(t);
    key->hint =
        phrase_of("From V%zu the height must change by %g, out of %g + %g along the whole edge.", a,
                  fabs(ha), fabs(ha), fabs(hb));
    give_result(key, height_working(&subject, a));
    give_result(key, height_working(&subject, b));
    key_work(key, working_t(subject.polygon, subject.cutter, a, NULL));
    key_slip(key, value_of(1 - t), phrase_of("is measured from V%zu", b).text, key->hint.text);
    key_slip(key, value_of(ha / (ha + hb)), "adds the heights",
             "Their signs differ, so the whole change is the first minus the second.");
    key_slip(key, value_of(-ha / hb), "compares the two parts",
             "t compares the first part with the whole edge.");
    key_slip(key, value_of(-t), "is not on the edge",
             "t lies between 0 and 1. Divide by the first height minus the second, in that order.");
}

static void ask_crossing(const Scene *figure, const double *values, AnswerKey *key) {
    const Subject subject = subject_of(figure);
    const size_t from = crossed_edge(&subject, *values), to = (from + 1) % subject.count;
    const hp_vec3 a = subject.polygon->points[from], b = subject.polygon->points[to],
                  edge = space_minus(b, a);
    const bool spatial = subject.polygon->spatial;
    const double t = ratio_double(cut_t(subject.polygon, subject.cutter, from));
    key->form = FORM_POINT;
    key->name = phrase_of("X%zu", crossing_number(&subject, from));
    key->right = value_of_point(crossing_point(&subject, from), spatial);
    key->hint = phrase_of(
        "t = h%zu / (h%zu − h%zu). Take t of the arrow V%zu − V%zu, and add that to V%zu.", from,
        from, to, to, from, from);
    give_vertex(key, &subject, from);
    give_vertex(key, &subject, to);
    give_result(key, height_working(&subject, from));
    give_result(key, height_working(&subject, to));
    key_work(key, working_t(subject.polygon, subject.cutter, from, NULL));
    key_work(key, working_cut(subject.polygon, subject.cutter, from, NULL));
    key_slip(key, value_of_point(space_step(b, edge, -t), spatial),
             phrase_of("is t of the way from V%zu", to).text,
             phrase_of("t was measured from V%zu, so start there.", from).text);
    key_slip(key, value_of_point(space_scaled(edge, t), spatial), "is only the step",
             phrase_of("Add it to V%zu, where the edge starts.", from).text);
    key_slip(key, value_of_point(space_step(a, b, t), spatial),
             phrase_of("uses V%zu in place of the arrow", to).text,
             phrase_of("The arrow along the edge is V%zu − V%zu.", to, from).text);
    key_slip(key, value_of_point(space_step(a, edge, -t), spatial), "goes backwards",
             phrase_of("The arrow is V%zu − V%zu, in that order.", to, from).text);
}

static void offer_vertices(AnswerKey *key, Form form, const Subject *subject) {
    key->form = form;
    for (size_t i = 0; i < subject->count; i++)
        key->labels[key->label_count++] = phrase_of("V%zu", i);
}

typedef enum { OMIT_NOTHING, OMIT_ZEROS, OMIT_CLOSING_CROSSING, OMIT_CROSSINGS } Omission;

/* The labels are the vertices, and then the one or two crossings. */
static size_t crossing_label(const Subject *subject, size_t edge) {
    return subject->count + (subject->crossing_count == 2 && crossing_number(subject, edge) > 0);
}

static Value piece_value(const Subject *subject, int sign, Omission omission) {
    Value piece = {0};
    for (size_t i = 0; i < subject->count; i++) {
        if (subject->signs[i] == sign || (subject->signs[i] == 0 && omission != OMIT_ZEROS))
            value_add(&piece, (double)i);
        if (edge_is_crossed(subject, i) && omission != OMIT_CROSSINGS &&
            (omission != OMIT_CLOSING_CROSSING || i + 1 < subject->count))
            value_add(&piece, (double)crossing_label(subject, i));
    }
    return piece;
}

static const char *lacks_piece(const Scene *figure, const double *values) {
    const char *lack = *values == 0 ? "+ or -" : lacks_split(figure, values);
    return lack || subject_of(figure).crossing_count <= 2 ? lack : "at most two crossings";
}

static void ask_piece(const Scene *figure, const double *values, AnswerKey *key) {
    const Subject subject = subject_of(figure);
    const int sign = (int)*values;
    offer_vertices(key, FORM_RING, &subject);
    for (size_t i = 0; i < subject.count; i++)
        if (edge_is_crossed(&subject, i))
            key->labels[crossing_label(&subject, i)] =
                phrase_of("X%zu", crossing_number(&subject, i));
    key->label_count += subject.crossing_count;
    key->right = piece_value(&subject, sign, OMIT_NOTHING);
    key->hint = phrase_of("Go once round from V0. Take each vertex that is %s or 0, and each "
                          "crossing as you pass it.",
                          sign > 0 ? "+" : "−");
    key_slip(key, piece_value(&subject, -sign, OMIT_NOTHING), "is the other piece",
             "The positive side is the left, going from Q to R.");
    key_slip(key, piece_value(&subject, sign, OMIT_ZEROS), "drops a vertex at 0",
             "A vertex on the line is a corner of both pieces.");
    key_slip(key, piece_value(&subject, sign, OMIT_CLOSING_CROSSING), "forgets the closing edge",
             phrase_of("The last edge runs from V%zu back to V0, and the line crosses it.",
                       subject.count - 1)
                 .text);
    key_slip(key, piece_value(&subject, sign, OMIT_CROSSINGS), "has no crossings",
             "Each crossing is a new corner, of both pieces.");
}

static void give_signs(AnswerKey *key, const Subject *subject) {
    Phrase signs = {"signs:"};
    for (size_t i = 0; i < subject->count; i++)
        phrase_add(&signs, subject->signs[i] > 0 ? " +" : subject->signs[i] < 0 ? " -" : " 0");
    key_give(key, signs);
}

static void ask_crossings(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Subject subject = subject_of(figure);
    key->name = (Phrase){"crossings"};
    key->right = value_of((double)subject.crossing_count);
    key->hint =
        (Phrase){"Go once round, and count the edges with + at one end and − at the other."};
    give_signs(key, &subject);
    key_slip(
        key,
        value_of((double)(subject.crossing_count - edge_is_crossed(&subject, subject.count - 1))),
        "forgets the closing edge", "The last vertex is joined to V0.");
    key_slip(key, value_of(2), "is the usual number",
             "Count them for these signs. A vertex at 0 makes no crossing.");
}

static void ask_configuration(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Subject subject = subject_of(figure);
    PolygonAnswer answer = {0};
    polygon_answer(&answer, subject.polygon, subject.cutter);
    const int right = (int)answer.split.configuration;
    polygon_answer_free(&answer);
    key_offer(
        key, FORM_CHOICE,
        (const char *const[]){"split in two", "all positive", "positive, touching at a vertex",
                              "positive, touching along an edge", "all negative",
                              "negative, touching at a vertex", "negative, touching along an edge",
                              "lying in the plane", "not convex", NULL});
    key->right = value_of(right);
    key->hint =
        (Phrase){"Is there both a + and a −? If not, see which there is, and count the zeros."};
    give_signs(key, &subject);
    if (right == HP_INVALID_POLYGON)
        return;
    key_slip(key, value_of(HP_SPLIT_BY_PLANE), "", "A split needs a + and a −. A zero is neither.");
    if (right >= HP_POSITIVE_SIDE_STRICT && right <= HP_NEGATIVE_SIDE_EDGE)
        key_slip(key, value_of(right + (right < HP_NEGATIVE_SIDE_STRICT ? 3 : -3)), "",
                 "You have counted the zeros well. Now look at the other signs.");
}

static void ask_run(const Scene *figure, const double *values, AnswerKey *key) {
    (void)values;
    const Subject subject = subject_of(figure);
    hp_tracer trace;
    subject_walk(&subject, &trace);
    const size_t first = hp_tracer_find(&trace, HP_WALK_IN)->a.from,
                 last = hp_tracer_find(&trace, HP_WALK_OUT)->a.from;
    const int facing = hp_tracer_find(&trace, HP_WALK_SIGN_RULE)->truth ? -1 : 1;
    Value every = {0};
    offer_vertices(key, FORM_RING, &subject);
    for (size_t i = 0; i <= (last + subject.count - first) % subject.count; i++)
        value_add(&key->right, (double)((first + i) % subject.count));
    for (size_t i = 0; i < subject.count; i++) {
        give_result(key, height_working(&subject, i));
        if (subject.signs[i] * facing >= 0)
            value_add(&every, (double)i);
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
