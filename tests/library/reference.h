/* The split, done slowly in rationals with every height in hand. */
#ifndef TESTS_LIBRARY_REFERENCE_H
#define TESTS_LIBRARY_REFERENCE_H

#include "outcome.h"

typedef struct {
    Outcome outcome;
    int signs[POLYGON_ROOM];
    int axis, up; /* the normal's largest component, and its sign */
    size_t highest;
} Reference;

Reference reference_split(const Polygon *polygon, const hp_plane *plane);

#endif
