/* What the lines leave, and the two lists at the current step. */
#ifndef EXHIBITS_CLIP_RESULTS_H
#define EXHIBITS_CLIP_RESULTS_H

#include "exhibits/common/flat.h"
#include "library/exact/corner.h"
#include "base/phrase.h"
#include "explain/facts.h"

typedef struct {
    FlatPolygon flat;
    hp_figure figure;
    Clipped clipped; /* the library's answer */
    bool is_cut;
    hp_tracer trace;
    hp_point *room; /* for both lists */
    hp_list in, out;
} ClipResults;

Steps clip_compute(void *state, const Display *display);
void clip_release(void *state);
size_t clip_step_after_line(const void *state, const Display *display, bool forwards);

/* "V2" or "X3". Each line has two names for its crossings, as the first has X0 and X1 in Cut. */
Phrase clip_name(const ClipResults *results, hp_corner corner);

static inline hp_corner corner_of(hp_point point) {
    return (hp_corner){point.from, point.to};
}

static inline const ClipResults *clip_results(const Drawing *drawing) {
    return drawing->state;
}

static inline bool clip_is_at_edge(const hp_trace_step *step) {
    return step->kind >= HP_CLIP_EDGE && step->kind <= HP_CLIP_CROSS;
}

#endif
