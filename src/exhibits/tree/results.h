/* The cells, and their order as seen from P. */
#ifndef EXHIBITS_TREE_RESULTS_H
#define EXHIBITS_TREE_RESULTS_H

#include "exhibits/common/panel.h"

typedef struct {
    const Tree
        *tree; /* NULL, with an empty order, unless the shape is usable and there is a line */
    TreeOrder order;
    hp_place place;      /* P's, in the whole shape */
    size_t line_under_p; /* the first on its path that P is on, from 1, or 0 */
    Trace trace;

    /* At the current step. */
    size_t node;
    int side;         /* of that node's line, on which P is */
    size_t near, far; /* that node's two children, with P's side as the near one */
    size_t numbered;  /* the cells with numbers up to this show them */
} TreeResults;

Steps tree_compute(void *state, const Display *display, Arena *arena);

/* The cells under a node have consecutive numbers. */
size_t tree_least_number(const TreeResults *results, size_t node);

static inline const TreeResults *tree_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
