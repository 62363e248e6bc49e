/* The cells of a BSP tree, from back to front. A copy of it takes its helpers from plain/polygon.h.
 */
#include "algorithms/margin.h"
#include "algorithms/polygon.h"

typedef Vector Point;
typedef TreeNode Node;
typedef TreeOrder Order;

static int side(Plane line, Point p) {
    return plane_side(&line, p);
}

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than there are lines
// clang-format off
/* Nothing beyond a line can hide what is on P's side of it, so the far side comes first. Start at
 * the root. P's own cell gets the last number. */
LISTED void visit(const Tree *tree, size_t i, Point p, Order *order, Trace *trace) {
    Node node = tree->nodes[i];                            NOTE(VISIT_NODE, i);
    if (node.is_cell) {                                    STEP(VISIT_IS_CELL, i);
        order->numbers[node.cell] = ++order->count;        STEP(VISIT_NUMBER, i);
        return;
    }                                                      STEP(VISIT_IS_CELL, i);
    int s = side(tree->lines[node.line], p);               STEP(VISIT_SIDE, i);
    size_t near = s < 0 ? node.negative : node.positive;   NOTE(VISIT_NEAR, i);
    size_t far = s < 0 ? node.positive : node.negative;    NOTE(VISIT_FAR, i);
    visit(tree, far, p, order,                             STEP(VISIT_GO_FAR, i));
    visit(tree, near, p, order,                            STEP(VISIT_GO_NEAR, i));
}
// clang-format on
// NOLINTEND(misc-no-recursion)

TreeOrder tree_visit(const Tree *tree, Vector p, Trace *trace) {
    Order order = {.path_length = 1};
    trace_start(trace);
    visit(tree, 0, p, &order, trace);

    const Node *node = tree->nodes;
    while (!node->is_cell) {
        const size_t near = side(tree->lines[node->line], p) < 0 ? node->negative : node->positive;
        order.path[order.path_length++] = near;
        node = &tree->nodes[near];
    }
    order.cell = node->cell;
    return order;
}
