/* Mends a polygon that rounding has dented, by Andrew's monotone chain without its sorting. From
 * the first vertex in dictionary order to the last, keep only what rises and turns the right way.
 * From there back to the first, keep only what falls. Two such chains are always convex. */
#include "library/exact/direction.h"
#include "library/exact/side.h"

static hp_vec2 shadow_at(hp_piece piece, hp_direction view, size_t i) {
    return hp_project(hp_piece_at(piece, i), view.axis);
}

static void reverse(hp_piece piece, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        const hp_vec3 p = hp_piece_at(piece, first);
        hp_piece_set(piece, first, hp_piece_at(piece, end - 1));
        hp_piece_set(piece, end - 1, p);
    }
}

static void rotate_to_front(hp_piece piece, size_t vertex) {
    reverse(piece, 0, vertex);
    reverse(piece, vertex, piece.count);
    reverse(piece, 0, piece.count);
}

/* The first vertex in dictionary order if `end` is -1, and the last if it is +1. */
static size_t extreme(hp_piece piece, hp_direction view, int end) {
    size_t best = 0;
    for (size_t i = 1; i < piece.count; i++)
        if (hp_order2(shadow_at(piece, view, i), shadow_at(piece, view, best)) == end)
            best = i;
    return best;
}

/* Drops the last kept vertices while p shows them to be dents, but never the chain's start. */
static void drop_dents_before(hp_piece *kept, hp_direction view, size_t start, hp_vec2 p) {
    while (kept->count > start + 1 &&
           hp_turn(shadow_at(*kept, view, kept->count - 2), shadow_at(*kept, view, kept->count - 1),
                   p) == -view.sign)
        kept->count--;
}

/* What is kept overwrites what has already been read. */
static hp_piece convex_part(hp_piece piece, hp_direction view) {
    const size_t first = extreme(piece, view, -1);
    rotate_to_front(piece, first);
    const size_t last = extreme(piece, view, +1);

    hp_piece kept = {piece.vertices, 1, piece.dimension};
    size_t start = 0;
    size_t unwrapped = 1; /* how many of the kept did not come before `first` in the input */
    for (size_t i = 1; i <= piece.count; i++) {
        const hp_vec2 p = shadow_at(piece, view, i % piece.count);
        drop_dents_before(&kept, view, start, p);
        if (unwrapped > kept.count)
            unwrapped = kept.count;
        const int heading = i <= last ? +1 : -1;
        if (hp_order2(p, shadow_at(kept, view, kept.count - 1)) == heading &&
            hp_order2(p, shadow_at(kept, view, 0)) != 0)
            hp_piece_set(kept, kept.count++, hp_piece_at(piece, i));
        if (i == last)
            start = kept.count - 1;
        if (i < piece.count - first)
            unwrapped = kept.count;
    }
    rotate_to_front(kept, unwrapped);
    return kept;
}

static bool is_convex(hp_piece piece) {
    hp_check check;
    const hp_status status = piece.dimension == 2
                                 ? hp_polygon2_check(piece.vertices, piece.count, &check)
                                 : hp_polygon3_check(piece.vertices, piece.count, &check);
    return status == HP_OK && check.defect == HP_DEFECT_NONE;
}

static hp_status tidy(void *vertices, size_t *count, int dimension) {
    const hp_ring ring = {vertices, *count, dimension};
    const hp_status status = hp_ring_status(ring);
    if (status != HP_OK)
        return status;
    hp_piece piece = {vertices, 0, dimension};
    for (size_t i = 0; i < ring.count; i++)
        hp_piece_add(&piece, hp_ring_at(ring, i));
    hp_piece_close(&piece);

    /* One pass is enough, unless what it drops makes another shadow the largest. */
    while (!is_convex(piece)) {
        const hp_direction view = hp_ring_direction(hp_piece_ring(piece));
        if (view.sign == 0)
            return HP_ERROR_NO_AREA;
        piece = convex_part(piece, view);
    }
    *count = piece.count;
    return HP_OK;
}

hp_status hp_polygon2_tidy(hp_vec2 *vertices, size_t *count) {
    return tidy(vertices, count, 2);
}

hp_status hp_polygon3_tidy(hp_vec3 *vertices, size_t *count) {
    return tidy(vertices, count, 3);
}
