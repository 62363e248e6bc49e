/* The Cut and Walk tabs of the Board. */
#include "exhibits/split/split.h"

#include "exhibits/common/board.h"
#include "exhibits/split/conditions.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/panel.h"
#include "exhibits/split/picture.h"
#include "exhibits/split/questions.h"
#include "exhibits/split/results.h"
#include "exhibits/split/sketches.h"

static Steps compute(void *state, const Display *display, Arena *arena) {
    return split_compute(state, display, &BOARD, arena);
}

static const char *hint(const Drawing *drawing) {
    if (!scene_line_count(drawing->scene))
        return "Drag anywhere to draw a line.\tThe wheel zooms, and the right button pans.";
    if (scene_line_count(drawing->scene) > 1)
        return "Drag a line, or an end to turn it.\tDrag anywhere else to add one.\tEnter keeps "
               "the cut.";
    return "Drag the line, or Q or R to turn it.\tDrag anywhere else to draw a new one.\t"
           "Enter keeps the cut.";
}

const Exhibit SPLIT_EXHIBIT = {.view = &BOARD,
                               .can_explain = explains_any_shape,
                               .uses_lines = true,
                               .topics = SPLIT_TOPICS,
                               .conditions = SPLIT_CONDITIONS,
                               .quantities = SPLIT_QUANTITIES,
                               .sketches = SPLIT_SKETCHES,
                               .state_size = sizeof(SplitResults),

                               .compute = compute,
                               .picture = split_picture,
                               .explain = split_panel,
                               .narrate = split_narrate,
                               .buttons = split_buttons,
                               .hint = hint};
