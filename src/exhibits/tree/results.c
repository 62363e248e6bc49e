/* Builds the tree, visits it from P as far as the current step, and counts the cells numbered by
 * then. */
#include "exhibits/tree/results.h"

static void follow_step(TreeResults *results, Vector p) {
    const StepKind kind = results->trace.step.kind;
    results->node = (size_t)results->trace.step.value;
    const TreeNode *node = &results->tree->nodes[results->node];
    if (!node->is_cell) {
        results->side = plane_side(&results->tree->lines[node->line], p);
        results->near = results->side < 0 ? node->negative : node->positive;
        results->far = results->side < 0 ? node->positive : node->negative;
    }
    /* All the numbers before those of the node that comes next have been given out. */
    const size_t next = kind == VISIT_GO_NEAR ? results->near : results->node;
    results->numbered = tree_least_number(results, next) - (kind != VISIT_NUMBER);
}

Steps tree_compute(void *state, const Display *display, Arena *arena) {
    TreeResults *results = state;
    const Shape *shape = focused_shape(display);
    const size_t line_count = scene_line_count(&display->scene);
    const Vector p = probe_on_floor(display);
    *results = (TreeResults){.trace = {.wanted = display->step}};
    if (flat_is_usable(shape) && line_count) {
        results->tree = clip_facts(arena, shape, &display->scene, line_count, true).tree;
        results->order =
            tree_visit(results->tree, p, shape_can_be_stepped(shape) ? &results->trace : NULL);
        results->place = polygon_inside(shape->points, shape->count, p, NULL).place;
    }
    const Steps steps = steps_of(display, &LISTING_VISIT, &results->trace, results->trace.count);
    for (size_t i = 0; i + 1 < results->order.path_length && !results->line_under_p; i++) {
        const size_t line = results->tree->nodes[results->order.path[i]].line;
        if (plane_side(&results->tree->lines[line], p) == 0)
            results->line_under_p = line + 1;
    }
    if (steps.is_stepping)
        follow_step(results, p);
    else if (steps.is_complete)
        results->numbered = results->order.count;
    return steps;
}

size_t tree_least_number(const TreeResults *results, size_t node) {
    const TreeNode *top = &results->tree->nodes[node];
    size_t least = SIZE_MAX;
    for (size_t cell = top->cell; cell < top->cell + top->cell_count; cell++)
        if (results->order.numbers[cell] < least)
            least = results->order.numbers[cell];
    return least;
}
