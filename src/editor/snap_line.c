/* Snapping a line. To pass through a vertex and still have Q and R on the grid, they move along the
 * line to where it meets crossings of the grid. Those are a "stride" apart. */
#include "editor/snap_line.h"

/* In points on the screen: a vertex this close to a line looks as if it were on it. */
static const double LOOKS_ON = 3;

enum { CROSSINGS_AROUND = 9 };

static double gap(const Snapper *snapper, Vector p, hp_vec2 at) {
    return snap_gap(snapper, vector_nearest(p), point_on_floor(at));
}

static Vector freely(const Snapper *snapper, hp_vec2 at) {
    return (Vector){.x = snap_freely(snapper, at.x), .y = snap_freely(snapper, at.y)};
}

/* ---- The grid ---- */

static Number grid_step(const Snapper *snapper) {
    return camera_grid_step(snapper->arena, snapper->camera);
}

/* In points on the screen. */
static double grid_spacing(const Snapper *snapper) {
    return grid_step(snapper).nearest / snapper->camera->unit;
}

static Vector nearest_crossing(const Snapper *snapper, hp_vec2 at) {
    return round_point(snapper->arena, point_on_floor(at), grid_step(snapper));
}

/* Number 0 is the nearest, and the others are its neighbours. */
static Vector crossing_around(const Snapper *snapper, hp_vec2 at, int number) {
    const Vector steps = vector_whole((number + 1) % 3 - 1, (number / 3 + 1) % 3 - 1, 0);
    return vector_add(snapper->arena, nearest_crossing(snapper, at),
                      vector_scale(snapper->arena, steps, grid_step(snapper)));
}

/* The shortest arrow between crossings that points the same way. A slope of 3/8, in lowest terms,
 * goes 8 steps across for 3 up. */
static Vector grid_stride(const Snapper *snapper, Vector along) {
    Arena *arena = snapper->arena;
    const int axis = vector_main_axis(along);
    const Number across = number_abs(vector_at(along, axis));
    const Number slope = number_divide(arena, vector_at(along, 1 - axis), across);
    const Number steps = number_of_parts(arena, 1, number_denominator(arena, slope),
                                         number_numerator(arena, number_whole(1)));
    const Number length = number_multiply(arena, steps, grid_step(snapper));
    return vector_scale(arena, along, number_divide(arena, length, across));
}

/* The point nearest to `at` that is a whole number of strides from `from`. */
static Vector stride_to(const Snapper *snapper, Vector from, Vector stride, hp_vec2 at) {
    Arena *arena = snapper->arena;
    const Vector away = vector_subtract(arena, vector_of_doubles(arena, point_on_floor(at)), from);
    const Number strides =
        number_divide(arena, vector_dot(arena, away, stride), vector_dot(arena, stride, stride));
    return vector_add(arena, from,
                      vector_scale(arena, stride, number_round(arena, strides, number_whole(1))));
}

/* The point for Q or R near `at`, on the line through a and b. Off the grid its stride may be very
 * long, and then b - a serves as one. */
static Vector end_on_line(const Snapper *snapper, Vector a, Vector b, hp_vec2 at) {
    const Vector along = vector_subtract(snapper->arena, b, a);
    const Vector stride = grid_stride(snapper, along);
    const bool is_shorter =
        space_length(vector_nearest(stride)) < space_length(vector_nearest(along));
    return stride_to(snapper, a, is_shorter ? stride : along, at);
}

/* ---- Vertices that a line passes ---- */

typedef struct {
    const Shape *shape; /* NULL if there is none */
    size_t vertex;
} Grazed;

static Vector grazed_point(Grazed grazed, size_t further) {
    return vector_shadow(grazed.shape->points[(grazed.vertex + further) % grazed.shape->count], 2);
}

static double gap_to_line(const Snapper *snapper, hp_line line, Vector p) {
    const hp_vec2 at = vector_nearest_xy(p);
    return line_distance(snap_relative(snapper, line.q, at), snap_relative(snapper, line.r, at),
                         (Point){0, 0});
}

/* The simple vertex that the line passes nearest, among those of the shapes that it cuts. If it
 * turns about its Q, one close to that is always near the line, and does not count. */
static Grazed find_grazed(const Snapper *snapper, hp_line line, bool turns, double reach) {
    /* Where hundreds of vertices are within reach, nobody is aiming at one of them. */
    int tries_left = 200;
    const Point across =
        point_turned(point_direction((Point){0, 0}, snap_relative(snapper, line.r, line.q)));
    Grazed found = {0};
    for (size_t i = 0; i < snapper->scene->shape_count; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        const bool is_cut =
            shape->written.keyword == KEYWORD_POLYGON || i + 1 == snapper->cut_triangle;
        for (size_t j = 0; j < shape->count && is_cut && tries_left > 0; j++) {
            const Point p = snap_relative(snapper, point_flat(shape->nearest[j]), line.q);
            const double distance = fabs(point_dot(across, p));
            if (!(distance < reach) || (turns && hypot(p.x, p.y) <= 4 * EDGE_REACH))
                continue;
            tries_left--;
            if (point_is_simple(vector_shadow(shape->points[j], 2))) {
                reach = distance;
                found = (Grazed){shape, j};
            }
        }
    }
    return found;
}

/* The line along an edge from that vertex, if the other end is simple and within reach too. */
static bool find_along_edge(const Snapper *snapper, hp_line line, Grazed grazed, HalfSpace *found) {
    const Vector a = grazed_point(grazed, 0);
    for (int side = 0; side < 2; side++) {
        const Vector b = grazed_point(grazed, side ? grazed.shape->count - 1 : 1);
        if (gap(snapper, b, vector_nearest_xy(a)) <= 4 * EDGE_REACH ||
            !(gap_to_line(snapper, line, b) < EDGE_REACH) || !point_is_simple(b))
            continue;
        *found = half_space_of_line(snapper->arena, end_on_line(snapper, a, b, line.q),
                                    end_on_line(snapper, a, b, line.r));
        if (half_space_is_valid(found))
            return true;
    }
    return false;
}

/* The end near `at` of the line from `pivot` through the vertex. It fails where that is far from
 * `at`, as it may be when the drag stops well short of the vertex. */
static bool aim_through(const Snapper *snapper, Vector pivot, Vector vertex, hp_vec2 at,
                        Vector *end) {
    if (vector_equal(pivot, vertex))
        return false;
    *end = end_on_line(snapper, pivot, vertex, at);
    return !vector_equal(*end, pivot) &&
           gap(snapper, *end, at) <= fmax(2 * grid_spacing(snapper), gap(snapper, pivot, at) / 2);
}

/* Whether the line seems to pass through a vertex, and does not. */
static bool misleads(const Snapper *snapper, Vector q, Vector r) {
    const Grazed grazed =
        find_grazed(snapper, (hp_line){vector_nearest_xy(q), vector_nearest_xy(r)}, true, LOOKS_ON);
    return grazed.shape && cross_sign(q, r, grazed_point(grazed, 0)) != 0;
}

/* The nearest crossing that makes a line with the pivot, and if possible one that is honest. */
static Vector aim_at_grid(const Snapper *snapper, Vector pivot, hp_vec2 at) {
    const double penalty = grid_spacing(snapper);
    Vector best = pivot;
    double least = INFINITY;
    for (int i = 0; i < CROSSINGS_AROUND; i++) {
        const Vector crossing = crossing_around(snapper, at, i);
        double cost = gap(snapper, crossing, at);
        if (cost >= least || vector_equal(crossing, pivot))
            continue;
        cost += misleads(snapper, pivot, crossing) ? penalty : 0;
        if (cost < least) {
            least = cost;
            best = crossing;
        }
    }
    return best;
}

/* ---- The three gestures ---- */

Vector snap_aim(const Snapper *snapper, Vector pivot, hp_vec2 at) {
    Vector found;
    if (!snapper->enabled)
        return freely(snapper, at);
    if (snap_to_vertex(snapper, at, true, &found) && !vector_equal(found, pivot))
        return found;
    const Grazed grazed =
        find_grazed(snapper, (hp_line){vector_nearest_xy(pivot), at}, true, EDGE_REACH);
    if (grazed.shape && aim_through(snapper, pivot, grazed_point(grazed, 0), at, &found))
        return found;
    return aim_at_grid(snapper, pivot, at);
}

/* Both ends are free, so Q may go to a neighbouring crossing if that lets R stay nearer. */
static bool find_through_vertex(const Snapper *snapper, hp_line drawn, Vector vertex,
                                HalfSpace *found) {
    double least = INFINITY;
    for (int i = 0; i < CROSSINGS_AROUND; i++) {
        const Vector q = crossing_around(snapper, drawn.q, i);
        Vector r;
        if (!aim_through(snapper, q, vertex, drawn.r, &r))
            continue;
        const double cost = 2 * gap(snapper, q, drawn.q) + gap(snapper, r, drawn.r);
        if (cost < least) {
            least = cost;
            *found = half_space_of_line(snapper->arena, q, r);
        }
    }
    return least < INFINITY;
}

static bool find_start(const Snapper *snapper, hp_vec2 at, Vector *found) {
    const Vector p = snapper->probe ? vector_shadow(snapper->probe->points[0], 2) : (Vector){0};
    if (!snapper->probe || gap(snapper, p, at) >= VERTEX_REACH || !point_is_simple(p))
        return snap_to_vertex(snapper, at, true, found);
    *found = p;
    return true;
}

HalfSpace snap_new_line(const Snapper *snapper, hp_vec2 from, hp_vec2 to) {
    Arena *arena = snapper->arena;
    if (!snapper->enabled)
        return half_space_of_line(arena, freely(snapper, from), freely(snapper, to));
    Vector q = nearest_crossing(snapper, from), r;
    const bool starts_on_point = find_start(snapper, from, &q);
    const hp_line drawn = {from, to};
    const Point by = snap_relative(snapper, to, from);
    /* A drag within one square of the grid gives only a direction. */
    if (hypot(by.x, by.y) < grid_spacing(snapper)) {
        const hp_vec3 way = space_direction(point_on_floor(by));
        to = point_flat(space_step(vector_nearest(q), way, grid_step(snapper).nearest));
    } else if (!starts_on_point && !snap_to_vertex(snapper, to, true, &r)) {
        const Grazed grazed = find_grazed(snapper, drawn, true, EDGE_REACH);
        HalfSpace found;
        if (grazed.shape && (find_along_edge(snapper, drawn, grazed, &found) ||
                             find_through_vertex(snapper, drawn, grazed_point(grazed, 0), &found)))
            return found;
    }
    return half_space_of_line(arena, q, snap_aim(snapper, q, to));
}

/* R - Q as an arrow between crossings: in just the same direction if a few steps more or less give
 * that, and otherwise rounded, at a length that rounding cannot turn much. */
static Vector arrow_on_grid(const Snapper *snapper, Vector along) {
    const double leeway = 4 * grid_spacing(snapper);
    const hp_vec3 rough = space_minus(vector_nearest(along), (hp_vec3){0});
    const Vector stride = grid_stride(snapper, along);
    Vector parallel = stride_to(snapper, (Vector){0}, stride, point_flat(rough));
    parallel = vector_is_zero(parallel) ? stride : parallel;
    if (gap(snapper, parallel, point_flat(rough)) <= leeway)
        return parallel;
    const double length = fmax(space_length(rough), leeway * snapper->camera->unit);
    return nearest_crossing(snapper, point_flat(space_scaled(space_direction(rough), length)));
}

static hp_line line_from(hp_vec2 q, Vector along) {
    return (hp_line){q, point_flat(space_step(point_on_floor(q), vector_nearest(along), 1))};
}

HalfSpace snap_slide(const Snapper *snapper, const HalfSpace *line, hp_vec2 by) {
    Arena *arena = snapper->arena;
    const hp_vec2 at = point_flat(space_step(vector_nearest(line->q), point_on_floor(by), 1));
    Vector along = vector_subtract(arena, line->r, line->q), q = freely(snapper, at);
    if (snapper->enabled) {
        along = arrow_on_grid(snapper, along);
        q = nearest_crossing(snapper, at);
        hp_line slid = line_from(at, along);
        Grazed grazed = find_grazed(snapper, slid, false, EDGE_REACH);
        if (!grazed.shape) {
            slid = line_from(vector_nearest_xy(q), along);
            grazed = find_grazed(snapper, slid, false, LOOKS_ON);
        }
        HalfSpace found;
        if (grazed.shape && find_along_edge(snapper, slid, grazed, &found))
            return found;
        if (grazed.shape)
            q = stride_to(snapper, grazed_point(grazed, 0), grid_stride(snapper, along), at);
    }
    return half_space_of_line(arena, q, vector_add(arena, q, along));
}
