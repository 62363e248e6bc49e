/* The answer for the polygon in focus, and how much of it the current step has reached. */
#ifndef EXHIBITS_SPLIT_RESULTS_H
#define EXHIBITS_SPLIT_RESULTS_H

#include "exhibits/exhibit.h"
#include "scene/answer.h"

typedef struct {
    /* These are kept while the shape and the cutter stay the same. */
    Shape *shape;
    Cutter cutter;
    PolygonAnswer answer;
    Areas areas;

    const hp_step *current; /* NULL unless stepping */
    size_t heights_known;
    int run_sign; /* 0 until the walk starts */
    size_t run_first, run_length;
    const hp_step *ends[2]; /* where the run is cut, back and on; NULL while unknown */
    const hp_step *rest;
} SplitResults;

Steps split_compute(SplitResults *results, const Display *display, Cutter cutter);
void split_release(void *state);

/* SIGN_UNKNOWN until its step. */
int vertex_sign(const SplitResults *results, size_t vertex);
/* The vertex that the current step is about, or SIZE_MAX. */
size_t current_vertex(const SplitResults *results);

static inline const SplitResults *split_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
