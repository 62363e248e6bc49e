/* Puts the facts' numbers into their formulas.
 *
 * A reader with a calculator has only the printed numbers, which may be rounded. So each line is
 * worked out again from exactly what it shows. If that does not give the printed result, the
 * numbers get more digits, and in the end they are left out. */
#include "explain/working.h"

#include "algorithms/triangle.h"
#include "base/memory.h"
#include "explain/screen.h"
#include "number/text.h"

#include <math.h>
#include <string.h>

static const char CORNERS[] = "ABCAB";

/* ---- A line that adds up ---- */

enum { MOST_OPERANDS = 7 };

typedef struct {
    /* Each letter from 'a' is an operand. A capital is the same operand in brackets if it is
     * negative or a fraction, and 't' is the last operand, written as a share. */
    const char *pattern;
    /* A result that is one number is its x. */
    Vector (*evaluate)(Arena *arena, const Number *operands);
    int operand_count;
    int axis_count; /* of the result */
    PrintStyle style;
} Formula;

/* Puts = or ≈ before it. */
static Phrase with_relation(bool is_exact, Phrase phrase) {
    Phrase whole = {""};
    phrase_add(&whole, is_exact ? "= " : "≈ ");
    phrase_add(&whole, phrase.text);
    return whole;
}

static Phrase fill_pattern(Formula formula, const Printed *operands) {
    Phrase phrase = {""};
    for (const char *at = formula.pattern; *at; at++) {
        const bool capital = *at >= 'A' && *at <= 'Z';
        const int i = *at == 't' ? formula.operand_count - 1 : *at - (capital ? 'A' : 'a');
        const char *text =
            i >= 0 && i < formula.operand_count ? operands[i].phrase.text : (char[]){*at, 0};
        const bool bracketed = capital && (*text == '-' || strchr(text, '/'));
        phrase_add(&phrase, bracketed ? "(" : "");
        phrase_add(&phrase, text);
        phrase_add(&phrase, bracketed ? ")" : "");
    }
    return phrase;
}

/* Whether someone who works the formula out from these operands would write that result. */
static bool gives_result(Arena *arena, Formula formula, const Number *operands,
                         const Printed *result) {
    const Vector value = formula.evaluate(arena, operands);
    for (int axis = 0; axis < formula.axis_count; axis++) {
        Number written = vector_at(value, axis);
        if (!result[axis].is_exact)
            written = number_rounded(arena, written, result[axis].digits);
        if (!number_equal(written, result[axis].shown))
            return false;
    }
    return true;
}

/* The formula with its numbers put in, to as few digits as give the printed result, or "" if none
 * do. With `is_true`, the result is the formula's true value, which exact operands must give. */
static Phrase numbers_for(Arena *arena, Formula formula, const Number *operands,
                          const Printed *result, bool is_true) {
    static const int DIGITS[] = {USUAL_DIGITS, 6, 9, 15};
    const int share = strchr(formula.pattern, 't') ? formula.operand_count - 1 : -1;
    Printed printed[MOST_OPERANDS] = {0};
    Number shown[MOST_OPERANDS];
    for (size_t attempt = 0; attempt < COUNT_OF(DIGITS); attempt++) {
        bool is_exact = is_true;
        for (int i = 0; i < formula.operand_count; i++) {
            if (!printed[i].is_exact && printed[i].digits < DIGITS[attempt])
                printed[i] = number_printed(
                    arena, operands[i], i == share ? PRINT_SHARE : PRINT_PLAIN, DIGITS[attempt]);
            shown[i] = printed[i].shown;
            is_exact &= printed[i].is_exact;
        }
        if (is_exact || gives_result(arena, formula, shown, result))
            return with_relation(is_exact, fill_pattern(formula, printed));
    }
    return (Phrase){""};
}

/* Completes the working with the formula's numbers and its value, which the facts already have. */
static Working complete_working(Working working, Formula formula, const Number *operands,
                                Vector value, const Neighbours *set) {
    Arena arena = {0};
    Printed result[3];
    Phrase texts[3];
    bool is_exact = true;
    for (int axis = 0; axis < formula.axis_count; axis++) {
        const Number number = vector_at(value, axis);
        result[axis] =
            number_printed(&arena, number, formula.style, neighbours_digits(set, number));
        texts[axis] = result[axis].phrase;
        is_exact &= result[axis].is_exact;
    }
    working.numbers = numbers_for(&arena, formula, operands, result, true);
    working.result = with_relation(
        is_exact, formula.axis_count == 1 ? texts[0] : phrase_tuple(texts, formula.axis_count));
    arena_free(&arena);
    return working;
}

/* ---- The formulas ---- */

static Vector single(Number number) {
    return (Vector){.x = number};
}

/* A vector takes up three operands. */
static Vector vector_from(const Number *in) {
    return (Vector){in[0], in[1], in[2]};
}

static void put_vector(Number *in, Vector vector) {
    for (int axis = 0; axis < 3; axis++)
        in[axis] = vector_at(vector, axis);
}

static Vector determinant(Arena *arena, const Number *in) {
    return single(number_subtract(arena, number_multiply(arena, in[0], in[1]),
                                  number_multiply(arena, in[2], in[3])));
}

/* Rounding to significant digits never turns a number into 0, so this cannot divide by 0. */
static Vector quotient(Arena *arena, const Number *in) {
    return single(number_divide(arena, in[0], in[1]));
}

/* t = ha / (ha - hb). Even rounded, the heights have opposite signs, so the divisor is not 0. */
static Vector crossing_t(Arena *arena, const Number *in) {
    return single(number_divide(arena, in[0], number_subtract(arena, in[0], in[1])));
}

static Vector dot(Arena *arena, const Number *in) {
    return single(vector_dot(arena, vector_from(in), vector_from(in + 3)));
}

static Vector cross(Arena *arena, const Number *in) {
    return vector_cross(arena, vector_from(in), vector_from(in + 3));
}

static Vector height(Arena *arena, const Number *in) {
    return single(number_subtract(arena, dot(arena, in).x, in[6]));
}

static Vector between(Arena *arena, const Number *in) {
    return vector_between(arena, single(in[0]), single(in[1]), in[2]);
}

static Vector half_difference(Arena *arena, const Number *in) {
    return single(
        number_multiply(arena, number_subtract(arena, in[0], in[1]), number_fraction(1, 2)));
}

static Vector line_normal(Arena *arena, const Number *in) {
    return (Vector){.x = number_subtract(arena, in[0], in[2]),
                    .y = number_subtract(arena, in[1], in[3])};
}

static Vector moved_along(Arena *arena, const Number *in) {
    return vector_add(arena, vector_from(in), vector_scale(arena, vector_from(in + 3), in[6]));
}

static Vector moved_against(Arena *arena, const Number *in) {
    return vector_subtract(arena, vector_from(in), vector_scale(arena, vector_from(in + 3), in[6]));
}

static const Formula DETERMINANT = {"A·B - C·D", determinant, 4, 1, PRINT_SIGNED};
static const Formula DOT = {"(a, b, c)·(d, e, f)", dot, 6, 1, PRINT_SIGNED};

/* ---- Cross products ---- */

static void put_determinant(Arena *arena, Number in[4], Vector a, Vector b, Vector p) {
    in[0] = number_subtract(arena, b.x, a.x);
    in[1] = number_subtract(arena, p.y, a.y);
    in[2] = number_subtract(arena, b.y, a.y);
    in[3] = number_subtract(arena, p.x, a.x);
}

Working working_cross(const char *ends, Vector a, Vector b, Vector p, const Neighbours *set) {
    const char from = ends[0], to = ends[1];
    Working working = {
        .name = phrase_of("%c%c×%cP", from, to, from),
        .formula = phrase_of("%c%c.x·%cP.y - %c%c.y·%cP.x", from, to, from, from, to, from)};
    Arena arena = {0};
    Number in[4];
    put_determinant(&arena, in, a, b, p);
    working = complete_working(working, DETERMINANT, in, determinant(&arena, in), set);
    arena_free(&arena);
    return working;
}

Working working_plain_cross(const char *ends, Vector a, Vector b, Vector p, const Neighbours *set) {
    Working working = working_cross(ends, a, b, p, set);
    const double plain =
        cross_in_doubles(vector_nearest_xy(a), vector_nearest_xy(b), vector_nearest_xy(p)).value;
    if (!isfinite(plain)) {
        working.numbers = (Phrase){""};
        working.result = phrase_of("→ %s", isnan(plain) ? "NaN" : plain > 0 ? "+∞" : "-∞");
        return working;
    }
    Arena arena = {0};
    Number in[4];
    put_determinant(&arena, in, a, b, p);
    const Number value = number_of_double(&arena, plain);
    if (!number_equal(value, determinant(&arena, in).x)) {
        /* The neighbours are true values, and this one need not look different from them. */
        const Printed result = number_printed(&arena, value, PRINT_SIGNED, USUAL_DIGITS);
        working.numbers = numbers_for(&arena, DETERMINANT, in, &result, false);
        working.result = with_relation(false, result.phrase);
    }
    arena_free(&arena);
    return working;
}

/* (b - a) × (c - a) in space. */
static Working normal_of(Working working, Vector a, Vector b, Vector c, Vector normal) {
    Arena arena = {0};
    Number in[6];
    put_vector(in, vector_subtract(&arena, b, a));
    put_vector(in + 3, vector_subtract(&arena, c, a));
    working = complete_working(working, (Formula){"(a, b, c)×(d, e, f)", cross, 6, 3, PRINT_PLAIN},
                               in, normal, NULL);
    arena_free(&arena);
    return working;
}

/* ---- A triangle and a point ---- */

Working working_with_names(const Shape *triangle, Working working) {
    working.name = with_corner_names(triangle, working.name.text);
    working.formula = with_corner_names(triangle, working.formula.text);
    return working;
}

static Neighbours neighbours_of_parts(Arena *arena, const Number parts[3], Number whole) {
    Neighbours set = {0};
    for (int i = 0; i < 3; i++)
        neighbours_add(arena, &set, parts[i]);
    neighbours_add(arena, &set, whole);
    neighbours_sort(&set);
    return set;
}

Neighbours neighbours_of_crosses(Arena *arena, const TriangleFacts *facts) {
    return neighbours_of_parts(arena, facts->crosses, facts->whole);
}

Working working_edge(const TriangleFacts *facts, int edge) {
    const Vector a = facts->corners[edge], b = facts->corners[(edge + 1) % 3];
    Arena arena = {0};
    const Neighbours set = neighbours_of_crosses(&arena, facts);
    Working working;
    if (facts->in_space) {
        Number in[6];
        put_vector(in, vector_normal(&arena, a, b, facts->p));
        put_vector(in + 3, facts->normal);
        working = (Working){.name = phrase_of("(%.2s×%cP)·N", CORNERS + edge, CORNERS[edge])};
        working = complete_working(working, DOT, in, single(facts->crosses[edge]), &set);
    } else {
        working = working_cross(CORNERS + edge, a, b, facts->p, &set);
    }
    arena_free(&arena);
    return working_with_names(facts->shape, working);
}

Working working_weight(const TriangleFacts *facts, int corner) {
    const char *edge = CORNERS + corner + 1;
    Working working = {.name = phrase_of("weight of %c", CORNERS[corner]),
                       .formula = phrase_of("(%.2s×%cP)%s", edge, *edge,
                                            facts->in_space ? "·N / (N·N)" : " / (AB×AC)")};
    Arena arena = {0};
    const Neighbours set = neighbours_of_parts(&arena, facts->weights, number_whole(1));
    const Number in[] = {facts->crosses[(corner + 1) % 3], facts->whole};
    working = complete_working(working, (Formula){"A / B", quotient, 2, 1, PRINT_SHARE}, in,
                               single(facts->weights[corner]), &set);
    arena_free(&arena);
    return working_with_names(facts->shape, working);
}

Working working_triangle_normal(const TriangleFacts *facts) {
    const Vector *at = facts->corners;
    return normal_of((Working){.name = {"N"}, .formula = with_corner_names(facts->shape, "AB×AC")},
                     at[0], at[1], at[2], facts->normal);
}

Working working_triangle_height(const TriangleFacts *facts) {
    Arena arena = {0};
    Number in[6];
    put_vector(in, facts->normal);
    put_vector(in + 3, vector_subtract(&arena, facts->p, facts->corners[0]));
    const Working working =
        complete_working((Working){.name = with_corner_names(facts->shape, "N·AP")}, DOT, in,
                         single(facts->height), NULL);
    arena_free(&arena);
    return working;
}

Working working_foot(const TriangleFacts *facts) {
    Arena arena = {0};
    Neighbours set = {0};
    for (int i = 0; i < 3; i++)
        neighbours_add_vector(&arena, &set, facts->corners[i]);
    neighbours_add_vector(&arena, &set, facts->p);
    neighbours_add_vector(&arena, &set, facts->foot);
    neighbours_sort(&set);
    Number in[7];
    put_vector(in, facts->p);
    put_vector(in + 3, facts->normal);
    in[6] = number_divide(&arena, facts->height, facts->whole);
    const Working working = complete_working(
        (Working){.name = {"F"}, .formula = with_corner_names(facts->shape, "P - (N·AP / N·N)·N")},
        (Formula){"(a, b, c) - G·(d, e, f)", moved_against, 7, 3, PRINT_PLAIN}, in, facts->foot,
        &set);
    arena_free(&arena);
    return working;
}

/* ---- A shape and one plane ---- */

Working working_normal(const HalfSpace *cutter, bool spatial) {
    const Vector q = cutter->q, r = cutter->r, normal = cutter->plane.normal;
    Working working = {.name = {"N"}};
    if (cutter->given == GIVEN_BY_NORMAL) {
        working.result = with_relation(true, vector_text(normal, true, PRINT_GIVEN, NULL));
        return working;
    }
    if (cutter->given == GIVEN_BY_POINTS) {
        working.formula = (Phrase){"(Q - P)×(R - P)"};
        return normal_of(working, cutter->p, q, r, normal);
    }
    const char *pattern = spatial ? "(a - C, b - D, 0)" : "(a - C, b - D)";
    working.formula = phrase_of("(Q.y - R.y, R.x - Q.x%s)", spatial ? ", 0" : "");
    return complete_working(working, (Formula){pattern, line_normal, 4, 2 + spatial, PRINT_PLAIN},
                            (Number[]){q.y, r.x, r.y, q.x}, normal, NULL);
}

Working working_constant(const HalfSpace *cutter) {
    const Number constant = cutter->plane.constant;
    Working working = {.name = {"c"}};
    if (cutter->given == GIVEN_BY_NORMAL) {
        working.result = with_relation(true, number_text(constant, PRINT_GIVEN, NULL));
        return working;
    }
    const bool is_line = half_space_is_line(cutter);
    const char *pattern = is_line ? "A·D + B·E" : "A·D + B·E + C·F";
    working.formula = phrase_of("N·%c", is_line ? 'Q' : 'P');
    Number in[6];
    put_vector(in, cutter->plane.normal);
    put_vector(in + 3, is_line ? cutter->q : cutter->p);
    return complete_working(working, (Formula){pattern, dot, 6, 1, PRINT_PLAIN}, in,
                            single(constant), NULL);
}

Neighbours neighbours_of_points(Arena *arena, const SplitFacts *facts, size_t first, size_t end) {
    Neighbours set = {0};
    for (size_t i = first; i < end; i++)
        neighbours_add_vector(arena, &set, facts->shape->points[i]);
    for (size_t i = 0; i < facts->crossing_count; i++) {
        neighbours_add_vector(arena, &set, facts->crossings[i].at);
        neighbours_add(arena, &set, facts->crossings[i].t);
        neighbours_add(arena, &set, number_whole(1)); /* a t of ≈1 would look like the vertex */
    }
    neighbours_sort(&set);
    return set;
}

Neighbours neighbours_of_heights(Arena *arena, const SplitFacts *facts, size_t first, size_t end) {
    Neighbours set = {0};
    for (size_t i = first; i < end; i++)
        neighbours_add(arena, &set, split_height(arena, facts, i));
    neighbours_sort(&set);
    return set;
}

static Working height_of(Working working, const Plane *plane, Vector p, bool spatial,
                         const Neighbours *heights) {
    const char *pattern = spatial ? "A·D + B·E + C·F - G" : "A·D + B·E - G";
    Number in[7];
    put_vector(in, plane->normal);
    put_vector(in + 3, p);
    in[6] = plane->constant;
    if (!spatial)
        in[2] = number_whole(0); /* it is not shown, so it must not make the line a rounded one */
    Arena arena = {0};
    working = complete_working(working, (Formula){pattern, height, 7, 1, PRINT_SIGNED}, in,
                               single(plane_height(&arena, plane, p)), heights);
    arena_free(&arena);
    return working;
}

Working working_height(const SplitFacts *facts, size_t vertex, const Neighbours *heights) {
    const Shape *shape = facts->shape;
    const Working working = {.name = phrase_of("h%zu", vertex),
                             .formula = phrase_of("N·%s - c", vertex_name(shape, vertex).text)};
    return height_of(working, &facts->cutter->plane, shape->points[vertex], shape->written.has_z,
                     heights);
}

Working working_t(const Crossing *crossing, const Neighbours *points) {
    return complete_working((Working){.name = {"t"}, .formula = {"ha / (ha - hb)"}},
                            (Formula){"a / (a - B)", crossing_t, 2, 1, PRINT_SHARE},
                            crossing->heights, single(crossing->t), points);
}

Working working_crossing(const Crossing *crossing, const Neighbours *points) {
    const Vector a = crossing->corner.origin->a.at, b = crossing->corner.origin->b.at;
    const bool spatial = crossing->shape->written.has_z;
    const char *pattern = spatial ? "(a, b, c) + t·(d, e, f)" : "(a, b) + t·(d, e)";
    Working working = {.name = crossing_name(crossing), .formula = {"a + t·(b - a)"}};
    Arena arena = {0};
    Number in[7];
    put_vector(in, a);
    put_vector(in + 3, vector_subtract(&arena, b, a));
    in[6] = crossing->t;
    working =
        complete_working(working, (Formula){pattern, moved_along, 7, 2 + spatial, PRINT_PLAIN}, in,
                         crossing->at, points);
    arena_free(&arena);
    return working;
}

/* An area that is not exact gets ≈ even if it looks like a short decimal. No piece at all is 0. */
static Phrase area_text(Arena *arena, const Areas *areas, Number area, const Neighbours *set) {
    const Printed printed = number_printed(arena, area, PRINT_PLAIN, neighbours_digits(set, area));
    const bool is_exact = printed.is_exact && (areas->are_exact || number_sign(area) == 0);
    return phrase_of("%s%s", is_exact ? "" : "≈", printed.phrase.text);
}

AreaTexts area_texts(const Areas *areas) {
    Arena arena = {0};
    const Neighbours all = neighbours_of_parts(
        &arena, (Number[]){areas->positive, areas->negative, number_whole(0)}, areas->whole);
    /* If the shape is warped, further digits have no meaning. */
    const Neighbours *set = *areas->remark ? NULL : &all;
    const AreaTexts texts = {area_text(&arena, areas, areas->whole, set),
                             area_text(&arena, areas, areas->positive, set),
                             area_text(&arena, areas, areas->negative, set)};
    arena_free(&arena);
    return texts;
}

/* ---- A shape and several lines ---- */

Neighbours neighbours_of_outline(Arena *arena, Outline outline) {
    Neighbours set = {0};
    for (size_t i = 0; i < outline.count; i++)
        neighbours_add_vector(arena, &set, outline.points[i].at);
    neighbours_sort(&set);
    return set;
}

Neighbours neighbours_of_outline_heights(Arena *arena, Outline outline, const Plane *plane) {
    Neighbours set = {0};
    for (size_t i = 0; i < outline.count; i++)
        neighbours_add(arena, &set, plane_height(arena, plane, outline.points[i].at));
    neighbours_sort(&set);
    return set;
}

Working working_corner_height(const HalfSpace *line, Vector corner, const Neighbours *heights) {
    if (!half_space_is_line(line))
        return height_of((Working){{"h"}, .formula = {"N·V - c"}}, &line->plane, corner, true,
                         heights);
    Working working = working_cross("QR", line->q, line->r, corner, heights);
    working.name = (Phrase){"h"};
    working.formula = (Phrase){"QR×QV"};
    return working;
}

/* Nobody checks a long sum by hand, and its fractions could grow too long to add. */
enum { MOST_CORNERS_SUMMED = 32 };

Working working_clip_area(const ClipFacts *facts, const Areas *areas) {
    Working working = {.name = {"area"}, .formula = {"|Σ x·y' - Σ y·x'| / 2"}};
    const Outline left = facts->clipped;
    Arena arena = {0};
    const bool is_exact = areas->are_exact, is_2d = facts->shape->is_2d;
    const Number area = areas->whole;
    if (!is_2d)
        working.formula = (Phrase){"|Σ V×V'| / 2"};
    if (!areas->are_known) {
        working = (Working){0};
    } else if (is_2d && is_exact && left.count <= MOST_CORNERS_SUMMED) {
        Number sums[2] = {{0}};
        for (size_t i = 0; i < left.count; i++) {
            const Vector a = left.points[i].at, b = left.points[(i + 1) % left.count].at;
            sums[0] = number_add(&arena, sums[0], number_multiply(&arena, a.x, b.y));
            sums[1] = number_add(&arena, sums[1], number_multiply(&arena, a.y, b.x));
        }
        const bool is_clockwise = number_compare(sums[0], sums[1]) < 0;
        working = complete_working(
            working, (Formula){"(a - B) / 2", half_difference, 2, 1, PRINT_PLAIN},
            (Number[]){sums[is_clockwise], sums[!is_clockwise]}, single(area), NULL);
    } else {
        const Printed printed = number_printed(&arena, area, PRINT_PLAIN, USUAL_DIGITS);
        working.result = with_relation(is_exact && printed.is_exact, printed.phrase);
    }
    arena_free(&arena);
    return working;
}

/* ---- Values ---- */

Phrase values_text(const Shape *shape, const Values *values) {
    Phrase text = {""};
    Arena arena = {0};
    for (size_t k = 0; k < shape->value_count; k++) {
        const Printed value = number_printed(&arena, values->of[k], PRINT_PLAIN, USUAL_DIGITS);
        phrase_add(&text, phrase_of("%s%s %s", k ? ", " : "", shape->value_names[k].text,
                                    with_relation(value.is_exact, value.phrase).text)
                              .text);
    }
    arena_free(&arena);
    return text;
}

Working working_blend(const TriangleFacts *facts, size_t index) {
    const Values *at = facts->shape->values;
    const char *name = facts->shape->value_names[index].text;
    const Number *w = facts->weights;
    const Number in[] = {w[0], w[1], w[2], at[0].of[index], at[1].of[index], at[2].of[index]};
    Arena arena = {0};
    const Working working =
        complete_working((Working){phrase_of("%c.%s", number_sign(facts->height) ? 'F' : 'P', name),
                                   .formula = phrase_of("Σ weight·%s", name)},
                         (Formula){"A·D + B·E + C·F", dot, 6, 1, PRINT_PLAIN}, in,
                         single(values_blend(&arena, at, w).of[index]), NULL);
    arena_free(&arena);
    return working;
}

Working working_carried(const Shape *shape, Corner corner, const char *name, size_t index) {
    const Origin *origin = corner.origin;
    const char *u = shape->value_names[index].text;
    return complete_working(
        (Working){phrase_of("%s.%s", name, u),
                  .formula = phrase_of("a.%s + t·(b.%s - a.%s)", u, u, u)},
        (Formula){"a + t·(b - A)", between, 3, 1, PRINT_PLAIN},
        (Number[]){origin->a.values->of[index], origin->b.values->of[index], origin->t},
        single(corner.values->of[index]), NULL);
}

void add_blends(Blocks *out, const TriangleFacts *facts) {
    for (size_t k = 0; k < facts->shape->value_count && !facts->location.degenerate; k++)
        add_working(out, working_blend(facts, k))->id = "value";
}

void add_carried(Blocks *out, const Shape *shape, Corner corner, const char *name) {
    for (size_t k = 0; k < shape->value_count; k++)
        add_working(out, working_carried(shape, corner, name, k))->id = "value";
}

/* ---- A camera ---- */

Phrase clip_point_text(ClipPoint point) {
    const Number numbers[] = {point.x, point.y, point.z, point.w};
    Phrase texts[4];
    for (int i = 0; i < 4; i++)
        texts[i] = number_text(numbers[i], PRINT_PLAIN, NULL);
    return phrase_tuple(texts, 4);
}

static Vector in_pixels(Arena *arena, const Number *in) {
    Number place[2];
    for (int axis = 0; axis < 2; axis++)
        place[axis] = number_multiply(
            arena, number_add(arena, number_divide(arena, in[axis], in[2]), number_whole(1)),
            in[3 + axis]);
    return (Vector){.x = place[0], .y = place[1]};
}

Working working_place(const char *name, ClipPoint point, Vector size, Vector place) {
    const Number in[] = {point.x, point.y, point.w, number_fraction((int32_t)size.x.nearest, 2),
                         number_fraction((int32_t)size.y.nearest, 2)};
    return complete_working(
        (Working){phrase_of("%s", name), .formula = {"((x'/w + 1)·W/2, (y'/w + 1)·H/2)"}},
        (Formula){"((A/C + 1)·d, (B/C + 1)·e)", in_pixels, 5, 2, PRINT_PLAIN}, in, place, NULL);
}

Working working_quotient(const char *name, const char *formula, Number top, Number bottom) {
    Arena arena = {0};
    const Number in[] = {top, bottom};
    const Working working = complete_working(
        (Working){phrase_of("%s", name), .formula = phrase_of("%s", formula)},
        (Formula){"A / B", quotient, 2, 1, PRINT_SHARE}, in, quotient(&arena, in), NULL);
    arena_free(&arena);
    return working;
}

Working working_flat_blend(const char *name, const Sample *sample, const Blend *blend) {
    Number in[6];
    put_vector(in, vector_from(sample->weights));
    put_vector(in + 3, vector_from(blend->values));
    return complete_working(
        (Working){phrase_of("%s", name), .formula = phrase_of("Σ weight·%s", name)},
        (Formula){"A·D + B·E + C·F", dot, 6, 1, PRINT_SHARE}, in, single(blend->flat), NULL);
}

Working working_perspective(const char *name, const Blend *blend) {
    return working_quotient(name, phrase_of("Σ (weight/w)·%s / Σ (weight/w)", name).text,
                            blend->tops[2], blend->bottoms[2]);
}
