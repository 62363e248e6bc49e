/* The facts of what an eye sees: a clipped shape's places on the screen, its pixels, and the values
 * at one of them. They are like those of facts.h, and the scene must have a frustum.
 *
 * The screen has y up, and pixel (x, y) has its centre at (x + ½, y + ½). */
#ifndef EXPLAIN_SCREEN_H
#define EXPLAIN_SCREEN_H

#include "algorithms/fill.h"
#include "algorithms/perspective.h"
#include "scene/frustum.h"

/* In pixels. */
Vector screen_size(const Setup *setup);
ClipPoint clip_point(Arena *arena, const Scene *scene, Vector p);
/* Of one point, whose z must not be 0. */
Vector screen_place(Arena *arena, const Scene *scene, Vector size, Vector p);

enum { PIXEL_GAP = -1 };

typedef struct {
    Outline outline;
    Vector size;
    ClipPoint *points; /* these two have one for each corner */
    Vector *places;    /* NULL if some w is 0, and then there is no fan */
    Triangle *fan;
    size_t fan_count;

    /* After screen_fill. The grid is only as large as the bounding box. */
    Grid grid;
    int left, top;     /* the x and y of its first pixel */
    signed char *hits; /* for each pixel, how many triangles fill it, or PIXEL_GAP */
    size_t covered, doubled, gaps;
} ScreenFacts;

/* The outline need not have been clipped. */
ScreenFacts screen_facts(Arena *arena, const Scene *scene, const Setup *setup, Outline outline,
                         Trace *trace);
/* Fills the first `count` triangles of the fan, at most 100, but none that is seen edge on. */
void screen_fill(Arena *arena, ScreenFacts *facts, Rule rule, size_t count);
/* Then marks the centres on the fan's seams that no triangle got. */
void screen_find_gaps(Arena *arena, ScreenFacts *facts);
/* For any x and y. */
int screen_hits(const ScreenFacts *facts, int x, int y);

/* ---- One pixel ---- */

typedef struct Sample {
    Corner corners[3]; /* of the fan's first triangle that covers it */
    Number weights[3]; /* of its centre, on the screen */
    Number w[3];
} Sample;

/* The outline must have been clipped, and must cover the pixel. */
Sample screen_sample(Arena *arena, const ScreenFacts *facts, int x, int y);
/* The shape's value with that index, perspective-correct. */
Number sample_value(Arena *arena, const Sample *sample, size_t index);
/* The point of the shape that is seen there. */
Vector sample_source(Arena *arena, const Sample *sample);

/* The working of one value there. */
typedef struct Blend {
    Number values[3], shares[3]; /* of the corners. A share is the weight divided by w */
    Number tops[3], bottoms[3];  /* the two sums, up to each corner */
    Number flat, right;          /* blended on the screen, and blended with 1/w */
} Blend;

Blend sample_blend(Arena *arena, const Sample *sample, const Number values[3], Trace *trace);

#endif
