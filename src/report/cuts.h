/* Where a line or plane cuts a polygon, exactly. The cutter must not be CUTTER_NONE unless that is
 * said. */
#ifndef REPORT_CUTS_H
#define REPORT_CUTS_H

#include "library/exact/formulas.h"
#include "report/figure.h"
#include "scene/scene.h"

typedef struct {
    size_t from, to; /* the edge, in the polygon's order */
    bool at_vertex;  /* one end has height 0, and is the cut point */
    size_t vertex;   /* that end */
} Cut;

/* X0, where the boundary goes from + to -, and X1, where it comes back: the two that the library's
 * pieces have, also when the signs are irregular. */
typedef struct {
    size_t count; /* 2, or 0 when the polygon is not split */
    Cut at[2];
} Cuts;

/* `split` is the library's answer for this polygon and cutter. */
Cuts cuts_of(const Shape *polygon, Cutter cutter, const hp_split *split);

hp_exact_plane cut_plane(Cutter cutter);
Ratio cut_height(Cutter cutter, hp_vec3 point);
/* Whether the edge that starts at vertex `from` has ends of opposite signs. */
bool cut_crosses(const Shape *polygon, const hp_plane *plane, size_t from);
/* These take the edge that starts at vertex `from`. Its ends must have different signs. */
Ratio cut_t(const Shape *polygon, Cutter cutter, size_t from);
/* "(25/13, ≈3.846)" */
Phrase cut_text(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points);

/* Sorted sets for the vertices from `first` up to `end`, to be freed by the caller. The first also
 * has the cut points and their t. With no cuts, it needs no cutter. */
Neighbours neighbours_of_points(const Shape *polygon, size_t first, size_t end, Cutter cutter,
                                const Cuts *cuts);
Neighbours neighbours_of_heights(const Shape *polygon, size_t first, size_t end, Cutter cutter);

#endif
