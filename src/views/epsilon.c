#include "views/epsilon.h"

#include "canvas/vector.h"
#include "scene/magnifier.h"

#include <stdio.h>
#include <stdlib.h>

static int least_exponent(bool in_floats) {
    return in_floats ? -8 : -17;
}

double epsilon_at_step(int step, bool in_floats) {
    /* Read from text, which gives the double that prints as just that. */
    char text[24];
    snprintf(text, sizeof text, "%ce%d", "125"[step % 3], least_exponent(in_floats) + step / 3);
    return strtod(text, NULL);
}

int epsilon_step(const Setup *setup) {
    const double decades = log10(magnifier_epsilon(setup)) - least_exponent(setup->in_floats);
    return (int)clamp(round(3 * decades), 0, EPSILON_STEPS);
}
