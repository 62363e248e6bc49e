/* The stops of the Magnifier's slider: 1, 2 and 5 times each of eight powers of ten. */
#ifndef VIEWS_EPSILON_H
#define VIEWS_EPSILON_H

#include "scene/setup.h"

enum { EPSILON_STEPS = 24 };

double epsilon_at_step(int step, bool in_floats);
/* The stop nearest to the setup's epsilon. */
int epsilon_step(const Setup *setup);

#endif
