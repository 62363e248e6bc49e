/* A convex polygon split by a line or a plane, by Eberly's walk, in three stages:
 *
 * 1. Go once round the polygon, take the sign of each vertex's height, and note where it changes.
 *    That is all that classifying needs.
 * 2. Find the two ends of the run, which is the stretch of vertices on the upper side.
 * 3. Write the run as one piece and the rest as the other, with the two end points in both.
 *
 * algorithms/walk.c is the same method without the tuning. */
#include "library/exact/heights.h"

/* ---- Planes ---- */

hp_plane hp_plane_from_normal(hp_vec3 normal, double constant) {
    return (hp_plane){.form = HP_PLANE_NORMAL, .normal = normal, .constant = constant};
}

hp_plane hp_plane_from_points(hp_vec3 p, hp_vec3 q, hp_vec3 r) {
    return (hp_plane){.form = HP_PLANE_POINTS, .points = {p, q, r}};
}

hp_plane hp_plane_from_line(hp_line line) {
    return hp_upright(line);
}

hp_status hp_plane_side(const hp_plane *plane, hp_vec3 p, int *sign) {
    hp_heights heights;
    const hp_status status = hp_heights_init(&heights, plane, 3);
    return status != HP_OK ? status : hp_heights_sign(&heights, p, 3, sign);
}

/* ---- 1. The signs ---- */

typedef struct {
    bool too_few;                        /* under three vertices */
    size_t positive_runs, negative_runs; /* stretches of vertices above, and below, the plane */
    size_t run_first, run_last; /* the ends of a run on the side that the sign rule picks */
    bool edge_in_plane;
    /* Of the vertices on the plane that have a neighbour off it, the first and last in
     * dictionary order. */
    bool touches;
    hp_vec3 contacts[2];
} Pattern;

static inline void add_contact(Pattern *pattern, hp_vec3 p) {
    if (!pattern->touches || hp_order3(p, pattern->contacts[0]) < 0)
        pattern->contacts[0] = p;
    if (!pattern->touches || hp_order3(p, pattern->contacts[1]) > 0)
        pattern->contacts[1] = p;
    pattern->touches = true;
}

/* Notes the edge that arrives at vertex i. */
HP_INLINE void add_edge(Pattern *pattern, hp_ring ring, size_t i, int from_sign, int sign, int up) {
    const size_t before = hp_ring_previous(ring, i);
    if (sign != from_sign) {
        pattern->positive_runs += sign > 0;
        pattern->negative_runs += sign < 0;
        pattern->run_first = sign == up ? i : pattern->run_first;
        pattern->run_last = from_sign == up ? before : pattern->run_last;
    }
    if (from_sign * sign != 0)
        return;
    const hp_vec3 from = hp_ring_at(ring, before), to = hp_ring_at(ring, i);
    if (from_sign == sign)
        pattern->edge_in_plane |= !hp_same3(from, to);
    else
        add_contact(pattern, sign == 0 ? to : from);
}

/* The first vertex from i on that is not surely on the given side. Large polygons spend their time
 * here, so the loop calls nothing, and the plane is turned to face that side beforehand. */
HP_INLINE size_t skip_side(hp_ring ring, hp_rough_plane plane, size_t i, double side) {
    plane.normal = (hp_vec3){side * plane.normal.x, side * plane.normal.y, side * plane.normal.z};
    plane.constant *= side;
    for (; i < ring.count; i++) {
        const hp_rough_height height =
            hp_height_roughly(&plane, hp_ring_at(ring, i), ring.dimension);
        if (!(height.value > hp_height_error(height)))
            break;
    }
    return i;
}

/* `signs` gets one for each vertex, unless it is NULL. */
HP_INLINE hp_status find_pattern(hp_ring ring, hp_heights *heights, Pattern *pattern,
                                 signed char *signs) {
    *pattern = (Pattern){.too_few = ring.count < 3};
    if (pattern->too_few)
        return hp_ring_status(ring);
    int sign = 0;
    hp_status status =
        hp_heights_sign(heights, hp_ring_at(ring, ring.count - 1), ring.dimension, &sign);
    for (size_t i = 0; i < ring.count && status == HP_OK;) {
        const int from_sign = sign;
        status = hp_heights_sign(heights, hp_ring_at(ring, i), ring.dimension, &sign);
        add_edge(pattern, ring, i, from_sign, sign, heights->direction.sign);
        const size_t end = skip_side(ring, heights->rough, i + 1, sign);
        if (signs)
            memset(&signs[i], sign, end - i);
        i = end;
    }
    /* A run that goes all the way round has no start at which to count it. */
    pattern->positive_runs += sign > 0 && pattern->positive_runs == 0;
    pattern->negative_runs += sign < 0 && pattern->negative_runs == 0;
    return status;
}

static inline hp_configuration configuration_of(const Pattern *pattern) {
    const bool positive = pattern->positive_runs > 0, negative = pattern->negative_runs > 0;
    if (pattern->too_few)
        return HP_INVALID_POLYGON;
    if (positive == negative)
        return positive ? HP_SPLIT_BY_PLANE : HP_COINCIDENT_WITH_PLANE;
    if (!pattern->touches)
        return positive ? HP_POSITIVE_SIDE_STRICT : HP_NEGATIVE_SIDE_STRICT;
    if (!pattern->edge_in_plane && hp_same3(pattern->contacts[0], pattern->contacts[1]))
        return positive ? HP_POSITIVE_SIDE_VERTEX : HP_NEGATIVE_SIDE_VERTEX;
    return positive ? HP_POSITIVE_SIDE_EDGE : HP_NEGATIVE_SIDE_EDGE;
}

/* A flat convex polygon visits each side once, and keeps to one side of each of its edges. */
static inline bool is_irregular(const Pattern *pattern) {
    return pattern->positive_runs > 1 || pattern->negative_runs > 1 ||
           (pattern->positive_runs > 0 && pattern->negative_runs > 0 && pattern->edge_in_plane);
}

/* ---- 2. The ends of the run ---- */

typedef struct {
    size_t inside, outside; /* the run's last vertex, and its neighbour on the other side */
    bool on_plane;          /* the last vertex has height 0 */
} End;

/* Dictionary order breaks a tie, because it does not depend on the order of the vertices. */
HP_RARE static size_t highest_vertex(hp_ring ring, hp_heights *heights) {
    size_t highest = 0;
    for (size_t i = 1; i < ring.count; i++) {
        const hp_vec3 p = hp_ring_at(ring, i), peak = hp_ring_at(ring, highest);
        const int order = heights->direction.sign * hp_heights_compare(heights, p, peak);
        if (order > 0 || (order == 0 && hp_order3(p, peak) > 0))
            highest = i;
    }
    return highest;
}

/* Some vertex is on the other side, so the walk stops. */
HP_INLINE End walk(hp_ring ring, const signed char *signs, size_t start, bool back) {
    for (size_t from = start;;) {
        const size_t to = back ? hp_ring_previous(ring, from) : hp_ring_next(ring, from);
        if (signs[to] == -signs[start])
            return (End){from, to, signs[from] == 0};
        from = to;
    }
}

HP_INLINE void find_ends(hp_ring ring, hp_heights *heights, const Pattern *pattern,
                         const signed char *signs, End *back, End *on) {
    /* When there is only one run, the highest vertex is in it and its ends are already known. So
     * the walks may start from those. */
    size_t first = pattern->run_first, last = pattern->run_last;
    if (is_irregular(pattern))
        first = last = highest_vertex(ring, heights);
    *back = walk(ring, signs, first, true);
    *on = walk(ring, signs, last, false);
}

/* The point that both pieces get at one end of the run. */
HP_INLINE hp_vec3 end_point(hp_ring ring, hp_heights *heights, End end) {
    if (end.on_plane)
        return hp_ring_at(ring, end.inside);
    const hp_ring copy = ring; /* taking ring's address would stop GCC folding its dimension */
    return hp_crossing(heights, &copy, end.inside, end.outside);
}

/* ---- 3. The pieces ---- */

/* Writes `start`, the vertices first to last, and `finish`. Returns how many points that made. */
HP_INLINE size_t write_piece(void *buffer, hp_vec3 start, hp_ring ring, size_t first, size_t last,
                             hp_vec3 finish) {
    hp_piece piece = {buffer, 0, ring.dimension};
    hp_piece_add(&piece, start);
    if (first > last) {
        hp_piece_add_span(&piece, ring, first, ring.count);
        first = 0;
    }
    hp_piece_add_span(&piece, ring, first, last + 1);
    hp_piece_add(&piece, finish);
    hp_piece_close(&piece);
    return piece.count;
}

HP_INLINE void cut_in_two(hp_ring ring, hp_heights *heights, const Pattern *pattern,
                          const signed char *signs, void *positive, void *negative,
                          hp_split *split) {
    /* The sign rule: a plane and its opposite agree on which way is up, and so make one cut. */
    const int up = heights->direction.sign;
    End back, on;
    find_ends(ring, heights, pattern, signs, &back, &on);
    const hp_vec3 entry = end_point(ring, heights, back);
    const hp_vec3 exit = end_point(ring, heights, on);

    const size_t run =
        write_piece(up > 0 ? positive : negative, entry, ring, back.inside, on.inside, exit);
    const size_t rest =
        write_piece(up > 0 ? negative : positive, exit, ring, on.outside, back.outside, entry);
    split->positive_count = up > 0 ? run : rest;
    split->negative_count = up > 0 ? rest : run;
    split->intersection_count = 2;
    split->intersection[0] = entry;
    split->intersection[1] = exit;
}

HP_INLINE void keep_whole(hp_ring ring, const Pattern *pattern, void *positive, void *negative,
                          hp_split *split) {
    const bool above = pattern->positive_runs > 0;
    const size_t last = ring.count - 1;
    *(above ? &split->positive_count : &split->negative_count) = write_piece(
        above ? positive : negative, hp_ring_at(ring, 0), ring, 0, last, hp_ring_at(ring, last));
    if (pattern->touches) {
        const bool at_vertex = split->configuration == HP_POSITIVE_SIDE_VERTEX ||
                               split->configuration == HP_NEGATIVE_SIDE_VERTEX;
        split->intersection_count = at_vertex ? 1 : 2;
        split->intersection[0] = pattern->contacts[0];
        split->intersection[1] = pattern->contacts[1];
    }
}

HP_INLINE hp_status classify_ring(hp_ring ring, const hp_plane *plane,
                                  hp_configuration *configuration) {
    hp_heights heights;
    Pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = find_pattern(ring, &heights, &pattern, NULL);
    if (status == HP_OK)
        *configuration = configuration_of(&pattern);
    return status;
}

HP_INLINE hp_status split_ring(hp_ring ring, const hp_plane *plane, void *positive, void *negative,
                               size_t capacity, hp_split *split) {
    if (capacity <= ring.count || !positive || !negative)
        return HP_ERROR_BUFFER_TOO_SMALL;
    /* No piece is written until the walks are over, so till then a buffer can hold the signs. */
    signed char *signs = positive;
    hp_heights heights;
    Pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = find_pattern(ring, &heights, &pattern, signs);
    if (status != HP_OK)
        return status;

    const bool above = pattern.positive_runs > 0, below = pattern.negative_runs > 0;
    *split = (hp_split){.configuration = configuration_of(&pattern),
                        .intersects = pattern.touches || (above == below && !pattern.too_few),
                        .irregular = is_irregular(&pattern)};
    if (above && below)
        cut_in_two(ring, &heights, &pattern, signs, positive, negative, split);
    else if (above || below)
        keep_whole(ring, &pattern, positive, negative, split);
    return HP_OK;
}

hp_status hp_polygon2_classify(const hp_vec2 *vertices, size_t count, const hp_line *line,
                               hp_configuration *configuration) {
    const hp_plane plane = hp_upright(*line);
    return classify_ring((hp_ring){vertices, count, 2}, &plane, configuration);
}

hp_status hp_polygon3_classify(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                               hp_configuration *configuration) {
    return classify_ring((hp_ring){vertices, count, 3}, plane, configuration);
}

hp_status hp_polygon2_split(const hp_vec2 *vertices, size_t count, const hp_line *line,
                            hp_vec2 *positive, hp_vec2 *negative, size_t capacity,
                            hp_split *split) {
    const hp_plane plane = hp_upright(*line);
    const hp_ring ring = {vertices, count, 2};
    return split_ring(ring, &plane, positive, negative, capacity, split);
}

hp_status hp_polygon3_split(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                            hp_vec3 *positive, hp_vec3 *negative, size_t capacity,
                            hp_split *split) {
    const hp_ring ring = {vertices, count, 3};
    return split_ring(ring, plane, positive, negative, capacity, split);
}

const char *hp_configuration_name(hp_configuration configuration) {
    switch (configuration) {
    case HP_SPLIT_BY_PLANE: return "SPLIT_BY_PLANE";
    case HP_POSITIVE_SIDE_STRICT: return "POSITIVE_SIDE_STRICT";
    case HP_POSITIVE_SIDE_VERTEX: return "POSITIVE_SIDE_VERTEX";
    case HP_POSITIVE_SIDE_EDGE: return "POSITIVE_SIDE_EDGE";
    case HP_NEGATIVE_SIDE_STRICT: return "NEGATIVE_SIDE_STRICT";
    case HP_NEGATIVE_SIDE_VERTEX: return "NEGATIVE_SIDE_VERTEX";
    case HP_NEGATIVE_SIDE_EDGE: return "NEGATIVE_SIDE_EDGE";
    case HP_COINCIDENT_WITH_PLANE: return "COINCIDENT_WITH_PLANE";
    case HP_INVALID_POLYGON: break;
    }
    return "INVALID_POLYGON";
}

/* ---- Origins: the same pieces again, with each point's origin written in its place ---- */

typedef struct {
    hp_vec3 at;
    hp_origin origin;
} Point;

static Point vertex(hp_ring ring, size_t i) {
    return (Point){hp_ring_at(ring, i), {i, 0}};
}

/* `edge` is whichever of the end's two vertices comes first. */
static Point point_at_end(hp_ring ring, hp_heights *heights, End end, size_t edge) {
    if (end.on_plane)
        return vertex(ring, end.inside);
    const hp_vec3 a = hp_ring_at(ring, edge), b = hp_ring_at(ring, hp_ring_next(ring, edge));
    return (Point){end_point(ring, heights, end), {edge, hp_crossing_fraction(heights, a, b)}};
}

/* For `start`, the vertices first to last, and `finish`, less the repeats that the split drops. A
 * last point that repeats the first may stay, as it is beyond the piece's count. */
static void write_origins(hp_origin *origins, Point start, hp_ring ring, size_t first, size_t last,
                          Point finish) {
    const size_t between = (last + ring.count - first) % ring.count + 1;
    hp_vec3 previous = start.at;
    *origins++ = start.origin;
    for (size_t k = 0, i = first; k <= between; k++, i = hp_ring_next(ring, i)) {
        const Point p = k < between ? vertex(ring, i) : finish;
        if (!hp_same3(p.at, previous))
            *origins++ = p.origin;
        previous = p.at;
    }
}

static hp_status find_origins(hp_ring ring, const hp_plane *plane, hp_origin *positive,
                              hp_origin *negative, size_t capacity) {
    if (capacity <= ring.count || !positive || !negative)
        return HP_ERROR_BUFFER_TOO_SMALL;
    signed char *signs = (signed char *)positive;
    hp_heights heights;
    Pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = find_pattern(ring, &heights, &pattern, signs);
    if (status != HP_OK)
        return status;

    const bool above = pattern.positive_runs > 0, below = pattern.negative_runs > 0;
    if (above && below) {
        const bool up = heights.direction.sign > 0;
        End back, on;
        find_ends(ring, &heights, &pattern, signs, &back, &on);
        const Point entry = point_at_end(ring, &heights, back, back.outside);
        const Point exit = point_at_end(ring, &heights, on, on.inside);
        write_origins(up ? positive : negative, entry, ring, back.inside, on.inside, exit);
        write_origins(up ? negative : positive, exit, ring, on.outside, back.outside, entry);
    } else if (above || below) {
        const size_t last = ring.count - 1;
        write_origins(above ? positive : negative, vertex(ring, 0), ring, 0, last,
                      vertex(ring, last));
    }
    return HP_OK;
}

hp_status hp_polygon2_origins(const hp_vec2 *vertices, size_t count, const hp_line *line,
                              hp_origin *positive, hp_origin *negative, size_t capacity) {
    const hp_plane plane = hp_upright(*line);
    return find_origins((hp_ring){vertices, count, 2}, &plane, positive, negative, capacity);
}

hp_status hp_polygon3_origins(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                              hp_origin *positive, hp_origin *negative, size_t capacity) {
    return find_origins((hp_ring){vertices, count, 3}, plane, positive, negative, capacity);
}
