/* The answer for the triangle in focus, which the picture and the panel both draw from. */
#ifndef EXHIBITS_FOOT_RESULTS_H
#define EXHIBITS_FOOT_RESULTS_H

#include "exhibits/exhibit.h"

typedef struct {
    TriangleFacts facts;
    bool has_area;
    bool is_answered; /* there is a P and a plane, and the answers are not hidden */
    bool shows_weights;
} FootResults;

static inline const FootResults *foot_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
