/* Cross products that round, and the usual patch for them. They are here to show what goes wrong.
 */
#include "library/exact/common.h"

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

const char *hp_range_fault(hp_plain_cross cross, bool in_floats) {
    const double least = in_floats ? FLT_MIN : DBL_MIN;
    if (!isfinite(cross.value))
        return "overflow";
    const bool left_is_lost = fabs(cross.left) < least && cross.edge.x != 0 && cross.offset.y != 0;
    const bool right_is_lost =
        fabs(cross.right) < least && cross.edge.y != 0 && cross.offset.x != 0;
    return (left_is_lost || right_is_lost) && fabs(cross.value) < least ? "underflow" : NULL;
}

int hp_epsilon_sign(double value, double epsilon) {
    return fabs(value) > epsilon ? hp_compare(value, 0) : 0;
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
