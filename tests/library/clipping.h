/* Hard sets of lines, and Sutherland and Hodgman's clip on rational points. */
#ifndef TESTS_LIBRARY_CLIPPING_H
#define TESTS_LIBRARY_CLIPPING_H

#include "oracle.h"
#include "shapes.h"

enum { MOST_VERTICES = 400, MOST_LINES = 16, CLIP_ROOM = MOST_VERTICES + MOST_LINES };

typedef struct {
    size_t count, line_count;
    hp_vec2 vertices[MOST_VERTICES];
    hp_line lines[MOST_LINES];
} Figure;

/* A convex polygon, now and then a long one. Its lines are often concurrent, repeated, opposite or
 * parallel, or touch it. */
Figure hard_figure(Source *source, int most_lines);
/* The same with most lines turned to keep one point, or a clip would leave little. */
Figure figure_with_a_remainder(Source *source, int most_lines);
hp_line turned(hp_line line);

typedef struct {
    size_t count;
    hp_vec2 points[CLIP_ROOM];
    hp_corner corners[CLIP_ROOM];
} Clipped;

/* The library's, in buffers of exactly the promised size, which cmocka guards against overruns. */
Clipped clip_of(const Figure *figure);
/* The oracle's, without corners. Adds twice its exact signed area to `area`, unless that is NULL.
 */
Clipped oracle_clip(const Figure *figure, mpq_ptr area);
/* Drops repeats, and starts from the least point, as a result must. */
void normalise(Clipped *clipped);
void assert_same_points(const Clipped *a, const Clipped *b);

/* An edge, or after those a line. */
hp_line figure_border(const Figure *figure, size_t border);
/* Where a corner's borders meet. They must have just one point in common, or be two edges. */
void oracle_corner(mpq_t x, mpq_t y, const Figure *figure, hp_corner corner);

#endif
