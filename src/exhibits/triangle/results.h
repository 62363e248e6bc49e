/* The answer for the triangle in focus. The picture and the panel both draw from this, so they
 * cannot disagree. */
#ifndef EXHIBITS_TRIANGLE_RESULTS_H
#define EXHIBITS_TRIANGLE_RESULTS_H

#include "exhibits/exhibit.h"
#include "exhibits/triangle/lattice.h"

typedef enum { TAB_SIGNS, TAB_SHORTCUT, TAB_WEIGHTS, TAB_OWNERS } TriangleTab;

extern const Term RULE_OPTION;
extern const char *const RULE_WORDS[];

typedef struct {
    TriangleTab tab;
    Rule rule;
    hp_triangle corners;
    hp_location location;
    int winding;
    bool shortcut, shortcut_says_inside;
    hp_step steps[HP_TRIANGLE_STEPS];
    hp_trace trace;
    const hp_step *current;  /* NULL unless stepping */
    const hp_step *sides[3]; /* for AB, BC and CA (or AC); NULL while unknown */
    /* For TAB_OWNERS, with what it was sampled from. */
    Lattice lattice;
    Scene sampled;
    hp_vec2 low, high;
} TriangleResults;

Steps triangle_compute(TriangleResults *results, const Display *display, TriangleTab tab);
void triangle_release(void *results);
/* SIGN_UNKNOWN until its step. */
int edge_sign(const TriangleResults *results, int edge);

static inline const TriangleResults *triangle_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
