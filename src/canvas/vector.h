/* Approximate arithmetic for drawing and for following the pointer. Never for answers. */
#ifndef CANVAS_VECTOR_H
#define CANVAS_VECTOR_H

#include "library/halfplane.h"

#include <float.h>
#include <math.h>

typedef hp_vec2 Point;

typedef struct {
    double x, y, width, height;
} Box;

/* For numbers that are not NaN. Unlike fmin and fmax, these need no call. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

/* NaN becomes `low`. */
static inline double clamp(double value, double low, double high) {
    return value > high ? high : value >= low ? value : low;
}

static inline double clamp_finite(double value) {
    return clamp(value, -DBL_MAX, DBL_MAX);
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

/* from + times * direction */
static inline Point point_step(Point from, Point direction, double times) {
    return (Point){from.x + direction.x * times, from.y + direction.y * times};
}

static inline Point point_between(Point a, Point b, double t) {
    return point_step(a, point_minus(b, a), t);
}

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

static inline double point_distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* Of length 1; along x if the points are equal. */
static inline Point point_direction(Point from, Point to) {
    const double length = point_distance(from, to);
    return length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){1, 0};
}

/* Turned by a right angle, from x towards y. */
static inline Point point_turned(Point direction) {
    return (Point){-direction.y, direction.x};
}

/* How far along a->b the nearest point to p lies: 0 at a, 1 at b. */
static inline double point_along(Point a, Point b, Point p) {
    const double length = point_distance(a, b);
    return length > 0 ? point_dot(point_direction(a, b), point_minus(p, a)) / length : 0;
}

static inline double segment_distance(Point a, Point b, Point p) {
    return point_distance(point_between(a, b, clamp(point_along(a, b, p), 0, 1)), p);
}

static inline double line_distance(Point a, Point b, Point p) {
    return fabs(point_dot(point_turned(point_direction(a, b)), point_minus(p, a)));
}

static inline hp_vec2 point_flat(hp_vec3 p) {
    return (hp_vec2){p.x, p.y};
}

static inline hp_vec3 point_on_floor(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

static inline hp_vec3 space_minus(hp_vec3 a, hp_vec3 b) {
    return (hp_vec3){clamp_finite(a.x - b.x), clamp_finite(a.y - b.y), clamp_finite(a.z - b.z)};
}

static inline hp_vec3 space_step(hp_vec3 from, hp_vec3 direction, double times) {
    return (hp_vec3){clamp_finite(from.x + direction.x * times),
                     clamp_finite(from.y + direction.y * times),
                     clamp_finite(from.z + direction.z * times)};
}

static inline hp_vec3 space_scaled(hp_vec3 v, double times) {
    return space_step((hp_vec3){0}, v, times);
}

static inline double space_dot(hp_vec3 a, hp_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hp_vec3 space_cross(hp_vec3 a, hp_vec3 b) {
    return (hp_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double space_length(hp_vec3 v) {
    return hypot(hypot(v.x, v.y), v.z);
}

/* Of length 1; along x for the zero vector. */
static inline hp_vec3 space_direction(hp_vec3 v) {
    const double length = space_length(v);
    return length > 0 ? (hp_vec3){v.x / length, v.y / length, v.z / length} : (hp_vec3){1, 0, 0};
}

static inline double box_right(Box box) {
    return box.x + box.width;
}

static inline double box_bottom(Box box) {
    return box.y + box.height;
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Point centre, double radius) {
    return (Box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static inline Box box_grown(Box box, double by) {
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* These two cut a strip off `rest`, and return the strip. */
static inline Box box_take_top(Box *rest, double height) {
    height = fmin(height, rest->height);
    rest->y += height;
    rest->height -= height;
    return (Box){rest->x, rest->y - height, rest->width, height};
}

static inline Box box_take_bottom(Box *rest, double height) {
    height = fmin(height, rest->height);
    rest->height -= height;
    return (Box){rest->x, box_bottom(*rest), rest->width, height};
}

static inline bool box_contains(Box box, Point p) {
    return p.x >= box.x && p.x < box_right(box) && p.y >= box.y && p.y < box_bottom(box);
}

static inline bool box_overlaps(Box a, Box b) {
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static inline bool box_encloses(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && box_right(inner) <= box_right(outer) &&
           box_bottom(inner) <= box_bottom(outer);
}

static inline Box box_common(Box a, Box b) {
    const double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(box_right(a), box_right(b)) - x),
                 fmax(0, fmin(box_bottom(a), box_bottom(b)) - y)};
}

#endif
