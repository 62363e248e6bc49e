/* What the picture, the panel and the steps all draw from, so that they cannot disagree. */
#ifndef EXHIBITS_PIXELS_RESULTS_H
#define EXHIBITS_PIXELS_RESULTS_H

#include "exhibits/exhibit.h"
#include "exhibits/pixels/coverage.h"

typedef struct {
    Request request;
    Scene covered; /* with `request`, what the coverage was found from */
    Coverage coverage;

    /* The triangle in focus. */
    hp_triangle corners;
    int winding;
    Block block;

    /* The pixel that is explained: the step's, or else P's. */
    bool has_pixel;
    hp_vec2 pixel, centre;
    size_t row; /* of the block, while stepping */
    hp_tracer trace;
    hp_location location;
    bool is_covered;
    size_t owner_count; /* in the whole scene, for PIXELS_OWNERS while not stepping */
} PixelResults;

typedef enum { EDGE_OTHER, EDGE_LEFT, EDGE_TOP } EdgeKind;

Steps pixels_compute(PixelResults *results, const Display *display, PixelsTab tab);
void pixels_release(void *state);
/* As the screen shows edge 0, 1 or 2. */
EdgeKind edge_kind(const hp_triangle *triangle, int edge, bool y_down);
/* Whether the rule gives the triangle in focus the points between the edge's ends. */
bool edge_is_owned(const PixelResults *results, int edge);

static inline const PixelResults *pixel_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
