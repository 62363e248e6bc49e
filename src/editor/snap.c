/* Snapping a point: P, a corner, or the whole of a shape. */
#include "editor/snap.h"

#include "base/memory.h"
#include "exhibits/planes.h"
#include "number/text.h"

/* In points on the screen. The last is how far along a line a point may go for shorter numbers. */
static const double GRID_REACH = 9, PROBE_GRID_REACH = 5, SLACK = 7;

/* ---- Rounding ---- */

Number round_to_step(Arena *arena, double value, Number step) {
    const Number exact = number_of_double(arena, clamp_finite(value));
    const Number rounded = number_round(arena, exact, step);
    return isfinite(rounded.nearest) ? rounded : exact;
}

Vector round_point(Arena *arena, hp_vec3 p, Number step) {
    return (Vector){round_to_step(arena, p.x, step), round_to_step(arena, p.y, step),
                    round_to_step(arena, p.z, step)};
}

bool point_is_simple(Vector p) {
    return number_is_simple(p.x) && number_is_simple(p.y) && number_is_simple(p.z);
}

Number snap_fine_step(const Snapper *snapper) {
    return round_step(snapper->arena, snapper->camera->unit * (snapper->enabled ? 2 : 0.5));
}

Number snap_freely(const Snapper *snapper, double value) {
    Arena *arena = snapper->arena;
    if (snapper->enabled)
        return round_to_step(arena, value, snap_fine_step(snapper));
    /* Multiples of 10^power are at most a point apart, so one of them is under the pointer. Those
     * of the next power are further apart, so at most one is, and no number there is shorter. */
    const double unit = snapper->camera->unit;
    const int power = (int)floor(log10(unit));
    const Number shorter = round_to_step(arena, value, number_power(arena, 10, power + 1));
    return fabs(shorter.nearest - value) <= unit / 2
               ? shorter
               : round_to_step(arena, value, number_power(arena, 10, power));
}

double snap_gap(const Snapper *snapper, hp_vec3 a, hp_vec3 b) {
    return space_length(space_minus(a, b)) / snapper->camera->unit;
}

Point snap_relative(const Snapper *snapper, hp_vec2 p, hp_vec2 origin) {
    return (Point){(p.x - origin.x) / snapper->camera->unit,
                   (p.y - origin.y) / snapper->camera->unit};
}

static bool is_within(const Snapper *snapper, Vector p, hp_vec2 at, double reach) {
    return snapper->enabled &&
           snap_gap(snapper, point_on_floor(vector_nearest_xy(p)), point_on_floor(at)) < reach;
}

static Vector to_grid(const Snapper *snapper, hp_vec2 at, double reach) {
    const Vector crossing = round_point(snapper->arena, point_on_floor(at),
                                        camera_grid_step(snapper->arena, snapper->camera));
    return is_within(snapper, crossing, at, reach)
               ? crossing
               : (Vector){.x = snap_freely(snapper, at.x), .y = snap_freely(snapper, at.y)};
}

Number snap_height(const Snapper *snapper, double z) {
    return to_grid(snapper, (hp_vec2){z, 0}, GRID_REACH).x;
}

static bool snaps_to_cells(const Snapper *snapper) {
    return snapper->enabled && snapper->cell_side > 0;
}

/* A cell's side is a power of two, so doubles hold its centre. */
static Vector to_cell_centre(const Snapper *snapper, hp_vec2 at) {
    const double side = snapper->cell_side;
    return vector_of_doubles(snapper->arena,
                             (hp_vec3){clamp_finite((floor(at.x / side) + 0.5) * side),
                                       clamp_finite((floor(at.y / side) + 0.5) * side), 0});
}

/* ---- Onto a line ---- */

static size_t written_length(Vector p) {
    Buffer text = {0};
    vector_write(p, true, &text);
    const size_t length = text.length;
    buffer_free(&text);
    return length;
}

/* Every a + t(b - a) is on the line. The candidates are those for which one coordinate is round,
 * and those for which t is, since that makes all of them decimals. */
bool snap_onto_line(const Snapper *snapper, Vector a, Vector b, hp_vec3 near, Vector *found) {
    static const double spacings[] = {22, 8, 2}; /* in points */
    Arena *arena = snapper->arena;
    const Vector along = vector_subtract(arena, b, a);
    if (vector_is_zero(along))
        return false;
    const Vector offset = vector_subtract(arena, vector_of_doubles(arena, near), a);
    const Number t =
        number_divide(arena, vector_dot(arena, offset, along), vector_dot(arena, along, along));
    const Vector foot = vector_between(arena, a, b, t);
    if (snap_gap(snapper, vector_nearest(foot), near) >= VERTEX_REACH)
        return false;
    const double length = snap_gap(snapper, vector_nearest(a), vector_nearest(b));
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(spacings); i++) {
        const Number step = round_step(arena, spacings[i] * snapper->camera->unit);
        for (int axis = 0; axis <= 3; axis++) {
            Number share = number_round(arena, t, round_step(arena, spacings[i] / length));
            if (axis < 3 && number_sign(vector_at(along, axis)) != 0) {
                const Number rounded = number_round(arena, vector_at(foot, axis), step);
                share = number_divide(arena, number_subtract(arena, rounded, vector_at(a, axis)),
                                      vector_at(along, axis));
            }
            const Vector p = vector_between(arena, a, b, share);
            if (snap_gap(snapper, vector_nearest(p), vector_nearest(foot)) <= SLACK &&
                vector_can_be_saved(p) && written_length(p) < shortest) {
                shortest = written_length(p);
                *found = p;
            }
        }
    }
    return shortest < SIZE_MAX;
}

/* ---- What is within reach ---- */

static bool attracts(const Snapper *snapper, size_t shape) {
    return snapper->enabled && snapper->view->shows(snapper->scene, snapper->scene->shapes[shape]);
}

static bool is_moved(const Snapper *snapper, size_t shape, size_t vertex) {
    const Handle *moved = snapper->moved;
    return moved && moved->index == shape &&
           (moved->kind == HANDLE_GRIP || moved->vertex == vertex);
}

bool snap_to_vertex(const Snapper *snapper, hp_vec2 at, bool only_simple, Vector *found) {
    double nearest = VERTEX_REACH;
    for (size_t i = 0; i < snapper->scene->shape_count; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        const size_t count = attracts(snapper, i) ? shape->count : 0;
        for (size_t j = 0; j < count; j++) {
            const Point p = snap_relative(snapper, point_flat(shape->nearest[j]), at);
            if (fabs(p.x) < nearest && fabs(p.y) < nearest && !is_moved(snapper, i, j) &&
                hypot(p.x, p.y) < nearest &&
                (!only_simple || point_is_simple(vector_shadow(shape->points[j], 2)))) {
                nearest = hypot(p.x, p.y);
                *found = vector_shadow(shape->points[j], 2);
            }
        }
    }
    return nearest < VERTEX_REACH;
}

/* Whether the line is surely more than `reach` from the origin. It spares most edges the roots. */
static bool line_is_far(Point q, Point r, double reach) {
    const Point along = point_minus(r, q);
    return fabs(point_dot(point_turned(along), q)) > reach * (fabs(along.x) + fabs(along.y));
}

/* Onto the nearest edge or line. */
static bool snap_to_edge(const Snapper *snapper, hp_vec2 at, Vector *found) {
    const Scene *scene = snapper->scene;
    const Vector *a = NULL, *b = NULL;
    double nearest = EDGE_REACH;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        const size_t count = attracts(snapper, i) ? shape->count : 0;
        for (size_t j = 0; j < count; j++) {
            const size_t next = j + 1 < count ? j + 1 : 0;
            const Point q = snap_relative(snapper, point_flat(shape->nearest[j]), at),
                        r = snap_relative(snapper, point_flat(shape->nearest[next]), at);
            if (lesser(q.x, r.x) > nearest || greater(q.x, r.x) < -nearest ||
                line_is_far(q, r, nearest) || is_moved(snapper, i, j) || is_moved(snapper, i, next))
                continue;
            const double distance = segment_distance(q, r, (Point){0, 0});
            if (distance < nearest) {
                nearest = distance;
                a = &shape->points[j];
                b = &shape->points[next];
            }
        }
    }
    const bool has_lines = snapper->enabled && view_has_lines(snapper->view);
    for (size_t i = 0; has_lines && i < scene_line_count(scene); i++) {
        const HalfSpace *line = &scene->half_spaces[i];
        const double distance =
            fabs(plane_distance(&line->plane, point_on_floor(at))) / snapper->camera->unit;
        if (distance < nearest) {
            nearest = distance;
            a = &line->q;
            b = &line->r;
        }
    }
    return a && snap_onto_line(snapper, vector_shadow(*a, 2), vector_shadow(*b, 2),
                               point_on_floor(at), found);
}

Vector snap_probe(const Snapper *snapper, hp_vec2 at) {
    const Scene *scene = snapper->scene;
    Vector found;
    if (snaps_to_cells(snapper))
        return to_cell_centre(snapper, at);
    /* The pointer can come back to the probe that a file names, however many digits it has. */
    if (scene->probe && !snapper->probe && is_within(snapper, scene_probe(scene), at, EDGE_REACH))
        return vector_shadow(scene_probe(scene), 2);
    if (snap_to_vertex(snapper, at, false, &found) || snap_to_edge(snapper, at, &found))
        return found;
    return to_grid(snapper, at, PROBE_GRID_REACH);
}

Vector snap_corner(const Snapper *snapper, hp_vec2 at) {
    Vector found;
    if (snaps_to_cells(snapper))
        return snap_to_vertex(snapper, at, false, &found) ? found : to_cell_centre(snapper, at);
    if (snapper->probe && is_within(snapper, snapper->probe->points[0], at, VERTEX_REACH))
        return vector_shadow(snapper->probe->points[0], 2);
    if (snap_to_vertex(snapper, at, false, &found) || snap_to_edge(snapper, at, &found))
        return found;
    return to_grid(snapper, at, GRID_REACH);
}

Vector snap_shift(const Snapper *snapper, hp_vec2 by) {
    enum { MOST_CORNERS = 8 };
    Arena *arena = snapper->arena;
    const Shape *shape = snapper->scene->shapes[snapper->moved->index];
    Vector found;
    for (size_t i = 0; i < shape->count && i < MOST_CORNERS; i++)
        if (snap_to_vertex(snapper, point_step(point_flat(shape->nearest[i]), by, 1), false,
                           &found))
            return vector_subtract(arena, found, vector_shadow(shape->points[i], 2));
    return snaps_to_cells(snapper)
               ? round_point(arena, point_on_floor(by), number_of_double(arena, snapper->cell_side))
               : to_grid(snapper, by, GRID_REACH);
}
