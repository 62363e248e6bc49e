/* The literal algorithms as text. src/build/listings.sh takes these from the source at every build.
 * They are linked into the demo, and not into the library. */
#ifndef LIBRARY_LISTING_H
#define LIBRARY_LISTING_H

#include "library/trace.h"

typedef struct hp_row {
    const char *text;
    int line; /* in the source */
} hp_row;

typedef struct hp_listing {
    const char *name;
    const hp_row *rows; /* the function's body */
    size_t count;
    const char *program; /* the whole function after its helpers in plain doubles; it compiles */
} hp_listing;

extern const hp_listing HP_LISTING_LOCATE, HP_LISTING_SHORTCUT, HP_LISTING_WEIGHTS, HP_LISTING_OWNS,
    HP_LISTING_CUT, HP_LISTING_WALK, HP_LISTING_INSIDE, HP_LISTING_CLIP, HP_LISTING_VISIT,
    HP_LISTING_FILL;

/* The index of the row that a step reports. */
static inline size_t hp_listing_row(const hp_listing *listing, const hp_trace_step *step) {
    size_t row = 0;
    while (row + 1 < listing->count && listing->rows[row + 1].line <= step->line)
        row++;
    return row;
}

#endif
