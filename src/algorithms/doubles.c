/* The cross product as a program in doubles or floats computes it, for the Magnifier. */
#include "algorithms/triangle.h"

#include <float.h>
#include <math.h>

PlainCross cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const hp_vec2 edge = {b.x - a.x, b.y - a.y};
    const hp_vec2 offset = {p.x - a.x, p.y - a.y};
    const double left = edge.x * offset.y;
    const double right = edge.y * offset.x;
    return (PlainCross){edge, offset, left, right, left - right};
}

PlainCross cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    const float edge_x = (float)b.x - (float)a.x, edge_y = (float)b.y - (float)a.y;
    const float offset_x = (float)p.x - (float)a.x, offset_y = (float)p.y - (float)a.y;
    const float left = edge_x * offset_y;
    const float right = edge_y * offset_x;
    return (PlainCross){{edge_x, edge_y}, {offset_x, offset_y}, left, right, left - right};
}

const char *range_fault(PlainCross cross, bool in_floats) {
    const double least = in_floats ? FLT_MIN : DBL_MIN;
    if (!isfinite(cross.value))
        return "overflow";
    const bool left_is_lost = fabs(cross.left) < least && cross.edge.x != 0 && cross.offset.y != 0;
    const bool right_is_lost =
        fabs(cross.right) < least && cross.edge.y != 0 && cross.offset.x != 0;
    return (left_is_lost || right_is_lost) && fabs(cross.value) < least ? "underflow" : NULL;
}

int epsilon_sign(double value, double epsilon) {
    return (value > epsilon) - (value < -epsilon);
}
