#include "explain/working.h"

#include "explain/line.h"
#include "report/numbers.h"
#include "report/operands.h"

static const char CORNERS[] = "ABCAB";

/* ---- Triangles ---- */

static Ratio cross_of(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    hp_big cross;
    hp_exact_cross(&cross, a, b, p);
    return ratio_of_big(&cross);
}

static Working cross_line(const char *ends, hp_vec2 a, hp_vec2 b, hp_vec2 p, const Ratio *given,
                          const Neighbours *set) {
    const char from = ends[0], to = ends[1];
    Working working = {
        .name = phrase_of("%c%c×%cP", from, to, from),
        .formula = phrase_of("%c%c.x·%cP.y - %c%c.y·%cP.x", from, to, from, from, to, from)};
    const Ratio in[] = {ratio_difference(b.x, a.x), ratio_difference(p.y, a.y),
                        ratio_difference(b.y, a.y), ratio_difference(p.x, a.x)};
    line_write(&working, (Formula){"A·B - C·D", operands_determinant, 4, 1, FIGURE_SIGNED}, in,
               given, set);
    return working;
}

Working working_cross(const char *ends, hp_vec2 a, hp_vec2 b, hp_vec2 p, const Neighbours *set) {
    return cross_line(ends, a, b, p, NULL, set);
}

Working working_plain_cross(const char *ends, hp_vec2 a, hp_vec2 b, hp_vec2 p,
                            const Neighbours *set) {
    const double plain = hp_cross_in_doubles(a, b, p).value;
    if (!isfinite(plain)) {
        Working working = working_cross(ends, a, b, p, NULL);
        working.numbers = (Phrase){""};
        working.result = phrase_of("→ %s", isnan(plain) ? "NaN" : plain > 0 ? "+∞" : "-∞");
        return working;
    }
    Ratio given = ratio_of(plain);
    given.exact = ratio_equals(given, cross_of(a, b, p));
    return cross_line(ends, a, b, p, given.exact ? NULL : &given, set);
}

/* Each over `whole`. */
static Neighbours shares_of(const hp_vec2 corners[3], hp_vec2 p, Ratio whole) {
    Neighbours set = {0};
    for (int i = 0; i < 3; i++)
        neighbours_add(&set, ratio_divide(cross_of(corners[i], corners[(i + 1) % 3], p), whole));
    neighbours_add(&set, ratio_divide(cross_of(corners[0], corners[1], corners[2]), whole));
    neighbours_sort(&set);
    return set;
}

Neighbours neighbours_of_crosses(const hp_triangle *triangle, hp_vec2 p) {
    return shares_of(triangle->corners, p, ratio_of(1));
}

Working working_weight(const hp_triangle *triangle, int corner, hp_vec2 p) {
    const hp_vec2 *at = triangle->corners;
    const char *edge = CORNERS + corner + 1;
    Working working = {.name = phrase_of("weight of %c", CORNERS[corner]),
                       .formula = phrase_of("(%.2s×%cP) / (AB×AC)", edge, *edge)};
    const Ratio in[] = {cross_of(at[(corner + 1) % 3], at[(corner + 2) % 3], p),
                        cross_of(at[0], at[1], at[2])};
    Neighbours weights = shares_of(at, p, in[1]);
    line_write(&working, (Formula){"A / B", operands_quotient, 2, 1, FIGURE_SHARE}, in, NULL,
               &weights);
    neighbours_free(&weights);
    return working;
}

/* ---- Lines and planes ---- */

static bool is_given(Cutter cutter) {
    return cutter.kind == CUTTER_PLANE && cutter.plane.form == HP_PLANE_NORMAL;
}

static Ratio line_normal(const Ratio *in, int axis) {
    return axis == 2 ? ratio_of(0) : ratio_subtract(in[axis], in[axis + 2]);
}

Working working_normal(Cutter cutter, bool spatial) {
    Working working = {.name = {"N"}};
    if (is_given(cutter)) {
        working.result = phrase_of("= %s", number_point(cutter.plane.normal, true, 17).text);
    } else if (cutter.kind == CUTTER_LINE) {
        const hp_vec2 q = cutter.line.q, r = cutter.line.r;
        const Ratio in[] = {ratio_of(q.y), ratio_of(r.x), ratio_of(r.y), ratio_of(q.x)};
        const char *pattern = spatial ? "(a - C, b - D, 0)" : "(a - C, b - D)";
        working.formula = phrase_of("(Q.y - R.y, R.x - Q.x%s)", spatial ? ", 0" : "");
        line_write(&working, (Formula){pattern, line_normal, 4, 2 + spatial, FIGURE_PLAIN}, in,
                   NULL, NULL);
    } else {
        Ratio in[6];
        operands_set_span(in, cutter.plane.points[0], cutter.plane.points[1]);
        operands_set_span(in + 3, cutter.plane.points[0], cutter.plane.points[2]);
        working.formula = (Phrase){"(Q - P)×(R - P)"};
        line_write(&working, (Formula){"(a, b, c)×(d, e, f)", operands_cross, 6, 3, FIGURE_PLAIN},
                   in, NULL, NULL);
    }
    return working;
}

static Ratio height(const Ratio *in, int axis) {
    return ratio_subtract(operands_dot(in, axis), in[6]);
}

/* N, the point and c. */
static void set_equation(Ratio in[7], Cutter cutter, hp_vec3 point) {
    const hp_exact_plane plane = cut_plane(cutter);
    for (int axis = 0; axis < 3; axis++)
        in[axis] = ratio_of_big(&plane.normal[axis]);
    operands_set_point(in + 3, point);
    in[6] = ratio_of_big(&plane.constant);
}

Working working_constant(Cutter cutter) {
    if (is_given(cutter))
        return (Working){
            .name = {"c"},
            .result = phrase_of("= %s", number(hp_value_of(cutter.plane.constant), 17).text)};
    const bool line = cutter.kind == CUTTER_LINE;
    Working working = {.name = {"c"}, .formula = phrase_of("N·%c", line ? 'Q' : 'P')};
    Ratio in[7];
    set_equation(in, cutter, cutter_plane(cutter).points[0]);
    const char *pattern = line ? "A·D + B·E" : "A·D + B·E + C·F";
    line_write(&working, (Formula){pattern, operands_dot, 6, 1, FIGURE_PLAIN}, in, NULL, NULL);
    return working;
}

Working working_height(const Shape *polygon, Cutter cutter, size_t vertex,
                       const Neighbours *heights) {
    Working working = {.name = phrase_of("h%zu", vertex),
                       .formula = phrase_of("N·V%zu - c", vertex)};
    Ratio in[7];
    set_equation(in, cutter, polygon->points[vertex]);
    const char *pattern = polygon->spatial ? "A·D + B·E + C·F - G" : "A·D + B·E - G";
    line_write(&working, (Formula){pattern, height, 7, 1, FIGURE_SIGNED}, in, NULL, heights);
    return working;
}

/* ---- Cuts ---- */

static Ratio share_of_drop(const Ratio *in, int axis) {
    return ratio_divide(in[axis], ratio_subtract(in[0], in[1]));
}

Working working_t(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points) {
    Working working = {.name = {"t"}, .formula = {"ha / (ha - hb)"}};
    const Ratio in[] = {cut_height(cutter, polygon->points[from]),
                        cut_height(cutter, polygon->points[(from + 1) % polygon->count])};
    line_write(&working, (Formula){"a / (a - B)", share_of_drop, 2, 1, FIGURE_SHARE}, in, NULL,
               points);
    return working;
}

static Ratio along(const Ratio *in, int axis) {
    return ratio_add(in[axis], ratio_multiply(in[6], in[3 + axis]));
}

Working working_cut(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points) {
    const hp_vec3 a = polygon->points[from], b = polygon->points[(from + 1) % polygon->count];
    const bool rises = cut_height(cutter, a).top.sign < cut_height(cutter, b).top.sign;
    Working working = {.name = phrase_of("X%d", rises), .formula = {"a + t·(b - a)"}};
    Ratio in[7];
    operands_set_point(in, a);
    operands_set_span(in + 3, a, b);
    in[6] = cut_t(polygon, cutter, from);
    const char *pattern = polygon->spatial ? "(a, b, c) + t·(d, e, f)" : "(a, b) + t·(d, e)";
    line_write(&working, (Formula){pattern, along, 7, 2 + polygon->spatial, FIGURE_PLAIN}, in, NULL,
               points);
    return working;
}
