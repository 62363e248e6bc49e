/* The answer for the triangle in focus. The picture and the panel both draw from this, so they
 * cannot disagree. */
#ifndef EXHIBITS_TRIANGLE_RESULTS_H
#define EXHIBITS_TRIANGLE_RESULTS_H

#include "exhibits/common/rule.h"
#include "exhibits/exhibit.h"

typedef enum { TAB_SIGNS, TAB_SHORTCUT, TAB_WEIGHTS, TAB_OWNERS } TriangleTab;

/* An edge's cross product with P, once its step has come. */
typedef struct {
    int from, to; /* corners */
    int sign;     /* SIGN_UNKNOWN until then */
    const Step *step;
} EdgeTest;

typedef struct {
    TriangleTab tab;
    Rule rule;
    TriangleFacts facts;
    Trace trace;
    bool is_shortcut, is_mirrored; /* of the code that ran */
    bool accepts;                  /* by the tab's own test */
    EdgeTest edges[3];             /* AB, BC, and CA or the shortcut's AC */
    ShapeList owners;              /* for TAB_OWNERS */
} TriangleResults;

Steps triangle_compute(TriangleResults *results, const Display *display, TriangleTab tab,
                       Arena *arena);
/* The edge that the current step works out, or NULL. */
const EdgeTest *current_edge(const Drawing *drawing);

static inline const TriangleResults *triangle_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
