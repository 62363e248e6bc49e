/* Point in triangle, by three cross products. */
#include "algorithms/triangle.h"
#include "algorithms/triangle_names.h"

/* Three zeros put all four points on one line, so the triangle is a segment or a point. */
static Place locate_without_area(Point a, Point b, Point c, Point p) {
    const int pa = order(p, a), pb = order(p, b), pc = order(p, c);
    if (pa == 0 || pb == 0 || pc == 0)
        return ON_VERTEX;
    return pa == pb && pb == pc ? OUTSIDE : ON_EDGE;
}

// clang-format off
/* P is in the triangle ABC unless two edges have it on opposite sides. Either winding works. */
LISTED Place locate(Point a, Point b, Point c, Point p, Trace *trace) {
    int ab = side(a, b, p);                            STEP(LOCATE_AB, ab);
    int bc = side(b, c, p);                            STEP(LOCATE_BC, bc);
    int ca = side(c, a, p);                            STEP(LOCATE_CA, ca);
    if (ab * bc < 0 || bc * ca < 0 || ca * ab < 0) {   STEP(LOCATE_OPPOSITE, true);
        return OUTSIDE;                                LAST_STEP(LOCATE_OUTSIDE)
    }                                                  STEP(LOCATE_OPPOSITE, false);
    int zeros = !ab + !bc + !ca;                       STEP(LOCATE_ZEROS, zeros);
    if (zeros == 0) return INSIDE;                     STEP(LOCATE_INSIDE, false);
    if (zeros == 1) return ON_EDGE;                    STEP(LOCATE_ON_EDGE, false);
    if (zeros == 2) return ON_VERTEX;                  STEP(LOCATE_ON_VERTEX, false);
    return locate_without_area(a, b, c, p);            LAST_STEP(LOCATE_NO_AREA)
}
// clang-format on

hp_location triangle_locate(const Vector corners[3], Vector p, Trace *trace) {
    const Point a = corners[A], b = corners[B], c = corners[C];
    trace_start(trace);
    const Place place = locate(a, b, c, p, trace);
    trace_return(trace, true);

    const size_t index = boundary_index(corners, 3, p, place);
    return (hp_location){.place = place,
                         .index = index < 3 ? (int)index : -1,
                         .signs = {side(a, b, p), side(b, c, p), side(c, a, p)},
                         .degenerate = side(a, b, c) == 0};
}
