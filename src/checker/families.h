/* Seeded cases of each family. */
#ifndef CHECKER_FAMILIES_H
#define CHECKER_FAMILIES_H

#include "checker/case.h"

enum { CASES_PER_FAMILY = 100 };

/* `blank` has the problem, the rule and the family. They come sorted, and a seed gives the same on
 * every platform. */
Cases family_cases(Case blank, uint64_t seed);
/* Whether a case in whole numbers, halves or quarters is a fair one of its family. */
bool family_holds(const Case *test);

#endif
