/* A convex polygon split by a line or a plane, by Eberly's walk. signs.h takes the sign of every
 * vertex, run.h finds where the boundary crosses the plane, and this file writes the pieces. */
#include "library/run.h"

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

HP_INLINE void cut_in_two(hp_ring ring, hp_heights *heights, const hp_sign_pattern *pattern,
                          const signed char *signs, void *positive, void *negative,
                          hp_split *split) {
    /* The sign rule: a plane and its opposite agree on which way is up, and so make one cut. */
    const int up = heights->direction.sign;
    hp_end back, on;
    hp_find_ends(ring, heights, pattern, signs, &back, &on);
    const hp_vec3 entry = hp_end_point(ring, heights, back);
    const hp_vec3 exit = hp_end_point(ring, heights, on);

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

HP_INLINE void keep_whole(hp_ring ring, const hp_sign_pattern *pattern, void *positive,
                          void *negative, hp_split *split) {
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
    hp_sign_pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = hp_pattern_find(ring, &heights, &pattern, NULL);
    if (status == HP_OK)
        *configuration = hp_pattern_configuration(&pattern);
    return status;
}

HP_INLINE hp_status split_ring(hp_ring ring, const hp_plane *plane, void *positive, void *negative,
                               size_t capacity, hp_split *split) {
    if (capacity <= ring.count || !positive || !negative)
        return HP_ERROR_BUFFER_TOO_SMALL;
    /* No piece is written until the walks are over, so till then a buffer can hold the signs. */
    signed char *signs = positive;
    hp_heights heights;
    hp_sign_pattern pattern;
    hp_status status = hp_heights_init(&heights, plane, ring.dimension);
    if (status == HP_OK)
        status = hp_pattern_find(ring, &heights, &pattern, signs);
    if (status != HP_OK)
        return status;

    const bool above = pattern.positive_runs > 0, below = pattern.negative_runs > 0;
    *split = (hp_split){.configuration = hp_pattern_configuration(&pattern),
                        .intersects = pattern.touches || (above == below && !pattern.too_few),
                        .irregular = hp_pattern_is_irregular(&pattern)};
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
