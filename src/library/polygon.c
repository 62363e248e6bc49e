/* Point in convex polygon: P is outside if two edges give it opposite signs. */
#include "library/exact/ring.h"
#include "library/exact/side.h"

hp_status hp_polygon2_locate(const hp_vec2 *vertices, size_t count, hp_vec2 p, hp_place *place,
                             size_t *index) {
    const hp_ring ring = {vertices, count, 2};
    hp_status status = hp_ring_status(ring);
    if (status == HP_OK)
        status = hp_point_status(hp_lift(p));
    if (status != HP_OK)
        return status;

    bool left = false, right = false;
    size_t edge = count, vertex = count;
    for (size_t i = 0; i < count && !(left && right); i++) {
        const hp_vec2 a = vertices[i], b = vertices[hp_ring_next(ring, i)];
        const int sign = hp_turn(a, b, p);
        left |= sign > 0;
        right |= sign < 0;
        if (sign == 0 && vertex == count && hp_order2(a, p) == 0)
            vertex = i;
        if (sign == 0 && edge == count && hp_order2(a, p) * hp_order2(p, b) > 0)
            edge = i;
    }
    *place = left != right ? HP_INSIDE : HP_OUTSIDE;
    *index = count;
    if (!(left && right) && (vertex < count || edge < count)) {
        *place = vertex < count ? HP_ON_VERTEX : HP_ON_EDGE;
        *index = vertex < count ? vertex : edge;
    }
    return HP_OK;
}
