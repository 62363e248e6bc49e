/* Each draw from the generator has a statement of its own, because C leaves the order within an
 * expression open, and every compiler must see the same input. */
#include "shapes.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle.h"

static int pick(Source *source, int low, int high) {
    return random_int(&source->random, low, high);
}

bool one_in(Source *source, int chances) {
    return pick(source, 1, chances) == 1;
}

void source_vary(Source *source) {
    /* Numbers, their squares and their cubes overflow and underflow near these. */
    static const int edges[] = {-1072, -1022, -537, -511, -450, -358, -300, 339, 510, 1016};
    source->style = (Style)pick(source, 0, STYLE_COUNT - 1);
    source->scale = 0;
    if (one_in(source, 4)) {
        source->scale = edges[pick(source, 0, 9)];
        source->scale += pick(source, -2, 2);
    } else if (one_in(source, 4)) {
        source->scale = pick(source, -1074, 1018);
    }
}

double hard_number(Source *source) {
    static const double extremes[] = {0, 1, DBL_TRUE_MIN, DBL_MIN, DBL_MAX, 0x1p1020};
    const double real = random_real(&source->random, -4, 4);
    switch (source->style) {
    case STYLE_GRID: return ldexp(pick(source, -4, 4), source->scale);
    case STYLE_DECIMAL: return ldexp(pick(source, -20, 20) / 10.0, source->scale);
    case STYLE_REAL: return ldexp(real / 3, source->scale);
    case STYLE_ADJACENT: return ldexp(1 + pick(source, -2, 6) * DBL_EPSILON, source->scale);
    case STYLE_MIXED: return ldexp(real, pick(source, -1074, 1018));
    default: return copysign(extremes[pick(source, 0, 5)], real);
    }
}

hp_vec2 hard_point(Source *source) {
    const double x = hard_number(source);
    return (hp_vec2){x, hard_number(source)};
}

hp_vec3 hard_point3(Source *source) {
    const hp_vec2 p = hard_point(source);
    return (hp_vec3){p.x, p.y, hard_number(source)};
}

static double jiggled(Source *source, double number) {
    while (one_in(source, 3))
        number = nextafter(number, one_in(source, 2) ? DBL_MAX : -DBL_MAX);
    return number;
}

hp_vec2 point_near(Source *source, hp_vec2 a, hp_vec2 b) {
    const double t =
        one_in(source, 2) ? pick(source, -1, 5) / 4.0 : random_real(&source->random, 0, 1);
    hp_vec2 p = {(1 - t) * a.x + t * b.x, (1 - t) * a.y + t * b.y};
    if (!isfinite(p.x) || !isfinite(p.y))
        p = a;
    p.x = jiggled(source, p.x);
    p.y = jiggled(source, p.y);
    return p;
}

hp_triangle hard_triangle(Source *source, hp_vec2 *p) {
    source_vary(source);
    hp_vec2 a = hard_point(source);
    const hp_vec2 b = hard_point(source);
    const hp_vec2 c = one_in(source, 5) ? point_near(source, a, b) : hard_point(source);
    const hp_triangle triangle = {{a, b, c}};
    const int edge = pick(source, 0, 2);
    a = triangle.corners[edge];
    *p = one_in(source, 3) ? hard_point(source)
                           : point_near(source, a, triangle.corners[(edge + 1) % 3]);
    return triangle;
}

Polygon scribble(Source *source, bool flat) {
    source_vary(source);
    Polygon polygon = {.count = (size_t)pick(source, 3, 9)};
    for (size_t i = 0; i < polygon.count; i++)
        polygon.at[i] = flat ? raised(hard_point(source)) : hard_point3(source);
    return polygon;
}

/* Adds the lower boundary of sorted points, less its last point. */
static void add_chain(Polygon *hull, const Polygon *sorted) {
    const size_t start = hull->count;
    for (size_t i = 0; i < sorted->count; i++) {
        while (hull->count >= start + 2 &&
               oracle_side(lowered(hull->at[hull->count - 2]), lowered(hull->at[hull->count - 1]),
                           lowered(sorted->at[i])) < 0)
            hull->count--;
        hull->at[hull->count++] = sorted->at[i];
    }
    hull->count--;
}

static Polygon hull_of(Polygon points) {
    qsort(points.at, points.count, sizeof *points.at, compare_points);
    const Polygon rising = without_repeats(&points), falling = reversed(&rising);
    Polygon hull = {0};
    add_chain(&hull, &rising);
    add_chain(&hull, &falling);
    return hull;
}

static bool has_area(const Polygon *polygon) {
    for (size_t i = 2; i < polygon->count; i++)
        if (oracle_side(lowered(polygon->at[0]), lowered(polygon->at[1]), lowered(polygon->at[i])))
            return true;
    return false;
}

Polygon convex_polygon(Source *source) {
    Polygon hull = {0};
    while (!has_area(&hull)) {
        Polygon points = scribble(source, true);
        for (size_t i = points.count - 1; i > 0; i--)
            if (one_in(source, 3))
                points.at[points.count++] =
                    raised(point_near(source, lowered(points.at[i - 1]), lowered(points.at[i])));
        hull = hull_of(points);
    }
    Polygon polygon = {0};
    for (size_t i = 0; i < hull.count; i++) {
        polygon.at[polygon.count++] = hull.at[i];
        if (one_in(source, 6))
            polygon.at[polygon.count++] = hull.at[i];
    }
    if (one_in(source, 2))
        polygon = reversed(&polygon);
    return rotated(&polygon, (size_t)pick(source, 0, POLYGON_ROOM));
}

Polygon tilted_polygon(Source *source) {
    Polygon polygon = convex_polygon(source);
    const double x_slope = pick(source, -5, 5) / 10.0;
    const double y_slope = pick(source, -1, 1) / 2.0;
    const int turns = pick(source, 0, 2);
    for (size_t i = 0; i < polygon.count; i++) {
        hp_vec3 p = polygon.at[i];
        p.z = x_slope * p.x + y_slope * p.y;
        polygon.at[i] = (hp_vec3){component(p, turns), component(p, (turns + 1) % 3),
                                  component(p, (turns + 2) % 3)};
    }
    return polygon;
}

static size_t any_index(Source *source, const Polygon *polygon) {
    return (size_t)pick(source, 0, (int)polygon->count - 1);
}

static hp_vec2 point_by(Source *source, const Polygon *polygon) {
    const size_t i = any_index(source, polygon);
    const hp_vec2 a = lowered(polygon->at[i]), b = lowered(polygon->at[(i + 1) % polygon->count]);
    if (one_in(source, 3))
        return a;
    return one_in(source, 2) ? point_near(source, a, b) : hard_point(source);
}

hp_line hard_line(Source *source, const Polygon *polygon) {
    const hp_vec2 q = point_by(source, polygon);
    return (hp_line){q, point_by(source, polygon)};
}

hp_plane hard_plane(Source *source, const Polygon *polygon) {
    hp_vec3 points[3];
    for (int i = 0; i < 3; i++)
        points[i] =
            one_in(source, 4) ? hard_point3(source) : polygon->at[any_index(source, polygon)];
    if (!one_in(source, 3))
        return hp_plane_from_points(points[0], points[1], points[2]);
    if (one_in(source, 2))
        source_vary(source);
    const hp_vec3 n = hard_point3(source), p = points[0];
    const double constant = n.x * p.x + n.y * p.y + n.z * p.z;
    return hp_plane_from_normal(n, isfinite(constant) ? constant : 0);
}

hp_plane hard_problem(Source *source, Polygon *polygon) {
    if (one_in(source, 3)) {
        *polygon = convex_polygon(source);
        return hp_plane_from_line(hard_line(source, polygon));
    }
    *polygon = one_in(source, 4) ? scribble(source, false) : tilted_polygon(source);
    return hard_plane(source, polygon);
}

Polygon reversed(const Polygon *polygon) {
    Polygon result = {.count = polygon->count};
    for (size_t i = 0; i < polygon->count; i++)
        result.at[i] = polygon->at[polygon->count - 1 - i];
    return result;
}

Polygon rotated(const Polygon *polygon, size_t start) {
    Polygon result = {.count = polygon->count};
    for (size_t i = 0; i < polygon->count; i++)
        result.at[i] = polygon->at[(start + i) % polygon->count];
    return result;
}

Polygon without_repeats(const Polygon *polygon) {
    Polygon result = {0};
    for (size_t i = 0; i < polygon->count; i++)
        if (i == 0 || !same_point(polygon->at[i], polygon->at[i - 1]))
            result.at[result.count++] = polygon->at[i];
    if (result.count > 1 && same_point(result.at[0], result.at[result.count - 1]))
        result.count--;
    return result;
}

void flatten(const Polygon *polygon, hp_vec2 *flat) {
    for (size_t i = 0; i < polygon->count; i++)
        flat[i] = lowered(polygon->at[i]);
}

Polygon polygon_of(const hp_vec2 *flat, size_t count) {
    Polygon polygon = {.count = count};
    for (size_t i = 0; i < count; i++)
        polygon.at[i] = raised(flat[i]);
    return polygon;
}

hp_plane flipped(const hp_plane *plane) {
    const hp_vec3 n = plane->normal;
    if (plane->form == HP_PLANE_NORMAL)
        return hp_plane_from_normal((hp_vec3){-n.x, -n.y, -n.z}, -plane->constant);
    return hp_plane_from_points(plane->points[1], plane->points[0], plane->points[2]);
}

hp_vec3 raised(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

hp_vec2 lowered(hp_vec3 p) {
    return (hp_vec2){p.x, p.y};
}

double component(hp_vec3 p, int axis) {
    return (const double[]){p.x, p.y, p.z}[axis];
}

uint64_t bits_of(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

bool same_point(hp_vec3 a, hp_vec3 b) {
    return compare_points(&a, &b) == 0;
}

bool same_bits(hp_vec3 a, hp_vec3 b) {
    return bits_of(a.x) == bits_of(b.x) && bits_of(a.y) == bits_of(b.y) &&
           bits_of(a.z) == bits_of(b.z);
}

bool same_cycle(const Polygon *a, const Polygon *b) {
    if (a->count != b->count)
        return false;
    for (size_t start = 0; start < a->count; start++) {
        size_t i = 0;
        while (i < a->count && same_point(a->at[(start + i) % a->count], b->at[i]))
            i++;
        if (i == a->count)
            return true;
    }
    return a->count == 0;
}

int compare_points(const void *a, const void *b) {
    for (int axis = 0; axis < 3; axis++) {
        const double first = component(*(const hp_vec3 *)a, axis);
        const double second = component(*(const hp_vec3 *)b, axis);
        if (first != second)
            return first < second ? -1 : 1;
    }
    return 0;
}
