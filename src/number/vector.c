/* Vector arithmetic in fractions, and signs that try doubles first. */
#include "number/vector.h"

#include <float.h>
#include <math.h>

/* The largest relative error of one rounding. The bounds below are multiples of it. They are not
 * tolerances: what falls within a bound is worked out again, exactly. */
static const double ROUNDING = 0x1p-53;

Vector vector_whole(int32_t x, int32_t y, int32_t z) {
    return (Vector){number_whole(x), number_whole(y), number_whole(z)};
}

Vector vector_of_doubles(Arena *arena, hp_vec3 p) {
    return (Vector){number_of_double(arena, p.x), number_of_double(arena, p.y),
                    number_of_double(arena, p.z)};
}

Vector vector_copy(Arena *arena, Vector a) {
    return (Vector){number_copy(arena, a.x), number_copy(arena, a.y), number_copy(arena, a.z)};
}

bool vector_is_zero(Vector a) {
    return !number_sign(a.x) && !number_sign(a.y) && !number_sign(a.z);
}

bool vector_equal(Vector a, Vector b) {
    return number_equal(a.x, b.x) && number_equal(a.y, b.y) && number_equal(a.z, b.z);
}

int vector_order(Vector a, Vector b) {
    int order = number_compare(a.x, b.x);
    order = order ? order : number_compare(a.y, b.y);
    return order ? order : number_compare(a.z, b.z);
}

int vector_main_axis(Vector a) {
    int axis = 0;
    for (int other = 1; other < 3; other++)
        if (number_compare(number_abs(vector_at(a, other)), number_abs(vector_at(a, axis))) > 0)
            axis = other;
    return axis;
}

Vector vector_negate(Vector a) {
    return (Vector){number_negate(a.x), number_negate(a.y), number_negate(a.z)};
}

Vector vector_add(Arena *arena, Vector a, Vector b) {
    return (Vector){number_add(arena, a.x, b.x), number_add(arena, a.y, b.y),
                    number_add(arena, a.z, b.z)};
}

Vector vector_subtract(Arena *arena, Vector a, Vector b) {
    return vector_add(arena, a, vector_negate(b));
}

Vector vector_scale(Arena *arena, Vector a, Number factor) {
    return (Vector){number_multiply(arena, a.x, factor), number_multiply(arena, a.y, factor),
                    number_multiply(arena, a.z, factor)};
}

Number vector_dot(Arena *arena, Vector a, Vector b) {
    const Number xy =
        number_add(arena, number_multiply(arena, a.x, b.x), number_multiply(arena, a.y, b.y));
    return number_add(arena, xy, number_multiply(arena, a.z, b.z));
}

/* a·b - c·d */
static Number determinant(Arena *arena, Number a, Number b, Number c, Number d) {
    return number_subtract(arena, number_multiply(arena, a, b), number_multiply(arena, c, d));
}

Vector vector_cross(Arena *arena, Vector a, Vector b) {
    return (Vector){determinant(arena, a.y, b.z, a.z, b.y), determinant(arena, a.z, b.x, a.x, b.z),
                    determinant(arena, a.x, b.y, a.y, b.x)};
}

Vector vector_between(Arena *arena, Vector a, Vector b, Number t) {
    return vector_add(arena, a, vector_scale(arena, vector_subtract(arena, b, a), t));
}

Vector vector_normal(Arena *arena, Vector a, Vector b, Vector c) {
    return vector_cross(arena, vector_subtract(arena, b, a), vector_subtract(arena, c, a));
}

bool vectors_are_collinear(Vector a, Vector b, Vector c) {
    for (int axis = 2; axis >= 0; axis--)
        if (cross_sign(vector_shadow(a, axis), vector_shadow(b, axis), vector_shadow(c, axis)))
            return false;
    return true;
}

/* ---- Which side of a line? ---- */

Number cross_product(Arena *arena, Vector a, Vector b, Vector p) {
    return determinant(arena, number_subtract(arena, b.x, a.x), number_subtract(arena, p.y, a.y),
                       number_subtract(arena, b.y, a.y), number_subtract(arena, p.x, a.x));
}

/* Along one axis: b - a and p - a in doubles, and how far each may be from the truth. */
typedef struct {
    double edge, offset, error;
} RoughSpans;

/* Scaling an axis changes no sign, so vast and tiny numbers are brought near 1, where their
 * products neither overflow nor underflow. */
static RoughSpans rough_spans(double a, double b, double p) {
    const double size = fabs(a) + fabs(b) + fabs(p) + DBL_MIN; /* subnormals err as much as this */
    const double scale = size > 0x1p200 ? 0x1p-620 : size < 0x1p-200 ? 0x1p620 : 1;
    return (RoughSpans){(b - a) * scale, (p - a) * scale, 4 * ROUNDING * (size * scale)};
}

/* 0 if doubles cannot tell. A product's error is at most each factor's times the other, and those
 * errors are generous enough to cover the last roundings too. After an overflow the bound is
 * infinite or NaN, and nothing is beyond it. */
static int rough_cross_sign(Vector a, Vector b, Vector p) {
    const RoughSpans x = rough_spans(a.x.nearest, b.x.nearest, p.x.nearest);
    const RoughSpans y = rough_spans(a.y.nearest, b.y.nearest, p.y.nearest);
    const double value = x.edge * y.offset - y.edge * x.offset;
    const double error = x.error * (fabs(y.edge) + fabs(y.offset) + y.error) +
                         y.error * (fabs(x.edge) + fabs(x.offset) + x.error) + DBL_MIN;
    return value > error ? 1 : value < -error ? -1 : 0;
}

int cross_sign(Vector a, Vector b, Vector p) {
    int sign = rough_cross_sign(a, b, p);
    if (sign == 0) {
        Arena scratch = {0};
        sign = number_sign(cross_product(&scratch, a, b, p));
        arena_free(&scratch);
    }
    return sign;
}

/* ---- Planes ---- */

Plane plane_of(Vector normal, Number constant) {
    const Number size = number_abs(vector_at(normal, vector_main_axis(normal)));
    const hp_vec3 rough = {number_ratio(normal.x, size), number_ratio(normal.y, size),
                           number_ratio(normal.z, size)};
    return (Plane){normal, constant, rough, number_ratio(constant, size)};
}

Plane plane_through(Arena *arena, Vector point, Vector normal) {
    return plane_of(normal, vector_dot(arena, normal, point));
}

Plane plane_flipped(Plane plane) {
    return plane_of(vector_negate(plane.normal), number_negate(plane.constant));
}

int plane_main_sign(const Plane *plane) {
    return number_sign(vector_at(plane->normal, vector_main_axis(plane->normal)));
}

Number plane_height(Arena *arena, const Plane *plane, Vector p) {
    Arena scratch = {0}; /* so that a list of heights keeps none of their products */
    const Number dot = vector_dot(&scratch, plane->normal, p);
    const Number height = number_copy(arena, number_subtract(&scratch, dot, plane->constant));
    arena_free(&scratch);
    return height;
}

/* A height in doubles, in the units of the rough normal, and how far it may be from the truth. */
typedef struct {
    double value, error;
} RoughHeight;

/* Each term has been rounded at most six times. A component of the normal that underflowed is off
 * by less than DBL_MIN, and so is anything else that did. */
static RoughHeight rough_height(const Plane *plane, Vector p) {
    const hp_vec3 n = plane->rough_normal, at = vector_nearest(p);
    const double x = n.x * at.x, y = n.y * at.y, z = n.z * at.z, c = plane->rough_constant;
    return (RoughHeight){x + y + z - c, 8 * ROUNDING * (fabs(x) + fabs(y) + fabs(z) + fabs(c)) +
                                            DBL_MIN * (1 + fabs(at.x) + fabs(at.y) + fabs(at.z))};
}

int plane_side(const Plane *plane, Vector p) {
    const RoughHeight height = rough_height(plane, p);
    if (fabs(height.value) > height.error)
        return height.value > 0 ? 1 : -1;
    Arena scratch = {0};
    const int sign = number_compare(vector_dot(&scratch, plane->normal, p), plane->constant);
    arena_free(&scratch);
    return sign;
}

int plane_compare(const Plane *plane, Vector a, Vector b) {
    const RoughHeight ha = rough_height(plane, a), hb = rough_height(plane, b);
    if (fabs(ha.value - hb.value) > ha.error + hb.error)
        return ha.value > hb.value ? 1 : -1;
    Arena scratch = {0};
    const Vector span = vector_subtract(&scratch, a, b);
    const int sign = number_sign(vector_dot(&scratch, plane->normal, span));
    arena_free(&scratch);
    return sign;
}

Number plane_crossing_t(Arena *arena, const Plane *plane, Vector a, Vector b) {
    const Number ha = plane_height(arena, plane, a), hb = plane_height(arena, plane, b);
    return number_divide(arena, ha, number_subtract(arena, ha, hb));
}

Vector plane_crossing(Arena *arena, const Plane *plane, Vector a, Vector b) {
    Arena scratch = {0};
    const Number t = plane_crossing_t(&scratch, plane, a, b);
    const Vector point = vector_copy(arena, vector_between(&scratch, a, b, t));
    arena_free(&scratch);
    return point;
}
