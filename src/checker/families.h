/* The kinds of case, and seeded cases of each. */
#ifndef CHECKER_FAMILIES_H
#define CHECKER_FAMILIES_H

#include "checker/case.h"

/* Within a problem, from the basic to the special. */
typedef enum {
    FAMILY_COUNTER_CLOCKWISE,
    FAMILY_CLOCKWISE,
    FAMILY_ON_EDGE,
    FAMILY_ON_VERTEX,
    FAMILY_ON_EXTENSION,
    FAMILY_DEGENERATE_TRIANGLE,
    FAMILY_ROUNDED_POINT,
    FAMILY_MISS,
    FAMILY_PLAIN_CUT,
    FAMILY_CLOSING_EDGE,
    FAMILY_THROUGH_VERTEX,
    FAMILY_ALONG_EDGE,
    FAMILY_DEGENERATE_POLYGON,
    FAMILY_ROUNDED_LINE,
    FAMILY_COUNT
} FamilyId;

typedef struct {
    Problem problem;
    const char *name;
    const char *lesson; /* as --lesson takes it */
    bool is_strict;     /* it counts only under --strict */
} Family;

extern const Family FAMILIES[FAMILY_COUNT];

/* Returns FAMILY_COUNT for a case that would be unfair, such as one whose polygon is not convex. */
FamilyId family_of(const Case *test);
/* A seed gives the same cases on every platform. */
void family_add_cases(FamilyId family, uint64_t seed, Cases *cases);

#endif
