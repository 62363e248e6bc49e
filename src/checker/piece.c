/* A program may round its output, start a piece at any corner, and repeat points. So two pieces are
 * compared by reducing each to its true corners, and matching those to within the tolerance. */
#include "checker/piece.h"

#include <math.h>
#include <string.h>

/* A case is used only if each corner of its right answer is this far from the line through its
 * neighbours. That is far more than the tolerance, even when the case is shrunk to tenths. */
static const double CLEARANCE = 0.2;

/* Adding 0 turns -0 into 0. */
Phrase plain_point_text(hp_vec2 p) {
    return phrase_of("(%g, %g)", p.x + 0.0, p.y + 0.0);
}

static bool is_near_line(hp_vec2 a, hp_vec2 b, hp_vec2 p, double margin) {
    const double length = plain_distance(a, b);
    return isfinite(length) && fabs(plain_cross(a, b, p)) <= margin * length;
}

static bool is_near_segment(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return is_near_line(a, b, p, TOLERANCE) &&
           fmax(plain_distance(a, p), plain_distance(b, p)) <= plain_distance(a, b) + TOLERANCE;
}

Piece piece_box(const hp_vec2 *points, size_t count) {
    hp_vec2 low = points[0], high = low;
    for (const hp_vec2 *p = points; p < points + count; p++) {
        low = (hp_vec2){fmin(low.x, p->x), fmin(low.y, p->y)};
        high = (hp_vec2){fmax(high.x, p->x), fmax(high.y, p->y)};
    }
    return (Piece){4, {low, {high.x, low.y}, high, {low.x, high.y}}};
}

hp_vec2 piece_point(const Piece *piece, size_t index) {
    return piece->points[index % piece->count];
}

bool piece_is_finite(const Piece *piece) {
    for (size_t i = 0; i < piece->count; i++)
        if (!isfinite(piece->points[i].x) || !isfinite(piece->points[i].y))
            return false;
    return true;
}

bool piece_has_point(const Piece *piece, hp_vec2 p) {
    for (size_t i = 0; i < piece->count; i++)
        if (plain_distance(piece->points[i], p) <= TOLERANCE)
            return true;
    return false;
}

/* Whether all its points are on one line. Its signed area cannot tell: a bow tie may have 0. */
static bool is_degenerate(const Piece *piece) {
    hp_vec2 farthest = piece->points[0];
    for (size_t i = 0; i < piece->count; i++)
        if (plain_distance(piece->points[0], piece->points[i]) >
            plain_distance(piece->points[0], farthest))
            farthest = piece->points[i];
    for (size_t i = 0; i < piece->count; i++)
        if (!is_near_line(piece->points[0], farthest, piece->points[i], TOLERANCE))
            return false;
    return true;
}

Piece piece_corners(const Piece *piece) {
    Piece corners = *piece;
    if (!corners.count || is_degenerate(&corners))
        corners.count = 0;
    for (size_t i = 0; i < corners.count;)
        if (is_near_segment(piece_point(&corners, i + corners.count - 1),
                            piece_point(&corners, i + 1), corners.points[i])) {
            corners.count--;
            memmove(&corners.points[i], &corners.points[i + 1],
                    (corners.count - i) * sizeof(hp_vec2));
        } else {
            i++;
        }
    return corners;
}

static bool match_from(const Piece *a, const Piece *b, size_t start, size_t step) {
    size_t same = 0;
    while (same < a->count &&
           plain_distance(a->points[same], piece_point(b, start + same * step)) <= TOLERANCE)
        same++;
    return same == a->count;
}

bool pieces_match(const Piece *a, const Piece *b) {
    if (!piece_is_finite(a) || !piece_is_finite(b))
        return false;
    const Piece first = piece_corners(a), second = piece_corners(b);
    if (first.count != second.count)
        return false;
    for (size_t start = 0; start < second.count; start++)
        if (match_from(&first, &second, start, 1) ||
            match_from(&first, &second, start, second.count - 1))
            return true;
    return first.count == 0;
}

bool piece_is_clear(const Piece *piece) {
    for (size_t i = 0; i < piece->count; i++)
        if (is_near_line(piece_point(piece, i), piece_point(piece, i + 2),
                         piece_point(piece, i + 1), CLEARANCE))
            return false;
    return true;
}
