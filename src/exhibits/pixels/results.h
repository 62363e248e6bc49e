/* What the picture, the panel and the steps all draw from, so that they cannot disagree. */
#ifndef EXHIBITS_PIXELS_RESULTS_H
#define EXHIBITS_PIXELS_RESULTS_H

#include "exhibits/exhibit.h"
#include "exhibits/pixels/coverage.h"

typedef struct {
    Request request;
    Coverage coverage;

    /* The rest is there only if a triangle is in focus. */
    int winding;
    Tile block;

    /* The pixel that is explained: the step's, or else P's. */
    Vector pixel;
    size_t column, row;  /* in the block, while stepping */
    TriangleFacts facts; /* with its centre as P */
    Edge edges[3];       /* as the fill has them there */
    Trace trace;
    bool is_covered;
    size_t owner_count; /* in the whole scene, for PIXELS_OWNERS while not stepping */
} PixelResults;

typedef enum { EDGE_OTHER, EDGE_LEFT, EDGE_TOP } EdgeKind;

Steps pixels_compute(Arena *arena, PixelResults *results, const Display *display, PixelsTab tab);
/* As the screen shows edge 0, 1 or 2. */
EdgeKind edge_kind(const Vector corners[3], int edge, bool y_down);
/* Whether the rule gives the triangle in focus the points between the edge's ends. */
bool edge_is_owned(const PixelResults *results, int edge);

static inline const PixelResults *pixel_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
