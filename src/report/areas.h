/* The areas of a polygon and of its exact pieces. */
#ifndef REPORT_AREAS_H
#define REPORT_AREAS_H

#include "report/cuts.h"

typedef struct {
    bool known;                       /* false when the polygon is not flat, even nearly */
    Phrase whole, positive, negative; /* "20", "25/13" or "≈1.2e-32"; "" unless known */
    double share;                     /* of the whole that is positive, for drawing */
    const char *remark;               /* a sentence about flatness, or "" if it is exactly flat */
} AreaTexts;

/* The polygon must have passed its check. `split` is the library's answer for this cutter, which
 * may be CUTTER_NONE. */
AreaTexts areas_of(const Shape *polygon, Cutter cutter, const hp_split *split);

#endif
