/* Where P is, and how far the current step has got. */
#ifndef EXHIBITS_INSIDE_RESULTS_H
#define EXHIBITS_INSIDE_RESULTS_H

#include "exhibits/common/panel.h"
#include "explain/working.h"

typedef struct {
    Vector p;
    PolygonPlace answer;
    Trace trace;
    size_t signs_known;
    size_t edge; /* that the step is about, or SIZE_MAX */
} InsideResults;

Steps inside_compute(void *state, const Display *display, Arena *arena);

/* SIGN_UNKNOWN until the step has reached it. */
int inside_sign(const Drawing *drawing, size_t edge);
Working inside_working(const Drawing *drawing, size_t edge);

static inline const InsideResults *inside_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
