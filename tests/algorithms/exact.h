/* The library's hard input as exact numbers, and the taught algorithms' results rounded back. */
#ifndef TESTS_ALGORITHMS_EXACT_H
#define TESTS_ALGORITHMS_EXACT_H

#include "algorithms/polygon.h"
#include "algorithms/triangle.h"
#include "library/clipping.h"
#include "number/rational.h"

Vector exact_point(Arena *arena, hp_vec2 p);
Vector *exact_points(Arena *arena, const hp_vec2 *points, size_t count);
Vector *exact_vertices(Arena *arena, const Polygon *polygon);
Outline exact_outline(Arena *arena, const Polygon *polygon);
/* False if it has no normal. */
bool exact_plane(Arena *arena, hp_plane plane, Plane *exact);
Plane *exact_lines(Arena *arena, const hp_line *lines, size_t count);

Outline figure_outline(Arena *arena, const Figure *figure);
Outline figure_clip(Arena *arena, const Figure *figure, Trace *trace);
const Tree *figure_tree(Arena *arena, const Figure *figure);

/* Points that round to one are listed once, as the library has them. */
Polygon rounded_piece(Outline outline);
Clipped rounded_clip(Outline outline);

#endif
