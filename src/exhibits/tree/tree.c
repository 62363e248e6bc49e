/* The Tree tab of the Board. */
#include "exhibits/tree/tree.h"

#include "exhibits/common/board.h"
#include "exhibits/common/panel.h"
#include "exhibits/tree/diagram.h"
#include "exhibits/tree/picture.h"
#include "exhibits/tree/results.h"
#include "exhibits/tree/teaching.h"
#include "exhibits/tree/words.h"

static size_t buttons(const Drawing *drawing, Button *buttons) {
    buttons[0] = ADD_LINE_BUTTON;
    buttons[0].disabled = scene_line_count(drawing->scene) == HALF_SPACE_LIMIT;
    buttons[1] = (Button){"Keep cells",
                          {.command = "keep-cut"},
                          .disabled = tree_results(drawing)->order.count < 2,
                          .hint = "Make the cells polygons of their own.\tEnter does the same."};
    return 2;
}

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned
               ? "P is pinned: drag it, or press Space to free it.\tDrag a line to move it."
               : "Move the pointer: P walks down the tree.\tDrag a line to move it.\t"
                 "Drag anywhere else to add one.";
}

const Exhibit TREE_EXHIBIT = {.view = &BOARD,
                              .can_explain = explains_any_shape,
                              .uses_probe = true,
                              .uses_lines = true,
                              .uses_all_lines = true,
                              .topics = (const Topic[]){{"tree", "Tree"}, {NULL, NULL}},
                              .quantities = TREE_QUANTITIES,
                              .sketches = TREE_SKETCHES,
                              .state_size = sizeof(TreeResults),
                              .compute = tree_compute,
                              .picture = tree_picture,
                              .explain = tree_panel,
                              .narrate = tree_narrate,
                              .buttons = buttons,
                              .hint = hint,
                              .keep = scene_keep_cells};
