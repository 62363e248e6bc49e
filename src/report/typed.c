#include "report/typed.h"

#include "base/memory.h"
#include "report/cuts.h"
#include "report/meant.h"
#include "explain/facts.h"

#include <stdlib.h>
#include <string.h>

static double size_of(hp_vec3 p) {
    return fabs(p.x) + fabs(p.y) + fabs(p.z);
}

/* ---- Triangles ---- */

static Phrase place_words(hp_location location, const char *just) {
    switch (location.place) {
    case HP_ON_EDGE: return phrase_of("is on %.2s", &"ABCA"[location.index]);
    case HP_ON_VERTEX: return phrase_of("is on vertex %c", "ABC"[location.index]);
    default: return phrase_of("is %s%sside", just, location.place == HP_INSIDE ? "in" : "out");
    }
}

static bool same_place(hp_location a, hp_location b) {
    return a.place == b.place && a.index == b.index;
}

static Phrase location_remark(const Meant *typed, hp_location meant, hp_location found,
                              bool of_foot) {
    static const char *const SIGNS[] = {"is negative", "is 0", "is positive"};
    if (meant.degenerate != found.degenerate && (of_foot || same_place(meant, found)))
        return meant_remark(typed, "the triangle", meant.degenerate ? "has no area" : "has an area",
                            found.degenerate ? "has none" : "has a little");
    if (!same_place(meant, found))
        return meant_remark(typed, of_foot && !found.degenerate ? "P's foot" : "P",
                            place_words(meant, "").text, place_words(found, "just ").text);
    for (int i = 0; i < 3; i++)
        if (meant.signs[i] != found.signs[i])
            return meant_remark(
                typed, phrase_of(of_foot ? "(%.2s×%cP)·N" : "%.2s×%cP", &"ABCA"[i], "ABC"[i]).text,
                SIGNS[meant.signs[i] + 1], SIGNS[found.signs[i] + 1]);
    return (Phrase){""};
}

Phrase typed_triangle(const hp_triangle *triangle, hp_vec2 p) {
    const hp_vec2 *at = triangle->corners;
    double n[] = {p.x, p.y, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y};
    Meant typed;
    if (!meant_scale(n, COUNT_OF(n), &typed))
        return (Phrase){""};
    hp_location meant, found;
    hp_triangle_locate(&(hp_triangle){{{n[2], n[3]}, {n[4], n[5]}, {n[6], n[7]}}},
                       (hp_vec2){n[0], n[1]}, &meant);
    hp_triangle_locate(triangle, p, &found);
    return location_remark(&typed, meant, found, false);
}

static Phrase space_words(hp_location3 location, const char *just) {
    if (location.side != 0)
        return phrase_of("is %soff the plane, on its %s side", just,
                         location.side > 0 ? "positive" : "negative");
    return phrase_of("is on the plane and %s", place_words(location.foot, "").text + strlen("is "));
}

Phrase typed_triangle3(const hp_triangle3 *triangle, hp_vec3 p) {
    const hp_vec3 a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    double n[] = {p.x, p.y, p.z, a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
    Meant typed;
    if (!meant_scale(n, COUNT_OF(n), &typed))
        return (Phrase){""};
    hp_location3 meant, found;
    hp_triangle3_locate(
        &(hp_triangle3){{{n[3], n[4], n[5]}, {n[6], n[7], n[8]}, {n[9], n[10], n[11]}}},
        (hp_vec3){n[0], n[1], n[2]}, &meant);
    hp_triangle3_locate(triangle, p, &found);
    if (meant.side != found.side && meant.foot.degenerate == found.foot.degenerate)
        return meant_remark(&typed, "P", space_words(meant, "").text,
                            space_words(found, "just ").text);
    return location_remark(&typed, meant.foot, found.foot, true);
}

/* ---- Inside a polygon ---- */

/* Otherwise rounding the inputs cannot have changed any edge's sign. */
static bool is_near_an_edge(const Shape *polygon, hp_vec2 p) {
    for (size_t i = 0, last = polygon->count - 1; i < polygon->count; last = i++) {
        const hp_vec3 a = polygon->points[last], b = polygon->points[i];
        const double reach = size_of(a) + size_of(b) + size_of(point_on_floor(p));
        if (fabs(hp_cross_in_doubles(point_flat(a), point_flat(b), p).value) <=
            1e-14 * reach * reach)
            return true;
    }
    return false;
}

static hp_location polygon_location(const hp_vec2 *vertices, size_t count, hp_vec2 p) {
    hp_place place = HP_OUTSIDE;
    size_t index = 0;
    hp_polygon2_locate(vertices, count, p, &place, &index);
    return (hp_location){.place = place, .index = (int)index};
}

static Phrase polygon_words(hp_location location, size_t count, const char *just) {
    switch (location.place) {
    case HP_ON_EDGE:
        return phrase_of("is on V%dV%d", location.index, (location.index + 1) % (int)count);
    case HP_ON_VERTEX: return phrase_of("is on vertex V%d", location.index);
    default: return place_words(location, just);
    }
}

Phrase typed_inside(const Shape *polygon, hp_vec2 p) {
    Phrase phrase = {""};
    if (!is_near_an_edge(polygon, p))
        return phrase;
    const size_t count = polygon->count;
    hp_vec2 *vertices = shape_flat_points(polygon);
    const hp_location found = polygon_location(vertices, count, p);
    double *n = memory_new(count + 1, sizeof p);
    memcpy(n, &p, sizeof p);
    memcpy(n + 2, vertices, count * sizeof p);
    Meant typed;
    if (meant_scale(n, 2 * (count + 1), &typed)) {
        memcpy(vertices, n + 2, count * sizeof p);
        hp_check check;
        hp_polygon2_check(vertices, count, &check);
        const hp_location meant = polygon_location(vertices, count, (hp_vec2){n[0], n[1]});
        if (check.defect == HP_DEFECT_NONE && !same_place(meant, found))
            phrase = meant_remark(&typed, "P", polygon_words(meant, count, "").text,
                                  polygon_words(found, count, "just ").text);
    }
    free(n);
    free(vertices);
    return phrase;
}

/* ---- Sides of a line or plane ---- */

/* Whether the point's side differs as typed, and if so what it is. */
static bool side_differs(const hp_plane *plane, hp_vec3 p, Meant *typed, int *side) {
    const bool given = plane->form == HP_PLANE_NORMAL;
    const hp_vec3 a = given ? plane->normal : plane->points[0];
    const hp_vec3 b = given ? (hp_vec3){plane->constant, 0, 0} : plane->points[1];
    const hp_vec3 c = given ? (hp_vec3){0, 0, 0} : plane->points[2];
    double n[] = {p.x, p.y, p.z, a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
    if (!meant_scale(n, COUNT_OF(n), typed))
        return false;
    const double constant = n[6] * typed->scale; /* N and X are both scaled */
    const hp_vec3 first = {n[3], n[4], n[5]};
    const hp_plane scaled = given ? hp_plane_from_normal(first, constant)
                                  : hp_plane_from_points(first, (hp_vec3){n[6], n[7], n[8]},
                                                         (hp_vec3){n[9], n[10], n[11]});
    return !(given && fabs(constant) >= EXACT_LIMIT) &&
           hp_plane_side(&scaled, (hp_vec3){n[0], n[1], n[2]}, side) == HP_OK &&
           *side != side_of_plane(plane, p);
}

static Phrase side_remark(Cutter cutter, hp_vec3 p, const char *name) {
    const char *const words[] = {"is on the negative side",
                                 cutter.kind == CUTTER_LINE ? "is on the line" : "is on the plane",
                                 "is on the positive side"};
    const hp_plane plane = cutter_plane(cutter);
    Meant typed;
    int side;
    if (!side_differs(&plane, p, &typed, &side))
        return (Phrase){""};
    return meant_remark(&typed, name, words[side + 1], words[side_of_plane(&plane, p) + 1]);
}

Phrase typed_line(hp_line line, hp_vec2 p) {
    return side_remark((Cutter){.kind = CUTTER_LINE, .line = line}, point_on_floor(p), "P");
}

Phrase typed_polygon(const Shape *polygon, Cutter cutter) {
    Phrase phrase = {""};
    if (cutter.kind == CUTTER_NONE)
        return phrase;
    const hp_plane plane = cutter_plane(cutter);
    const hp_exact_plane exact = cut_plane(cutter);
    const hp_vec3 n = {ratio_double(ratio_of_big(&exact.normal[0])),
                       ratio_double(ratio_of_big(&exact.normal[1])),
                       ratio_double(ratio_of_big(&exact.normal[2]))};
    const double c = ratio_double(ratio_of_big(&exact.constant));
    const double reach =
        size_of(plane.points[0]) + size_of(plane.points[1]) + size_of(plane.points[2]);
    const double slope = plane.form == HP_PLANE_NORMAL ? size_of(n)
                         : cutter.kind == CUTTER_LINE  ? reach
                                                       : reach * reach;
    size_t count = 0, first = 0;
    for (size_t i = 0; i < polygon->count; i++) {
        const hp_vec3 p = polygon->points[i];
        /* Rounding the inputs cannot have changed the sign of a height this large. */
        if (fabs(n.x * p.x + n.y * p.y + n.z * p.z - c) > 1e-14 * slope * (size_of(p) + reach))
            continue;
        Meant typed;
        int side;
        if (side_differs(&plane, p, &typed, &side) && count++ == 0)
            first = i;
    }
    if (count > 0)
        phrase = side_remark(cutter, polygon->points[first], phrase_of("V%zu", first).text);
    if (count > 1)
        phrase_add(&phrase, phrase_of(" In all, %zu vertices differ.", count).text);
    return phrase;
}
