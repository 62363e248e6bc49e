/* Everything that a split returns, in one value that tests can compare. */
#ifndef TESTS_GEOMETRY_OUTCOME_H
#define TESTS_GEOMETRY_OUTCOME_H

#include "library/literal.h"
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

/* What a literal split returns. */
typedef struct {
    bool ran;
    size_t positive_count, negative_count;
    hp_point positive[HP_LIST_ROOM(POLYGON_ROOM)], negative[HP_LIST_ROOM(POLYGON_ROOM)];
} Lists;

typedef enum { CUT, WALK } Method;

Lists split_literally(Method method, const Polygon *polygon, const hp_plane *plane,
                      hp_tracer *trace);

/* Bit for bit, and from the same start. */
void assert_identical(const Outcome *a, const Outcome *b);
/* Each list of points may start anywhere. */
void assert_equivalent(const Outcome *a, const Outcome *b);

#endif
