#include "checker/piece.h"

#include "checker/case.h"

#include <math.h>
#include <string.h>

/* The first lets %g and %.3f pass. The second keeps right answers far from that limit. */
static const double TOLERANCE = 0.002, CLEARANCE = 0.2;

static double distance(hp_vec2 a, hp_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static bool is_near_line(hp_vec2 a, hp_vec2 b, hp_vec2 p, double margin) {
    const double length = distance(a, b);
    return isfinite(length) && fabs(plain_cross(a, b, p)) <= margin * length;
}

static bool is_near_segment(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return is_near_line(a, b, p, TOLERANCE) &&
           fmax(distance(a, p), distance(b, p)) <= distance(a, b) + TOLERANCE;
}

static hp_vec2 point(const Piece *piece, size_t index) {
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
        if (distance(piece->points[i], p) <= TOLERANCE)
            return true;
    return false;
}

/* Not by its signed area, which is also 0 for some bow ties. */
static bool is_flat(const Piece *piece) {
    hp_vec2 farthest = piece->points[0];
    for (size_t i = 0; i < piece->count; i++)
        if (distance(piece->points[0], piece->points[i]) > distance(piece->points[0], farthest))
            farthest = piece->points[i];
    for (size_t i = 0; i < piece->count; i++)
        if (!is_near_line(piece->points[0], farthest, piece->points[i], TOLERANCE))
            return false;
    return true;
}

Piece piece_corners(const Piece *piece) {
    Piece corners = *piece;
    if (!corners.count || is_flat(&corners))
        corners.count = 0;
    for (size_t i = 0; i < corners.count;)
        if (is_near_segment(point(&corners, i + corners.count - 1), point(&corners, i + 1),
                            corners.points[i])) {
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
    while (same < a->count && distance(a->points[same], point(b, start + same * step)) <= TOLERANCE)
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
        if (is_near_line(point(piece, i), point(piece, i + 2), point(piece, i + 1), CLEARANCE))
            return false;
    return true;
}
