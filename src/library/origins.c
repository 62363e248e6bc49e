/* split.c's pieces again, with each point's origin written in its place. */
#include "library/run.h"

typedef struct {
    hp_vec3 at;
    hp_origin origin;
} Point;

static Point vertex(hp_ring ring, size_t i) {
    return (Point){hp_ring_at(ring, i), {i, 0}};
}

/* `edge` is whichever of the end's two vertices comes first. */
static Point end_point(hp_ring ring, hp_heights *heights, hp_end end, size_t edge) {
    if (end.on_plane)
        return vertex(ring, end.inside);
    const hp_vec3 a = hp_ring_at(ring, edge), b = hp_ring_at(ring, hp_ring_next(ring, edge));
    return (Point){hp_end_point(ring, heights, end), {edge, hp_crossing_fraction(heights, a, b)}};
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
    hp_sign_pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = hp_pattern_find(ring, &heights, &pattern, signs);
    if (status != HP_OK)
        return status;

    const bool above = pattern.positive_runs > 0, below = pattern.negative_runs > 0;
    if (above && below) {
        const bool up = heights.direction.sign > 0;
        hp_end back, on;
        hp_find_ends(ring, &heights, &pattern, signs, &back, &on);
        const Point entry = end_point(ring, &heights, back, back.outside);
        const Point exit = end_point(ring, &heights, on, on.inside);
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
