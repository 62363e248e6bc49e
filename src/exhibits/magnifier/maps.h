/* The Magnifier's three maps of one edge's sign. maps.c works them out, and magnifier.c shows them.
 */
#ifndef EXHIBITS_MAGNIFIER_MAPS_H
#define EXHIBITS_MAGNIFIER_MAPS_H

#include "algorithms/triangle.h"
#include "scene/scene.h"

/* A map is this many cells wide and high. The spot that is magnified is the middle cell. */
enum { MAGNIFIER_SIZE = 64, MIDDLE = MAGNIFIER_SIZE / 2 };

typedef enum { MAP_PLAIN, MAP_EPSILON, MAP_EXACT, MAP_COUNT } MapKind;

/* NaN has no sign, so it is wrong whatever the true one is. */
enum { SIGN_NAN = 3 };

typedef struct {
    int edge;     /* 0, 1 or 2: AB, BC or CA */
    hp_vec2 a, b; /* its ends, rounded to the precision */
    bool in_floats;
    bool from_p;     /* the plain arithmetic is PA × PB, which exactly is the same as AB × AP */
    bool is_rounded; /* the precision cannot hold some number of the edge's ends or of P */
    /* The cells' coordinates: consecutive doubles or floats, in ascending order. */
    double xs[MAGNIFIER_SIZE], ys[MAGNIFIER_SIZE];
    signed char signs[MAP_COUNT][MAGNIFIER_SIZE][MAGNIFIER_SIZE]; /* [map][y][x] */
    size_t wrong[MAP_COUNT];    /* cells that differ from the exact map */
    size_t reversed[MAP_COUNT]; /* those of them with the opposite sign */
    bool overflows, underflows; /* this, and not rounding, spoils most of the wrong plain cells */
} Magnifier;

extern const Term FLOAT_OPTION, EPSILON_OPTION, FROM_P_OPTION;

bool magnifier_in_floats(const Setup *setup);
/* The setup's epsilon, or else 1e-14 for doubles and 1e-5 for floats. */
double magnifier_epsilon(const Setup *setup);

/* Works on the nearest doubles. The spot is P itself when P is within rounding of the line of an
 * edge, and otherwise the nearest point of the nearest edge. False when the triangle is a single
 * point, or its neighbourhood does not fit the precision's range. */
bool magnifier_compute(Magnifier *magnifier, const Shape *triangle, Vector p, const Setup *setup);

/* The plain cross product at one cell. */
PlainCross magnifier_arithmetic(const Magnifier *magnifier, int x, int y);

static inline bool is_wrong(const Magnifier *magnifier, MapKind map, int x, int y) {
    return magnifier->signs[map][y][x] != magnifier->signs[MAP_EXACT][y][x];
}

#endif
