/* P against a triangle, in the plane or in space. */
#include "explain/text/parts.h"

#include "report/space.h"
#include "explain/text/prose.h"
#include "explain/working.h"

static const char CORNERS[] = "ABCA";

static void write_verdict(const char *point, hp_location location, Buffer *out) {
    const int i = location.index;
    if (location.degenerate)
        buffer_add(out, "  The triangle has no area, so it counts as its segment or point.\n");
    if (location.place == HP_INSIDE)
        buffer_format(out, "  %s is inside: the three signs agree.\n", point);
    else if (location.place == HP_ON_EDGE)
        buffer_format(out, "  %s is on edge %.2s.\n", point, CORNERS + i);
    else if (location.place == HP_ON_VERTEX)
        buffer_format(out, "  %s is on vertex %c.\n", point, CORNERS[i]);
    else
        buffer_format(out, "  %s is outside%s.\n", point,
                      location.degenerate ? "" : ": two signs differ");
}

void text_triangle(const Shape *triangle, hp_vec2 p, Buffer *out) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_vec2 *corner = corners.corners;
    prose_remark(typed_triangle(&corners, p).text, out);
    Neighbours crosses = neighbours_of_crosses(&corners, p);
    for (int i = 0; i < 3; i++)
        prose_working("  ", working_cross(CORNERS + i, corner[i], corner[(i + 1) % 3], p, &crosses),
                      false, out);
    const hp_location location = triangle_locate(triangle, p);
    write_verdict("P", location, out);
    if (!location.degenerate) {
        buffer_format(out, "  The three add up to AB×AC %s.\n",
                      working_cross("AB", corner[0], corner[1], corner[2], &crosses).result.text);
        for (int i = 0; i < 3; i++)
            prose_working("  ", working_weight(&corners, i, p), true, out);
    }
    neighbours_free(&crosses);
    buffer_format(out, "  By the top-left rule this triangle %s P.\n",
                  triangle_owns(triangle, p, RULE_TOP_LEFT) ? "owns" : "does not own");
    buffer_format(out, "  The classic shortcut, in plain doubles, answers %s.\n",
                  triangle_owns(triangle, p, RULE_CLASSIC) ? "true" : "false");
}

void text_triangle_in_space(const Shape *triangle, hp_vec3 p, Buffer *out) {
    const hp_triangle3 corners = shape_triangle3(triangle);
    hp_location3 location;
    hp_triangle3_locate(&corners, p, &location);
    prose_remark(typed_triangle3(&corners, p).text, out);
    if (location.foot.degenerate) {
        write_verdict("P", location.foot, out);
        return;
    }
    prose_working("  ", working_space_normal(&corners), true, out);
    prose_working("  ", working_space_side(&corners, p), false, out);
    if (location.side == 0) {
        prose_remark("P is on the plane, so it is its own foot.", out);
    } else {
        buffer_format(out,
                      "  P is outside: it is on the %s side of the plane. Its foot there is F.\n",
                      location.side > 0 ? "positive" : "negative");
        prose_working("  ", working_space_foot(&corners, p), true, out);
    }
    for (int i = 0; i < 3; i++)
        prose_working("  ", working_space_edge(&corners, i, p), false, out);
    write_verdict(location.side == 0 ? "P" : "F", location.foot, out);
    for (int i = 0; i < 3; i++)
        prose_working("  ", working_space_weight(&corners, i, p), true, out);
}
