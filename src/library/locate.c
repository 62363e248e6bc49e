/* Point in triangle, by three cross products. */
#include "library/exact/triangle.h"
#include "library/literal.h"

/* Three zeros put all four points on one line, along which dictionary order sorts them. */
static Place locate_without_area(Point a, Point b, Point c, Point p) {
    const int pa = hp_order2(p, a), pb = hp_order2(p, b), pc = hp_order2(p, c);
    if (pa == 0 || pb == 0 || pc == 0)
        return ON_VERTEX;
    return pa == pb && pb == pc ? OUTSIDE : ON_EDGE;
}

// clang-format off
/* P is in the triangle ABC unless two edges have it on opposite sides. Either winding works. */
LISTED Place locate(Point a, Point b, Point c, Point p, hp_tracer *trace) {
    int ab = side(a, b, p);
    STEP(HP_LOCATE_AB, .sign = ab, .value = hp_cross_value(a, b, p));
    int bc = side(b, c, p);
    STEP(HP_LOCATE_BC, .sign = bc, .value = hp_cross_value(b, c, p));
    int ca = side(c, a, p);
    STEP(HP_LOCATE_CA, .sign = ca, .value = hp_cross_value(c, a, p));
    STEP_AHEAD(HP_LOCATE_OPPOSITE, .truth = ab * bc < 0 || bc * ca < 0 || ca * ab < 0);
    if (ab * bc < 0 || bc * ca < 0 || ca * ab < 0) {
        STEP_AHEAD(HP_LOCATE_OUTSIDE, .place = OUTSIDE);
        return OUTSIDE;
    }
    int zeros = !ab + !bc + !ca;
    STEP(HP_LOCATE_ZEROS, .number = (size_t)zeros);
    STEP_AHEAD(HP_LOCATE_INSIDE, .truth = zeros == 0, .place = INSIDE);
    if (zeros == 0) return INSIDE;
    STEP_AHEAD(HP_LOCATE_ON_EDGE, .truth = zeros == 1, .place = ON_EDGE);
    if (zeros == 1) return ON_EDGE;
    STEP_AHEAD(HP_LOCATE_ON_VERTEX, .truth = zeros == 2, .place = ON_VERTEX);
    if (zeros == 2) return ON_VERTEX;
    STEP_AHEAD(HP_LOCATE_NO_AREA, .place = locate_without_area(a, b, c, p));
    return locate_without_area(a, b, c, p);
}
// clang-format on

hp_place hp_literal_locate(const hp_triangle *triangle, hp_vec2 p, hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    return locate(triangle->corners[A], triangle->corners[B], triangle->corners[C], p, trace);
}
