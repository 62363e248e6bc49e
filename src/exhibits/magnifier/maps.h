/* One edge's sign at neighbouring floating-point numbers, computed three ways. */
#ifndef EXHIBITS_MAGNIFIER_MAPS_H
#define EXHIBITS_MAGNIFIER_MAPS_H

#include "algorithms/triangle.h"
#include "scene/scene.h"

enum { MAGNIFIER_SIZE = 64 };

typedef enum { MAP_PLAIN, MAP_EPSILON, MAP_EXACT, MAP_COUNT } MapKind;

/* NaN has no sign, so it is wrong whatever the true one is. */
enum { SIGN_NAN = 3 };

typedef struct {
    int edge;     /* 0, 1 or 2: AB, BC or CA */
    hp_vec2 a, b; /* its ends, rounded to the precision */
    bool in_floats;
    /* Consecutive representable numbers, ascending, with the spot at MAGNIFIER_SIZE / 2. */
    double xs[MAGNIFIER_SIZE], ys[MAGNIFIER_SIZE];
    signed char signs[MAP_COUNT][MAGNIFIER_SIZE][MAGNIFIER_SIZE]; /* [map][y][x] */
    size_t wrong[MAP_COUNT];    /* cells that differ from the exact map */
    size_t reversed[MAP_COUNT]; /* those of them with the opposite sign */
    const char *range_fault;    /* if "overflow" or "underflow" is behind most wrong plain cells */
} Magnifier;

extern const Term FLOAT_OPTION, EPSILON_OPTION;

bool magnifier_in_floats(const Setup *setup);
/* The setup's epsilon, or else 1e-14 for doubles and 1e-5 for floats. */
double magnifier_epsilon(const Setup *setup);

/* Works on the nearest doubles. The spot is P itself when P is within rounding of the line of an
 * edge, and otherwise the nearest point of the nearest edge. False when the triangle is a single
 * point, or its neighbourhood does not fit the precision's range. */
bool magnifier_compute(Magnifier *magnifier, const Shape *triangle, Vector p, const Setup *setup);

PlainCross magnifier_arithmetic(const Magnifier *magnifier, int x, int y);

#endif
