/* A polygon as a program prints it: rounded, and in its own order. */
#ifndef CHECKER_PIECE_H
#define CHECKER_PIECE_H

#include "base/text.h"
#include "library/halfplane.h"

#include <math.h>

enum { PIECE_POINT_LIMIT = 32 };

/* How far off a printed point or weight may be. It lets %g and %.3f pass. */
#define TOLERANCE 0.002

typedef struct {
    size_t count;
    hp_vec2 points[PIECE_POINT_LIMIT];
} Piece;

/* The cross product of p with the edge or line from a to b, in plain doubles. */
static inline double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static inline double plain_distance(hp_vec2 a, hp_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* "(1.5, 0)", to the six digits of %g. */
Phrase plain_point_text(hp_vec2 p);

/* Their bounding box, counter-clockwise from its least x and y. */
Piece piece_box(const hp_vec2 *points, size_t count);
/* The index wraps round. */
hp_vec2 piece_point(const Piece *piece, size_t index);
bool piece_is_finite(const Piece *piece);
bool piece_has_point(const Piece *piece, hp_vec2 p);
/* Without the points that repeat or lie along an edge. One with no area has none left. */
Piece piece_corners(const Piece *piece);
/* Whether they have the same corners, from any start and either way round. */
bool pieces_match(const Piece *a, const Piece *b);
/* Whether every corner is so sharp that rounding cannot make it look like a point along an edge. */
bool piece_is_clear(const Piece *piece);

#endif
