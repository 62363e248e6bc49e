/* Scaling changes no sign. So the typed numbers are put over a common denominator, and the library
 * is asked again about the integers on top. */
#include "report/typed.h"

#include "report/cuts.h"
#include "scene/answer.h"

#define EXACT_LIMIT 0x1p53

enum { MOST_NUMBERS = 12 };

typedef struct {
    double scaled[MOST_NUMBERS], scale;
    Fraction culprit; /* the first that is not a double */
} Typed;

static double common_factor(double a, double b) {
    uint64_t x = (uint64_t)fabs(a), y = (uint64_t)b;
    while (y != 0) {
        const uint64_t rest = x % y;
        x = y;
        y = rest;
    }
    return (double)x;
}

/* The small fraction, or else the decimal of up to 15 digits, that rounds to the number. */
static Fraction as_typed(double number) {
    Fraction typed = figure_fraction(number);
    double power = 1;
    for (int places = 0; typed.bottom == 0 && places <= DBL_DIG; places++) {
        const double top = round(number * power);
        if (fabs(top) < 1e15 && top / power == number) {
            const double factor = common_factor(top, power);
            typed = (Fraction){top / factor, power / factor};
        }
        power *= 10;
    }
    return typed;
}

/* False if nothing can differ, or if it cannot be told. */
static bool read_typed(const double *numbers, int count, Typed *typed) {
    Fraction fractions[MOST_NUMBERS];
    *typed = (Typed){.scale = 1};
    for (int i = 0; i < count; i++) {
        const double bottom = (fractions[i] = as_typed(numbers[i])).bottom;
        typed->scale *= bottom / common_factor(typed->scale, bottom);
        if (bottom == 0 || typed->scale >= EXACT_LIMIT)
            return false;
        if (typed->culprit.bottom == 0 && fabs(hp_value_of(bottom).fraction) != 0.5)
            typed->culprit = fractions[i];
    }
    for (int i = 0; i < count; i++) {
        typed->scaled[i] = fractions[i].top * (typed->scale / fractions[i].bottom);
        if (fabs(typed->scaled[i]) >= EXACT_LIMIT)
            return false;
    }
    return typed->culprit.bottom != 0;
}

static Phrase remark(const Typed *typed, const char *subject, const char *meant,
                     const char *found) {
    const Fraction culprit = typed->culprit;
    const bool is_decimal = fmod(1e15, culprit.bottom) == 0;
    const Phrase text =
        is_decimal
            ? phrase_of("%s", decimal_text(decimal_shortest(culprit.top / culprit.bottom)).text)
            : phrase_of("%ld/%ld", (long)culprit.top, (long)culprit.bottom);
    return phrase_of("As typed, %s %s. %s is not a double, and with the nearest doubles %s %s.",
                     subject, meant, text.text, subject, found);
}

static Phrase place_words(hp_location location, const char *just) {
    switch (location.place) {
    case HP_ON_EDGE: return phrase_of("is on %.2s", &"ABCA"[location.index]);
    case HP_ON_VERTEX: return phrase_of("is on vertex %c", "ABC"[location.index]);
    default: return phrase_of("is %s%sside", just, location.place == HP_INSIDE ? "in" : "out");
    }
}

Phrase typed_triangle(const hp_triangle *triangle, hp_vec2 p) {
    static const char *const SIGNS[] = {"is negative", "is 0", "is positive"};
    const hp_vec2 *at = triangle->corners;
    const double numbers[] = {p.x, p.y, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y};
    Typed typed;
    if (!read_typed(numbers, 8, &typed))
        return (Phrase){""};
    const double *n = typed.scaled;
    hp_location meant, found;
    hp_triangle_locate(&(hp_triangle){{{n[2], n[3]}, {n[4], n[5]}, {n[6], n[7]}}},
                       (hp_vec2){n[0], n[1]}, &meant);
    hp_triangle_locate(triangle, p, &found);
    if (meant.place != found.place || meant.index != found.index)
        return remark(&typed, "P", place_words(meant, "").text, place_words(found, "just ").text);
    if (meant.degenerate != found.degenerate)
        return remark(&typed, "the triangle", meant.degenerate ? "has no area" : "has an area",
                      found.degenerate ? "has none" : "has a little");
    for (int i = 0; i < 3; i++)
        if (meant.signs[i] != found.signs[i])
            return remark(&typed, phrase_of("%.2s×%cP", &"ABCA"[i], "ABC"[i]).text,
                          SIGNS[meant.signs[i] + 1], SIGNS[found.signs[i] + 1]);
    return (Phrase){""};
}

/* Whether the point's side differs as typed, and if so what it is. */
static bool side_differs(const hp_plane *plane, hp_vec3 p, Typed *typed, int *side) {
    const bool given = plane->form == HP_PLANE_NORMAL;
    const hp_vec3 a = given ? plane->normal : plane->points[0];
    const hp_vec3 b = given ? (hp_vec3){plane->constant, 0, 0} : plane->points[1];
    const hp_vec3 c = given ? (hp_vec3){0, 0, 0} : plane->points[2];
    const double numbers[] = {p.x, p.y, p.z, a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
    if (!read_typed(numbers, MOST_NUMBERS, typed))
        return false;
    const double *n = typed->scaled, constant = n[6] * typed->scale; /* N and X are both scaled */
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
    Typed typed;
    int side;
    if (!side_differs(&plane, p, &typed, &side))
        return (Phrase){""};
    return remark(&typed, name, words[side + 1], words[side_of_plane(&plane, p) + 1]);
}

Phrase typed_line(hp_line line, hp_vec2 p) {
    return side_remark((Cutter){.kind = CUTTER_LINE, .line = line}, point_on_floor(p), "P");
}

static double size_of(hp_vec3 p) {
    return fabs(p.x) + fabs(p.y) + fabs(p.z);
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
        Typed typed;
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
