/* Snapping.
 *
 * Doubles decide what is within reach of the pointer, and the result is then constructed in
 * fractions, so what looks snapped has a sign of exactly 0. In order of preference:
 *
 *   a point   goes to a vertex, onto an edge or a line, to the grid, or else to short decimals
 *   a line    goes along an edge, through a vertex, or else between two grid points
 *   a plane   goes through up to three vertices, or else keeps a round N
 *
 * Lines and planes snap only to "simple" vertices, whose numbers a person might have typed. Through
 * the crossings of earlier cuts, they would make the numbers longer with every cut. */
#include "editor/snap.h"

#include "base/memory.h"
#include "exhibits/planes.h"
#include "exhibits/table.h"
#include "number/text.h"

/* In points. SLACK is how far along a line a point may be moved for the sake of shorter numbers,
 * and a vertex within LOOKS_ON of a line looks as if it were on it. */
static const double GRID_REACH = 9, PROBE_GRID_REACH = 5, SLACK = 7, LOOKS_ON = 3;

Snapper snapper_for(Arena *arena, const Display *display, bool enabled) {
    const View *view = display_view(display);
    return (Snapper){.arena = arena,
                     .scene = &display->scene,
                     .view = view,
                     .camera = &display_viewport(display)->camera,
                     .enabled = enabled,
                     .cell_side = view->cell_side ? view->cell_side(display) : 0,
                     .cut_triangle =
                         display_exhibit(display)->uses_lines ? display->setup.focus : 0,
                     .probe = display->setup.pinned ? display->probe : NULL};
}

/* ---- Rounding ---- */

static Number round_to_step(Arena *arena, double value, Number step) {
    const Number exact = number_of_double(arena, clamp_finite(value));
    const Number rounded = number_round(arena, exact, step);
    return isfinite(rounded.nearest) ? rounded : exact;
}

Vector round_point(Arena *arena, hp_vec3 p, Number step) {
    return (Vector){round_to_step(arena, p.x, step), round_to_step(arena, p.y, step),
                    round_to_step(arena, p.z, step)};
}

static bool point_is_simple(Vector p) {
    return number_is_simple(p.x) && number_is_simple(p.y) && number_is_simple(p.z);
}

Number snap_fine_step(const Snapper *snapper) {
    return round_step(snapper->arena, snapper->camera->unit * (snapper->enabled ? 2 : 0.5));
}

/* To the fine step, or without snapping to the fewest decimals that stay under the pointer. */
static Number round_freely(const Snapper *snapper, double value) {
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

Number frustum_step(Arena *arena, const Viewport *viewport) {
    const double zoomed = viewport->is_moved ? 14 * viewport->camera.unit : INFINITY;
    return round_step(arena, fmin(viewport->radius / 16, zoomed));
}

double snap_gap(const Snapper *snapper, hp_vec3 a, hp_vec3 b) {
    return space_length(space_minus(a, b)) / snapper->camera->unit;
}

/* Where p is from `origin`, in points. Distances are compared there, where little overflows. */
static Point seen_from(const Snapper *snapper, hp_vec2 p, hp_vec2 origin) {
    return (Point){(p.x - origin.x) / snapper->camera->unit,
                   (p.y - origin.y) / snapper->camera->unit};
}

/* The same, between their shadows on the floor. */
static double gap(const Snapper *snapper, Vector p, hp_vec2 at) {
    return snap_gap(snapper, point_on_floor(vector_nearest_xy(p)), point_on_floor(at));
}

static bool is_within(const Snapper *snapper, Vector p, hp_vec2 at, double reach) {
    return snapper->enabled && gap(snapper, p, at) < reach;
}

static Vector free_point(const Snapper *snapper, hp_vec2 at) {
    return (Vector){.x = round_freely(snapper, at.x), .y = round_freely(snapper, at.y)};
}

static Number grid_step(const Snapper *snapper) {
    return camera_grid_step(snapper->arena, snapper->camera);
}

/* The same in points. */
static double grid_spacing(const Snapper *snapper) {
    return grid_step(snapper).nearest / snapper->camera->unit;
}

static Vector nearest_grid_point(const Snapper *snapper, hp_vec2 at) {
    return round_point(snapper->arena, point_on_floor(at), grid_step(snapper));
}

static Vector to_grid(const Snapper *snapper, hp_vec2 at, double reach) {
    const Vector nearest = nearest_grid_point(snapper, at);
    return is_within(snapper, nearest, at, reach) ? nearest : free_point(snapper, at);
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

/* ---- Points: onto a line ---- */

static size_t written_length(Vector p) {
    Buffer text = {0};
    vector_write(p, true, &text);
    const size_t length = text.length;
    buffer_free(&text);
    return length;
}

/* The point of the line through a and b that has the shortest numbers, among those close to the
 * foot of `near`. It fails if that is out of reach, or too long for a file.
 *
 * Every a + t(b - a) is on the line. The candidates are those for which one coordinate is round,
 * and those for which t is, since that makes all of them decimals. */
static bool snap_onto_line(const Snapper *snapper, Vector a, Vector b, hp_vec3 near,
                           Vector *found) {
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

/* ---- Points: vertices and edges within reach ---- */

static bool attracts(const Snapper *snapper, size_t shape) {
    return snapper->enabled && snapper->view->shows(snapper->scene, snapper->scene->shapes[shape]);
}

static bool is_moved(const Snapper *snapper, size_t shape, size_t vertex) {
    const Handle *moved = snapper->moved;
    return moved && moved->index == shape &&
           (moved->kind == HANDLE_GRIP || moved->vertex == vertex);
}

/* To the nearest within reach, if there is one. */
static bool snap_to_vertex(const Snapper *snapper, hp_vec2 at, bool only_simple, Vector *found) {
    double nearest = VERTEX_REACH;
    bool is_found = false;
    for (size_t i = 0; i < snapper->scene->shape_count; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        const size_t count = attracts(snapper, i) ? shape->count : 0;
        for (size_t j = 0; j < count; j++) {
            const Point p = seen_from(snapper, point_flat(shape->nearest[j]), at);
            if (fabs(p.x) < nearest && fabs(p.y) < nearest && !is_moved(snapper, i, j) &&
                hypot(p.x, p.y) < nearest &&
                (!only_simple || point_is_simple(vector_shadow(shape->points[j], 2)))) {
                nearest = hypot(p.x, p.y);
                *found = vector_shadow(shape->points[j], 2);
                is_found = true;
            }
        }
    }
    return is_found;
}

/* Whether the line is surely more than `reach` from the origin. This takes no square root, and
 * rules out most edges. */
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
            const Point q = seen_from(snapper, point_flat(shape->nearest[j]), at),
                        r = seen_from(snapper, point_flat(shape->nearest[next]), at);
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
    const Shape *shape = snapper->moved ? snapper->scene->shapes[snapper->moved->index] : NULL;
    Vector found;
    for (size_t i = 0; shape && i < shape->count && i < MOST_CORNERS; i++)
        if (snap_to_vertex(snapper, point_step(point_flat(shape->nearest[i]), by, 1), false,
                           &found))
            return vector_subtract(arena, found, vector_shadow(shape->points[i], 2));
    return snaps_to_cells(snapper)
               ? round_point(arena, point_on_floor(by), number_of_double(arena, snapper->cell_side))
               : to_grid(snapper, by, GRID_REACH);
}

/* ---- Lines: the grid ----
 *
 * Q and R land on the grid, so that N and c are numbers to work with on paper. For the line to pass
 * through a vertex as well, they move along it to where it meets grid points. */

enum { GRID_POINTS_AROUND = 9 };

/* Number 0 is the nearest, and the others are its neighbours. */
static Vector grid_point_around(const Snapper *snapper, hp_vec2 at, int number) {
    const Vector steps = vector_whole((number + 1) % 3 - 1, (number / 3 + 1) % 3 - 1, 0);
    return vector_add(snapper->arena, nearest_grid_point(snapper, at),
                      vector_scale(snapper->arena, steps, grid_step(snapper)));
}

/* A line's "stride" is the shortest arrow along it from one grid point to another. A slope of 3/8,
 * in lowest terms, goes 8 steps across for 3 up. */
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

/* ---- Lines: the vertices that they pass ---- */

/* A vertex that a line nearly passes through. */
typedef struct {
    const Shape *shape; /* NULL if there is none */
    size_t vertex;
} Grazed;

static Vector grazed_point(Grazed grazed, size_t further) {
    return vector_shadow(grazed.shape->points[(grazed.vertex + further) % grazed.shape->count], 2);
}

static double gap_to_line(const Snapper *snapper, hp_line line, Vector p) {
    const hp_vec2 at = vector_nearest_xy(p);
    return line_distance(seen_from(snapper, line.q, at), seen_from(snapper, line.r, at),
                         (Point){0, 0});
}

/* The simple vertex that the line passes nearest, among those of the shapes that it cuts. If it
 * turns about its Q, one close to that is always near the line, and does not count. */
static Grazed find_grazed(const Snapper *snapper, hp_line line, bool turns, double reach) {
    /* Where hundreds of vertices are within reach, nobody is aiming at one of them. */
    int tries_left = 200;
    const Point across =
        point_turned(point_direction((Point){0, 0}, seen_from(snapper, line.r, line.q)));
    Grazed found = {0};
    for (size_t i = 0; i < snapper->scene->shape_count; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        const bool is_cut =
            shape->written.keyword == KEYWORD_POLYGON || i + 1 == snapper->cut_triangle;
        for (size_t j = 0; j < shape->count && is_cut && tries_left > 0; j++) {
            const Point p = seen_from(snapper, point_flat(shape->nearest[j]), line.q);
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

/* The nearest grid point other than the pivot, preferring one whose line does not mislead. */
static Vector aim_at_grid(const Snapper *snapper, Vector pivot, hp_vec2 at) {
    const double penalty = grid_spacing(snapper);
    Vector best = pivot;
    double least = INFINITY;
    for (int i = 0; i < GRID_POINTS_AROUND; i++) {
        const Vector candidate = grid_point_around(snapper, at, i);
        double cost = gap(snapper, candidate, at);
        if (cost >= least || vector_equal(candidate, pivot))
            continue;
        cost += misleads(snapper, pivot, candidate) ? penalty : 0;
        if (cost < least) {
            least = cost;
            best = candidate;
        }
    }
    return best;
}

/* ---- Lines: turning, drawing and sliding ---- */

Vector snap_aim(const Snapper *snapper, Vector pivot, hp_vec2 at) {
    Vector found;
    if (!snapper->enabled)
        return free_point(snapper, at);
    if (snap_to_vertex(snapper, at, true, &found) && !vector_equal(found, pivot))
        return found;
    const Grazed grazed =
        find_grazed(snapper, (hp_line){vector_nearest_xy(pivot), at}, true, EDGE_REACH);
    if (grazed.shape && aim_through(snapper, pivot, grazed_point(grazed, 0), at, &found))
        return found;
    return aim_at_grid(snapper, pivot, at);
}

/* Both ends are free, so Q may go to a neighbouring grid point if that lets R stay nearer. */
static bool find_through_vertex(const Snapper *snapper, hp_line drawn, Vector vertex,
                                HalfSpace *found) {
    double least = INFINITY;
    for (int i = 0; i < GRID_POINTS_AROUND; i++) {
        const Vector q = grid_point_around(snapper, drawn.q, i);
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

/* A new line may start on a pinned P or on a vertex. */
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
        return half_space_of_line(arena, free_point(snapper, from), free_point(snapper, to));
    Vector q = nearest_grid_point(snapper, from), r;
    const bool starts_on_point = find_start(snapper, from, &q);
    const hp_line drawn = {from, to};
    const Point by = seen_from(snapper, to, from);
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

/* R - Q as an arrow between grid points. It keeps its exact direction if changing its length by a
 * few steps allows that. Otherwise it is rounded, and made long enough for that to turn it little.
 */
static Vector arrow_on_grid(const Snapper *snapper, Vector along) {
    const double leeway = 4 * grid_spacing(snapper);
    const hp_vec3 rough = space_minus(vector_nearest(along), (hp_vec3){0});
    const Vector stride = grid_stride(snapper, along);
    Vector parallel = stride_to(snapper, (Vector){0}, stride, point_flat(rough));
    parallel = vector_is_zero(parallel) ? stride : parallel;
    if (gap(snapper, parallel, point_flat(rough)) <= leeway)
        return parallel;
    const double length = fmax(space_length(rough), leeway * snapper->camera->unit);
    return nearest_grid_point(snapper, point_flat(space_scaled(space_direction(rough), length)));
}

static hp_line line_from(hp_vec2 q, Vector along) {
    return (hp_line){q, point_flat(space_step(point_on_floor(q), vector_nearest(along), 1))};
}

HalfSpace snap_slide(const Snapper *snapper, const HalfSpace *line, hp_vec2 by) {
    Arena *arena = snapper->arena;
    const hp_vec2 at = point_flat(space_step(vector_nearest(line->q), point_on_floor(by), 1));
    Vector along = vector_subtract(arena, line->r, line->q), q = free_point(snapper, at);
    if (snapper->enabled) {
        along = arrow_on_grid(snapper, along);
        q = nearest_grid_point(snapper, at);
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

/* ---- A point into a plane: two coordinates are rounded, and its equation gives the third ---- */

/* The vertex farthest from the point `from`, or from the line through it if there is a direction.
 */
static size_t farthest(const Shape *shape, hp_vec3 from, const hp_vec3 *direction) {
    size_t found = 0;
    double most = 0;
    for (size_t i = 0; i < shape->count; i++) {
        hp_vec3 away = space_minus(shape->nearest[i], from);
        away = direction ? space_cross(away, *direction) : away;
        const double distance = fabs(away.x) + fabs(away.y) + fabs(away.z);
        if (distance > most) {
            most = distance;
            found = i;
        }
    }
    return found;
}

bool find_leaning_plane(Arena *arena, const Shape *shape, size_t vertex, Plane *plane) {
    const hp_vec3 from = shape->nearest[vertex];
    const size_t second = farthest(shape, from, NULL);
    const hp_vec3 along = space_direction(space_minus(shape->nearest[second], from));
    const Vector normal = vector_normal(arena, shape->points[vertex], shape->points[second],
                                        shape->points[farthest(shape, from, &along)]);
    if (shape_is_triangle(shape) || vector_is_zero(vector_shadow(normal, 2)))
        return false;
    *plane = plane_through(arena, shape->points[vertex], normal);
    return true;
}

/* Moves p along the axis that is closest to the normal, since that is the shortest way. */
static Vector moved_into(Arena *arena, const Plane *plane, Vector p) {
    const int axis = vector_main_axis(plane->normal);
    const Number too_far =
        number_divide(arena, plane_height(arena, plane, p), vector_at(plane->normal, axis));
    return vector_subtract(
        arena, p, vector_scale(arena, vector_whole(axis == 0, axis == 1, axis == 2), too_far));
}

Vector kept_flat(Arena *arena, const Shape *shape, size_t vertex, Vector to) {
    Plane plane;
    if (shape->is_2d || !find_leaning_plane(arena, shape, vertex, &plane))
        return to;
    if (number_sign(plane.normal.z) == 0)
        return moved_into(arena, &plane, to);
    to.z = number_subtract(arena, to.z,
                           number_divide(arena, plane_height(arena, &plane, to), plane.normal.z));
    return to;
}

Vector snap_into_plane(const Snapper *snapper, const Plane *plane, hp_vec3 at) {
    Arena *arena = snapper->arena;
    const hp_vec3 foot = plane_foot(plane, at);
    const Vector over_grid = moved_into(arena, plane, round_point(arena, foot, grid_step(snapper)));
    if (snapper->enabled && snap_gap(snapper, vector_nearest(over_grid), foot) <= EDGE_REACH)
        return over_grid;
    return moved_into(arena, plane,
                      (Vector){round_freely(snapper, foot.x), round_freely(snapper, foot.y),
                               round_freely(snapper, foot.z)});
}

Vector snap_into_triangle(const Snapper *snapper, const Vector corners[3], const Plane *plane,
                          hp_vec3 at) {
    const hp_vec3 foot = plane_foot(plane, at);
    Vector found;
    for (int i = 0; i < 3; i++)
        if (snap_gap(snapper, vector_nearest(corners[i]), foot) < VERTEX_REACH)
            return corners[i];
    for (int i = 0; i < 3; i++)
        if (snap_onto_line(snapper, corners[i], corners[(i + 1) % 3], foot, &found))
            return found;
    return snap_into_plane(snapper, plane, foot);
}

/* ---- Planes ---- */

HalfSpace plane_slid(const Snapper *snapper, const HalfSpace *plane, double distance, bool rounds) {
    Arena *arena = snapper->arena;
    const Number fine = snap_fine_step(snapper);
    if (plane->given != GIVEN_BY_NORMAL) {
        const Vector by =
            round_point(arena, space_scaled(plane_unit_normal(&plane->plane), distance), fine);
        return half_space_of_points(arena, vector_add(arena, plane->p, by),
                                    vector_add(arena, plane->q, by),
                                    vector_add(arena, plane->r, by));
    }
    /* c changes by the distance times the length of N, so its step goes by the size of N too. */
    const Vector normal = plane->plane.normal;
    const Number size = number_abs(vector_at(normal, vector_main_axis(normal)));
    const Number step =
        number_multiply(arena, fine, number_power(arena, 10, number_magnitude(size)));
    const double rough = clamp_finite(distance * space_length(plane->plane.rough_normal));
    const Number change =
        number_round(arena, number_multiply(arena, size, number_of_double(arena, rough)), step);
    const Number constant = number_add(arena, plane->plane.constant, change);
    return half_space_of_normal(normal, rounds ? number_round(arena, constant, step) : constant);
}

HalfSpace plane_facing(const Snapper *snapper, hp_vec3 direction, hp_vec3 through) {
    const Vector normal =
        round_point(snapper->arena, direction, number_fraction(1, snapper->enabled ? 20 : 100));
    return half_space_of_normal(normal,
                                round_freely(snapper, space_dot(vector_nearest(normal), through)));
}

/* Up to three simple vertices near the plane, far enough apart to hold it steady. */
static int choose_anchors(const Snapper *snapper, const Plane *plane, const Shape *polygon,
                          Vector anchors[3]) {
    const double reach = EDGE_REACH * snapper->camera->unit;
    /* One exact distance is enough. The rest are measured from that vertex. */
    const hp_vec3 normal = plane_unit_normal(plane), first = polygon->nearest[0];
    const double first_distance = plane_distance(plane, first);
    hp_vec3 origin = {0}, along = {0};
    size_t near = 0;
    /* Where hundreds are near and none is simple, the rest will not be either. */
    int count = 0, tries_left = 200;
    for (size_t i = 0; i < polygon->count; i++) {
        const hp_vec3 p = polygon->nearest[i];
        if (!(fabs(first_distance + space_dot(normal, space_minus(p, first))) < reach))
            continue;
        near++;
        const hp_vec3 away = space_minus(p, origin);
        const bool is_apart =
            count == 0 || space_length(count == 2 ? space_cross(away, along) : away) > 6 * reach;
        if (count == 3 || !is_apart || tries_left-- <= 0 || !point_is_simple(polygon->points[i]))
            continue;
        origin = count == 0 ? p : origin;
        along = space_direction(away);
        anchors[count++] = polygon->points[i];
    }
    /* Three would lay the plane on the polygon, which is right only if all of it is near. */
    return count == 3 && near < polygon->count ? 2 : count;
}

HalfSpace snap_plane(const Snapper *snapper, const HalfSpace *plane, const Shape *polygon) {
    Arena *arena = snapper->arena;
    Vector anchors[3];
    const int count = snapper->enabled && polygon && half_space_is_valid(plane)
                          ? choose_anchors(snapper, &plane->plane, polygon, anchors)
                          : 0;
    if (count == 0)
        return *plane;

    /* Keep N if that passes through them all. */
    const Vector normal = plane->plane.normal;
    HalfSpace snapped = half_space_of_normal(normal, vector_dot(arena, normal, anchors[0]));
    bool keeps_normal = true;
    for (int i = 1; i < count; i++)
        keeps_normal &= plane_side(&snapped.plane, anchors[i]) == 0;

    /* Otherwise give the plane by three points. With only two anchors, the third keeps its tilt. */
    const hp_vec3 facing = plane_unit_normal(&plane->plane);
    if (!keeps_normal && count == 2) {
        const hp_vec3 along =
            space_direction(space_minus(vector_nearest(anchors[1]), vector_nearest(anchors[0])));
        const Number step = snap_fine_step(snapper);
        const hp_vec3 across = space_scaled(space_cross(facing, along), 64 * step.nearest);
        anchors[2] = vector_add(arena, anchors[0], round_point(arena, across, step));
    }
    if (!keeps_normal)
        snapped = half_space_of_points(arena, anchors[0], anchors[1], anchors[2]);
    if (!half_space_is_valid(&snapped))
        return *plane;
    return space_dot(plane_unit_normal(&snapped.plane), facing) > 0 ? snapped
                                                                    : half_space_flipped(&snapped);
}
