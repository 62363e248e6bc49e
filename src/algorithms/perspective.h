/* What is taught about a camera, between the clip and the fill and after them. Each function is in
 * the file of its name, where it reads as it does on screen. */
#ifndef ALGORITHMS_PERSPECTIVE_H
#define ALGORITHMS_PERSPECTIVE_H

#include "algorithms/trace.h"

/* A point in clip coordinates. The eye sees it if each of the first three is between -w and w. */
typedef struct {
    Number x, y, z, w;
} ClipPoint;

typedef struct {
    Vector corners[3];
} Triangle;

/* project.c: the places of a polygon's corners on a screen of `size` pixels, and the fan of
 * count - 2 triangles that covers it. No w may be 0. */
void polygon_project(Arena *arena, const ClipPoint *corners, size_t count, Vector size,
                     Vector *places, Triangle *fan, Trace *trace);

/* blend.c: the value at a point of the screen, from its weights in a triangle there and the w and
 * the value of each corner. Every w must be positive, and no weight negative. */
Number perspective_blend(Arena *arena, const Number weights[3], const Number w[3],
                         const Number values[3], Trace *trace);

#endif
