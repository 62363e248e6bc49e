/* The cells of a BSP tree, back to front. plain/polygon.h has the helpers in plain doubles. */
#include "library/exact/side.h"
#include "library/literal.h"

typedef hp_vec2 Point;
typedef hp_node Node;
typedef hp_tree Tree;
typedef hp_order Order;

static int side(hp_line line, Point p) {
    return hp_turn(line.q, line.r, p);
}

/* Fields for the trace. */
#define HERE .node = i, .numbered = order->count

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than there are lines
// clang-format off
/* Nothing beyond a line can hide what is on P's side of it, so the far side comes first. Start at
 * the root. P's own cell gets the last number. */
LISTED_RECURSIVE void visit(const Tree *tree, size_t i, Point p, Order *order, hp_tracer *trace) {
    Node node = tree->nodes[i];
    STEP_UNCOUNTED(HP_VISIT_NODE, HERE);
    STEP_AHEAD(HP_VISIT_IS_CELL, HERE, .truth = node.is_cell);
    if (node.is_cell) {
        order->numbers[node.cell] = ++order->count;
        STEP(HP_VISIT_NUMBER, HERE, .number = order->count);
        return;
    }
    int s = side(tree->lines[node.line], p);
    STEP(HP_VISIT_SIDE, HERE, .sign = s);
    size_t near = s < 0 ? node.negative : node.positive;
    STEP_UNCOUNTED(HP_VISIT_NEAR, HERE, .sign = s, .number = near);
    size_t far = s < 0 ? node.positive : node.negative;
    STEP_UNCOUNTED(HP_VISIT_FAR, HERE, .sign = s, .number = far);
    STEP_AHEAD(HP_VISIT_GO_FAR, HERE, .sign = s, .number = far);
    visit(tree, far, p, order, trace);
    STEP_AHEAD(HP_VISIT_GO_NEAR, HERE, .sign = s, .number = near);
    visit(tree, near, p, order, trace);
}
// clang-format on
// NOLINTEND(misc-no-recursion)

static void find_path(const Tree *tree, Point p, Order *order) {
    const Node *node = tree->nodes;
    order->path[order->path_length++] = 0;
    while (!node->is_cell) {
        const size_t near = side(tree->lines[node->line], p) < 0 ? node->negative : node->positive;
        order->path[order->path_length++] = near;
        node = &tree->nodes[near];
    }
    order->cell = node->cell;
}

void hp_literal_visit(const hp_tree *tree, hp_vec2 p, hp_order *order, hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    *order = (hp_order){0};
    if (tree->node_count == 0)
        return;
    visit(tree, 0, p, order, trace);
    find_path(tree, p, order);
    /* After a call returns, the lines above it hold what that call left there. */
    for (int kind = HP_VISIT_NODE; trace && kind <= HP_VISIT_GO_NEAR; kind++)
        if (trace->latest[kind].node != trace->step.node)
            trace->latest[kind].line = 0;
}
