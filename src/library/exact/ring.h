/* A polygon's vertices, in 2D or 3D. Both read as 3D points, so each algorithm is written once. */
#ifndef LIBRARY_EXACT_RING_H
#define LIBRARY_EXACT_RING_H

#include "library/exact/common.h"

typedef struct hp_ring {
    const void *vertices; /* hp_vec2 or hp_vec3 */
    size_t count;
    int dimension;
} hp_ring;

HP_INLINE hp_vec3 hp_ring_at(hp_ring ring, size_t i) {
    if (ring.dimension == 2)
        return hp_lift(((const hp_vec2 *)ring.vertices)[i]);
    return ((const hp_vec3 *)ring.vertices)[i];
}

HP_INLINE size_t hp_ring_next(hp_ring ring, size_t i) {
    return HP_USUALLY(i + 1 < ring.count) ? i + 1 : 0;
}

HP_INLINE size_t hp_ring_previous(hp_ring ring, size_t i) {
    return (HP_USUALLY(i > 0) ? i : ring.count) - 1;
}

HP_INLINE hp_status hp_ring_status(hp_ring ring) {
    for (size_t i = 0; i < ring.count; i++) {
        const hp_status status = hp_point_status(hp_ring_at(ring, i));
        if (status != HP_OK)
            return status;
    }
    return HP_OK;
}

/* A ring that is being written, into the caller's buffer. */
typedef struct hp_piece {
    void *vertices;
    size_t count;
    int dimension;
} hp_piece;

HP_INLINE hp_ring hp_piece_ring(hp_piece piece) {
    return (hp_ring){piece.vertices, piece.count, piece.dimension};
}

HP_INLINE hp_vec3 hp_piece_at(hp_piece piece, size_t i) {
    return hp_ring_at(hp_piece_ring(piece), i);
}

HP_INLINE void hp_piece_set(hp_piece piece, size_t i, hp_vec3 p) {
    if (piece.dimension == 2)
        ((hp_vec2 *)piece.vertices)[i] = (hp_vec2){p.x, p.y};
    else
        ((hp_vec3 *)piece.vertices)[i] = p;
}

/* Adding and closing see to it that no point comes twice in a row. */
HP_INLINE void hp_piece_add(hp_piece *piece, hp_vec3 p) {
    if (piece->count == 0 || !hp_same3(p, hp_piece_at(*piece, piece->count - 1)))
        hp_piece_set(*piece, piece->count++, p);
}

HP_INLINE void hp_piece_close(hp_piece *piece) {
    if (piece->count > 1 && hp_same3(hp_piece_at(*piece, 0), hp_piece_at(*piece, piece->count - 1)))
        piece->count--;
}

/* Adds the vertices from `first` up to, but not including, `end`. */
HP_INLINE void hp_piece_add_span(hp_piece *piece, hp_ring ring, size_t first, size_t end) {
    hp_piece_add(piece, hp_ring_at(ring, first));
    for (size_t i = first + 1; i < end; i++)
        if (!hp_same3(hp_ring_at(ring, i), hp_ring_at(ring, i - 1)))
            hp_piece_set(*piece, piece->count++, hp_ring_at(ring, i));
}

#endif
