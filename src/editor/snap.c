#include "editor/snap.h"

#include "explain/facts.h"

/* In points on the screen. */
static const double VERTEX_REACH = 10, EDGE_REACH = 6, GRID_REACH = 9, PROBE_GRID_REACH = 5;

double round_to_step(double value, double step) {
    const double rounded = round(value / step) * step + 0.0;
    return isfinite(rounded) ? rounded : clamp_finite(value);
}

double snap_fine_step(const Snapper *snapper) {
    return camera_binary_step(snapper->camera, snapper->enabled ? 2.5 : 0.5);
}

static hp_vec2 on_lattice(hp_vec2 p, double step) {
    return (hp_vec2){round_to_step(p.x, step), round_to_step(p.y, step)};
}

/* Where p is, in points from `origin`. Distances are compared there, where nothing overflows. */
static Point relative(const Snapper *snapper, hp_vec2 p, hp_vec2 origin) {
    return (Point){(p.x - origin.x) / snapper->camera->unit,
                   (p.y - origin.y) / snapper->camera->unit};
}

static double gap(const Snapper *snapper, hp_vec2 a, hp_vec2 b) {
    return point_distance(relative(snapper, a, b), (Point){0, 0});
}

static double gap_to_line(const Snapper *snapper, hp_line line, hp_vec2 p) {
    return line_distance(relative(snapper, line.q, p), relative(snapper, line.r, p), (Point){0, 0});
}

static hp_vec2 to_grid(const Snapper *snapper, hp_vec2 at, double reach) {
    const hp_vec2 crossing = on_lattice(at, camera_grid_step(snapper->camera));
    return snapper->enabled && gap(snapper, crossing, at) <= reach
               ? crossing
               : on_lattice(at, snap_fine_step(snapper));
}

double snap_height(const Snapper *snapper, double z) {
    return to_grid(snapper, (hp_vec2){z, 0}, GRID_REACH).x;
}

static bool snaps_to_cells(const Snapper *snapper) {
    return snapper->enabled && snapper->cell_side > 0;
}

static hp_vec2 to_cell_centre(const Snapper *snapper, hp_vec2 at) {
    const double side = snapper->cell_side;
    return (hp_vec2){clamp_finite((floor(at.x / side) + 0.5) * side),
                     clamp_finite((floor(at.y / side) + 0.5) * side)};
}

static bool is_exactly_on(hp_line line, hp_vec2 p) {
    return isfinite(p.x) && isfinite(p.y) && side_of(line.q, line.r, p) == 0;
}

/* q + t(r - q) is exact for short coordinates when t is a multiple of a power of two. */
static double short_fraction(const Snapper *snapper, hp_line line, hp_vec2 near) {
    const double t = point_along(relative(snapper, line.q, near), relative(snapper, line.r, near),
                                 (Point){0, 0});
    return round_to_step(t, exp2(ceil(log2(6 / gap(snapper, line.q, line.r)))));
}

/* A point near `at` that is exactly on the line. Between decimals there is often none. */
static bool find_on_line(const Snapper *snapper, hp_line line, hp_vec2 at, hp_vec2 *found) {
    const hp_vec2 candidates[] = {to_grid(snapper, at, GRID_REACH),
                                  point_between(line.q, line.r, short_fraction(snapper, line, at)),
                                  {on_lattice(at, snap_fine_step(snapper)).x, line.q.y},
                                  {line.q.x, on_lattice(at, snap_fine_step(snapper)).y}};
    for (int i = 0; i < 4; i++)
        if (is_exactly_on(line, candidates[i]) &&
            gap(snapper, candidates[i], at) < 2 * VERTEX_REACH) {
            *found = candidates[i];
            return true;
        }
    return false;
}

static bool is_moved(const Snapper *snapper, size_t shape, size_t vertex) {
    const Handle *moved = snapper->moved;
    return moved && moved->index == shape &&
           (moved->kind == HANDLE_GRIP || moved->vertex == vertex);
}

static bool find_vertex(const Snapper *snapper, hp_vec2 at, hp_vec2 *found) {
    double nearest = VERTEX_REACH;
    for (size_t i = 0; i < snapper->scene->shape_count && snapper->enabled; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        for (size_t j = 0; j < shape->count; j++) {
            const hp_vec2 vertex = point_flat(shape->points[j]);
            if (fabs(vertex.x - at.x) < nearest * snapper->camera->unit &&
                fabs(vertex.y - at.y) < nearest * snapper->camera->unit &&
                !is_moved(snapper, i, j) && gap(snapper, vertex, at) < nearest) {
                nearest = gap(snapper, vertex, at);
                *found = vertex;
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

static bool find_on_edge(const Snapper *snapper, hp_vec2 at, bool triangles_only, hp_vec2 *found) {
    const double margin = EDGE_REACH * snapper->camera->unit;
    double nearest = EDGE_REACH;
    /* Where hundreds of edges pass within reach, nobody is aiming at one of them. */
    int tries_left = 200;
    for (size_t i = 0; i < snapper->scene->shape_count && snapper->enabled && tries_left; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        for (size_t j = 0;
             j < shape->count && tries_left && (shape->kind == SHAPE_TRIANGLE || !triangles_only);
             j++) {
            const size_t next = j + 1 < shape->count ? j + 1 : 0;
            const hp_line edge = {point_flat(shape->points[j]), point_flat(shape->points[next])};
            if ((edge.q.x < at.x - margin && edge.r.x < at.x - margin) ||
                (edge.q.x > at.x + margin && edge.r.x > at.x + margin) || is_moved(snapper, i, j) ||
                is_moved(snapper, i, next) || point_equal(edge.q, edge.r))
                continue;
            const Point q = relative(snapper, edge.q, at), r = relative(snapper, edge.r, at);
            if (line_is_far(q, r, nearest))
                continue;
            const double distance = segment_distance(q, r, (Point){0, 0});
            tries_left -= distance < EDGE_REACH;
            if (distance < nearest && find_on_line(snapper, edge, at, found))
                nearest = distance;
        }
    }
    return nearest < EDGE_REACH;
}

static bool find_on_cutter(const Snapper *snapper, hp_vec2 at, hp_vec2 *found) {
    Cutter cutter = scene_cutter(snapper->scene);
    return snapper->enabled && cutter.kind == CUTTER_LINE &&
           gap_to_line(snapper, cutter.line, at) < EDGE_REACH &&
           find_on_line(snapper, cutter.line, at, found);
}

hp_vec2 snap_probe(const Snapper *snapper, hp_vec2 at) {
    const Scene *scene = snapper->scene;
    hp_vec2 found;
    if (snaps_to_cells(snapper))
        return to_cell_centre(snapper, at);
    /* The pointer can come back to the probe that a file names, however many digits it has. */
    if (snapper->enabled && scene->has_probe && !snapper->probe &&
        gap(snapper, scene->probe, at) < EDGE_REACH)
        return scene->probe;
    if (find_vertex(snapper, at, &found) || find_on_edge(snapper, at, true, &found) ||
        (scene->shape_count == 0 && find_on_cutter(snapper, at, &found)))
        return found;
    return to_grid(snapper, at, PROBE_GRID_REACH);
}

hp_vec2 snap_point(const Snapper *snapper, hp_vec2 at) {
    hp_vec2 found;
    if (snaps_to_cells(snapper))
        return find_vertex(snapper, at, &found) ? found : to_cell_centre(snapper, at);
    if (snapper->enabled && snapper->probe && gap(snapper, *snapper->probe, at) < VERTEX_REACH)
        return *snapper->probe;
    if (find_vertex(snapper, at, &found) ||
        (snapper->moved && find_on_cutter(snapper, at, &found)) ||
        find_on_edge(snapper, at, false, &found))
        return found;
    return to_grid(snapper, at, GRID_REACH);
}

hp_vec2 snap_shift(const Snapper *snapper, hp_vec2 by) {
    enum { MOST_CORNERS = 8 };
    const Shape *shape = snapper->scene->shapes[snapper->moved->index];
    for (size_t i = 0; i < shape->count && i < MOST_CORNERS; i++) {
        const hp_vec2 corner = point_flat(shape->points[i]);
        hp_vec2 found;
        if (find_vertex(snapper, point_step(corner, by, 1), &found) &&
            point_equal(point_step(corner, point_minus(found, corner), 1), found))
            return point_minus(found, corner);
    }
    return snaps_to_cells(snapper) ? on_lattice(by, snapper->cell_side)
                                   : to_grid(snapper, by, GRID_REACH);
}

/* The polygon vertex that the line passes nearest, if within reach, and its neighbours. One close
 * to `pivot` is always near the line, so it does not count. */
static bool find_grazed(const Snapper *snapper, hp_line line, const hp_vec2 *pivot,
                        hp_vec2 found[3]) {
    const Point across =
        point_turned(point_direction((Point){0, 0}, relative(snapper, line.r, line.q)));
    double nearest = EDGE_REACH;
    for (size_t i = 0; i < snapper->scene->shape_count && snapper->enabled; i++) {
        const Shape *shape = snapper->scene->shapes[i];
        const bool is_cut = shape->kind == SHAPE_POLYGON || i + 1 == snapper->cut_triangle;
        for (size_t j = 0; j < shape->count && is_cut; j++) {
            const hp_vec2 vertex = point_flat(shape->points[j]);
            const double distance = fabs(point_dot(across, relative(snapper, vertex, line.q)));
            if (distance < nearest && (!pivot || gap(snapper, vertex, *pivot) > 4 * EDGE_REACH)) {
                nearest = distance;
                found[0] = vertex;
                found[1] = point_flat(shape->points[(j + 1) % shape->count]);
                found[2] = point_flat(shape->points[(j + shape->count - 1) % shape->count]);
            }
        }
    }
    return nearest < EDGE_REACH;
}

hp_vec2 snap_aim(const Snapper *snapper, hp_vec2 pivot, hp_vec2 at, const hp_vec2 *former) {
    hp_vec2 found, grazed[3] = {{0, 0}};
    if (find_vertex(snapper, at, &found))
        return found;
    const hp_vec2 free = to_grid(snapper, at, GRID_REACH);
    if (point_equal(free, pivot))
        return free;
    if (find_grazed(snapper, (hp_line){pivot, at}, &pivot, grazed) ||
        find_grazed(snapper, (hp_line){pivot, free}, &pivot, grazed))
        return find_on_line(snapper, (hp_line){pivot, grazed[0]}, at, &found) ? found : grazed[0];
    /* Along its own line, the point changes the length of N and nothing else. */
    if (snapper->enabled && former &&
        gap_to_line(snapper, (hp_line){pivot, *former}, at) < EDGE_REACH &&
        find_on_line(snapper, (hp_line){pivot, *former}, at, &found))
        return found;
    return free;
}

static hp_line along_edge(const Snapper *snapper, hp_line line, hp_vec2 a, hp_vec2 b) {
    const bool agrees = point_dot(relative(snapper, b, a), relative(snapper, line.r, line.q)) > 0;
    const hp_line edge = agrees ? (hp_line){a, b} : (hp_line){b, a};
    const hp_line near = {point_between(a, b, short_fraction(snapper, (hp_line){a, b}, line.q)),
                          point_between(a, b, short_fraction(snapper, (hp_line){a, b}, line.r))};
    return is_exactly_on(edge, near.q) && is_exactly_on(edge, near.r) ? near : edge;
}

static hp_line through_vertex(const Snapper *snapper, hp_line line, hp_vec2 vertex) {
    const hp_vec2 direction = point_minus(line.r, line.q);
    const hp_line from_vertex = {vertex, point_step(vertex, direction, 1)};
    const hp_vec2 q = point_step(vertex, direction, short_fraction(snapper, from_vertex, line.q));
    const hp_line near = {q, point_step(q, direction, 1)};
    return cutter_is_valid((Cutter){.kind = CUTTER_LINE, .line = near}) &&
                   is_exactly_on(near, vertex)
               ? near
               : from_vertex;
}

hp_line snap_slide(const Snapper *snapper, hp_line line, hp_vec2 by) {
    by = to_grid(snapper, by, PROBE_GRID_REACH);
    line = (hp_line){point_step(line.q, by, 1), point_step(line.r, by, 1)};
    hp_vec2 grazed[3] = {{0, 0}};
    if (!find_grazed(snapper, line, NULL, grazed))
        return line;
    if (!is_exactly_on(line, grazed[0]))
        line = through_vertex(snapper, line, grazed[0]);
    for (int i = 1; i < 3; i++)
        if (gap(snapper, grazed[i], grazed[0]) > 4 * EDGE_REACH &&
            gap_to_line(snapper, line, grazed[i]) < EDGE_REACH && !is_exactly_on(line, grazed[i]))
            return along_edge(snapper, line, grazed[0], grazed[i]);
    return line;
}
