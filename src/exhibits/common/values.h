/* The live values beside a listing. */
#ifndef EXHIBITS_COMMON_VALUES_H
#define EXHIBITS_COMMON_VALUES_H

#include "exhibits/exhibit.h"

/* For every line that has run in this lap. */
static inline void values_fill(const Drawing *drawing, Narration *narration,
                               LineValue (*value_of)(const Drawing *, const hp_trace_step *)) {
    for (hp_trace_kind kind = 0; kind < HP_TRACE_KINDS; kind++) {
        const hp_trace_step *step = hp_tracer_find(drawing->steps.trace, kind);
        if (step)
            narration->values[hp_listing_row(drawing->steps.listing, step)] =
                value_of(drawing, step);
    }
}

#endif
