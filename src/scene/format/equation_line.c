/* Two points for ax + by = c. Candidates come from plain arithmetic, and count only if the library
 * finds them exactly on the line. */
#include "scene/format/equation.h"

#include "base/memory.h"
#include "library/explain.h"

#include <math.h>

static bool is_on(const Equation *equation, hp_vec2 p) {
    const hp_plane plane = hp_plane_from_normal(equation->normal, equation->constant);
    int sign = 1;
    return hp_plane_side(&plane, (hp_vec3){p.x, p.y, 0}, &sign) == HP_OK && sign == 0;
}

/* Adding to 0 turns -0 into 0. */
static hp_vec2 point_at_x(const Equation *equation, double x) {
    return (hp_vec2){0 + x,
                     0 + fma(-equation->normal.x, x, equation->constant) / equation->normal.y};
}

static hp_vec2 point_at_y(const Equation *equation, double y) {
    return (hp_vec2){0 + fma(-equation->normal.y, y, equation->constant) / equation->normal.x,
                     0 + y};
}

/* The extended Euclidean algorithm gives au + bv = g, so x = uc/g solves the equation, and so does
 * that x plus any multiple of b/g. */
static hp_vec2 whole_solution(const Equation *equation) {
    double g = equation->normal.x, next_g = equation->normal.y, u = 1, next_u = 0;
    while (next_g != 0) {
        const double rest = fmod(g, next_g), rest_u = u - round((g - rest) / next_g) * next_u;
        g = next_g;
        next_g = rest;
        u = next_u;
        next_u = rest_u;
    }
    const double period = equation->normal.y / g;
    return point_at_x(equation, remainder(u * remainder(equation->constant / g, period), period));
}

static bool is_step(double to, double from, double step) {
    return to - from == step && hp_difference_value(to, from).exact;
}

/* N is R - Q turned to the left. */
static bool find_with_normal(const Equation *equation, hp_vec2 n, hp_line *line) {
    const hp_vec2 on_y = point_at_x(equation, 0), on_x = point_at_y(equation, 0);
    const hp_vec2 whole = whole_solution(equation);
    const hp_line candidates[] = {{on_y, {n.y, on_y.y - n.x}},
                                  {{on_x.x - n.y, n.x}, on_x},
                                  {whole, {whole.x + n.y, whole.y - n.x}}};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        *line = candidates[i];
        if (is_on(equation, line->q) && is_on(equation, line->r) &&
            is_step(line->r.x, line->q.x, n.y) && is_step(line->q.y, line->r.y, n.x))
            return true;
    }
    return false;
}

/* From the nearer axis, and at least as far again, or rounding would turn the line. */
static hp_line nearest_points(const Equation *equation, hp_vec2 n) {
    const bool is_steep = fabs(n.x) > fabs(n.y);
    const hp_vec2 q = is_steep ? point_at_y(equation, 0) : point_at_x(equation, 0);
    const double step = is_steep ? -n.x : n.y;
    const double far = copysign(fmax(fabs(step), exp2(ceil(log2(fabs(q.x + q.y))))), step);
    return (hp_line){q, is_steep ? point_at_y(equation, far) : point_at_x(equation, far)};
}

hp_line equation_line(const Equation *equation, const char **remark) {
    const double scale = equation->scale;
    const hp_vec2 cleared = {equation->normal.x, equation->normal.y};
    const hp_vec2 written = {cleared.x / scale, cleared.y / scale};
    const bool fits =
        fma(written.x, scale, -cleared.x) == 0 && fma(written.y, scale, -cleared.y) == 0;
    hp_line line;
    if (fits && !equation->is_rounded && find_with_normal(equation, written, &line))
        return line;
    if (!find_with_normal(equation, cleared, &line))
        line = nearest_points(equation, written);
    const bool is_exact =
        !equation->is_rounded && is_on(equation, line.q) && is_on(equation, line.r);
    *remark = is_exact ? "Q and R are exactly on it, but N is a multiple of its coefficients."
                       : "Doubles cannot hold it exactly, so Q and R are the nearest points.";
    return line;
}
