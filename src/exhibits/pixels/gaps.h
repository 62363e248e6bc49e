/* Tells a crack in a mesh from its outside. A centre that no triangle owns is a gap only if
 * triangles surround it: each one that touches it covers a wedge of the directions around it, and a
 * sweep round the centre looks for a direction that none covers. */
#ifndef EXHIBITS_PIXELS_GAPS_H
#define EXHIBITS_PIXELS_GAPS_H

#include "number/vector.h"

/* Start from {0}. */
typedef struct {
    struct Ray *rays;
    size_t count, capacity;
    Arena centres;
} Wedges;

/* The triangle must have an area, with the pixel's centre on its boundary, and outlive the wedges.
 */
void wedges_add(Wedges *wedges, size_t pixel, Vector centre, const Vector corners[3]);
/* Sets gaps[pixel] for each pixel that is surrounded and has no owners. Frees the wedges. */
void wedges_find_gaps(Wedges *wedges, const unsigned char *owners, bool *gaps);

#endif
