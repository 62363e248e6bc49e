#include "exhibits/tree/results.h"

#include <stdlib.h>

Steps tree_compute(void *state, const Display *display) {
    TreeResults *results = state;
    const FlatPolygon *flat = &results->flat;
    hp_tree *tree = &results->cells.tree;
    if (flat_follow(&results->flat, display) && flat->is_usable) {
        cells_free(&results->cells);
        free(results->points);
        cells_find(&results->cells, flat->shape, &display->scene);
        results->points = cells_on_floor(&results->cells);
    }
    if (!flat->is_usable || flat->line_count == 0)
        tree->node_count = tree->cell_count = 0;
    results->trace = (hp_tracer){.wanted = display->step};
    hp_literal_visit(tree, display->probe, &results->order,
                     shape_can_be_stepped(flat->shape) ? &results->trace : NULL);
    const Steps steps = steps_of(display, &HP_LISTING_VISIT, &results->trace, results->trace.count);
    results->numbered = steps.is_complete   ? tree->cell_count
                        : steps.is_stepping ? results->trace.step.numbered
                                            : 0;
    return steps;
}

void tree_release(void *state) {
    TreeResults *results = state;
    flat_release(&results->flat);
    cells_free(&results->cells);
    free(results->points);
}

size_t tree_least_number(const TreeResults *results, size_t node) {
    const hp_node *top = &results->cells.tree.nodes[node];
    size_t least = SIZE_MAX;
    for (size_t cell = top->cell; cell < top->cell + top->cell_count; cell++)
        if (results->order.numbers[cell] < least)
            least = results->order.numbers[cell];
    return least;
}
