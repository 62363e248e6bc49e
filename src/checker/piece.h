/* A piece of a split polygon, as a program prints it: rounded, and in its own order. */
#ifndef CHECKER_PIECE_H
#define CHECKER_PIECE_H

#include "library/halfplane.h"

enum { PIECE_POINT_LIMIT = 32 };

typedef struct {
    size_t count;
    hp_vec2 points[PIECE_POINT_LIMIT];
} Piece;

bool piece_is_finite(const Piece *piece);
bool piece_has_point(const Piece *piece, hp_vec2 p);
/* Without the points that repeat or lie along an edge. One with no area has none left. */
Piece piece_corners(const Piece *piece);
/* From any start, and either way round. */
bool pieces_match(const Piece *a, const Piece *b);
/* Whether every corner stands out so far that rounding cannot make it count as none. */
bool piece_is_clear(const Piece *piece);

#endif
