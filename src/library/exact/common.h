/* What the whole library uses: the terms of its error bounds, comparisons of points, and rings of
 * vertices. */
#ifndef LIBRARY_EXACT_COMMON_H
#define LIBRARY_EXACT_COMMON_H

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "library/halfplane.h"

/* Old x87 code keeps extra bits, and so rounds twice. FLT_EVAL_METHOD 16 and 32 are harmless: they
 * widen only the types that are narrower than a float. */
#if defined(__FAST_MATH__) ||                                                                      \
    (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32)
#error "The error bounds need every operation to be rounded once, to its own type."
#endif

/* Each entry point gets its own copy of an algorithm, with the dimension a constant.
 * What is rare stays out of line, so that it costs the usual case no registers. */
#ifdef __GNUC__
#define HP_INLINE static inline __attribute__((always_inline))
#define HP_RARE __attribute__((noinline))
#define HP_USUALLY(condition) __builtin_expect((condition), 1)
#else
#define HP_INLINE static inline
#define HP_RARE
#define HP_USUALLY(condition) (condition)
#endif

/* Error bounds are multiples of u = 2^-53, the largest relative error of one rounding. */
#define HP_U 0x1p-53
/* A product that underflows is off by up to 2^-1075 instead, so every bound adds this. It is not a
 * tolerance: what falls within a bound is computed again, exactly. */
#define HP_UNDERFLOW 0x1p-900

static inline int hp_compare(double a, double b) {
    return (a > b) - (a < b);
}

/* Without a branch, which random signs would mispredict half the time. */
static inline int hp_nonzero_sign(double number) {
    int64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return -(bits < 0) | 1;
}

static inline hp_vec3 hp_lift(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

static inline double hp_coordinate(hp_vec3 p, int axis) {
    return axis == 0 ? p.x : axis == 1 ? p.y : p.z;
}

/* p's shadow along an axis: its other two coordinates, as seen from the axis's positive end. */
static inline hp_vec2 hp_project(hp_vec3 p, int axis) {
    return axis == 0 ? (hp_vec2){p.y, p.z} : axis == 1 ? (hp_vec2){p.z, p.x} : (hp_vec2){p.x, p.y};
}

/* For finite points. Unlike !=, islessgreater spends no time on NaN. */
static inline bool hp_same3(hp_vec3 a, hp_vec3 b) {
    return !(HP_USUALLY(islessgreater(a.x, b.x)) || islessgreater(a.y, b.y) ||
             islessgreater(a.z, b.z));
}

/* Dictionary order. It sorts the points of any line from one end to the other, without rounding. */
static inline int hp_order2(hp_vec2 a, hp_vec2 b) {
    return a.x != b.x ? hp_compare(a.x, b.x) : hp_compare(a.y, b.y);
}

static inline int hp_order3(hp_vec3 a, hp_vec3 b) {
    return a.x != b.x ? hp_compare(a.x, b.x) : hp_order2(hp_project(a, 0), hp_project(b, 0));
}

static inline hp_status hp_point_status(hp_vec3 p) {
    if (isfinite(p.x) && isfinite(p.y) && isfinite(p.z))
        return HP_OK;
    return isnan(p.x) || isnan(p.y) || isnan(p.z) ? HP_ERROR_NAN : HP_ERROR_INFINITY;
}

/* ---- Rings ---- */

/* A polygon's vertices, in 2D or 3D. Both read as 3D points, so each algorithm is written once. */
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

/* This and hp_piece_close make sure that no point comes twice in a row. */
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
