/* What the lines leave, and the two lists at the current step. */
#ifndef EXHIBITS_CLIP_RESULTS_H
#define EXHIBITS_CLIP_RESULTS_H

#include "exhibits/common/panel.h"

typedef struct {
    ClipFacts facts; /* all zeros unless the shape is usable and there is a line */
    Trace trace;

    /* At the current step. */
    Outline in, out;
    size_t line, edge;
    Corner a, b;   /* that edge's ends */
    Corner newest; /* the last that this line has added to `out` */
} ClipResults;

Steps clip_compute(void *state, const Display *display, Arena *arena);
size_t clip_step_after_line(const void *state, const Display *display, bool forwards);

static inline const ClipResults *clip_results(const Drawing *drawing) {
    return drawing->state;
}

static inline bool clip_is_at_edge(const Step *step) {
    return step->kind >= CLIP_EDGE_LAP && step->kind <= CLIP_CROSS;
}

#endif
