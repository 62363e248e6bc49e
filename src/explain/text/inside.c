/* P against a convex polygon. */
#include "explain/text/parts.h"

#include "report/probe.h"
#include "explain/text/prose.h"
#include "report/typed.h"
#include "explain/working.h"

static void write_crosses(const Shape *polygon, hp_vec3 p, Buffer *out) {
    const hp_vec3 *v = polygon->points;
    Neighbours set = {0};
    for (size_t i = 0; i < polygon->count; i++) {
        hp_big cross;
        hp_exact_cross(&cross, point_flat(v[i]), point_flat(v[(i + 1) % polygon->count]),
                       point_flat(p));
        neighbours_add(&set, ratio_of_big(&cross));
    }
    neighbours_sort(&set);
    for (size_t i = 0; i < polygon->count; i++) {
        const size_t next = (i + 1) % polygon->count;
        Working working =
            working_cross("ab", point_flat(v[i]), point_flat(v[next]), point_flat(p), &set);
        working.name = phrase_of("V%zuV%zu×V%zuP", i, next, i);
        buffer_format(out, "  V%zu = %s", i, prose_point(v[i], polygon->spatial).text);
        prose_working(": ", working, false, out);
    }
    neighbours_free(&set);
}

void text_inside(const Shape *polygon, hp_vec3 p, bool brief, Buffer *out) {
    hp_place place;
    size_t i;
    if (!probe_locate(polygon, p, &place, &i)) {
        if (shape_is_on_floor(polygon))
            prose_defect("tested", polygon_check(polygon), out);
        else
            prose_remark("It is not tested, because it does not lie in the plane z = 0.", out);
        return;
    }
    if (p.z != 0) {
        prose_remark("P is outside: the polygon lies in the plane z = 0, and P does not.", out);
        return;
    }
    prose_remark(typed_inside(polygon, point_flat(p)).text, out);
    if (!brief)
        write_crosses(polygon, p, out);
    switch (place) {
    case HP_INSIDE:
        prose_remark("P is inside: no two edges give opposite signs, and it is on none.", out);
        break;
    case HP_OUTSIDE: prose_remark("P is outside: two edges give opposite signs.", out); break;
    case HP_ON_VERTEX: buffer_format(out, "  P is on vertex V%zu.\n", i); break;
    case HP_ON_EDGE:
        buffer_format(out, "  P is on edge V%zuV%zu.\n", i, (i + 1) % polygon->count);
        break;
    }
}
