/* The live values beside a listing. */
#ifndef EXHIBITS_COMMON_VALUES_H
#define EXHIBITS_COMMON_VALUES_H

#include "exhibits/exhibit.h"

/* For every line that has run in this lap. */
static inline void values_fill(const Drawing *drawing, Narration *narration,
                               LineValue (*value_of)(const Drawing *, const Step *)) {
    for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
        const Step *step = trace_find(drawing->steps.trace, kind);
        if (step)
            narration->values[listing_row(drawing->steps.listing, kind)] = value_of(drawing, step);
    }
}

#endif
