/* Results that are too slow to work out again for every frame of a large scene. */
#ifndef VIEWS_MEMO_H
#define VIEWS_MEMO_H

#include "scene/answer.h"
#include "scene/lattice.h"
#include "views/state.h"

typedef struct {
    PolygonAnswer answer; /* traced; with no line or plane it has only the check */
    Areas areas;
} PolygonResult;

/* Each result, after what it was worked out from. Start from {0}. */
typedef struct {
    Scene scene;

    size_t focus;
    int tilt;
    PolygonResult polygon;

    Rule rule;
    hp_vec2 low, high;
    Lattice lattice;
} Memo;

/* For the polygon in focus, and for the Board's camera. They last until the next call. */
const PolygonResult *memo_polygon(Memo *memo, const ViewState *state);
const Lattice *memo_lattice(Memo *memo, const ViewState *state);
void memo_free(Memo *memo);

#endif
