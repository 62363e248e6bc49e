/* Hard input for the property tests, and ways to rearrange and compare it. */
#ifndef TESTS_LIBRARY_SHAPES_H
#define TESTS_LIBRARY_SHAPES_H

#include "library/halfplane.h"
#include "support/random.h"

enum { POLYGON_ROOM = 40 };

typedef struct {
    size_t count;
    hp_vec3 at[POLYGON_ROOM];
} Polygon;

typedef enum {
    STYLE_GRID,     /* small integers: many exact zeros and ties between heights */
    STYLE_DECIMAL,  /* tenths: collinear on paper, and not quite in binary */
    STYLE_REAL,     /* all 53 bits in use */
    STYLE_ADJACENT, /* neighbouring doubles: cut points fall on rounding ties */
    STYLE_MIXED,    /* each number has a scale of its own */
    STYLE_EXTREME,  /* the largest, the smallest, and both zeros */
    STYLE_COUNT
} Style;

typedef struct {
    Random random;
    Style style;
    int scale; /* a power of two, from subnormal to 2^1020 */
} Source;

/* Picks the style and scale of the numbers that follow. */
void source_vary(Source *source);
bool one_in(Source *source, int chances);
double hard_number(Source *source);
hp_vec2 hard_point(Source *source);
hp_vec3 hard_point3(Source *source);
/* On the line through a and b or at one of them, give or take an ulp or two. */
hp_vec2 point_near(Source *source, hp_vec2 a, hp_vec2 b);
/* Sometimes with no area. The point is often on or next to its boundary. */
hp_triangle hard_triangle(Source *source, hp_vec2 *p);

/* z is 0. Exactly convex, in either winding, with collinear and repeated vertices. */
Polygon convex_polygon(Source *source);
/* A convex polygon turned into a random plane, which rounding leaves not quite flat. */
Polygon tilted_polygon(Source *source);
/* Any points in any order. */
Polygon scribble(Source *source, bool flat);
/* Often through, or next to, vertices of the polygon. They may have no normal. */
hp_line hard_line(Source *source, const Polygon *polygon);
hp_plane hard_plane(Source *source, const Polygon *polygon);
/* One of each, of any of the kinds above. */
hp_plane hard_problem(Source *source, Polygon *polygon);

Polygon reversed(const Polygon *polygon);
Polygon rotated(const Polygon *polygon, size_t start);
Polygon without_repeats(const Polygon *polygon);
void flatten(const Polygon *polygon, hp_vec2 *flat);
Polygon polygon_of(const hp_vec2 *flat, size_t count);
hp_plane flipped(const hp_plane *plane);

hp_vec3 raised(hp_vec2 p);
hp_vec2 lowered(hp_vec3 p);
double component(hp_vec3 p, int axis);
uint64_t bits_of(double number);
/* Equal as numbers, so 0 and -0 are the same. */
bool same_point(hp_vec3 a, hp_vec3 b);
bool same_bits(hp_vec3 a, hp_vec3 b);
/* The same points in the same order, from any start. */
bool same_cycle(const Polygon *a, const Polygon *b);
/* Dictionary order, for qsort. */
int compare_points(const void *a, const void *b);

#endif
