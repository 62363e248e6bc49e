/* The answer for the triangle in focus. The picture and the panel both draw from this, so they
 * cannot disagree. */
#ifndef EXHIBITS_TRIANGLE_RESULTS_H
#define EXHIBITS_TRIANGLE_RESULTS_H

#include "algorithms/triangle.h"
#include "exhibits/common/panel.h"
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

/* Runs the tab's algorithm on the facts' triangle and point, as far as the display's step. */
Steps triangle_compute(TriangleResults *results, const TriangleFacts *facts, const Display *display,
                       TriangleTab tab, Arena *arena);
/* The edge's cross product as the shortcut has it. */
PlainCross edge_in_doubles(const TriangleResults *results, const EdgeTest *edge);
/* The edge that the current step works out, or NULL. */
const EdgeTest *current_edge(const Drawing *drawing);

/* +1 if A, B and C run anticlockwise with y up, -1 if clockwise, and 0 with no area. */
static inline int triangle_winding(const TriangleResults *results) {
    return number_sign(results->facts.whole);
}

static inline const TriangleResults *triangle_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
