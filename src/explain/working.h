/* Lines of working, such as "t = ha / (ha - hb) = -2 / (-2 - 11) = 2/13", for the panel and the
 * report alike.
 *
 * Neighbours are the other numbers in the same list or picture. A result gets enough digits to look
 * different from them. Wherever they are a parameter, they may be NULL. */
#ifndef EXPLAIN_WORKING_H
#define EXPLAIN_WORKING_H

#include "algorithms/perspective.h"
#include "explain/blocks.h"
#include "explain/facts.h"
#include "number/print.h"

/* ---- Cross products ---- */

/* (b - a) × (p - a), where `ends` names a and b: "QR" gives QR×QP. */
Working working_cross(const char *ends, Vector a, Vector b, Vector p, const Neighbours *set);
/* The same as plain doubles compute it from the nearest doubles. A result that is not the true one
 * has ≈, even "≈ 0", and one that overflowed is "→ +∞" or "→ NaN". */
Working working_plain_cross(const char *ends, Vector a, Vector b, Vector p, const Neighbours *set);

/* ---- A triangle and a point ---- */

/* Puts the corners' names in place of A, B and C. Those below have done so already. */
Working working_with_names(const Shape *triangle, Working working);
/* The three cross products and their sum. */
Neighbours neighbours_of_crosses(Arena *arena, const TriangleFacts *facts);
/* For edge 0, 1 or 2: AB×AP and so on, or in space (AB×AP)·N. */
Working working_edge(const TriangleFacts *facts, int edge);
/* Of corner 0, 1 or 2. This and the next three need a triangle with an area. */
Working working_weight(const TriangleFacts *facts, int corner);
/* In space: N = AB×AC, N·AP, and F = P - (N·AP / N·N)·N. */
Working working_triangle_normal(const TriangleFacts *facts);
Working working_triangle_height(const TriangleFacts *facts);
Working working_foot(const TriangleFacts *facts);

/* ---- A shape and one plane ---- */

/* A line's N has two components unless `spatial`. */
Working working_normal(const HalfSpace *cutter, bool spatial);
Working working_constant(const HalfSpace *cutter);

/* For the vertices from `first` up to `end`. The points also include the crossings and their t. */
Neighbours neighbours_of_points(Arena *arena, const SplitFacts *facts, size_t first, size_t end);
Neighbours neighbours_of_heights(Arena *arena, const SplitFacts *facts, size_t first, size_t end);
/* For the walk's sign rule, pass the facts for the flipped cutter. */
Working working_height(const SplitFacts *facts, size_t vertex, const Neighbours *heights);
Working working_t(const Crossing *crossing, const Neighbours *points);
Working working_crossing(const Crossing *crossing, const Neighbours *points);

typedef struct {
    Phrase whole, positive, negative; /* "20", "25/13" or "≈1.2e-32" */
} AreaTexts;

/* The areas must be known. */
AreaTexts area_texts(const Areas *areas);

/* ---- A shape and several lines ---- */

/* The corners' coordinates, and their heights over a plane. */
Neighbours neighbours_of_outline(Arena *arena, Outline outline);
Neighbours neighbours_of_outline_heights(Arena *arena, Outline outline, const Plane *plane);
/* The height of a corner V: h = QR×QV over a line, and N·V - c over a plane. */
Working working_corner_height(const HalfSpace *line, Vector corner, const Neighbours *heights);
/* Of what a clip leaves: in 2D, by the shoelace formula. It has no name if there is no one area. */
Working working_clip_area(const ClipFacts *facts, const Areas *areas);

/* ---- Values ---- */

/* "u = 0, v = 1/3" */
Phrase values_text(const Shape *shape, const Values *values);
/* Of the shape's value with that index. The first needs a triangle with an area, and the second a
 * corner with an origin, whose name is `name`. */
Working working_blend(const TriangleFacts *facts, size_t index);
Working working_carried(const Shape *shape, Corner corner, const char *name, size_t index);
/* The same for each value that there is. */
void add_blends(Blocks *out, const TriangleFacts *facts);
void add_carried(Blocks *out, const Shape *shape, Corner corner, const char *name);

/* ---- A camera ---- */

struct Sample;
struct Blend;

/* From a corner's clip coordinates to its place on a screen of that size. */
Working working_place(const char *name, ClipPoint point, Vector size, Vector place);
Working working_quotient(const char *name, const char *formula, Number top, Number bottom);
/* A value at a pixel: by the screen's weights alone, and with each of them divided by w. */
Working working_flat_blend(const char *name, const struct Sample *sample,
                           const struct Blend *blend);
Working working_perspective(const char *name, const struct Blend *blend);
/* "(3, -1, -6.5, -1)" */
Phrase clip_point_text(ClipPoint point);

#endif
