/* The Magnifier's state, and what changes it. */
#ifndef EXHIBITS_MAGNIFIER_CONTROLS_H
#define EXHIBITS_MAGNIFIER_CONTROLS_H

#include "exhibits/magnifier/maps.h"
#include "exhibits/triangle/results.h"

typedef struct {
    TriangleResults triangle;
    bool has_maps;
    Magnifier maps;
    int right, up; /* the ringed cell, from the middle one */
} MagnifierState;

/* NULL when there is nothing to magnify. */
const Magnifier *maps_of(const Drawing *drawing);
int cell_x(const Drawing *drawing);
int cell_y(const Drawing *drawing);
/* For row * MAGNIFIER_SIZE + column, as the screen shows them. */
void point_at_cell(Change *change, int cell);
void move_cell(Change *change, int arrow);

/* The slider's stops: 1, 2 and 5 times each of eight powers of ten. */
enum { EPSILON_STEPS = 24 };
int epsilon_step(const Setup *setup);
void set_epsilon(Change *change, int step);
void set_precision(Change *change, int in_floats);

enum { EXAMPLE_COUNT = 2 };
void open_example(Change *change, int which);

#endif
