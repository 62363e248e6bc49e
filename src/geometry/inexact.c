/* The triangle test as it is usually written. These are here to be examined, not to be used. */
#include "geometry/exact/common.h"

hp_plain_cross hp_cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const hp_vec2 edge = {b.x - a.x, b.y - a.y};
    const hp_vec2 offset = {p.x - a.x, p.y - a.y};
    const double left = edge.x * offset.y;
    const double right = edge.y * offset.x;
    return (hp_plain_cross){edge, offset, left, right, left - right};
}

hp_plain_cross hp_cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const float edge_x = (float)b.x - (float)a.x, edge_y = (float)b.y - (float)a.y;
    const float offset_x = (float)p.x - (float)a.x, offset_y = (float)p.y - (float)a.y;
    const float left = edge_x * offset_y;
    const float right = edge_y * offset_x;
    return (hp_plain_cross){{edge_x, edge_y}, {offset_x, offset_y}, left, right, left - right};
}

int hp_epsilon_sign(double value, double epsilon) {
    return fabs(value) > epsilon ? hp_compare(value, 0) : 0;
}

HP_INLINE bool is_left(const hp_triangle *triangle, size_t from, size_t to, hp_vec2 p,
                       hp_trace *trace) {
    const double cross =
        hp_cross_in_doubles(triangle->corners[from], triangle->corners[to], p).value;
    if (trace)
        hp_record(trace, (hp_step){.kind = HP_STEP_SIDE,
                                   .sign = hp_compare(cross, 0),
                                   .from = from,
                                   .to = to,
                                   .value = hp_value_of(cross)});
    return cross > 0;
}

HP_INLINE bool exits(size_t test, bool outcome, hp_trace *trace) {
    hp_record(trace, (hp_step){.kind = HP_STEP_COMPARE, .sign = outcome, .from = test});
    return outcome;
}

/* Taking AC for CA lets the first two cross products share AP, and turns the second one's sign. */
HP_INLINE bool classic(const hp_triangle *triangle, hp_vec2 p, hp_trace *trace) {
    enum { A, B, C };
    const bool left_of_ab = is_left(triangle, A, B, p, trace);
    if (exits(0, is_left(triangle, A, C, p, trace) == left_of_ab, trace))
        return false;
    if (exits(1, is_left(triangle, B, C, p, trace) != left_of_ab, trace))
        return false;
    hp_record(trace, (hp_step){.kind = HP_STEP_VERDICT, .sign = 1});
    return true;
}

bool hp_triangle_classic_traced(const hp_triangle *triangle, hp_vec2 p, hp_trace *trace) {
    trace->count = 0;
    return classic(triangle, p, trace);
}

bool hp_triangle_epsilon(const hp_triangle *triangle, hp_vec2 p, double epsilon) {
    bool left = false, right = false;
    for (int i = 0; i < 3; i++) {
        const hp_vec2 a = triangle->corners[i], b = triangle->corners[(i + 1) % 3];
        const int sign = hp_epsilon_sign(hp_cross_in_doubles(a, b, p).value, epsilon);
        left |= sign > 0;
        right |= sign < 0;
    }
    return !(left && right);
}
