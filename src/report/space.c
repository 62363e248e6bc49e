#include "report/space.h"

#include "library/exact/foot.h"
#include "report/operands.h"

static const char CORNERS[] = "ABCAB";

/* (b - a) × (p - a) */
static void set_cross(Ratio result[3], hp_vec3 a, hp_vec3 b, hp_vec3 p) {
    Ratio in[6];
    operands_set_span(in, a, b);
    operands_set_span(in + 3, a, p);
    for (int axis = 0; axis < 3; axis++)
        result[axis] = operands_cross(in, axis);
}

static void set_normal(Ratio result[3], const hp_triangle3 *triangle) {
    set_cross(result, triangle->corners[0], triangle->corners[1], triangle->corners[2]);
}

Working working_space_normal(const hp_triangle3 *triangle) {
    Working working = {.name = {"N"}, .formula = {"AB×AC"}};
    Ratio in[6];
    operands_set_span(in, triangle->corners[0], triangle->corners[1]);
    operands_set_span(in + 3, triangle->corners[0], triangle->corners[2]);
    line_write(&working, (Formula){"(a, b, c)×(d, e, f)", operands_cross, 6, 3, FIGURE_PLAIN}, in,
               NULL, NULL);
    return working;
}

static const Formula DOT = {"(a, b, c)·(d, e, f)", operands_dot, 6, 1, FIGURE_SIGNED};

/* N and AP. */
static void set_side(Ratio in[6], const hp_triangle3 *triangle, hp_vec3 p) {
    set_normal(in, triangle);
    operands_set_span(in + 3, triangle->corners[0], p);
}

Working working_space_side(const hp_triangle3 *triangle, hp_vec3 p) {
    Working working = {.name = {"N·AP"}};
    Ratio in[6];
    set_side(in, triangle, p);
    line_write(&working, DOT, in, NULL, NULL);
    return working;
}

/* The three numerators of the weights and their sum, each over `whole`. */
static Neighbours shares_of(const hp_big values[4], Ratio whole) {
    Neighbours set = {0};
    for (int i = 0; i < 4; i++)
        neighbours_add(&set, ratio_divide(ratio_of_big(&values[i]), whole));
    neighbours_sort(&set);
    return set;
}

Working working_space_edge(const hp_triangle3 *triangle, int edge, hp_vec3 p) {
    Working working = {.name = phrase_of("(%.2s×%cP)·N", CORNERS + edge, CORNERS[edge])};
    Ratio in[6];
    set_cross(in, triangle->corners[edge], triangle->corners[(edge + 1) % 3], p);
    set_normal(in + 3, triangle);
    hp_big values[4];
    hp_exact_foot_weights(values, &values[3], triangle, p);
    Neighbours set = shares_of(values, ratio_of(1));
    line_write(&working, DOT, in, NULL, &set);
    neighbours_free(&set);
    return working;
}

Working working_space_weight(const hp_triangle3 *triangle, int corner, hp_vec3 p) {
    const char *edge = CORNERS + corner + 1;
    Working working = {.name = phrase_of("weight of %c", CORNERS[corner]),
                       .formula = phrase_of("(%.2s×%cP)·N / (N·N)", edge, *edge)};
    hp_big values[4];
    hp_exact_foot_weights(values, &values[3], triangle, p);
    const Ratio in[] = {ratio_of_big(&values[corner]), ratio_of_big(&values[3])};
    Neighbours set = shares_of(values, in[1]);
    line_write(&working, (Formula){"A / B", operands_quotient, 2, 1, FIGURE_SHARE}, in, NULL, &set);
    neighbours_free(&set);
    return working;
}

static Ratio dropped(const Ratio *in, int axis) {
    return ratio_subtract(in[3 + axis], ratio_multiply(in[6], in[axis]));
}

Working working_space_foot(const hp_triangle3 *triangle, hp_vec3 p) {
    Working working = {.name = {"F"}, .formula = {"P - (N·AP / N·N)·N"}};
    hp_big tops[3], bottom;
    hp_exact_foot(tops, &bottom, triangle, p);
    Ratio in[7], foot[3];
    set_side(in, triangle, p);
    in[6] = ratio_divide(operands_dot(in, 0), ratio_of_big(&bottom));
    operands_set_point(in + 3, p);

    Neighbours set = {0};
    neighbours_add_point(&set, p);
    bool fits = true; /* products of five doubles may not, and what is lost may then matter */
    for (int i = 0; i < 3; i++) {
        foot[i] = (Ratio){tops[i], bottom, true};
        fits &= dropped(in, i).exact;
        neighbours_add(&set, foot[i]);
        neighbours_add_point(&set, triangle->corners[i]);
    }
    neighbours_sort(&set);
    line_write(&working, (Formula){"(d, e, f) - G·(a, b, c)", dropped, 7, 3, FIGURE_PLAIN}, in,
               fits ? NULL : foot, &set);
    neighbours_free(&set);
    return working;
}
