/* The cells, and their order as seen from P. */
#ifndef EXHIBITS_TREE_RESULTS_H
#define EXHIBITS_TREE_RESULTS_H

#include "exhibits/common/flat.h"
#include "library/literal.h"
#include "explain/facts.h"

typedef struct {
    FlatPolygon flat;
    Cells cells;
    hp_vec3 *points; /* of the cells, for drawing */
    hp_order order;
    hp_tracer trace;
    size_t numbered; /* the cells with numbers up to this show them */
} TreeResults;

Steps tree_compute(void *state, const Display *display);
void tree_release(void *state);

/* The cells under a node have consecutive numbers. */
size_t tree_least_number(const TreeResults *results, size_t node);

static inline const TreeResults *tree_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
