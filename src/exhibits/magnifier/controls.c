#include "exhibits/magnifier/controls.h"

#include "base/assets.h"

#include <stdio.h>
#include <stdlib.h>

enum { MIDDLE = MAGNIFIER_SIZE / 2 };

const Magnifier *maps_of(const Drawing *drawing) {
    const MagnifierState *state = drawing->state;
    return state->has_maps ? &state->maps : NULL;
}

int cell_x(const Drawing *drawing) {
    return MIDDLE + ((const MagnifierState *)drawing->state)->right;
}

int cell_y(const Drawing *drawing) {
    return MIDDLE + ((const MagnifierState *)drawing->state)->up;
}

void point_at_cell(Change *change, int cell) {
    MagnifierState *state = change->state;
    const int row = cell / MAGNIFIER_SIZE;
    state->right = cell % MAGNIFIER_SIZE - MIDDLE;
    state->up = (change->setup->y_down ? row : MAGNIFIER_SIZE - 1 - row) - MIDDLE;
}

void move_cell(Change *change, int arrow) {
    MagnifierState *state = change->state;
    const Point by = arrow_direction(arrow);
    state->right = (int)clamp(state->right + by.x, -MIDDLE, MIDDLE - 1);
    state->up = (int)clamp(state->up + (change->setup->y_down ? -by.y : by.y), -MIDDLE, MIDDLE - 1);
}

static int least_exponent(const Setup *setup) {
    return magnifier_in_floats(setup) ? -8 : -17;
}

int epsilon_step(const Setup *setup) {
    const double decades = log10(magnifier_epsilon(setup)) - least_exponent(setup);
    return (int)clamp(round(3 * decades), 0, EPSILON_STEPS);
}

void set_epsilon(Change *change, int step) {
    step = (int)clamp(step, 0, EPSILON_STEPS);
    /* Read from text, which gives the double that prints as just that. */
    char text[24];
    snprintf(text, sizeof text, "%ce%d", "125"[step % 3], least_exponent(change->setup) + step / 3);
    setup_set(change->setup, &EPSILON_OPTION, strtod(text, NULL));
}

void set_precision(Change *change, int in_floats) {
    const int step = epsilon_step(change->setup);
    setup_set(change->setup, &FLOAT_OPTION, in_floats);
    set_epsilon(change, step);
}

void open_example(Change *change, int which) {
    const Asset *asset = asset_find(which ? "scenes/rough-edge" : "scenes/kettner", 0);
    change->example = which + 1;
    buffer_append(&change->example_text, asset->bytes, asset->size);
}
