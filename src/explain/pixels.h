/* The grid of pixels that a scene's options set, and the pixels that its triangles cover.
 *
 * Pixel (i, j) has its centre at (i + ½, j + ½) times the pixels' side. */
#ifndef EXPLAIN_PIXELS_H
#define EXPLAIN_PIXELS_H

#include "explain/screen.h"

/* ---- The grid ---- */

extern const Term PIXEL_SIDE_OPTION, RULE_OPTION;
extern const char *const RULE_WORDS[];

/* Top-left, unless another is chosen. */
Rule pixel_rule(const Setup *setup);

/* The i or j of the pixel that holds a coordinate. */
Number index_holding(Arena *arena, Number coordinate, Number side);
/* The (i, j) of the pixel that holds p, and the centre of pixel (i, j). */
Vector pixel_holding(Arena *arena, Vector p, Number side);
Vector pixel_centre(Arena *arena, Vector pixel, Number side);

/* The least and the greatest i, or j, of the pixels that a bounding box reaches into. */
typedef struct {
    Number low, high;
} Reach;

Reach box_reach(Arena *arena, const Vector corners[3], Number side, int axis);

/* ---- Every pixel of every triangle ---- */

/* Rows and columns count from `origin`, the least (i, j) of the triangle's bounding box. */
typedef struct {
    Vector origin;
    Spans spans;
    size_t count;
} Covered;

typedef struct {
    Number side;
    /* For each of the scene's. Only a `triangle` covers anything: with a frustum on the screen,
     * whose origin is (0, 0), and otherwise if it is in 2D. */
    Covered *shapes;
} PixelFacts;

/* What the scene's frustum sees of a shape, filled by the scene's rule. */
ScreenFacts shape_on_screen(Arena *arena, const Scene *scene, const Shape *shape);

/* False if there are too many to list, and then `error` says why. */
bool pixel_facts(Arena *arena, const Scene *scene, PixelFacts *facts, Buffer *error);
/* An i or a j with all its digits, even where a double could not hold it. */
void pixel_index_write(Number origin, size_t offset, Buffer *out);

#endif
