/* Everything that a split returns, in one value that tests can compare. */
#ifndef TESTS_LIBRARY_OUTCOME_H
#define TESTS_LIBRARY_OUTCOME_H

#include "shapes.h"

typedef struct {
    hp_status status;
    hp_configuration configuration;
    bool intersects, irregular;
    Polygon positive, negative, intersection;
} Outcome;

/* The library gets buffers of exactly the promised size, which cmocka guards against overruns. */
Outcome split_in_2d(const Polygon *polygon, hp_line line);
Outcome split_in_3d(const Polygon *polygon, const hp_plane *plane);

/* Bit for bit, and from the same start. */
void assert_identical(const Outcome *a, const Outcome *b);
/* Each list of points may start anywhere. */
void assert_equivalent(const Outcome *a, const Outcome *b);

#endif
