/* The middle of a split: the two ends of the run that Eberly's walk finds. */
#ifndef LIBRARY_RUN_H
#define LIBRARY_RUN_H

#include "library/exact/crossing.h"
#include "library/signs.h"

typedef struct hp_end {
    size_t inside, outside; /* the run's last vertex, and its neighbour on the other side */
    bool on_plane;          /* the last vertex has height 0 */
} hp_end;

/* Dictionary order breaks a tie, because it does not depend on the order of the vertices. */
HP_RARE static size_t hp_highest_vertex(hp_ring ring, hp_heights *heights) {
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
HP_INLINE hp_end hp_walk(hp_ring ring, const signed char *signs, size_t start, bool back) {
    for (size_t from = start;;) {
        const size_t to = back ? hp_ring_previous(ring, from) : hp_ring_next(ring, from);
        if (signs[to] == -signs[start])
            return (hp_end){from, to, signs[from] == 0};
        from = to;
    }
}

HP_INLINE void hp_find_ends(hp_ring ring, hp_heights *heights, const hp_sign_pattern *pattern,
                            const signed char *signs, hp_end *back, hp_end *on) {
    /* When there is only one run, the highest vertex is in it and its ends are already known. So
     * the walks may start from those. */
    size_t first = pattern->run_first, last = pattern->run_last;
    if (hp_pattern_is_irregular(pattern))
        first = last = hp_highest_vertex(ring, heights);
    *back = hp_walk(ring, signs, first, true);
    *on = hp_walk(ring, signs, last, false);
}

/* The point that both pieces get at one end of the run. */
HP_INLINE hp_vec3 hp_end_point(hp_ring ring, hp_heights *heights, hp_end end) {
    if (end.on_plane)
        return hp_ring_at(ring, end.inside);
    const hp_ring copy = ring; /* taking ring's address would stop GCC folding its dimension */
    return hp_crossing(heights, &copy, end.inside, end.outside);
}

#endif
