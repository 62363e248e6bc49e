/* Tells a crack in a mesh from its outside. A centre that no triangle owns is a gap only if
 * triangles surround it: each one that touches it covers a wedge of the directions around it, and a
 * sweep round the centre looks for a direction that none covers. */
#ifndef EXHIBITS_PIXELS_GAPS_H
#define EXHIBITS_PIXELS_GAPS_H

#include "library/halfplane.h"

/* Start from {0}. */
typedef struct {
    struct Ray *rays;
    size_t count, capacity;
} Wedges;

/* The triangle must contain the pixel's centre, if only on its boundary. */
void wedges_add(Wedges *wedges, size_t pixel, hp_vec2 centre, const hp_triangle *triangle);
/* Sets gaps[pixel] for each pixel that is surrounded and has no owners. Frees the wedges. */
void wedges_find_gaps(Wedges *wedges, const unsigned char *owners, bool *gaps);

#endif
